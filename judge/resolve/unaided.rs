//! The problem that a page poses to an answer, where nobody has given a reference.

use std::path::Path;

use anyhow::ensure;
use heck::ToSnakeCase;
use judge_cases::{Case, Problem, read_cases, text};

use super::beside::{self, TEST_CASES};
use super::identify::Found;
use super::statement::Page;
use crate::engine::oracle::Grading;
use crate::engine::{Candidate, Judgement, Oracle, Spec};
use crate::host::Host;
use crate::run::answer::{self, AnswerFile, Guess, infer};
use crate::run::executor::Outcome;

/// A function with one of these in its name is no variant of the answer, whatever it takes.
const SERVING_WORDS: [&str; 9] = ["test", "print", "show", "check", "verify", "helper", "random", "main", "run"];

/// The problem that `page` poses to `file`, whose own declarations give the signature; and the notes on the reading.
pub fn pose(page: &Page, file: &AnswerFile, wanted: Option<&str>) -> anyhow::Result<(Found, Vec<String>)> {
    let pose_to = |entry: Option<&str>| -> anyhow::Result<(Found, Vec<String>)> {
        let signature = page.signature(file, entry, &[])?;
        let id = signature.0.name().to_owned();
        let reading = page.problem(&id, signature)?;
        let entries = answer::entries(file, &reading.problem, entry, Guess::Allowed);
        ensure!(
            !entries.is_empty(),
            "it has no {}: {}",
            reading.problem.signature,
            answer::list_callables(&file.outline)
        );
        Ok((Found { problem: reading.problem, entries, assumption: None }, reading.notes))
    };
    pose_to(wanted).or_else(|error| {
        // Variants such as `brute` and `fast` have no name in common.
        let is_variant = |label: &String| !label.to_snake_case().split('_').any(|word| SERVING_WORDS.contains(&word));
        let rivals = infer::rivals(file).into_iter().filter(|label| wanted.is_none() && is_variant(label));
        let mut posed = rivals.filter_map(|label| pose_to(Some(&label)).ok());
        let (mut first, notes) = posed.next().ok_or(error)?;
        first.entries.extend(posed.flat_map(|(other, _)| other.entries));
        Ok((first, notes))
    })
}

/// A page that came with an answer, as a problem.
pub struct OwnPage {
    pub name: String,
    pub found: Found,
    pub notes: Vec<String>,
}

impl OwnPage {
    /// None if there is no page; the error is that of the surest one, if none fits.
    pub fn find(path: &Path, file: &AnswerFile, wanted: Option<&str>) -> Option<anyhow::Result<OwnPage>> {
        let pose_one = |page: &Page| {
            let (mut found, mut notes) = pose(page, file, wanted)?;
            let problem = &mut found.problem;
            // Without the whole page, nothing says whether the order of a list matters.
            if !page.has_constraints() && problem.signature.members().any(|it| it.output().item().is_some()) {
                problem.comparison.has_several_outputs = true;
            }
            notes.extend(add_test_cases(problem, &path.with_file_name(TEST_CASES)));
            Ok(OwnPage { name: page.name().to_owned(), found, notes })
        };
        let pages = beside::pages(path, file);
        let mut posed = pages.iter().map(pose_one);
        let first: anyhow::Result<OwnPage> = posed.next()?;
        Some(first.or_else(|error| posed.find_map(Result::ok).ok_or(error)))
    }

    /// Whether `other` has the outputs of this page's examples, and so is the same problem.
    pub fn is_posed_by(&self, host: &Host, other: &Problem) -> bool {
        let Ok(spec) = Spec::new(host, other.clone()) else { return false };
        let mut oracle = spec.oracle(Grading::Live);
        let mut agrees = |case: &Case| -> Option<bool> {
            let input = other.signature.conform_input(case.input.clone()).ok()?;
            oracle.objection(&input).ok()?.is_none().then_some(())?;
            let candidate = Candidate::generated(input.clone()).expecting(oracle.output_for(&input).ok()?);
            let judgement = oracle.judge(&candidate, &Outcome::Returned(case.expected.clone()?));
            Some(matches!(judgement.ok()?, Judgement::Right { .. }))
        };
        self.found.problem.cases.iter().filter(|case| case.expected.is_some()).all(|case| agrees(case) == Some(true))
    }
}

/// Adds the valid cases in the file at `path`, if there is one. The note is about a file that cannot be read.
fn add_test_cases(problem: &mut Problem, path: &Path) -> Option<String> {
    let name = path.is_file().then(|| path.display().to_string())?;
    let read = |text: String| read_cases(&problem.presentation.respell(&text), &name, &problem.signature);
    let cases = match text::read_file(path).and_then(read) {
        Ok(cases) => cases,
        Err(error) => return Some(format!("{TEST_CASES} is left out: {error}")),
    };
    for (_, case) in cases {
        let is_new = problem.cases.iter().all(|known| known.input != case.input);
        if is_new && problem.constraints.check(&problem.signature, &case.input).is_ok() {
            problem.cases.push(case);
        }
    }
    None
}
