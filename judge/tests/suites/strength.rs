//! Which wrong answers a suite catches.

use judge_cases::Problem;
use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::problems::{knight, own};
use crate::support::{Desk, trial};
use crate::{cases_in, trials};

pub fn all() -> Vec<Trial> {
    let default = |problem: Problem| {
        trial(format!("the_default_suite_catches_every_mistake::{}", problem.id), &[], move || catches_all(&problem))
    };
    let builtin = trials![&[];
        a_short_suite_keeps_the_cases_that_catch, a_minimal_suite_needs_every_case, a_weak_suite_is_scored,
    ];
    let python = trials![&["python3"];
        a_case_is_found_for_an_answer_that_is_missed, a_right_answer_is_reported_as_missed, a_hang_is_caught,
        a_fault_that_plain_text_hides_is_not_caught_there,
    ];
    let cpp = trials![&["python3", "c++"]; the_time_of_sanitizers_catches_nothing];
    // A catalogue problem's mistakes are caught by its written cases, which a unit test holds it to.
    let is_tried = |problem: &Problem| problem.listing.number.is_none() || problem.id == "clone-graph";
    Problem::builtins().into_iter().filter(is_tried).map(default).chain(builtin).chain(python).chain(cpp).collect()
}

fn catches_all(problem: &Problem) {
    let summary = Desk::with(&[]).run(&format!("gen {} --json --out suite", problem.id)).expect(0, &[]).json();
    assert!(summary["suite"]["cases"].as_u64().unwrap() <= 100);
    let results = summary["results"].as_array().unwrap();
    assert_eq!(results.iter().filter(|result| result["failure"].is_object()).count(), problem.mistakes.len());
}

fn a_short_suite_keeps_the_cases_that_catch() {
    let desk = Desk::with(&[]);
    desk.run("gen knight-moves --count 12 --out suite").expect(0, &["12 cases"]);
    desk.run("verify knight-moves --cases suite").expect(0, &["12 cases"]);
    desk.run("gen knight-moves --count 1").expect(0, &["missed", "--count"]);
}

fn a_minimal_suite_needs_every_case() {
    let desk = Desk::with(&[]);
    let suite = desk.run("gen grid-target --minimal").expect(0, &[]).stdout;
    desk.write("all", &suite);
    desk.run("verify grid-target --cases all").expect(0, &[]);
    for left_out in suite.lines() {
        desk.write("fewer", suite.replace(left_out, ""));
        desk.run("verify grid-target --cases fewer").expect(1, &["missed"]);
    }
}

fn a_weak_suite_is_scored() {
    let theirs =
        "Input: x = 2, y = 2\nOutput: 2\n\nInput: x = 400, y = 0\nOutput: 200\n\nInput: x = 3, y = 3\nOutput: 2\n";
    let desk = Desk::with(&[("theirs", theirs)]);
    let said = ["3 cases · 1 invalid input · 1 wrong expected output", "theirs:1", "is 2, not 4", "theirs:4", "<= 300"];
    desk.run("verify knight-moves --cases theirs").expect(1, &said);
    let document = desk.run("verify knight-moves --cases theirs --json").expect(1, &[]).json();
    let kinds: Vec<&Value> = document["suite"]["defects"].as_array().unwrap().iter().map(|it| &it["kind"]).collect();
    assert_eq!(kinds, ["wrong-expected", "invalid-input"]);
    let results = document["results"].as_array().unwrap();
    let verdict = |name: &str| {
        &results.iter().find(|result| result["answer"] == format!("knight-moves:{name}")).unwrap()["verdict"]
    };
    assert_eq!([verdict("no-exception-at-2-2"), verdict("no-exception-at-1-0")], ["wrong-answer", "accepted"]);
    desk.run("verify --cases theirs").expect(2, &["name the one problem"]);
}

fn a_case_is_found_for_an_answer_that_is_missed() {
    let desk = Desk::with(&[("rare.py", &knight("if x * 1000 + y == -22963: return 0"))]);
    let ran = desk.run("gen knight-moves --kill rare.py --jobs 1").expect(0, &[]);
    let cases = cases_in(&ran.stdout);
    let added: Vec<&Value> = cases.iter().filter(|case| case["tags"] == json!(["kills"])).collect();
    assert_eq!((cases.len(), added.len(), &added[0]["input"]), (100, 1, &json!({"x": -23, "y": 37})));
    desk.write("suite", ran.stdout);
    desk.run("check rare.py --cases suite").expect(1, &["wrong answer", "x = -23, y = 37"]);
}

fn a_right_answer_is_reported_as_missed() {
    let desk = own("signature = 'f(n: int) -> int'\nconstraints = ['0 <= n <= 500']", "def f(n):\n    return n\n");
    desk.run("gen p --kill p/r.py").expect(0, &["missed", "right on every valid input", "0 of 1"]);
    desk.run("gen p --kill p/r.py --minimal").expect(2, &["would keep nothing"]);
}

fn the_time_of_sanitizers_catches_nothing() {
    let desk = own("signature = 'f(n: int) -> int'\nconstraints = ['1 <= n <= 2']", "def f(n):\n    return n\n");
    let spins = "#if defined(__SANITIZE_ADDRESS__)\nfor (volatile bool stays = true; stays;) {}\n#endif";
    desk.write("a.cpp", format!("int f(int n) {{\n{spins}\nreturn n; }}"));
    desk.run("gen p --kill a.cpp --time-limit 200ms --budget 100ms").expect(0, &["0 of 1 wrong answer caught"]);
}

fn a_hang_is_caught() {
    let desk = Desk::with(&[("hangs.py", &knight("while x == y == 0: pass"))]);
    desk.run("gen knight-moves --kill hangs.py --time-limit 300ms").expect(0, &["time limit", "x = 0, y = 0"]);
}

fn a_fault_that_plain_text_hides_is_not_caught_there() {
    let problem = "format = 1\nsignature = 'f(n: int) -> int[][]'\nconstraints = ['1 <= n <= 3']\nreference = 'own.py'";
    let desk = Desk::with(&[
        ("p/problem.toml", problem),
        ("p/own.py", "def f(n): return [[0]] * n"),
        ("flat.py", "def f(n): return [[0] * n]"),
    ]);
    desk.run("gen p --kill flat.py").expect(0, &["1 of 1 wrong answer caught"]);
    desk.run("gen p --kill flat.py --format oj --out pairs").expect(0, &["0 of 1 wrong answer caught"]);
}
