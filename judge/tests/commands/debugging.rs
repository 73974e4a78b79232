//! From a failure to its cause: stacks, prints and stand-alone programs.

mod programs;

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::support::{Desk, tools_of, trial};
use crate::trials;

const MANIFEST: &str =
    "format = 1\nsignature = 'f(n: int) -> int'\nconstraints = ['0 <= n <= 5000']\nreference = 'r.py'";

/// Each prints, then crashes on line 2 if n is above 4, below n calls from line 3 and one from line 5.
const CRASHES: [(&str, &str); 8] = [
    (
        "py",
        "def down(k):\n  if k == 0: return [][k]\n  return down(k - 1) + 1\ndef f(n):\n  print('saw', n); return n if n < 5 else down(n)",
    ),
    (
        "js",
        "function down(k) {\n  if (k == 0) return null.x;\n  return down(k - 1) + 1; }\nfunction f(n) {\n  console.log('saw', n); return n < 5 ? n : down(n); }",
    ),
    (
        "ts",
        "function down(k: number): number {\n  if (k == 0) throw new Error('no');\n  return down(k - 1) + 1; }\nfunction f(n: number): number {\n  console.log('saw', n); return n < 5 ? n : down(n); }",
    ),
    (
        "java",
        "class Solution { int down(int k) {\n  if (k == 0) return List.<Integer>of().get(0);\n  return down(k - 1) + 1; }\npublic int f(int n) {\n  System.out.println(\"saw \" + n); return n < 5 ? n : down(n); } }",
    ),
    (
        "cpp",
        "class Solution { vector<int> none; int down(int k) {\n  if (k == 0) return none[k];\n  return down(k - 1) / k; }\npublic: int f(int n) {\n  cout << \"saw \" << n << '\\n'; return n < 5 ? n : down(n) / n; } };",
    ),
    (
        "c",
        "int down(int k) {\n  if (k == 0) return *(volatile int *)0;\n  return down(k - 1) / k; }\nint f(int n) {\n  printf(\"saw %d\\n\", n); return n < 5 ? n : down(n) / n; }",
    ),
    (
        "go",
        "func down(k int) int {\n  if k == 0 { return []int{}[k] }\n  return down(k-1) + 1 }\nfunc f(n int) int {\n  fmt.Println(\"saw\", n); if n < 5 { return n }; return down(n) }",
    ),
    (
        "rs",
        "fn down(k: i32) -> i32 {\n  if k == 0 { return Vec::<i32>::new()[0]; }\n  down(k - 1) + 1 }\nfn f(n: i32) -> i32 {\n  println!(\"saw {n}\"); if n < 5 { n } else { down(n) } }",
    ),
];

/// Each crashes on line 2, in a call from line 4.
const WHOLE_PROGRAMS: [(&str, &str); 6] = [
    ("py", "def down(k):\n  return [][k]\n\nprint(down(int(input())))"),
    ("js", "function down(k) {\n  return null.x; }\n\nprint(down(readline()));"),
    (
        "java",
        "public class Main { static int down(int k) {\n  return 1 / (k - k); }\npublic static void main(String[] a) {\n  System.out.println(down(new Scanner(System.in).nextInt())); } }",
    ),
    ("cpp", "int down(int k) {\n  return vector<int>().at(k); }\nint main() { int n; cin >> n;\n  cout << down(n); }"),
    (
        "go",
        "func down(k int) int {\n  return []int{}[k] }\nfunc main() { var n int; fmt.Scan(&n)\n  fmt.Println(down(n)) }",
    ),
    (
        "rs",
        "fn down(k: usize) -> i32 {\n  Vec::<i32>::new()[k] }\nfn main() { let n = std::io::read_to_string(std::io::stdin()).unwrap();\n  println!(\"{}\", down(n.len())); }",
    ),
];

pub fn trials() -> Vec<Trial> {
    let each = |name: &'static str, answers: &'static [(&str, &str)], test: fn(&str, &str)| {
        answers.iter().map(move |(extension, text)| {
            trial(format!("debugging::{name}::{extension}"), tools_of(extension), move || test(extension, text))
        })
    };
    let in_python = trials![&["python3"];
        the_stack_and_the_prints_are_in_the_text_and_on_the_page,
        prints_are_those_of_the_last_call_alone,
        prints_are_bounded_and_harmless,
        an_answer_that_cannot_print_is_not_run_again,
    ];
    let stacks = each("crash", &CRASHES, a_crash_has_its_stack_and_prints);
    let whole = each("whole_program", &WHOLE_PROGRAMS, a_whole_program_has_its_stack);
    let hangs = each("hang", &HANGS, a_hang_shows_prints_that_a_buffer_held);
    stacks.chain(whole).chain(hangs).chain(in_python).chain(programs::trials()).collect()
}

fn desk_with(name: &str, answer: &str) -> Desk {
    Desk::with(&[("p/problem.toml", MANIFEST), ("p/r.py", "def f(n): return n"), (name, answer)])
}

fn failure_of(desk: &Desk, line: &str) -> Value {
    desk.run(&format!("{line} --problem p --json")).expect(1, &[]).result()["failure"].clone()
}

fn column(failure: &Value, key: &str) -> Value {
    failure["stack"].as_array().unwrap().iter().map(|frame| frame[key].clone()).collect()
}

fn a_crash_has_its_stack_and_prints(extension: &str, answer: &str) {
    let desk = desk_with(&format!("a.{extension}"), answer);
    let failure = failure_of(&desk, &format!("check a.{extension}"));
    assert_eq!(column(&failure, "line"), json!([2, 3, 5]), "{failure}");
    assert_eq!(column(&failure, "function"), json!(["down", "down", "f"]), "{failure}");
    assert_eq!(column(&failure, "omitted"), json!([0, 4, 0]), "{failure}");
    assert_eq!(column(&failure, "truncated"), json!([false, false, false]), "{failure}");
    assert_eq!(failure["stack"][1]["text"], answer.lines().nth(2).unwrap().trim());
    assert_eq!(failure["prints"], "saw 5\n");
    // Only Python keeps every frame.
    let deep = failure_of(&desk, &format!("run a.{extension} 5000"));
    let is_counted = deep["stack"][1]["omitted"] == 4999 && deep["stack"][2]["line"] == 5;
    assert!(if extension == "py" { is_counted } else { deep["stack"][1]["truncated"] == true }, "{deep}");
}

fn a_whole_program_has_its_stack(extension: &str, answer: &str) {
    let desk = desk_with(&format!("a.{extension}"), answer);
    let line = format!("run a.{extension} 7 --program case.{extension}");
    let result = desk.run(&format!("{line} --problem p --json")).expect(1, &[]).result();
    assert_eq!(column(&result["failure"], "line"), json!([2, 4]), "{result}");
    assert_eq!(result["failure"]["prints"], "");
    assert_eq!(desk.read(&format!("case.{extension}.in")), "7\n");
    let crashed = programs::run(&desk, &result);
    assert!(crashed.status != Some(0) && !crashed.stderr.contains("error["), "{crashed:?}");
    assert!(["down", "out_of_range", "panicked"].iter().any(|sign| crashed.stderr.contains(sign)), "{crashed:?}");
}

const HANGS: [(&str, &str); 2] = [
    ("py", "def f(n):\n  if n == 3: print('stuck')\n  while n == 3: pass\n  return n"),
    ("c", "int f(int n) { if (n == 3) puts(\"stuck\"); for (volatile int k = n; k == 3;) {} return n; }"),
];

fn a_hang_shows_prints_that_a_buffer_held(extension: &str, answer: &str) {
    let desk = desk_with(&format!("a.{extension}"), answer);
    for command in [format!("check a.{extension}"), format!("run a.{extension} 3")] {
        assert_eq!(failure_of(&desk, &format!("{command} --time-limit 500ms"))["prints"], "stuck\n");
    }
}

fn the_stack_and_the_prints_are_in_the_text_and_on_the_page() {
    let desk = desk_with("a.py", &CRASHES[0].1.replace("'saw'", "'<b>saw'"));
    let rows =
        ["line 3    in down: return down(k - 1) + 1\n              … 4 more\n    line 5 ", "It printed:\n    <b>saw 5"];
    desk.run("check a.py --problem p --html page.html").expect(1, &rows);
    let page = desk.read("page.html");
    assert!(page.contains("in down: return down(k - 1) + 1\n") && page.contains("… 4 more"), "{page}");
    assert!(page.contains("&lt;b&gt;saw 5") && !page.contains("<b>saw"), "{page}");
}

fn prints_are_those_of_the_last_call_alone() {
    let answer =
        "print('loading')\nseen = []\ndef f(n):\n  print(n, len(seen))\n  seen.append(n)\n  return n + (len(seen) > 1)";
    let failure = failure_of(&desk_with("a.py", answer), "check a.py");
    assert_eq!(failure["prints"], format!("{} 1\n", failure["input"]["n"]));
}

fn prints_are_bounded_and_harmless() {
    let desk =
        desk_with("a.py", "def f(n):\n  print('\\x1b[2Jfirst', *['é' * 99] * 3000, 'last', sep='\\n')\n  return -1");
    let prints = failure_of(&desk, "check a.py")["prints"].as_str().unwrap().to_owned();
    assert!(prints.len() < 9000 && prints.starts_with("\x1b[2Jfirst") && prints.ends_with("last\n"), "{prints}");
    let text = desk.run("check a.py --problem p").expect(1, &["\\u001b[2Jfirst", "last"]).stdout;
    assert!(text.lines().count() < 45 && !text.contains('\x1b'), "{text}");
}

fn an_answer_that_cannot_print_is_not_run_again() {
    let is_run_again = |answer| desk_with("a.py", answer).run("check a.py --problem p -v").stderr.contains("witness");
    assert!(is_run_again("def f(n): return print(n) or -1"));
    assert!(!is_run_again("def f(n): return -1  # print(n)"));
}
