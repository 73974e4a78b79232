//! How much faster `judge gen` writes a case with its answer than online-judge-tools does. It needs `oj` on PATH.

mod support;

use std::fs;
use std::process::Command;

const OURS: u32 = 1_000_000;
const THEIRS: u32 = 40;

fn main() {
    if !support::is_selected("suites") {
        return;
    }
    if which::which("oj").is_err() {
        return println!("suites: skipped, since online-judge-tools is not installed");
    }
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let (suite, pairs) = (folder.path().join("suite.jsonl"), folder.path().join("pairs"));
    let ours = || {
        let _ = fs::remove_file(&suite);
        support::time(
            support::judge().args(["gen", "grid-target", "--count", &OURS.to_string(), "--out"]).arg(&suite),
            0,
        )
    };
    let python = interpreter();
    let theirs = || {
        let _ = fs::remove_dir_all(&pairs);
        let program = |role| format!("'{python}' '{}' {role}", support::answer("../peers/grid_target.py").display());
        let oj =
            |arguments: &[&str]| support::time(Command::new("oj").args(arguments).arg("--directory").arg(&pairs), 0);
        oj(&["generate-input", &program("input"), &THEIRS.to_string()])
            + oj(&["generate-output", "--command", &program("output")])
    };
    let [ours, theirs] = support::medians(3, ours, theirs);
    assert_eq!(fs::read_to_string(&suite).expect("the suite is written").lines().count(), OURS as usize);
    assert_eq!(fs::read_dir(&pairs).expect("the pairs are written").count(), 2 * THEIRS as usize);
    support::report(
        "suites: a case from oj against one from judge gen",
        [theirs / THEIRS, ours / OURS],
        "at least 40,000",
    );
}

/// Python itself, since a version manager's wrapper would slow the peer down.
fn interpreter() -> String {
    let output = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8_lossy(&output.expect("Python starts").stdout).trim().to_owned()
}
