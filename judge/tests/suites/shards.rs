//! The shards together are the unsharded run.

use std::collections::BTreeMap;
use std::fs;

use libtest_mimic::Trial;
use serde_json::Value;

use crate::support::Desk;
use crate::trials;

pub fn all() -> Vec<Trial> {
    trials![&[]; a_suite_is_dealt_out, folders_merge, answers_are_dealt_out, the_cases_of_one_answer_are_dealt_out]
}

const SHARDS: [&str; 3] = ["--shard 1/3", "--shard 2/3", "--shard 3/3"];

fn a_suite_is_dealt_out() {
    let suite = |shard| Desk::with(&[]).run(&format!("gen grid-target --count 500 {shard}")).expect(0, &[]).stdout;
    let whole = suite("");
    for (first, shard) in SHARDS.into_iter().enumerate() {
        assert!(suite(shard).lines().eq(whole.lines().skip(first).step_by(3)));
    }
}

fn folders_merge() {
    let files = |shard| {
        let desk = Desk::with(&[]);
        desk.run(&format!("gen grid-target --count 20 --format oj --out suite {shard}")).expect(0, &[]);
        let entries = fs::read_dir(desk.path("suite")).unwrap().flatten();
        entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect::<BTreeMap<_, _>>()
    };
    let mut merged: Vec<_> = SHARDS.into_iter().flat_map(files).collect();
    merged.sort();
    assert_eq!((merged.len(), merged), (40, files("").into_iter().collect()));
}

fn results(desk: &Desk, line: &str) -> Vec<Value> {
    desk.run(&format!("{line} --json")).json()["results"].as_array().unwrap().clone()
}

fn answers_are_dealt_out() {
    let answers =
        ["warnsdorff", "no-undo", "steps-from-one", "backtracking"].map(|name| format!("knights-tour:{name}"));
    let verdicts = |shard| {
        let results = results(&Desk::with(&[]), &format!("check {} {shard}", answers.join(" ")));
        results
            .iter()
            .map(|it| format!("{} {} {}", it["answer"], it["verdict"], it["failure"]["input"]))
            .collect::<Vec<_>>()
    };
    let (mut whole, mut merged) = (verdicts(""), SHARDS.map(verdicts).concat());
    whole.sort();
    merged.sort();
    assert_eq!((merged.len(), merged), (4, whole));
}

fn the_cases_of_one_answer_are_dealt_out() {
    let desk = Desk::with(&[]);
    let suite: Vec<String> = (0..200).map(|x| format!("x = {x}, y = 2\n")).collect();
    desk.write("suite", suite.concat());
    let of_shards = |line: &str| SHARDS.map(|shard| results(&desk, &format!("{line} {shard}")).remove(0));
    let counts =
        of_shards("check knight-moves:closed-form --cases suite").map(|result| result["cases"].as_u64().unwrap());
    assert_eq!(counts, [67, 67, 66]);
    let wrong = of_shards("check knight-moves:no-exception-at-2-2 --cases suite");
    let failures: Vec<String> =
        wrong.iter().filter(|it| it["verdict"] != "accepted").map(|it| it["failure"]["input"].to_string()).collect();
    assert_eq!(failures, [r#"{"x":2,"y":2}"#]);
}
