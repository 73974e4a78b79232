//! Runs the commands that stand outside the console blocks: in the README's set-up, and within sentences.

use std::fs;
use std::path::Path;

use crate::support::{Desk, Ran, judge, root};
use crate::{files_in, shell};

/// What stands in for each placeholder, among the examples.
const FILLINGS: [(&str, &str); 11] = [
    ("CLONE", "leetcode"),
    ("COMMAND", "check"),
    ("DIR", "made"),
    ("FILE", "fixed.py"),
    ("FOLDER", "practice"),
    ("LANGUAGE", "python"),
    ("PAGE", "largest.txt"),
    ("PROBLEM", "two-sum"),
    ("SAMPLES.jsonl", "samples.jsonl"),
    ("SLUG", "two-sum"),
    ("SOURCE", "split"),
];

/// Runs the commands within the sentences of `page`, on the `desk` that its console blocks have left.
pub fn run_inline(page: &Path, desk: &Desk) {
    let text = fs::read_to_string(page).unwrap();
    let prose = text.split("```").step_by(2).collect::<String>().replace('\n', " ");
    let mut spans = Vec::from_iter(prose.split('`').skip(1).step_by(2));
    spans.sort_unstable();
    spans.dedup();
    for span in spans {
        if span.starts_with("judge ") {
            let filled = span.split(' ').map(|word| FILLINGS.iter().find(|it| it.0 == word).map_or(word, |it| it.1));
            let mut words = Vec::from_iter(filled);
            // Two words only name a command, and one that watches never ends.
            words.extend((words.len() == 2 || words.contains(&"--watch")).then_some("--help"));
            let Ran { status, stdout, .. } = shell(desk, &words.join(" "));
            assert!(matches!(status, Some(0 | 1)), "{span}: {stdout}");
        }
        let words = Vec::from_iter(span.split(' ').skip_while(|word| *word != "cargo"));
        if let [_, _, kind @ ("--bench" | "--test"), name, rest @ ..] = &words[..] {
            let manifest = fs::read_to_string(root().join("Cargo.toml")).unwrap();
            assert!(manifest.contains(&format!("[[{}]]\nname = \"{name}\"", &kind[2..])), "{span}");
            for section in rest.iter().skip(1).filter(|_| *kind == "--bench") {
                let source = fs::read_to_string(root().join(format!("benches/{name}.rs"))).unwrap();
                assert!(source.contains(&format!("\"{section}\"")), "{span}");
            }
        }
    }
}

/// Those that would build the judge again are left to the scripts of CI.
pub fn the_set_up_is_run() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let lines = readme.split("```").filter_map(|block| block.strip_prefix("sh\n")).flat_map(str::lines);
    let scripts = String::from_iter(files_in(".ci").map(|script| fs::read_to_string(script).unwrap()));
    let commands = Vec::from_iter(lines.map(|line| line.split('#').next().unwrap().trim()));
    assert!(commands.contains(&"cargo test"), "{commands:?}");
    for command in commands {
        if let Some(arguments) = command.strip_prefix("cargo run --release -- ") {
            Ran::of(judge().current_dir(root()).args(arguments.split(' '))).expect(0, &["accepted"]);
        } else {
            let start = Vec::from_iter(command.split(' ').take(2)).join(" ");
            assert!(scripts.lines().any(|line| line.starts_with(&start)), "CI does not run {command}");
        }
    }
}
