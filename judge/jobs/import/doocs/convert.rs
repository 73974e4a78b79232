//! Makes one problem's folder, around the first published answer that passes its examples.

use std::fs;
use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use judge_cases::statement::{Reading, Statement};
use judge_cases::{Constraints, Problem, Program, Solution, Verdict};

use super::source::{Published, Readme, Source};
use super::{Fate, Refusal, declarations};
use crate::host::files::Draft;
use crate::jobs::Judge;
use crate::report::Report;
use crate::resolve::options::Options;
use crate::resolve::statement::Page;
use crate::run::answer::{AnswerFile, infer};

/// Where so many accepted answers fail the examples, it is the page that was misread.
const MOST_TRIED: usize = 3;
/// The languages whose `int` has 32 bits.
const TYPED: [&str; 2] = ["java", "cpp"];
const NARROW_RESULT: &str = "The result fits in 32 bits";

impl Judge {
    /// The refusal is that of the first answer tried.
    pub(super) fn convert(&self, source: &Source, readme: &Readme, folder: &Path) -> Result<(), Refusal> {
        let page = Page::of("the description", &readme.description).map_err(Refusal::because(Fate::Unsupported))?;
        let typed = source.answers.iter().find(|it| TYPED.contains(&it.language));
        let typed = typed.and_then(|it| AnswerFile::read(&it.path, None).ok());
        let (mut kept, mut first_refusal) = (Vec::from_iter(&source.answers), None);
        for answer in source.answers.iter().filter(|it| it.variant <= 2).take(MOST_TRIED) {
            // No other language would be given other arguments, and each would cost a compilation.
            if matches!(first_refusal, Some(Refusal(Fate::Unsupported, _))) && answer.language != "python" {
                break;
            }
            let reading = read(&page, readme, answer, typed.as_ref()).map_err(Refusal::because(Fate::Unsupported));
            match reading.and_then(|reading| self.draft_around(answer, reading, &kept, folder)) {
                Ok(draft) => return Ok(draft.commit()?),
                Err(refusal) => {
                    kept.retain(|other| other.path != answer.path);
                    first_refusal.get_or_insert(refusal);
                }
            }
        }
        Err(first_refusal.unwrap_or(Refusal(Fate::NoAnswer, None)))
    }

    /// The folder, with `reference` among its `answers`, if that passes the examples.
    fn draft_around(
        &self,
        reference: &Published,
        (Reading { mut problem, notes, .. }, entry): (Reading, Option<String>),
        answers: &[&Published],
        folder: &Path,
    ) -> Result<Draft, Refusal> {
        let draft = Draft::folder(folder, false)?;
        let place = |answer: &Published| Path::new("solutions").join(answer.path.file_name().unwrap_or_default());
        let program = |answer: &Published| Program::File {
            path: place(answer),
            entry: entry.clone().filter(|_| answer.path == reference.path),
        };
        problem.reference = Some(program(reference));
        problem.solutions = answers.iter().map(|answer| Solution::new(answer.name(), program(answer))).collect();
        problem.is_cross_checked = true;
        let write = || -> std::io::Result<()> {
            fs::create_dir(draft.path().join("solutions"))?;
            for answer in answers {
                // A copy would keep the clone's permissions, which may be read-only.
                fs::write(draft.path().join(place(answer)), fs::read(&answer.path)?)?;
            }
            problem.files(&notes)?.into_iter().try_for_each(|(name, bytes)| fs::write(draft.path().join(name), bytes))
        };
        write().with_context(|| format!("cannot copy it to {}", folder.display()))?;

        let report = self.try_solution(draft.path(), &reference.name());
        let report = report.map_err(Refusal::because(Fate::Unsupported))?;
        let file = reference.path.file_name().unwrap_or_default().display();
        match report.verdict {
            Verdict::Accepted => Ok(draft),
            // Another output than the example's is then no fault, and no other output is ever called wrong for it.
            Verdict::Differs if problem.comparison.has_several_outputs => Ok(draft),
            Verdict::Error => Err(Refusal(Fate::CannotRun, report.reason.map(|why| format!("{file}: {why}")))),
            verdict => {
                let message = report.failure.map(|failure| failure.message).unwrap_or_default();
                // An accepted answer crashes on an example when it is given a list in place of some API.
                let fate = if verdict == Verdict::RuntimeError { Fate::Unsupported } else { Fate::FailsExamples };
                Err(Refusal(fate, Some(format!("{file}: {verdict}: {message}"))))
            }
        }
    }

    /// The verdict on a solution of the problem in `folder`, as that is written, over its examples.
    fn try_solution(&self, folder: &Path, name: &str) -> anyhow::Result<Report> {
        let (mut problem, resolver) = (Problem::open(folder)?, self.resolver()?);
        // Nothing may speak for it, unless only the reference can say what chance allows.
        problem.reference.take_if(|_| !problem.comparison.is_random);
        problem.is_cross_checked = false;
        let submission = resolver.own(problem, name, &resolver.heading(name))?;
        let options = Options { cases: Some(folder.join("cases.jsonl")), is_brisk: true, ..self.options.clone() };
        Ok(self.task(&submission, &options).check(&()))
    }
}

/// The problem that `page` poses to `answer`, and the entry of that if it has to be named.
fn read(
    page: &Page,
    readme: &Readme,
    answer: &Published,
    typed: Option<&AnswerFile>,
) -> anyhow::Result<(Reading, Option<String>)> {
    let file = AnswerFile::read(&answer.path, None)?;
    let others = Vec::from_iter(typed);
    let (posed, entry) = page.signature(&file, None, &others).map(|posed| (posed, None)).or_else(|error| {
        let pose = |entry: String| Some((page.signature(&file, Some(&entry), &others).ok()?, Some(entry)));
        infer::rivals(&file).into_iter().find_map(pose).ok_or(error)
    })?;
    let mut settled = posed.clone();
    if posed.1.lines().is_empty() {
        let statement = Statement::parse(&readme.description).map_err(|cause| anyhow!(cause))?;
        declarations::restore_names(&mut settled.0, &statement.argument_names());
        typed.inspect(|typed| declarations::settle_types(&mut settled.0, typed));
    }
    let mut reading = match page.problem(&readme.id, settled.clone()) {
        Ok(reading) if reading.unread_examples.is_empty() || settled == posed => reading,
        _ => page.problem(&readme.id, posed)?,
    };
    let Reading { problem, notes, .. } = &mut reading;
    ensure!(problem.cases.iter().any(|case| case.expected.is_some()), "it has no example with an output");
    let Problem { constraints, signature, .. } = problem;
    if typed.is_some_and(|typed| declarations::has_narrow_results(signature, typed)) {
        let lines = constraints.lines.iter().map(|line| line.text.as_str()).filter(|line| *line != NARROW_RESULT);
        *constraints = Constraints::parse(&Vec::from_iter(lines.chain([NARROW_RESULT])), signature);
        notes.push(format!("Added `{NARROW_RESULT}`, going by the types of a published answer."));
    }
    problem.statement = format!("# {}. {}\n\n{}\n", readme.number, readme.title, readme.description);
    (problem.title, problem.listing.number) = (readme.title.clone(), Some(readme.number));
    Ok((reading, entry))
}
