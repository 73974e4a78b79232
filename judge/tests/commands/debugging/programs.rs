//! `judge run --program`: each program is built and run by the command that the judge gives for it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use libtest_mimic::Trial;
use serde_json::{Value, json};

use super::desk_with;
use crate::support::{Desk, Ran, cache, root, tools_of, trial};
use crate::trials;

const EXTENSIONS: [&str; 8] = ["py", "js", "ts", "java", "cpp", "c", "go", "rs"];
const PROBLEMS: [&str; 11] =
    ["scalars", "rows", "in-place", "prefix", "nodes", "design", "pair", "intervals", "api", "hidden-list", "cycle"];

pub fn trials() -> Vec<Trial> {
    let mut all = trials![&["python3"];
        a_program_replaces_only_its_own_unchanged_file,
        a_programs_input_file_replaces_nothing,
        a_program_has_the_earlier_calls_and_the_users_line_numbers,
        what_cannot_be_a_program_is_refused_with_the_reason,
    ];
    for extension in EXTENSIONS {
        let mut add = |name: &str, test: Box<dyn FnOnce() + Send>| {
            all.push(trial(format!("debugging::program::{name}::{extension}"), tools_of(extension), test));
        };
        PROBLEMS.into_iter().for_each(|problem| add(problem, Box::new(move || conforms(problem, extension))));
        add("linked", Box::new(move || builds_presented_nodes(extension)));
        add("large", Box::new(move || takes_large_inputs(extension)));
    }
    all
}

/// Runs the command of the program in `result`.
pub fn run(desk: &Desk, result: &Value) -> Ran {
    let command = result["program"]["command"].as_str().unwrap_or_else(|| panic!("no program in {result}"));
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).current_dir(desk.path("")).env("GOCACHE", cache().with_file_name("go-programs"));
    Ran::of(shell.stdin(Stdio::null()))
}

/// Each output that the program for `cases` prints, with the expected one.
fn outputs(problem: &str, extension: &str, cases: &str) -> Vec<(String, String)> {
    let (desk, folder) = (Desk::with(&[("cases.jsonl", cases)]), conformance(problem));
    // Node.js 20 runs no TypeScript.
    let program = if extension == "ts" { "js" } else { extension };
    let line =
        format!("run '{folder}/answer.{extension}' @cases.jsonl --problem '{folder}' --program case.{program} --json");
    let ran = run(&desk, &desk.run(&line).expect(0, &[]).result());
    assert_eq!(ran.status, Some(0), "{:.3000}\n{:.9000}", ran.stderr, desk.read(&format!("case.{program}")));
    let pairs = ran.stdout.split('\n').filter_map(|line| line.split_once(": got ")?.1.rsplit_once(", expected "));
    pairs.map(|(got, expected)| (got.to_owned(), expected.to_owned())).collect()
}

fn conformance(problem: &str) -> String {
    root().join("judge/tests/conformance").join(problem).display().to_string()
}

/// Languages differ in how they show quotes, escapes and doubles.
fn assert_all_agree(outputs: &[(String, String)]) {
    let essence = |text: &str| {
        let text = ["\\n", "\\t", "\\r"].iter().fold(text.to_owned(), |text, escape| text.replace(escape, ""));
        let respelt = |piece: &str| {
            let (item, end) = piece.split_at(piece.trim_end_matches([',', '[', ']']).len());
            let double = item.parse::<f64>().ok().filter(|_| item.contains(['.', 'e', 'E']));
            double.map_or(item.to_owned(), |double| double.to_string()) + end
        };
        text.replace(['"', '\'', '\\', ' ', '\t', '\r'], "")
            .split_inclusive([',', '[', ']'])
            .map(respelt)
            .collect::<String>()
    };
    assert!(!outputs.is_empty());
    for (got, expected) in outputs.iter().filter(|(_, expected)| !expected.contains("\\u")) {
        assert!(essence(got) == essence(expected), "{got:.300} is not {expected:.300}");
    }
}

fn conforms(problem: &str, extension: &str) {
    let cases = fs::read_to_string(Path::new(&conformance(problem)).join("cases.jsonl")).unwrap();
    match problem {
        "api" => assert_all_agree(&outputs(problem, extension, cases.lines().last().unwrap())),
        "cycle" => {
            let cases = [(1, "[3,4,5]"), (-1, "[3]")].map(|(position, head)| {
                format!(r#"{{"input": {{"head": {head}, "pos": {position}}}, "expected": {position}}}"#)
            });
            let found = outputs(problem, extension, &cases.join("\n"));
            assert!(found[0].0.starts_with("[4,5,4,5") && found[0].0.ends_with("...]"), "{found:?}");
            assert_eq!([&*found[0].1, &found[1].0], ["the node at position 1", "[]"]);
        }
        _ => assert_all_agree(&outputs(problem, extension, &cases)),
    }
}

/// Far beyond what a Java method or constant holds.
fn takes_large_inputs(extension: &str) {
    let rows: Vec<[i64; 2]> = (0..30_000).map(|n| [n, -n]).collect();
    let wide = [[i64::MIN, i64::MAX]];
    let stacked: Vec<[i64; 2]> = [[i64::MAX, i64::MIN]].into_iter().chain(rows.iter().copied()).collect();
    let case = json!({ "input": { "wide": wide, "narrow": rows }, "expected": stacked });
    assert_all_agree(&outputs("rows", extension, &case.to_string()));

    let (text, words) = ("é\"ab".repeat(20_000), vec!["a?\\"; 2000]);
    let input = json!({ "n": 1, "big": 2, "x": 0.5, "flag": true, "letter": "'", "text": text, "words": words });
    let expected = [&["1", "2", "2", "yes", "'", &text], &words[..]].concat();
    assert_all_agree(&outputs("scalars", extension, &json!({ "input": input, "expected": expected }).to_string()));

    let case = json!({ "input": { "root": [], "lists": [[], vec![7; 2000]] } });
    let tree = &outputs("nodes", extension, &case.to_string())[0].0;
    assert_eq!(*tree, format!("[{}7]", "7,null,".repeat(1999)));
}

fn builds_presented_nodes(extension: &str) {
    let in_javascript = "export function size(root) { return root.children.reduce((sum, it) => sum + size(it), 1); }";
    let answer = match extension {
        "py" => {
            "import math\nfrom absent import Node\ndef size(root): return reduce(add, map(size, root.children), math.ceil(0.5))"
        }
        "js" | "ts" => in_javascript,
        "java" => {
            "class Outer { class Solution { private int size(Node root) { return 1 + root.children.stream().mapToInt(this::size).sum(); } } }"
        }
        "cpp" => {
            "int y1 = 1;\nint size(Node *root) { int sum = y1; for (Node *it : root->children) sum += size(it); return sum; }"
        }
        "c" => {
            "int y1 = 1;\nint size(struct Node *root) { int sum = y1; for (int i = 0; i < root->numChildren; i++) sum += size(root->children[i]); return sum; }"
        }
        "go" => {
            "import . \"example.com/absent\"\nfunc size(list *Node) int { sum := 1; for _, it := range list.Children { sum += size(it) }; return sum }"
        }
        _ => {
            "fn size(root: Option<Rc<RefCell<Node>>>) -> i32 { root.unwrap().borrow().children.iter().map(|it| size(Some(it.clone()))).sum::<i32>() + 1 }"
        }
    };
    let manifest = "format = 1\nsignature = 'size(root: TreeNode) -> int'\npresent = ['root is an N-ary tree']";
    let desk = Desk::with(&[("p/problem.toml", manifest), (&format!("a.{extension}"), answer)]);
    let program = if extension == "ts" { "js" } else { extension };
    let line = format!(
        "run a.{extension} 'root = [1,null,2,3,4,null,5]' --expected 6 --problem p --program case.{program} --json"
    );
    let ran = run(&desk, &desk.run(&line).expect(1, &[]).result());
    assert_eq!(ran.stdout, "size: got 5, expected 6\n", "{ran:?}");
}

const WRONG: &str = "def f(n): return -1\n";

fn a_program_replaces_only_its_own_unchanged_file() {
    let desk = desk_with("a.py", WRONG);
    let write = |input: u8, file: &str| desk.run(&format!("run a.py {input} --problem p --program {file}"));
    write(1, "case.py").expect(1, &["Wrote case.py", "Run it: python3 case.py"]);
    write(2, "case.py").expect(1, &[]);
    let own = desk.read("case.py");
    assert!(own.contains("n = 2"), "{own}");
    let edits = [own.replace("-1", "n"), format!("{own}# mine\n"), format!("{} mine\n", own.trim_end()), String::new()];
    for edited in edits {
        desk.write("case.py", &edited);
        write(3, "case.py").expect(2, &["case.py was not written", "exists"]);
        assert_eq!(desk.read("case.py"), edited);
    }
    write(3, "./a.py").expect(2, &["it is the answer itself"]);
    std::os::unix::fs::symlink("absent.py", desk.path("link.py")).unwrap();
    write(3, "link.py").expect(2, &["exists"]);
    assert_eq!(desk.read("a.py"), WRONG);
}

fn a_programs_input_file_replaces_nothing() {
    let desk = desk_with("a.py", "print(isqrt(int(input())))");
    let write = |input: u8| desk.run(&format!("run a.py {input} --problem p --program case.py --json"));
    write(4).expect(1, &[]);
    assert_eq!(run(&desk, &write(9).result()).stdout, "3\n");
    let program = desk.read("case.py");
    desk.write("case.py.in", "25\n");
    write(16).expect(2, &["case.py.in exists"]);
    assert_eq!([desk.read("case.py"), desk.read("case.py.in")], [program, "25\n".to_owned()]);
}

fn a_program_has_the_earlier_calls_and_the_users_line_numbers() {
    let answer = "# Mine.\nseen = deque()\ndef f(n: Optional[int]):\n  bisect.insort(seen, n)\n  return sum(seen) * bisect([0], 1)\nprint(f(int(input())))\n";
    let desk = desk_with("a.py", answer);
    let result = desk.run("run a.py 'n = 2' 'n = 3' --problem p --program 'my case.py' --json").expect(1, &[]).result();
    assert_eq!(run(&desk, &result).stdout, "f: got 2, expected 2\nf: got 5, expected 3\n");
    assert_eq!(result["program"]["line_offset"], 0);
    assert!(desk.read("my case.py").lines().skip(1).take(4).eq(answer.lines().skip(1).take(4)));
}

fn what_cannot_be_a_program_is_refused_with_the_reason() {
    let desk = desk_with("a.py", WRONG);
    desk.write("broken.py", "def f(n): return (\n");
    desk.write("two.py", "def f_1(n): return 1\ndef f_2(n): return 2\n");
    let graph = conformance("graph");
    let refusals = [
        ("a.py 1 --problem p --program case.txt".to_owned(), "must end in .py"),
        ("broken.py 1 --problem p --program case.py".to_owned(), "was not written"),
        ("two.py 1 --problem p --program case.py".to_owned(), "choose one with --entry"),
        ("knights-tour:warnsdorff '[5, 5, 0, 0]' --program case.py".to_owned(), "built-in"),
        (format!("'{graph}/answer.py' 'node = [[2],[1]]' --problem '{graph}' --program case.py"), "`Node` objects"),
    ];
    for (arguments, reason) in refusals {
        desk.run(&format!("run {arguments}")).expect(2, &[reason]);
    }
    assert!(!desk.path("case.py").exists() && !desk.path("case.txt").exists());
}
