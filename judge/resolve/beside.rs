//! Finds an answer's page where the usual tools keep it: in its own comments, or in a file beside it.

use std::fs;
use std::path::{Path, PathBuf};

use judge_cases::sorting::Arrange;
use judge_cases::text;

use super::statement::Page;
use crate::run::answer::{AnswerFile, PAGE_EXTENSIONS, folded, language_of};

/// In lower case, the surest first.
const PAGE_STEMS: [&str; 6] = ["question", "readme_en", "statement", "problem", "description", "readme"];
const ANSWER_STEMS: [&str; 3] = ["solution", "answer", "main"];
/// leetgo's examples, and those that its user adds.
pub const TEST_CASES: &str = "testcases.txt";
/// So many of a folder's source files tell whether they answer one problem.
const MOST_NEIGHBOURS: usize = 20;

/// The pages with examples that may be the one of `file`, which is at `path`. The surest come first.
pub fn pages(path: &Path, file: &AnswerFile) -> Vec<Page> {
    let mut others: Vec<PathBuf> = fs::read_dir(path.with_file_name("."))
        .into_iter()
        .flatten()
        .flatten()
        .map(|it| path.with_file_name(it.file_name()))
        .collect();
    others.arrange();
    let own_stem = lower(path.file_stem());
    let is_page = |other: &&PathBuf| PAGE_EXTENSIONS.contains(&&*lower(other.extension()));
    let called =
        |stem: &str| others.iter().filter(is_page).filter(|it| lower(it.file_stem()) == stem).collect::<Vec<_>>();
    let mut shared: Vec<&PathBuf> = PAGE_STEMS.into_iter().chain(["testcases"]).flat_map(called).collect();
    if !shared.is_empty() && !is_the_folders_answer(path, file, &others) {
        shared.clear();
    }
    let read = |path: &PathBuf| Page::read(path).ok();
    let pasted = comments(file).into_iter().filter(|text| text.to_lowercase().contains("output"));
    let (whole, partial): (Vec<Page>, Vec<Page>) = (called(&own_stem).into_iter().filter_map(read))
        .chain(pasted.filter_map(|text| Page::of("its comments", &text).ok()))
        .chain(shared.into_iter().filter_map(read))
        .filter(Page::poses_one_problem)
        .partition(Page::has_constraints);
    whole.into_iter().chain(partial).collect()
}

fn lower(name: Option<&std::ffi::OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether the folder is about the problem of `file`, and does not merely hold it among others.
fn is_the_folders_answer(path: &Path, file: &AnswerFile, others: &[PathBuf]) -> bool {
    let letters = |name: String| name.replace(|c: char| !c.is_alphabetic(), "");
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let (stem, folder) =
        (letters(lower(path.file_stem())), letters(lower(absolute.parent().and_then(Path::file_name))));
    if ANSWER_STEMS.contains(&&*stem) || !stem.is_empty() && stem == folder {
        return true;
    }
    let sources = others.iter().filter(|other| language_of(other).is_some()).take(MOST_NEIGHBOURS);
    let texts: Vec<String> = sources.map(|other| folded(&text::read_file(other).unwrap_or_default())).collect();
    let is_shared = |name: &String| 2 * texts.iter().filter(|text| text.contains(name)).count() > texts.len();
    let public = file.outline.callables.iter().filter(|it| !it.is_private && !it.is_constructor);
    public.map(|callable| folded(&callable.name)).any(|name| is_shared(&name))
}

/// Each run of lines that hold only comments or a docstring, without the marks that make them so.
fn comments(file: &AnswerFile) -> Vec<String> {
    let lines: Vec<(&str, &str)> = file.source.text.lines().zip(file.outline.code.lines()).collect();
    let is_prose =
        |(_, code): &(&str, &str)| code.trim().trim_start_matches('r').trim_matches(['"', '\'', ' ']).is_empty();
    let block = |run: &[(&str, &str)]| {
        let lines: Vec<&str> = run.iter().map(|(line, _)| unmarked(line)).collect();
        // vscode-leetcode opens with figures about the problem.
        let start = lines.iter().position(|line| line.starts_with("Testcase Example:")).map_or(0, |last| last + 1);
        let is_a_tools = |line: &str| ["@lc ", "Created by ", "leetgo:", "http"].iter().any(|it| line.starts_with(it));
        lines[start..].iter().filter(|line| !is_a_tools(line)).flat_map(|line| [line, "\n"]).collect()
    };
    lines.split(|line| !is_prose(line)).filter(|run| run.len() > 1).map(block).collect()
}

fn unmarked(line: &str) -> &str {
    let line = line.trim();
    let line = ["*/", "\"\"\"", "'''"].iter().find_map(|end| line.strip_suffix(end)).unwrap_or(line);
    let marks = ["/**", "/*", "///", "//", "#", "r\"\"\"", "\"\"\"", "'''", "* "];
    if line == "*" { "" } else { marks.iter().find_map(|mark| line.strip_prefix(mark)).unwrap_or(line).trim_start() }
}
