//! What is in a suite, and how it reaches its place.

use std::collections::HashSet;
use std::fs;
use std::io::Read;
use std::process::Stdio;

use libtest_mimic::Trial;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::problems::{SPLIT, own};
use crate::support::Desk;
use crate::{cases_in, trials};

pub fn all() -> Vec<Trial> {
    let builtin = trials![&[];
        a_suite_has_its_count_of_distinct_tagged_cases_in_order, a_seed_means_the_same_bytes_for_ever,
        too_large_a_count_gives_the_whole_domain, most_of_a_domain_has_no_repeats, grid_targets_are_often_reachable,
        nothing_is_overwritten_without_force, an_interrupted_run_leaves_nothing, a_closed_pipe_is_quiet,
        the_json_summary_keeps_clear_of_the_suite, bad_requests_are_explained,
    ];
    let python = trials![&["python3"];
        a_validator_and_a_generator_in_files_are_used, a_reference_that_gives_out_is_reported,
        unknown_constraints_are_reported, a_written_case_that_contradicts_the_reference_is_refused,
        a_reference_that_varies_is_refused, a_reference_that_only_remembers_results_is_used,
    ];
    [builtin, python].into_iter().flatten().collect()
}

fn a_reference_that_varies_is_refused() {
    let references = [
        "def f(n, calls=[]):\n    calls.append(n)\n    return len(calls)\n",
        "import os\ndef f(n):\n    return os.urandom(1)[0]\n",
        "def f(n, first={}):\n    return first.setdefault(n % 7, n)\n",
    ];
    for reference in references {
        let desk = own("signature = 'f(n: int) -> int'\nconstraints = ['0 <= n <= 1000']", reference);
        desk.run("gen p --count 1 --out suite").expect(2, &["the reference gives different outputs for n = "]);
        assert!(!desk.path("suite").exists());
    }
}

fn a_reference_that_only_remembers_results_is_used() {
    let reference = "import functools\n@functools.cache\ndef f(n):\n    return n + f(n - 1) if n else 0\n";
    let desk = own("signature = 'f(n: int) -> int'\nconstraints = ['0 <= n <= 200']", reference);
    let cases = cases_in(&desk.run("gen p --count 500").expect(0, &["all 201 valid inputs"]).stdout);
    assert!(cases.iter().all(|case| case["input"]["n"].as_i64().map(|n| n * (n + 1) / 2) == case["expected"].as_i64()));
}

fn suite(line: &str) -> Vec<Value> {
    cases_in(&Desk::with(&[]).run(line).expect(0, &[]).stdout)
}

fn distinct_inputs(cases: &[Value]) -> usize {
    cases.iter().map(|case| case["input"].to_string()).collect::<HashSet<_>>().len()
}

fn a_suite_has_its_count_of_distinct_tagged_cases_in_order() {
    let cases = suite("gen grid-target --count 3000");
    assert_eq!((cases.len(), distinct_inputs(&cases)), (3000, 3000));
    let mut tags: Vec<&str> = cases.iter().map(|case| case["tags"][0].as_str().unwrap()).collect();
    tags.dedup();
    assert_eq!(tags[..2], ["documented", "edge"]);
    let later: HashSet<&str> = tags[2..].iter().copied().filter(|tag| *tag != "boundary").collect();
    assert_eq!(later, HashSet::from(["largest", "small", "random"]));
    assert_eq!(suite("gen grid-target --count 2")[..], cases[..2]);
}

fn a_seed_means_the_same_bytes_for_ever() {
    let desk = Desk::with(&[(
        "p/problem.toml",
        "format = 1\nsignature = 'minMoves(a: int, b: int, c: int, d: int) -> int'\n\
         constraints = ['0 <= a <= c <= 10^9', '0 <= b <= d <= 10^9']\n\
         reference = { builtin = 'grid-target:reverse-reduction' }\ngenerator = { builtin = 'grid-target:walks' }",
    )]);
    let hash = |options| {
        let ran = desk.run(&format!("gen p --count 9000 {options}")).expect(0, &[]);
        blake3::hash(ran.stdout.as_bytes()).to_hex()[..16].to_owned()
    };
    assert_eq!(hash("--seed 7 --jobs 1"), hash("--seed 7 --jobs 3"));
    assert_ne!(hash("--seed 7"), hash("--seed 8"));
    assert_eq!(
        (judge_generator::VERSION, &*hash("--seed 7")),
        (4, "0b85fdfdc462c86d"),
        "a new meaning needs a new version"
    );
}

fn too_large_a_count_gives_the_whole_domain() {
    let ran = Desk::with(&[]).run("gen knights-tour --count 500").expect(0, &["only 46 valid inputs, not 500"]);
    let cases = cases_in(&ran.stdout);
    assert_eq!((cases.len(), distinct_inputs(&cases)), (46, 46));
}

fn most_of_a_domain_has_no_repeats() {
    let manifest = "format = 1\nsignature = 'minKnightMoves(x: int, y: int) -> int'\nconstraints = ['|x| + |y| <= 50']\n\
        reference = { builtin = 'knight-moves:closed-form' }";
    for (count, due) in [(5100, 5100), (5101, 5101), (5102, 5101)] {
        let ran = Desk::with(&[("p/problem.toml", manifest)]).run(&format!("gen p --count {count}")).expect(0, &[]);
        assert_eq!((ran.stdout.lines().count(), distinct_inputs(&cases_in(&ran.stdout))), (due, due));
    }
}

fn grid_targets_are_often_reachable() {
    for (count, skipped) in [(100, 0), (20_000, 100)] {
        let cases = suite(&format!("gen grid-target --count {count}"));
        let answers = cases[skipped..].iter().map(|case| case["expected"].as_i64().unwrap());
        let reachable: Vec<i64> = answers.filter(|moves| *moves >= 0).collect();
        assert!(reachable.len() * 3 >= count, "{} of {count}", reachable.len());
        assert_eq!(reachable.iter().max(), Some(&43));
    }
}

fn nothing_is_overwritten_without_force() {
    let desk = Desk::with(&[("file", "mine"), ("folder/kept", "mine")]);
    desk.run("gen grid-target --out file").expect(2, &["already exists", "--force"]);
    desk.run("gen grid-target --format oj --out folder").expect(2, &["already exists", "--force"]);
    assert_eq!([desk.read("file"), desk.read("folder/kept")], ["mine", "mine"]);
    let desk = Desk::with(SPLIT);
    desk.run("gen split --format oj --out split --force").expect(2, &["would destroy"]);
}

fn an_interrupted_run_leaves_nothing() {
    let desk = Desk::with(&[]);
    let mut judge = desk.command("gen grid-target --count 20000000 --out suite").spawn().unwrap();
    let written =
        || walkdir::WalkDir::new(desk.path("")).into_iter().flatten().filter_map(|entry| entry.metadata().ok());
    while !written().any(|found| found.is_file() && found.len() > 0) {
        assert_eq!(judge.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    assert!(!judge.wait().unwrap().success());
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 0);
}

fn a_closed_pipe_is_quiet() {
    let desk = Desk::with(&[]);
    let mut command = desk.command("gen grid-target --count 20000000");
    let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    judge.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = judge.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""));
}

fn the_json_summary_keeps_clear_of_the_suite() {
    let desk = Desk::with(&[]);
    let piped = desk.run("gen knights-tour --json").expect(0, &[]);
    let summary = desk.run("gen knights-tour --json --out suite").expect(0, &[]).json();
    assert_eq!(piped.stdout, desk.read("suite"));
    assert_eq!(serde_json::from_str::<Value>(&piped.stderr).unwrap()["results"], summary["results"]);
    assert_eq!((&summary["suite"]["cases"], &summary["suite"]["exhaustive"]), (&json!(46), &json!(true)));
}

fn bad_requests_are_explained() {
    let desk = Desk::with(&[("bare/problem.toml", "format = 1\nsignature = 'f(n: int) -> int'")]);
    for (line, phrase) in [
        ("gen grid-targt", "did you mean grid-target"),
        ("gen grid-target --count 0", "from 1"),
        ("gen grid-target --format oj", "--out"),
        ("gen grid-target --format icpc --out p --shard 1/2", "--shard"),
        ("gen grid-target --kill absent.py", "absent.py"),
        ("gen bare", "no reference"),
    ] {
        assert_eq!(desk.run(line).expect(2, &[phrase]).stdout, "");
    }
}

fn a_validator_and_a_generator_in_files_are_used() {
    let cases = cases_in(&Desk::with(SPLIT).run("gen split").expect(0, &[]).stdout);
    assert_eq!((cases.len(), &cases[0]["expected"]), (100, &json!([3, 7])));
    assert!(cases.iter().all(|case| case["input"]["n"].as_i64().unwrap() % 2 == 0));

    let manifest = "signature = 'f(n: int) -> int'\nconstraints = ['0 <= n <= 10^9']\ngenerator = 'g.py'";
    let desk = own(manifest, "def f(n):\n    return n % 10007\n");
    desk.write("p/g.py", "def generate(seed):\n    return str(seed % 9000 * 10007 + 4321)\n");
    let cases = cases_in(&desk.run("gen p").expect(0, &[]).stdout);
    assert!(cases.iter().filter(|case| case["expected"] == 4321).count() >= 25);
}

fn a_reference_that_gives_out_is_reported() {
    let reference = "def f(n):\n    if n > 5000:\n        raise RecursionError\n    return n\n";
    let desk = own("signature = 'f(n: int) -> int'\nconstraints = ['0 <= n <= 10^9']", reference);
    let cases = cases_in(&desk.run("gen p").expect(0, &["cannot reach the largest inputs"]).stdout);
    assert_eq!(cases.iter().filter(|case| case["expected"] == case["input"]["n"]).count(), 100);
}

fn unknown_constraints_are_reported() {
    let manifest = "signature = 'f(n: int) -> int'\nconstraints = ['0 <= n <= 99', 'n looks pleasant']";
    own(manifest, "def f(n):\n    return n\n").run("gen p").expect(0, &["constraints are unknown", "n looks pleasant"]);
}

fn a_written_case_that_contradicts_the_reference_is_refused() {
    let desk = own("signature = 'f(n: int) -> int'\nconstraints = ['0 <= n <= 99']", "def f(n):\n    return n\n");
    desk.write("p/cases.jsonl", r#"{"input": {"n": 3}, "expected": 4}"#);
    desk.run("gen p").expect(2, &["wrong expected output for n = 3"]);
}
