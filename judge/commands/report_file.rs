//! The files that reports are written to. One replaces an earlier report, and never anything else.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::ensure;

use crate::host::files::{is_same_file, is_stream};
use crate::report::score::{ranking, table};
use crate::report::{html, junit, timing};
use crate::resolve::catalogue::is_problem_file;
use crate::resolve::options::Options;
use crate::run::answer::language_of;

/// Every report says what it is within so many bytes.
const OPENING: u64 = 4096;

/// `--html *.py` must not replace the first answer with a report.
pub fn parse(text: &str) -> Result<PathBuf, &'static str> {
    match language_of(text.as_ref()) {
        Some(_) => Err("that is the name of a source file, which the report would replace"),
        None => Ok(if text == "-" { "/dev/stdout" } else { text }.into()),
    }
}

/// Fails if writing one of `reports` would lose something: an input, another of them, or a file that is no report.
pub fn check(reports: &[&Option<PathBuf>], answers: &[String], options: &Options) -> anyhow::Result<()> {
    let reports: Vec<&PathBuf> = reports.iter().copied().flatten().filter(|report| !is_stream(report)).collect();
    let named = answers.iter().chain(&options.against).map(Path::new);
    let inputs: Vec<&Path> = named
        .chain(options.cases.as_deref())
        .chain(options.statement.as_deref())
        .chain([&options.generator, &options.checker, &options.interactor].into_iter().flatten().map(PathBuf::as_path))
        .collect();
    for (position, report) in reports.iter().enumerate() {
        if let Some(input) = inputs.iter().find(|input| is_same_file(input, report)) {
            anyhow::bail!("the report would replace {}", input.display());
        }
        let name = report.display();
        ensure!(!is_problem_file(report), "the report would replace {name}, which is part of a problem");
        ensure!(!reports[..position].iter().any(|it| is_same_file(it, report)), "two reports would both be {name}");
        ensure!(
            is_replaceable(report),
            "the report would replace {name}, which is no report of the judge's: choose another name, or remove it"
        );
    }
    Ok(())
}

/// Where it is no file, writing it will say what is wrong, if anything is.
fn is_replaceable(path: &Path) -> bool {
    let mut opening = Vec::new();
    let read = File::open(path).and_then(|file| file.take(OPENING).read_to_end(&mut opening));
    let opening = String::from_utf8_lossy(&opening);
    let kinds = [html::opens, junit::opens, timing::opens, ranking::opens_csv, table::opens_markdown];
    !path.is_file() || read.is_ok() && (opening.is_empty() || kinds.iter().any(|opens| opens(&opening)))
}
