//! The problem that a page poses to an answer, where nobody has given a reference.

use std::path::Path;
use std::sync::Arc;

use anyhow::ensure;
use heck::ToSnakeCase;
use judge_cases::statement::Reading;
use judge_cases::{Case, Problem, read_cases, text};

use super::beside::{self, TEST_CASES};
use super::identify::{Finder, Found};
use super::objects;
use super::statement::Page;
use crate::engine::oracle::Grading;
use crate::engine::{Candidate, Engine, Feed, Judgement, Oracle, Spec, Target, Timeout};
use crate::host::Host;
use crate::run::answer::{self, Answer, AnswerFile, Guess, infer};
use crate::run::executor::Outcome;
use crate::run::fault::Halt;
use crate::run::language::{Entry, Outline, Purpose};

/// A function with one of these in its name is no variant of the answer, whatever it takes.
const SERVING_WORDS: [&str; 9] = ["test", "print", "show", "check", "verify", "helper", "random", "main", "run"];
/// What to call the function of a page that names none.
const UNNAMED: &str = "answer";

/// A page, read for one file.
pub struct Posed {
    pub found: Found,
    /// How it was read, and what was left out.
    pub notes: Vec<String>,
    pub omissions: Vec<String>,
}

/// The problem that `page` poses to `file`, whose own declarations give the signature.
pub fn pose(host: &Host, page: &Page, file: &Arc<AnswerFile>, wanted: Option<&str>) -> anyhow::Result<Posed> {
    let Outline { callables, has_syntax_errors, .. } = &file.outline;
    ensure!(
        !callables.is_empty() || page.is_of_a_contest() || file.outline.reads_input,
        "it defines no function{}",
        if *has_syntax_errors { " that can be parsed" } else { "" }
    );
    let pose_to = |entry: Option<&str>| -> anyhow::Result<Posed> {
        let signature = page.signature(file, entry, &[])?;
        let reading = page.problem(&page.id(&signature.0), signature)?;
        let entries = answer::entries(file, &reading.problem, entry, Guess::Allowed);
        ensure!(
            !entries.is_empty(),
            "it has no {}: {}",
            reading.problem.signature,
            answer::list_callables(&file.outline)
        );
        if !matches!(entries[0], Entry::Program) {
            objects::refuse(page, file, &reading.problem, &entries[0])?;
        }
        let found = Found { problem: reading.problem, entries, assumption: None };
        Ok(Posed { found, notes: reading.notes, omissions: Vec::new() })
    };
    let in_its_own_order = || {
        let signature = page.own_signature(UNNAMED).ok()?;
        let Reading { problem, notes, .. } = page.problem(&page.id(&signature.0), signature).ok()?;
        let entries = Finder { host, path: Path::new(""), file, wanted }.entries(&problem, Guess::Allowed);
        let moved = entries.first().filter(|it| !it.order().is_usual())?;
        passes_the_examples(host, &Answer::File(file.clone(), moved.clone()), &problem).then(|| Posed {
            found: Found { problem, entries, assumption: None },
            notes,
            omissions: Vec::new(),
        })
    };
    let plain = pose_to(wanted);
    let is_doubtful = plain.as_ref().map_or(true, |it| !declares_types(&it.found.entries[0]));
    if let Some(posed) = is_doubtful.then(in_its_own_order).flatten() {
        return Ok(posed);
    }
    plain.or_else(|error| {
        // Variants such as `brute` and `fast` have no name in common.
        let is_variant = |label: &String| !label.to_snake_case().split('_').any(|word| SERVING_WORDS.contains(&word));
        let rivals = infer::rivals(file).into_iter().filter(|label| wanted.is_none() && is_variant(label));
        let mut posed = rivals.filter_map(|label| pose_to(Some(&label)).ok());
        let Posed { found: mut first, notes, .. } = posed.next().ok_or(error)?;
        first.entries.extend(posed.flat_map(|other| other.found.entries));
        let (all, problem) = (first.entries.clone(), &first.problem);
        answer::prefer(&mut first.entries, |it| {
            passes_the_examples(host, &Answer::File(file.clone(), it.clone()), problem)
        });
        let others =
            all.iter().map(Entry::label).filter(|label| first.entries.iter().all(|kept| kept.label() != *label));
        let omissions = Vec::from_iter(others.map(|label| {
            format!("{label} is left out: it fails an example, and may serve another purpose. --entry judges it.")
        }));
        Ok(Posed { found: first, notes, omissions })
    })
}

fn declares_types(entry: &Entry) -> bool {
    !matches!(entry, Entry::Function(own) if own.parameters.iter().any(|it| it.ty.is_none()))
}

/// Whether `answer` runs, and no written case shows it to be wrong.
pub fn passes_the_examples(host: &Host, answer: &Answer, problem: &Problem) -> bool {
    let passes = || -> Result<bool, Halt> {
        let spec = Spec::new(host, problem.clone())?;
        let target = Target::build(&spec, answer, Purpose::Checking, answer.limits(&problem.limits))?;
        let examples = problem.cases.iter().map(Candidate::of_case).filter(Candidate::is_written);
        let (engine, mut feed) = (Engine::new(&target, None), Feed::of(examples, Timeout::Adaptive));
        let mut runner = engine.runner();
        while let Some(evaluation) = runner.next(&mut feed)? {
            if evaluation.judgement.flaw().is_some_and(|flaw| flaw.doubt.is_none()) {
                return Ok(false);
            }
        }
        Ok(true)
    };
    passes().unwrap_or(false)
}

/// A page that came with an answer, as a problem.
pub struct OwnPage {
    pub name: String,
    pub posed: Posed,
}

impl OwnPage {
    /// None if there is no page; the error is that of the surest one, if none fits.
    pub fn find(
        host: &Host,
        path: &Path,
        file: &Arc<AnswerFile>,
        wanted: Option<&str>,
    ) -> Option<anyhow::Result<OwnPage>> {
        let pose_one = |page: &Page| {
            let mut posed = pose(host, page, file, wanted)?;
            let problem = &mut posed.found.problem;
            // Without the whole page, nothing says whether the order of a list matters.
            if !page.has_constraints() && problem.signature.members().any(|it| it.output().item().is_some()) {
                problem.comparison.has_several_outputs = true;
            }
            posed.omissions.extend(add_test_cases(problem, &path.with_file_name(TEST_CASES)));
            Ok(OwnPage { name: page.name().to_owned(), posed })
        };
        let mut pages = beside::pages(path, file);
        pages.retain(|page| {
            if page.is_of_a_contest() {
                file.outline.is_program && !page.is_interactive()
            } else {
                !file.outline.callables.is_empty()
            }
        });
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
        self.posed
            .found
            .problem
            .cases
            .iter()
            .filter(|case| case.expected.is_some())
            .all(|case| agrees(case) == Some(true))
    }
}

/// Adds the valid cases in the file at `path`, if there is one. The note is about a file that cannot be read.
fn add_test_cases(problem: &mut Problem, path: &Path) -> Option<String> {
    let name = path.is_file().then(|| path.display().to_string())?;
    let read = |text: String| {
        // An output that is not known yet is left blank.
        let text = format!("{text}\n\n").replace("\noutput:\n\n", "\n\n\n");
        read_cases(&problem.presentation.respell(&text), &name, &problem.signature)
    };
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
