//! Reads the suite that `--cases` names: a text file, a folder of `.in` files, or a problem package.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use judge_cases::{Case, Signature, Type, Value, read_cases, text};
use walkdir::WalkDir;

use super::Member;
use crate::engine::oracle::{Grading, ProblemOracle};
use crate::engine::{Candidate, Origin, Spec};
use crate::resolve::catalogue::companion;
use crate::run::stdio::{self, output_beside};

/// The cases at `path`, each named after where it stands unless it has a name.
///
/// # Errors
/// Names the first case that cannot be read or is invalid.
pub fn read(path: &Path, spec: &Spec<'_>) -> anyhow::Result<Vec<Case>> {
    let mut oracle = spec.oracle(Grading::Live);
    let checked = |(place, case): (String, Case)| match oracle.objection(&case.input)? {
        Some(objection) => bail!("{place}: the input is not valid: {objection}"),
        None => Ok(Case { name: case.name.or(Some(place)), ..case }),
    };
    located(path, spec)?.into_iter().map(checked).collect()
}

/// The cases at `path`, valid or not, each named after where it stands.
pub(super) fn members(path: &Path, spec: &Spec<'_>) -> anyhow::Result<Vec<Member>> {
    let member = |(place, Case { input, expected, tags, .. })| Member {
        candidate: Candidate { expected, ..Candidate::new(input, Origin::Written) },
        name: Some(place),
        tags,
    };
    Ok(located(path, spec)?.into_iter().map(member).collect())
}

/// The cases at `path`, valid or not, each with its file and perhaps its line.
fn located(path: &Path, spec: &Spec<'_>) -> anyhow::Result<Vec<(String, Case)>> {
    let (file, signature) = (path.display().to_string(), &spec.problem.signature);
    let cases: Vec<(String, Case)> = if path.is_dir() || is_input(path) && output_beside(path).is_some() {
        let mut oracle = spec.oracle(Grading::Live);
        let pair = |input: PathBuf| Ok((input.display().to_string(), read_pair(&input, signature, &mut oracle)?));
        input_files(path)?.into_iter().map(pair).collect::<anyhow::Result<_>>()?
    } else if signature.is_plain_text() && companion::is_one(path) {
        let cases = companion::read(path).with_context(|| file.clone())?.cases;
        cases.into_iter().zip(1..).map(|(case, number)| (format!("{file}, test {number}"), case)).collect()
    } else {
        let cases = read_cases(&spec.problem.presentation.respell(&text::read_file(path)?), &file, signature)?;
        cases.into_iter().map(|(line, case)| (format!("{file}:{line}"), case)).collect()
    };
    ensure!(!cases.is_empty(), "{file} has no cases{}", if path.is_dir() { ": no file in it ends in .in" } else { "" });
    Ok(cases)
}

fn is_input(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "in") && path.is_file()
}

/// A package's other folders hold inputs that are meant to be invalid.
fn input_files(root: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let mut folders = vec![root.join("data/sample"), root.join("data/secret")];
    folders.retain(|folder| folder.is_dir());
    if folders.is_empty() {
        folders.push(root.to_owned());
    }
    let entries = folders.into_iter().flat_map(|folder| WalkDir::new(folder).follow_links(true).sort_by_file_name());
    let paths = entries.map(|entry| Ok(entry?.into_path())).collect::<anyhow::Result<Vec<_>>>()?;
    Ok(paths.into_iter().filter(|path| is_input(path)).collect())
}

fn read_pair(path: &Path, signature: &Signature, oracle: &mut ProblemOracle<'_>) -> anyhow::Result<Case> {
    let input = stdio::read_input(signature, &text::read_file(path)?)
        .map_err(|(line, cause)| anyhow!("{}:{line}: {cause}", path.display()))?;
    let expected = output_beside(path).map(|output| read_expected(&output, &input, signature, oracle)).transpose()?;
    Ok(Case { input, expected: expected.flatten(), ..Case::default() })
}

/// None for a file without a single line, which is what a package has where only its checker knows.
fn read_expected(
    path: &Path,
    input: &[Value],
    signature: &Signature,
    oracle: &mut ProblemOracle<'_>,
) -> anyhow::Result<Option<Value>> {
    let printed = text::read_file(path)?;
    if printed.is_empty() {
        return Ok(None);
    }
    if signature.is_plain_text() {
        return Ok(Some(printed.into()));
    }
    // Plain text does not show how words group into strings and lists, but the reference's output does.
    let is_one_word = matches!(signature, Signature::Function(function)
        if matches!(function.output(), Type::Int | Type::Long | Type::Double | Type::Bool));
    let model = if is_one_word || oracle.objection(input)?.is_some() { None } else { oracle.output_for(input)? };
    let expected = signature.conform_output(input, stdio::read_output(signature, &printed, model.as_ref()));
    expected.map(Some).map_err(|cause| anyhow!("{}: the expected output does not fit: {cause}", path.display()))
}
