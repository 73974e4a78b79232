//! What `--force` may replace: the files of an earlier suite, and nothing else.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use judge_cases::Problem;

use super::Format;
use super::write::tag_in_name;
use crate::host::files::files_under;

/// The tags that `gen` gives cases, beside a problem's own.
const TAGS: [&str; 11] = [
    "documented",
    "edge",
    "counterexample",
    "given",
    "largest",
    "boundary",
    "small",
    "random",
    "kills",
    "worst",
    "enumerated",
];

/// Every package that `gen` writes has this, which tells it from one whose cases are merely named alike.
const PACKAGE_MARK: &str = "input_validators/constraints/plain_layout.py";

/// Fails unless the file at `path` is absent, or could be a suite that is written in `format` now.
pub fn check_file(path: &Path, format: Format) -> anyhow::Result<()> {
    if !path.is_file() {
        return Ok(());
    }
    let is_case = |line: &str| line.starts_with("{\"input\":{") && line.contains(",\"tags\":[") && line.ends_with("]}");
    let is_argument = |line: &str| {
        format == Format::Leetcode
            && serde_json::from_str(line).is_ok_and(|it: judge_cases::Value| it.to_string() == line)
    };
    let mut lines = BufReader::new(File::open(path)?).lines();
    let foreign = lines.position(|line| !line.is_ok_and(|line| is_case(&line) || is_argument(&line)));
    ensure!(
        foreign.is_none(),
        "{} already exists, and gen did not write its line {}, so not even --force replaces it: choose another --out",
        path.display(),
        foreign.unwrap_or(0) + 1
    );
    Ok(())
}

/// The files of a folder, by their paths within it.
pub struct Contents {
    /// The cases of an earlier suite.
    pub stale: Vec<PathBuf>,
    /// What is neither that, nor about to be written again.
    pub kept: Vec<PathBuf>,
}

/// Sorts the files in `folder`, which is to get those in `draft`.
///
/// # Errors
/// If one of the new files would replace one that is no part of a suite.
pub fn sort_folder(folder: &Path, draft: &Path, problem: &Problem) -> anyhow::Result<Contents> {
    let own_tags: Vec<String> =
        problem.cases.iter().filter_map(|case| case.tags.first()).map(|tag| tag_in_name(tag)).collect();
    let is_package = folder.join(PACKAGE_MARK).is_file();
    let is_case = |file: &PathBuf| {
        let extensions: &[&str] = match file.parent().and_then(Path::to_str) {
            Some("") => &["in", "out"],
            Some("data/sample" | "data/secret") if is_package => &["in", "ans", "desc", "yaml"],
            _ => return false,
        };
        let name = file.file_name().and_then(|name| name.to_str()?.rsplit_once('.'));
        name.is_some_and(|(stem, extension)| {
            let (number, tag) = stem.split_once('-').unwrap_or((stem, ""));
            let is_number = number.len() >= 3 && number.bytes().all(|byte| byte.is_ascii_digit());
            is_number && extensions.contains(&extension) && (TAGS.contains(&tag) || own_tags.iter().any(|it| it == tag))
        })
    };
    let (stale, mut kept): (Vec<_>, Vec<_>) = files_under(folder)?.into_iter().partition(is_case);
    let has_checker = folder.join(super::oj::CHECKER_MARK).is_file();
    for file in kept.extract_if(.., |file| draft.join(file).exists()) {
        let is_ours = is_package && draft.join(PACKAGE_MARK).exists()
            || has_checker && file.starts_with(super::oj::CHECKER)
            || super::oj::is_instructions(&folder.join(&file));
        ensure!(
            is_ours,
            "gen did not write {}, and would replace it: choose another --out",
            folder.join(file).display()
        );
    }
    Ok(Contents { stale, kept })
}
