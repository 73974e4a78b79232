//! What each release wrote is still read, and what it answered is still answered.
//!
//! A folder named for a version holds what that release's binary made of the inputs in `given`; `record.py` writes one.
//!
//! - `problems` and `suites` are its own files, less the programs in packages.
//! - `runs.jsonl` has commands on those files, each with its exit status and a pattern for the JSON that it printed.
//! - `usages.txt` has its commands and flags.

#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Value, json};
use support::{Desk, root, trial};
use walkdir::WalkDir;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Run {
    command: String,
    status: i32,
    /// A pattern for the list of the lines of standard output.
    lines: Option<Value>,
}

fn main() {
    let mut trials = trials![&[]; some_release_is_recorded, patterns_allow_only_additions];
    for release in releases() {
        let version = release.file_name().unwrap().display().to_string();
        for line in fs::read_to_string(release.join("runs.jsonl")).unwrap().lines() {
            let (run, release) = (serde_json::from_str::<Run>(line).unwrap(), release.clone());
            trials.push(trial(format!("{version}::{}", run.command), &["python3"], move || repeat(&run, &release)));
        }
        trials.push(trial(format!("{version}::usages"), &[], move || parse_usages(&release)));
    }
    support::run(trials);
}

fn here() -> PathBuf {
    root().join("judge/tests/released")
}

fn releases() -> Vec<PathBuf> {
    let entries = fs::read_dir(here()).unwrap().map(|entry| entry.unwrap().path());
    entries.filter(|path| path.file_name().unwrap().as_encoded_bytes()[0].is_ascii_digit()).collect()
}

/// Runs the command in a copy of the release's files, since it may add to them.
fn repeat(run: &Run, release: &Path) {
    let desk = Desk::with(&[]);
    for (folder, base) in [(release, release), (&here().join("given"), &here())] {
        for file in WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
            desk.write(file.path().strip_prefix(base).unwrap().to_str().unwrap(), fs::read(file.path()).unwrap());
        }
    }
    let ran = desk.run(&run.command).expect(run.status, &[]);
    if let Some(pattern) = &run.lines {
        let lines = ran.stdout.lines().map(|line| serde_json::from_str::<Value>(line).expect(line)).collect();
        fits(pattern, &lines).unwrap_or_else(|misfit| panic!("lines{misfit}\nin {}", ran.stdout));
    }
}

/// `--help` ends the command, but only once what stands before it has been parsed.
fn parse_usages(release: &Path) {
    let desk = Desk::with(&[]);
    for usage in fs::read_to_string(release.join("usages.txt")).unwrap().lines() {
        let ran = desk.run(&format!("{usage} --help"));
        assert_eq!(ran.status, Some(0), "judge {usage}: {}", ran.stderr);
    }
    for misuse in ["absent", "check --absent", "check --json=x", "check --seed", "gen --format=x", "completions x"] {
        desk.run(&format!("{misuse} --help")).expect(2, &[]);
    }
}

/// Says where `value` departs from `pattern`. An object may have more keys, and a list that ends in `"…"` may have more
/// items, anywhere. `"<number>"` and the like stand for any value of that type.
fn fits(pattern: &Value, value: &Value) -> Result<(), String> {
    match (pattern, value) {
        (Value::Object(patterns), Value::Object(values)) => patterns.iter().try_for_each(|(key, pattern)| {
            let value = values.get(key).ok_or_else(|| format!(".{key} is missing"))?;
            fits(pattern, value).map_err(|misfit| format!(".{key}{misfit}"))
        }),
        (Value::Array(patterns), Value::Array(values)) if patterns.last().is_some_and(|last| last == "…") => {
            let mut rest = values.iter();
            patterns[..patterns.len() - 1].iter().try_for_each(|pattern| {
                let next = rest.clone().next().map_or(Err(" is missing".into()), |next| fits(pattern, next));
                if rest.any(|value| fits(pattern, value).is_ok()) { Ok(()) } else { next }
                    .map_err(|misfit| format!("[…]{misfit}"))
            })
        }
        (Value::Array(patterns), Value::Array(values)) if patterns.len() == values.len() => {
            (0..values.len()).try_for_each(|at| fits(&patterns[at], &values[at]).map_err(|why| format!("[{at}]{why}")))
        }
        _ if pattern == value || pattern == "<any>" || pattern == type_of(value) => Ok(()),
        _ => Err(format!(" is {value}, not {pattern}")),
    }
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "<null>",
        Value::Bool(_) => "<bool>",
        Value::Number(_) => "<number>",
        Value::String(_) => "<string>",
        Value::Array(_) => "<array>",
        Value::Object(_) => "<object>",
    }
}

fn some_release_is_recorded() {
    assert!(!releases().is_empty());
}

fn patterns_allow_only_additions() {
    let pattern = json!({"open": [1, 2, "…"], "closed": [1], "typed": "<number>", "free": "<any>"});
    let value = json!({"open": [0, 1, 0, 2], "closed": [1], "typed": 0.5, "free": null, "added": 1});
    assert_eq!(fits(&pattern, &value), Ok(()));
    let changes = json!([["open", [1]], ["open", [2, 1]], ["closed", [1, 1]], ["closed", [2]], ["typed", null]]);
    for (key, other) in serde_json::from_value::<Vec<(String, Value)>>(changes).unwrap() {
        let mut changed = value.clone();
        changed[key] = other;
        assert!(fits(&pattern, &changed).is_err(), "{changed}");
    }
    assert_eq!(fits(&json!([{"free": "<any>"}]), &json!([{}])), Err("[0].free is missing".into()));
}
