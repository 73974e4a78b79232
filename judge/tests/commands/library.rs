//! The user's own library of problems, filled from tiny made-up clones.

use std::fs;

use serde_json::{Value, json};

use crate::answers::PYTHON;
use crate::support::{Desk, Ran};

pub fn trials() -> Vec<libtest_mimic::Trial> {
    crate::trials![PYTHON;
        a_clone_is_summed_up_by_cause, a_problem_is_found_and_named_in_many_ways, namesakes_are_told_apart,
        an_unknown_namesake_is_not_blamed, of_twins_the_narrower_is_taken, the_catalogue_keeps_its_own,
        a_failing_answer_is_no_reference, importing_again_loses_nothing, the_index_follows_the_folders,
        a_typed_answer_settles_widths, the_library_is_in_the_data_folder, a_wrong_source_is_explained,
        a_class_is_held_to_all_its_methods, solutions_that_disagree_excuse_an_input, two_solutions_outweigh_the_reference,
    ]
}

/// A desk with a clone in `clone`, and its library in `library`.
struct Study(Desk);

/// A problem over `nums`, each of which is from 0 to 50.
#[derive(Clone, Copy)]
struct Posed<'a> {
    number: u32,
    title: &'a str,
    function: &'a str,
    /// The outputs for `[3,1,4]`, `[2,2]` and `[7]`.
    outputs: [i64; 3],
    /// The bodies of `Solution.py`, `Solution2.py` and so on.
    answers: &'a [&'a str],
    longest: u32,
    more_constraints: &'a str,
}

const SPREAD: Posed<'static> = Posed {
    number: 9001,
    title: "Spread of the Pebbles",
    function: "pebbleSpread",
    outputs: [3, 0, 0],
    answers: &["max(nums) - min(nums)"],
    longest: 20,
    more_constraints: "",
};
const HEAVIEST: Posed<'static> = Posed {
    number: 9002,
    title: "Heaviest Crate",
    function: "maxLoad",
    outputs: [4, 2, 7],
    answers: &["max(nums)"],
    ..SPREAD
};
const TOTAL: Posed<'static> =
    Posed { number: 9003, title: "All Crates Together", outputs: [8, 4, 7], answers: &["sum(nums)"], ..HEAVIEST };
/// It is right on the examples.
const WRONG_SPREAD: &str = "max(nums) - min(nums[:3])";

fn python(function: &str, body: &str) -> String {
    format!("class Solution:\n    def {function}(self, nums: List[int]) -> int:\n        return {body}\n")
}

impl Posed<'_> {
    fn folder(&self) -> String {
        format!("clone/solution/9000-9099/{:04}.{}", self.number, self.title)
    }

    fn readme(&self, tag: &str) -> String {
        let Posed { number, title, longest, more_constraints, .. } = self;
        let example = |(input, output)| format!("<pre>\nInput: nums = {input}\nOutput: {output}\n</pre>\n");
        let examples: String = ["[3,1,4]", "[2,2]", "[7]"].into_iter().zip(self.outputs).map(example).collect();
        let slug = title.to_lowercase().replace(' ', "-");
        format!(
            "---\ntags:\n    - {tag}\n---\n\n# [{number}. {title} 🔒](https://leetcode.com/problems/{slug})\n\n\
             <!-- description:start -->\n<p>Work out one number from <code>nums</code>.</p>\n{examples}\
             <p>Constraints:</p>\n<ul><li>1 &lt;= nums.length &lt;= {longest}</li><li>0 &lt;= nums[i] &lt;= 50</li>\
             {more_constraints}</ul>\n<!-- description:end -->\n\n## Solutions\n"
        )
    }
}

impl Study {
    fn with(problems: &[Posed<'_>]) -> Study {
        let study = Study(Desk::with(&[]));
        for problem in problems {
            study.0.write(&format!("{}/README_EN.md", problem.folder()), problem.readme("Array"));
            for (body, variant) in problem.answers.iter().zip(["", "2", "3", "4"]) {
                study.0.write(&format!("{}/Solution{variant}.py", problem.folder()), python(problem.function, body));
            }
        }
        study
    }

    fn imported(problems: &[Posed<'_>]) -> Study {
        let study = Study::with(problems);
        study.run("import clone").expect(0, &[&format!(" {} imported", problems.len())]);
        study
    }

    fn run(&self, line: &str) -> Ran {
        Ran::of(self.0.command(line).env("JUDGE_LIBRARY", self.0.path("library")))
    }

    fn check(&self, name: &str, text: &str) -> Value {
        self.0.write(name, text);
        self.run(&format!("check '{name}' --budget 20ms --jobs 1 --json")).result()
    }

    /// The problem and the verdict.
    fn judged(&self, name: &str, text: &str) -> String {
        let result = self.check(name, text);
        format!("{} {}", result["problem"].as_str().unwrap_or("-"), result["verdict"].as_str().unwrap())
    }
}

fn a_clone_is_summed_up_by_cause() {
    let built_in = Posed { number: 1, title: "Two Sum", ..SPREAD };
    let study = Study::with(&[SPREAD, built_in]);
    let others = [
        ("Database", "Solution.sql", "SELECT 1;"),
        ("Shell", "Solution.sh", "true"),
        ("Array", "Solution.py", "import pandas as pd\n"),
        ("Array", "Solution.ts", "function f() {}"),
        ("多线程", "Solution.java", "class Turns {}"),
        ("Array", "notes.txt", ""),
    ];
    for (number, (tag, name, text)) in (9010..).zip(others) {
        let other = Posed { number, title: &format!("Other {number}"), ..SPREAD };
        study.0.write(&format!("{}/README_EN.md", other.folder()), other.readme(tag));
        study.0.write(&format!("{}/{name}", other.folder()), text);
    }
    let causes = ["SQL", "shell", "pandas", "JavaScript only", "concurrency", "no published answer"];
    let lines = causes.map(|cause| format!(" 1 left out: {cause}\n"));
    study
        .run("import clone")
        .expect(0, &["8 problems", " 1 imported", " 1 built in"])
        .expect(0, &lines.each_ref().map(|it| &**it));
    let listed = &study.run("list --library --json").json()["problems"];
    assert_eq!(listed.as_array().unwrap().len(), 1);
    assert_eq!([&listed[0]["number"], &listed[0]["title"]], [&json!(9001), &json!("Spread of the Pebbles")]);
}

fn a_problem_is_found_and_named_in_many_ways() {
    let study = Study::imported(&[SPREAD, HEAVIEST, TOTAL]);
    let right = python("pebbleSpread", "sorted(nums)[-1] - sorted(nums)[0]");
    assert_eq!(study.judged("a.py", &right), "spread-of-the-pebbles accepted");
    assert_eq!(study.judged("a.py", &python("pebbleSpread", WRONG_SPREAD)), "spread-of-the-pebbles wrong-answer");
    assert_eq!(study.judged("a.py", &python("pebbleSpread", "-1")), "spread-of-the-pebbles wrong-answer");
    assert_eq!(study.judged("a.py", &right.replace("int:", "int")), "spread-of-the-pebbles compile-error");
    assert_eq!(study.judged("9001.py", &right.replace("pebbleSpread", "solve")), "- error");
    assert_eq!(study.judged("lc9001.py", &right.replace("pebbleSpread", "solve")), "spread-of-the-pebbles accepted");
    // A name outweighs the outputs, which are the namesake's.
    for (name, header) in [
        ("heaviest_crate.py", ""),
        ("9002.py", ""),
        ("9002.Heaviest Crate/Solution.py", ""),
        ("b.py", "# 9002. Heaviest Crate\n"),
        ("b.py", "# https://leetcode.com/problems/heaviest-crate/\n"),
    ] {
        let text = header.to_owned() + &python("maxLoad", "sum(nums)");
        assert_eq!(study.judged(name, &text), "heaviest-crate wrong-answer", "{name} {header}");
    }
    for name in ["heaviest-crate", "9002", "'Heaviest Crate'", "https://leetcode.com/problems/heaviest-crate/"] {
        let shown = study.run(&format!("show {name}")).expect(0, &["9002. Heaviest Crate", "from nums.", "maxLoad("]);
        assert!(!shown.stdout.contains("<p>"), "{}", shown.stdout);
    }
    study.run("show 9002:python").expect(0, &["return max(nums)"]);
    study.run("gen 9002 --out suite.jsonl --count 5").expect(0, &[]);
    study.0.write("c.py", python("maxLoad", "sorted(nums)[-1]"));
    study.run("compare c.py 9002:python --problem 9002 --budget 200ms").expect(0, &["c.py"]);
    study.run("show 9004").expect(2, &["9004 is not built in", "judge import"]);
}

fn namesakes_are_told_apart() {
    // Its examples are those of the heaviest crate too.
    let last = Posed { number: 9004, title: "Last Crate", answers: &["nums[-1]"], ..HEAVIEST };
    let study = Study::imported(&[HEAVIEST, TOTAL, last]);
    for (body, id) in
        [("sorted(nums)[-1]", "heaviest-crate"), ("0 + sum(nums)", "all-crates-together"), ("nums.pop()", "last-crate")]
    {
        let result = study.check("a.py", &python("maxLoad", body));
        assert_eq!([&result["problem"], &result["verdict"]], [id, "accepted"]);
        assert!(result["notes"].to_string().contains(&format!("Taken to answer {id}")), "{result}");
    }
    let nearly = python("maxLoad", "sum(nums) if len(nums) != 9 else -1");
    for _ in 0..2 {
        assert_eq!(study.judged("a.py", &nearly), "all-crates-together wrong-answer");
    }
}

fn an_unknown_namesake_is_not_blamed() {
    let study = Study::imported(&[HEAVIEST]);
    // The second passes all the examples.
    for body in ["sum(nums)", "nums[-1] + (nums[0] not in (2, 3, 7))"] {
        let result = study.check("a.py", &python("maxLoad", body));
        assert_eq!(result["verdict"], "error");
        assert!(result["reason"].to_string().contains("add --problem heaviest-crate"), "{result}");
    }
    assert_eq!(study.judged("lc9003.py", &python("maxLoad", "max(nums)")), "- error");
}

fn of_twins_the_narrower_is_taken() {
    let wide = Posed { number: 9000, title: "Heaviest Crate II", longest: 5000, ..HEAVIEST };
    let study = Study::imported(&[wide, HEAVIEST]);
    assert_eq!(study.judged("a.py", &python("maxLoad", "max(nums[:20])")), "heaviest-crate accepted");
    let nearly = python("maxLoad", "max(nums) if len(nums) != 4 else -1");
    assert_eq!(study.judged("a.py", &nearly), "heaviest-crate wrong-answer");
    // It might now be a right answer to the first of the series.
    fs::remove_dir_all(study.0.path("library/heaviest-crate")).unwrap();
    assert_eq!(study.judged("a.py", &nearly), "- error");
}

fn a_class_is_held_to_all_its_methods() {
    let study = Study::with(&[]);
    for (id, more, call) in [("fixed-jar", "", "peek"), ("growing-jar", "; fill() -> int", "fill")] {
        let manifest = format!("format = 1\nsignature = 'Jar(n: int); peek() -> int{more}'\n");
        let case = json!({"input": {"calls": ["Jar", call], "arguments": [[1], []]}, "expected": [null, 1]});
        study.0.write(&format!("library/{id}/problem.toml"), manifest);
        study.0.write(&format!("library/{id}/cases.jsonl"), case.to_string());
    }
    let fixed = "class Jar:\n    def __init__(self, n): self.n = n\n    def peek(self): return self.n\n";
    assert_eq!(study.judged("a.py", fixed), "fixed-jar accepted");
    assert_eq!(study.judged("a.py", &format!("{fixed}    def fill(self): return 1\n")), "growing-jar accepted");
}

fn the_catalogue_keeps_its_own() {
    let namesake = Posed { function: "maxSubArray", ..HEAVIEST };
    let study = Study::imported(&[namesake]);
    let kadane = python("maxSubArray", "max(accumulate(nums, lambda best, n: max(n, best + n)))");
    assert_eq!(study.judged("a.py", &kadane), "maximum-subarray accepted");
    assert_eq!(study.judged("a.py", &python("maxSubArray", "max(nums)")), "heaviest-crate accepted");
    fs::rename(study.0.path("library/heaviest-crate"), study.0.path("library/maximum-subarray")).unwrap();
    assert_eq!(study.run("show maximum-subarray --json").json()["problem"]["number"], 53);
}

fn a_failing_answer_is_no_reference() {
    let study = Study::with(&[Posed { answers: &["0"], ..SPREAD }, Posed { answers: &["0", "max(nums)"], ..HEAVIEST }]);
    let said = [" 1 imported", " 1 left out: the published answers fail", "spread-of-the-pebbles: Solution.py: wrong"];
    study.run("import clone").expect(0, &said);
    assert_eq!(study.judged("a.py", &python("pebbleSpread", SPREAD.answers[0])), "- error");
    assert_eq!(study.run("show 9002 --json").json()["problem"]["solutions"], json!(["python-2"]));
    assert_eq!(study.judged("9002.py", &python("maxLoad", "sorted(nums)[-1]")), "heaviest-crate accepted");
}

fn importing_again_loses_nothing() {
    let study = Study::with(&[SPREAD, HEAVIEST, TOTAL]);
    study.run(&format!("import '{}' '--jobs=1'", SPREAD.folder())).expect(0, &[" 1 imported"]);
    study.run(&format!("import '{}/README_EN.md'", TOTAL.folder())).expect(0, &[" 1 imported"]);
    study.check("a.py", &python("pebbleSpread", WRONG_SPREAD));
    let [manifest, saved] =
        ["problem.toml", "counterexamples.jsonl"].map(|it| format!("library/spread-of-the-pebbles/{it}"));
    study.0.write(&manifest, study.0.read(&manifest).replace("<= 50", "<= 49"));
    fs::rename(study.0.path("library/all-crates-together"), study.0.path("library/renamed")).unwrap();
    let before = [study.0.read(&manifest), study.0.read(&saved)];
    let report = study.run("import clone --json").expect(0, &[]).json();
    let outcomes: Vec<&Value> = report["problems"].as_array().unwrap().iter().map(|it| &it["outcome"]).collect();
    assert_eq!(outcomes, ["present", "imported", "present"]);
    assert_eq!([study.0.read(&manifest), study.0.read(&saved)], before);
}

fn the_index_follows_the_folders() {
    let study = Study::imported(&[SPREAD]);
    let (right, manifest) = (python("pebbleSpread", SPREAD.answers[0]), "library/mine/problem.toml");
    fs::rename(study.0.path("library/spread-of-the-pebbles"), study.0.path("library/mine")).unwrap();
    assert_eq!(study.judged("a.py", &right), "mine accepted");
    for index in ["{", r#"{"format": 99, "problems": []}"#] {
        study.0.write("library/.index.json", index);
        assert_eq!(study.judged("a.py", &right), "mine accepted");
    }
    study.0.write(manifest, study.0.read(manifest).replace("9001", "77777"));
    study.run("show 77777").expect(0, &["pebbleSpread"]);
    study.0.write(manifest, "format = 1\nsignature = 3\n");
    study.run("check a.py").expect(2, &["mine/problem.toml:2"]);
    fs::remove_dir_all(study.0.path("library/mine")).unwrap();
    assert_eq!(study.judged("a.py", &right), "- error");
    study.run("list --library").expect(0, &["is empty", "judge import"]);
}

fn a_typed_answer_settles_widths() {
    let study = Study::with(&[SPREAD, HEAVIEST]);
    let java = |problem: Posed<'_>, declaration: &str| {
        study.0.write(
            &format!("{}/Solution.java", problem.folder()),
            format!("class Solution {{ public {declaration} {{ return 0; }} }}"),
        );
    };
    java(SPREAD, "long pebbleSpread(long[] nums)");
    java(HEAVIEST, "int maxLoad(int[] nums)");
    study.0.write(
        &format!("{}/Solution.py", SPREAD.folder()),
        python("pebbleSpread", SPREAD.answers[0]).replace("nums", "a"),
    );
    study.run("import clone").expect(0, &[" 2 imported"]);
    let wide = study.run("show 9001").expect(0, &["pebbleSpread(nums: long[]) -> long"]);
    assert!(!wide.stdout.contains("32 bits"));
    study.run("show 9002").expect(0, &["maxLoad(nums: int[])", "The result fits in 32 bits"]);
}

fn the_library_is_in_the_data_folder() {
    let desk = Study::with(&[SPREAD]).0;
    let mut import = desk.command("import clone");
    Ran::of(import.env_remove("JUDGE_LIBRARY").env("XDG_DATA_HOME", desk.path("data"))).expect(0, &[" 1 imported"]);
    assert!(desk.path("data/judge/problems/spread-of-the-pebbles/problem.toml").is_file());
}

fn a_wrong_source_is_explained() {
    let study = Study::with(&[SPREAD, HEAVIEST]);
    study.0.write("notes/README_EN.md", "");
    study.run("import notes").expect(2, &["no part of doocs/leetcode", "judge import SOURCE DIR"]);
    study.run("import clone problems").expect(2, &["leave out DIR"]);
    let escaping = SPREAD.readme("Array").replace("problems/spread", "problems/../spread");
    study.0.write(&format!("{}/README_EN.md", SPREAD.folder()), escaping);
    let windows = format!("\u{feff}{}", HEAVIEST.readme("Array").replace('\n', "\r\n"));
    study.0.write(&format!("{}/README_EN.md", HEAVIEST.folder()), windows);
    study.run("import clone").expect(2, &[" 1 imported", "has no heading with an address"]);
}

fn solutions_that_disagree_excuse_an_input() {
    let unread = "<li>The crates are stacked as the foreman likes them.</li>";
    let answers = &["max(nums)", "nums[-1]"];
    let study = Study::imported(&[Posed { answers, more_constraints: unread, ..HEAVIEST }]);
    let result = study.check("9002.py", &python("maxLoad", "nums[len(nums) - 1]"));
    assert_eq!(result["verdict"], "accepted");
    assert!(result["notes"].to_string().contains("accepted solutions differ there too"), "{result}");
    // No answer speaks for itself, and agreement settles nothing.
    for body in ["nums[-1]", "max(nums) or 1"] {
        assert_eq!(study.judged("9002.py", &python("maxLoad", body)), "heaviest-crate differs");
    }
}

fn two_solutions_outweigh_the_reference() {
    let right = python("pebbleSpread", "sorted(nums)[-1] - min(nums)");
    let outvoted =
        Study::imported(&[Posed { answers: &[WRONG_SPREAD, SPREAD.answers[0], "-min(nums) + max(nums)"], ..SPREAD }]);
    assert_eq!(outvoted.judged("a.py", &right), "spread-of-the-pebbles accepted");
    let sound = Study::imported(&[Posed { answers: &[SPREAD.answers[0], WRONG_SPREAD], ..SPREAD }]);
    let wrong = python("pebbleSpread", "-min(nums[:3]) + max(nums)");
    assert_eq!(sound.judged("a.py", &wrong), "spread-of-the-pebbles wrong-answer");
}
