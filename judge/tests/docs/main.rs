//! Runs the commands that the manual shows, and follows its links.

mod mentions;
mod recipes;
#[path = "../support/mod.rs"]
mod support;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use support::{BINARY, Desk, Ran, cache, root, trial};
use walkdir::WalkDir;

const TIME_UNITS: [&str; 4] = ["ns", "µs", "ms", "s"];
const MEMORY_UNITS: [&str; 4] = ["B", "KiB", "MiB", "GiB"];

fn main() {
    let of_pages = pages().flat_map(|page| {
        let name = page.file_name().unwrap().display().to_string();
        let of = |test: fn(&Path)| {
            let page = page.clone();
            move || test(&page)
        };
        [
            trial(format!("commands::{name}"), &["python3", "c++"], of(run_commands)),
            trial(format!("links::{name}"), &[], of(follow_links)),
        ]
    });
    let of_matching = trials![&[];
        every_shown_line_is_rejected_once_altered,
        only_measurements_may_differ,
        shown_lines_must_be_printed_in_order,
    ];
    let set_up = trial("the_set_up_is_run", &["python3"], mentions::the_set_up_is_run);
    support::run(of_pages.chain(of_matching).chain([set_up]).chain(recipes::trials()).collect());
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let manual = files_in("docs").filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    manual.chain([root().join("README.md")])
}

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    WalkDir::new(root().join(folder))
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_file())
}

/// A `$` line of a `console` block, and the lines of its output that the page shows.
struct Exchange {
    command: String,
    shown: Vec<String>,
}

fn exchanges(page: &Path) -> Vec<Exchange> {
    let mut exchanges = Vec::new();
    for block in fs::read_to_string(page).unwrap().split("```").skip(1).step_by(2) {
        let Some(session) = block.strip_prefix("console") else {
            assert!(!block.lines().any(|line| line.starts_with("judge ")), "not a console block, so not run: {block}");
            continue;
        };
        assert!(session.starts_with("\n$ "), "output without a command: {block}");
        exchanges.extend(session.split("\n$ ").skip(1).map(|exchange| {
            let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let shown = shown.lines().filter(|line| line.trim() != "…").map(str::to_owned).collect();
            Exchange { command: command.to_owned(), shown }
        }));
    }
    exchanges
}

/// A copy of `docs/examples`.
fn examples() -> Desk {
    let desk = Desk::with(&[]);
    for example in files_in("docs/examples") {
        let name = example.strip_prefix(root().join("docs/examples")).unwrap();
        desk.write(name.to_str().unwrap(), fs::read(&example).unwrap());
    }
    desk
}

/// Runs `command` with the judge on its path. One stream keeps the lines in the order that a terminal shows.
fn shell(desk: &Desk, command: &str) -> Ran {
    let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {command}")]).current_dir(desk.path("")).env("PATH", &path);
    shell.env("JUDGE_CACHE", cache()).env("JUDGE_LIBRARY", desk.path("library"));
    Ran::of(shell.env_remove("CLICOLOR_FORCE"))
}

/// Runs the page's commands, in order.
fn run_commands(page: &Path) {
    let desk = examples();
    for Exchange { command, shown } in exchanges(page) {
        let Ran { status, stdout: said, .. } = shell(&desk, &command);
        let shows_error = shown.iter().any(|line| line.contains("error:"));
        assert!(matches!(status, Some(0 | 1)) || shows_error, "{command}: {said}");
        if let Some(line) = first_unprinted(&shown, &said) {
            panic!("{command} does not print, in its place,\n{line}\nbut\n{said}");
        }
    }
    mentions::run_inline(page, &desk);
}

/// The first of the `shown` lines that `said` lacks, after those before it. A page may leave lines out.
fn first_unprinted<'a>(shown: &'a [impl AsRef<str>], said: &str) -> Option<&'a str> {
    let mut printed = said.lines().map(masked);
    shown.iter().map(AsRef::as_ref).find(|line| !printed.any(|real| real == masked(line)))
}

/// `line` without the figures of its measurements, which differ from run to run. A measurement stands alone after a
/// `·`, whereas a time or size within a sentence is a limit.
fn masked(line: &str) -> String {
    let mask = |field: &str| {
        let label = if field.starts_with("slowest call ") { "slowest call " } else { "" };
        let (figure, unit) = field[label.len()..].split_once(' ')?;
        figure.parse::<f64>().ok()?;
        let kinds = [(TIME_UNITS, "TIME"), (MEMORY_UNITS, "MEMORY")];
        kinds.iter().find(|(units, _)| units.contains(&unit)).map(|(_, kind)| format!("{label}<{kind}>"))
    };
    let fields = line.trim_end().split(" · ").map(|field| mask(field).unwrap_or_else(|| field.to_owned()));
    fields.collect::<Vec<_>>().join(" · ")
}

fn every_shown_line_is_rejected_once_altered() {
    let outputs: Vec<_> = pages().flat_map(|page| exchanges(&page)).map(|exchange| exchange.shown).collect();
    assert!(outputs.iter().any(|shown| !shown.is_empty()), "the manual shows no output");
    for shown in outputs {
        let said = shown.join("\n") + "\n";
        assert_eq!(first_unprinted(&shown, &said), None);
        for (at, line) in shown.iter().enumerate() {
            for alteration in alterations(line) {
                let mut altered = shown.clone();
                altered[at].clone_from(&alteration);
                assert!(first_unprinted(&altered, &said).is_some(), "{alteration:?} passes for {line:?}");
            }
        }
    }
}

/// `line` made longer, cut short at each word, and with each character changed. A digit becomes another digit, unless
/// a unit follows its number.
fn alterations(line: &str) -> Vec<String> {
    let changed = line.char_indices().map(|(at, character)| {
        let (before, after) = (&line[..at], &line[at + character.len_utf8()..]);
        let has_unit = after.split(' ').nth(1).is_some_and(|word| [TIME_UNITS, MEMORY_UNITS].concat().contains(&word));
        let other = match character.to_digit(10) {
            Some(digit) if !has_unit => char::from_digit((digit + 1) % 10, 10).unwrap(),
            _ => '¤',
        };
        format!("{before}{other}{after}")
    });
    let cut = line.trim_end().match_indices(' ').map(|(at, _)| line[..at].to_owned());
    changed.chain(cut).chain([format!("{line} more"), format!("more {line}")]).collect()
}

fn only_measurements_may_differ() {
    let passes = |shown: &str, said: &str| first_unprinted(&[shown], said).is_none();
    let shown = "✓ accepted on 20 cases · slowest call 11 µs · 9.4 MiB";
    assert!(passes(shown, "✓ accepted on 20 cases · slowest call 1.2 s · 980 KiB"));
    assert!(!passes(shown, "✓ accepted on 21 cases · slowest call 11 µs · 9.4 MiB"));
    assert!(!passes(shown, "✓ accepted on 20 cases · slowest call 11 µs · 9.4 ms"));
    assert!(!passes("the limit is 2 s", "the limit is 4 s"));
    assert!(!passes("2 cases · 1 invalid input", "anything"));
    assert!(!passes("knight-moves · 20 cases · seed 0", "knight-moves · 20 cases · seed 1"));
}

fn shown_lines_must_be_printed_in_order() {
    assert_eq!(first_unprinted(&["one", "three"], "one\ntwo\nthree\n"), None);
    assert_eq!(first_unprinted(&["three", "one"], "one\ntwo\nthree\n"), Some("one"));
    assert_eq!(first_unprinted(&["two", "two"], "one\ntwo\nthree\n"), Some("two"));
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
