//! Reads the suite that `--cases` names.

use std::path::Path;

use anyhow::{bail, ensure};
use judge_cases::{Case, read_cases, text};

use crate::referee::Referee;

/// The cases at `path`, each named after where it stands.
///
/// # Errors
/// Names the first case that cannot be read or is invalid.
pub fn read(path: &Path, referee: &Referee<'_>) -> anyhow::Result<Vec<Case>> {
    let file = path.display().to_string();
    let mut oracle = referee.oracle();
    let mut cases = Vec::new();
    for (line, case) in read_cases(&text::read_file(path)?, &file, &referee.problem.signature)? {
        if let Some(objection) = oracle.objection(&case.input)? {
            bail!("{file}:{line}: the input is not valid: {objection}");
        }
        cases.push(Case { name: case.name.or_else(|| Some(format!("{file}:{line}"))), ..case });
    }
    ensure!(!cases.is_empty(), "{file} has no cases");
    Ok(cases)
}
