//! Runs the commands that the manual shows, and follows its links.

mod support;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use support::{BINARY, Desk, Ran, cache, root, trial};
use walkdir::WalkDir;

fn main() {
    let pages = files_in("docs").filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let trials = pages.chain([root().join("README.md")]).flat_map(|page| {
        let (name, same_page) = (page.file_name().unwrap().display().to_string(), page.clone());
        [
            trial(format!("commands::{name}"), &["python3"], move || run_commands(&page)),
            trial(format!("links::{name}"), &[], move || follow_links(&same_page)),
        ]
    });
    support::run(trials.collect());
}

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    WalkDir::new(root().join(folder))
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_file())
}

/// Runs each `$` line of the `console` blocks, in order, in a copy of the examples.
fn run_commands(page: &Path) {
    let desk = Desk::with(&[]);
    for example in files_in("docs/examples") {
        let name = example.strip_prefix(root().join("docs/examples")).unwrap();
        desk.write(name.to_str().unwrap(), fs::read(&example).unwrap());
    }
    let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env::var("PATH").unwrap());
    let text = fs::read_to_string(page).unwrap();
    for block in text.split("```").skip(1).step_by(2) {
        let Some(session) = block.strip_prefix("console") else {
            assert!(!block.lines().any(|line| line.starts_with("judge ")), "not a console block, so not run: {block}");
            continue;
        };
        for exchange in session.split("\n$ ").skip(1) {
            let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let mut shell = Command::new("sh");
            let ran = Ran::of(
                shell.args(["-c", command]).current_dir(desk.path("")).env("PATH", &path).env("JUDGE_CACHE", cache()),
            );
            let said = format!("{}{}", ran.stdout, ran.stderr);
            assert!(matches!(ran.status, Some(0 | 1)) || shown.contains("error:"), "{command}: {said}");
            for line in shown.lines().filter(|line| line.trim() != "…") {
                assert!(
                    said.lines().any(|real| steady(real).starts_with(&steady(line))),
                    "{command} does not print\n{line}\nbut\n{said}"
                );
            }
        }
    }
}

/// The words of `line` before its first measurement, which differs from run to run.
fn steady(line: &str) -> Vec<&str> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_unit =
        |word: &&str| ["ns", "µs", "ms", "s", "KiB", "MiB", "cases"].contains(&word.trim_end_matches([',', '.']));
    words[..words.iter().position(is_unit).map_or(words.len(), |unit| unit.saturating_sub(1))].to_vec()
}

fn follow_links(page: &Path) {
    let text = fs::read_to_string(page).unwrap();
    let prose = text.split('`').step_by(2).collect::<String>();
    for target in
        prose.split("](").skip(1).filter_map(|rest| rest.split(')').next()).filter(|target| !target.contains("://"))
    {
        let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
        let linked = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
        assert!(linked.exists(), "{target} does not exist");
        let is_anchor = |line: &str| {
            line.starts_with('#') && line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-") == anchor
        };
        assert!(
            anchor.is_empty() || fs::read_to_string(linked).unwrap().lines().any(is_anchor),
            "{target} has no such heading"
        );
    }
}
