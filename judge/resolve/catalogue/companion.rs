//! The JSON that the browser extension Competitive Companion sends, which the editor extension CPH keeps as `.prob`.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use judge_cases::{Case, Limits, Problem, Signature, text};
use serde::Deserialize;

use crate::report::units;

/// It holds a page's samples, and what a person has typed.
const MOST_BYTES: u64 = 32 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Task {
    name: String,
    #[serde(default)]
    url: String,
    #[serde(default)]
    interactive: bool,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In megabytes.
    memory_limit: Option<f64>,
    input: Option<Channel>,
    output: Option<Channel>,
    tests: Vec<Test>,
}

#[derive(Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: String,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    #[serde(default)]
    output: String,
}

pub fn has_its_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "json" || extension == "prob")
}

/// Whether the file is meant as one, well-formed or not. Other JSON may lie beside it.
pub fn is_one(path: &Path) -> bool {
    let has_its_keys = |text: String| ["\"tests\"", "\"timeLimit\""].iter().all(|key| text.contains(key));
    has_its_extension(path)
        && (path.extension().is_some_and(|it| it == "prob") || text_of(path).is_ok_and(has_its_keys))
}

fn text_of(path: &Path) -> anyhow::Result<String> {
    ensure!(fs::metadata(path)?.len() <= MOST_BYTES, "it is larger than the limit of {}", units::bytes(MOST_BYTES));
    Ok(text::read_file(path)?)
}

/// The problem in the file, with its name for an id.
pub fn read(path: &Path) -> anyhow::Result<Problem> {
    let task: Task =
        serde_json::from_str(&text_of(path)?).context("it is no problem of Competitive Companion or CPH")?;
    ensure!(!task.interactive, "the problem is interactive, so its samples are dialogues and not tests");
    let is_standard = |channel: &Channel| channel.kind == "stdin" || channel.kind == "stdout";
    ensure!(
        task.input.iter().chain(&task.output).all(is_standard),
        "its programs read and write files, and the judge runs only those that use standard input and output"
    );
    let mut problem = Problem::new(task.name, Signature::plain_text());
    let time = task.time_limit.and_then(|limit| Duration::try_from_secs_f64(limit / 1000.0).ok());
    let memory = task.memory_limit.filter(|limit| (1.0..1e6).contains(limit)).map(|limit| (limit as u64) << 20);
    problem.limits = Limits::new(time.filter(|time| time.as_millis() > 0), memory);
    let is_yes_or_no = |word: &str| word.eq_ignore_ascii_case("yes") || word.eq_ignore_ascii_case("no");
    let says_yes_or_no = task.tests.iter().flat_map(|test| test.output.split_whitespace()).any(is_yes_or_no);
    // The file lacks the page's word on case, and these judges mostly ignore it.
    problem.comparison.ignores_case =
        task.url.contains("kattis.com") || task.url.contains("codeforces") && says_yes_or_no;
    // CPH keeps a test as soon as it is added, with nothing typed into it.
    let tests = task.tests.into_iter().zip(1..).filter(|(test, _)| !test.input.is_empty() || !test.output.is_empty());
    let case = |(Test { input, output }, number): (Test, u32)| Case {
        input: vec![(input.replace("\r\n", "\n").trim_end_matches('\n').to_owned() + "\n").into()],
        expected: (!output.trim().is_empty()).then(|| output.replace("\r\n", "\n").into()),
        name: Some(format!("test {number}")),
        tags: Vec::new(),
    };
    problem.cases = tests.map(case).collect();
    ensure!(!problem.cases.is_empty(), "it has no tests");
    Ok(problem)
}
