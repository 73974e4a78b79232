//! A package's submissions: the solutions, and the wrong answers that its cases catch.

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use judge_cases::{Case, Problem, Program, Verdict};

use super::python::Callee;
use super::{Code, Version, rust};
use crate::engine::Candidate;
use crate::jobs::suite::wrong::{Catch, WrongAnswers};
use crate::run::answer::Answer;
use crate::run::language::{About, Entry};

/// What has been written.
pub(super) struct Submissions {
    /// The longest time limit that any of them has in this judge.
    pub time_limit: Option<Duration>,
    pub notes: Vec<String>,
    names: HashSet<String>,
}

/// An answer with the folder that its verdict puts it in, or why it has none.
type Filed = anyhow::Result<(Answer, &'static str)>;

impl Submissions {
    pub fn write(
        folder: &Path,
        wrong: &WrongAnswers<'_>,
        version: Version,
        cases: &[Case],
    ) -> anyhow::Result<Submissions> {
        let problem = &wrong.spec.problem;
        let mut written = Submissions { time_limit: None, notes: Vec::new(), names: HashSet::new() };
        for (name, filed) in right_answers(problem, cases) {
            written.add(folder, name, filed, problem, version)?;
        }
        if written.names.is_empty() {
            written.notes.push("The package is not valid until you put a program in submissions/accepted.".into());
        }
        let is_settled = |catches: &[Catch]| {
            let faults = || catches.iter().map(|catch| &catch.flaw.fault);
            faults().any(|fault| fault.is_over_a_limit() || fault.verdict != catches[0].flaw.fault.verdict)
        };
        let catches = wrong.each(|answer| answer.catches(cases.iter().map(Candidate::of_case), is_settled))?;
        for (answer, catches) in wrong.all.iter().zip(catches) {
            let filed = folder_for(&catches, version).map(|folder| (answer.target.answer.clone(), folder));
            written.add(folder, &answer.name, filed, problem, version)?;
        }
        Ok(written)
    }

    fn add(
        &mut self,
        root: &Path,
        name: &str,
        filed: Filed,
        problem: &Problem,
        version: Version,
    ) -> anyhow::Result<()> {
        match filed.and_then(|(answer, folder)| Ok((as_program(&answer, problem, version)?, answer, folder))) {
            Ok((code, answer, folder)) => {
                self.time_limit = self.time_limit.max(Some(answer.limits(&problem.limits).time));
                code.write(&root.join(folder), &self.unused_name(name))?;
            }
            Err(cause) => self.notes.push(format!("{name} is left out of the submissions: {cause:#}.")),
        }
        Ok(())
    }

    /// A name that the format allows, and that no other submission has.
    fn unused_name(&mut self, wanted: &str) -> String {
        let stem = Path::new(wanted).file_stem().unwrap_or_default().to_string_lossy();
        let words = stem.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty());
        let base = Some(words.collect::<Vec<_>>().join("-")).filter(|base| !base.is_empty()).unwrap_or("answer".into());
        let mut names = [base.clone()].into_iter().chain((2..).map(|number| format!("{base}-{number}")));
        names.find(|name| self.names.insert(name.to_lowercase())).unwrap_or_default()
    }
}

/// The solutions, and the reference unless it is one of them.
fn right_answers<'a>(problem: &'a Problem, cases: &[Case]) -> Vec<(&'a str, Filed)> {
    let accepted = |program: &Program| Ok((Answer::of_program(program, problem)?, "accepted"));
    let mut answers = Vec::new();
    for solution in &problem.solutions {
        let is_in_range =
            |case: &Case| solution.range.iter().all(|range| range.check(&problem.signature, &case.input).is_ok());
        let filed = cases.iter().all(is_in_range).then_some(()).context("some cases are beyond its range");
        answers.push((solution.name.as_str(), filed.and_then(|()| accepted(&solution.program))));
    }
    let is_listed = |reference: &&Program| problem.solutions.iter().any(|solution| solution.program == **reference);
    answers.extend(problem.reference.iter().filter(|it| !is_listed(it)).map(|it| ("reference", accepted(it))));
    answers
}

/// The folder whose rule these `catches` obey.
fn folder_for(catches: &[Catch], version: Version) -> anyhow::Result<&'static str> {
    let verdicts: Vec<Verdict> = catches.iter().map(|catch| catch.flaw.fault.verdict).collect();
    ensure!(!verdicts.is_empty(), "no case catches it");
    let is_mixed = verdicts.first() != verdicts.last();
    Ok(match (verdicts[0], version) {
        (Verdict::MemoryLimit | Verdict::OutputLimit, _) => bail!("its verdict depends on another judge's limits"),
        (_, Version::Current) if is_mixed => "rejected",
        (Verdict::RuntimeError, _) => "run_time_error",
        _ if is_mixed => bail!("it fails in several ways, which no folder of this format allows"),
        (Verdict::TimeLimit, _) => "time_limit_exceeded",
        _ => "wrong_answer",
    })
}

fn as_program(answer: &Answer, problem: &Problem, version: Version) -> anyhow::Result<Code> {
    match (answer, Callee::of(answer)) {
        (_, Some(callee)) => Ok(callee.submission(&problem.signature, version)),
        (Answer::Builtin(builtin), _) => rust::submission(builtin),
        (Answer::File(file, Entry::Program), _) => {
            let About { name, extensions, .. } = file.language.about();
            let main =
                if name == "java" { file.source.name.clone() } else { Path::new("main").with_extension(extensions[0]) };
            Ok(Code::file(main, &file.source.text).with_all(&file.helpers))
        }
        (Answer::File(file, _), _) => {
            bail!(
                "it is a function in {}, and only Python functions and whole programs can be carried",
                file.language.about().name
            )
        }
    }
}
