//! What containment costs, and whether a busy machine changes verdicts.

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde_json::Value;
use support::{answer, document, is_selected, judge, medians, report, time, while_busy};

const ROUNDS: usize = 21;
const PROCESSES: u32 = 200;
const KNIGHT_INPUTS: u32 = 180_601;
const BUSY_RUNS: usize = 50;

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    if is_selected("cost") {
        measure_cost(folder.path());
    }
    if is_selected("load") {
        compare_verdicts(folder.path());
    }
}

fn measure_cost(folder: &Path) {
    let solution = "knight-moves:closed-form";
    let first = both_ways(|judge| judge.args(["run", solution, "[2, 1]"]));
    report("one worker, contained / not", first, "at most 10 ms more");
    println!("  setting up and the first worker: {:+.2} ms", added(first) * 1e3);

    // A whole program is started afresh for each case.
    let (program, problem) = (answer("echo.c"), echo_problem(folder, PROCESSES));
    let many = both_ways(|judge| judge.arg("check").arg(&program).arg("--problem").arg(&problem).args(["--jobs", "1"]));
    report(&format!("{PROCESSES} workers, contained / not"), many, "at most 10 ms more for each");
    println!("  each further worker: {:+.2} ms", (added(many) - added(first)) / f64::from(PROCESSES - 1) * 1e3);

    let all = both_ways(|judge| judge.args(["check", solution, "--exhaustive", "--jobs", "1"]));
    report(&format!("{KNIGHT_INPUTS} cases, contained / not"), all, "1");
    println!("  each case: {:+.0} ns", (added(all) - added(first)) / f64::from(KNIGHT_INPUTS) * 1e9);
}

/// The median times of a command with every layer, and with none.
fn both_ways(complete: impl Fn(&mut Command) -> &mut Command) -> [Duration; 2] {
    let run = |mode| time(complete(&mut judge()).args(["--sandbox", mode]), 0);
    medians(ROUNDS, || run("require"), || run("off"))
}

fn added([contained, bare]: [Duration; 2]) -> f64 {
    contained.as_secs_f64() - bare.as_secs_f64()
}

/// A problem whose answer gives back its argument, with a case for each of 1 to `count`.
fn echo_problem(parent: &Path, count: u32) -> PathBuf {
    let folder = parent.join(format!("echo-{count}"));
    let cases: String = (1..=count).map(|n| format!("{{\"input\": {{\"n\": {n}}}, \"expected\": {n}}}\n")).collect();
    fs::create_dir(&folder)
        .and_then(|()| fs::write(folder.join("problem.toml"), "format = 1\nsignature = \"echo(n: int) -> int\"\n"))
        .and_then(|()| fs::write(folder.join("cases.jsonl"), cases))
        .expect("the problem is written");
    folder
}

/// Checks that end in every verdict that load might disturb, some of them close to the time limit.
fn checks(folder: &Path) -> Vec<Vec<String>> {
    let [answer, problem] = [answer("near_limits.py"), echo_problem(folder, 3)].map(|path| path.display().to_string());
    let limited = ["Hurries", "Dawdles", "Spins", "Sleeps", "Hoards", "Floods"].map(|entry| {
        let limits = ["--time-limit", "300ms", "--memory-limit", "64MiB"];
        [&[&answer, "--problem", &problem, "--entry", entry][..], &limits].concat()
    });
    let built_in = ["closed-form", "bidirectional-bfs", "no-exception-at-2-2", "array-too-small"];
    let built_in = built_in.map(|name| vec![format!("knight-moves:{name}")]);
    limited.iter().map(|words| words.iter().map(|word| word.to_string()).collect()).chain(built_in).collect()
}

fn compare_verdicts(folder: &Path) {
    let checks = checks(folder);
    let verdict =
        |arguments: &Vec<String>| document(judge().arg("check").args(arguments))["results"][0]["verdict"].take();
    let idle: Vec<Value> = checks.iter().map(verdict).collect();
    println!("idle verdicts: {}", Value::from(&*idle));
    let runs = checks.iter().zip(&idle).cycle().take(BUSY_RUNS);
    let changed: Vec<_> = while_busy(|| {
        runs.map(|(check, idle)| (check, idle, verdict(check))).filter(|(_, idle, busy)| *idle != busy).collect()
    });
    println!("the same on a busy machine: {} of {BUSY_RUNS} (aim: all)", BUSY_RUNS - changed.len());
    assert!(changed.is_empty(), "the check, its idle verdict and its busy one: {changed:?}");
}
