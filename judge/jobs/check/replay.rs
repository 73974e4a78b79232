//! Runs an answer on inputs that the user types.

mod program;

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use judge_cases::{Case, Input, Problem, Signature, Verdict, read_cases};

use super::{Check, Task, verdict};
use crate::engine::oracle::Grading;
use crate::engine::{Candidate, Evaluation, Feed, Finding, Judgement, Origin, Runner, Timeout};
use crate::report::{Arguments, Report, Shown};
use crate::run::executor::Outcome;
use crate::run::fault::Halt;
use crate::run::stdio;

/// What the user asks to have run.
pub struct Typed {
    /// Each is an input, or `@FILE`.
    pub inputs: Vec<String>,
    /// The right output for the last input.
    pub expected: Option<String>,
    /// Whether nobody vouches for the inputs, so that they may break constraints that are not understood.
    pub are_generated: bool,
    /// Where to write the answer and the inputs as a stand-alone program.
    pub program: Option<PathBuf>,
}

impl Task<'_> {
    /// What one process does on the `typed` inputs, in order: the last one's output, or the first failure.
    pub fn replay(self, typed: &Typed) -> Report {
        let origin = if typed.are_generated { Origin::Generated } else { Origin::Written };
        let mut report = match typed.cases(&self.submission.problem) {
            Ok(cases) => self.decide(|check| check.replay(&cases, origin, typed.program.as_deref())),
            Err(error) => self.submission.heading.undecided(&error),
        };
        if let Some(file) = typed.inputs.iter().find(|input| Path::new(input).is_file()) {
            let hint = format!("to read the input from that file, write @{file}");
            match &mut report.reason {
                Some(reason) => *reason += &format!("; {hint}"),
                None => report.notes.push(format!("The input was the word {file}; {hint}.")),
            }
        }
        report
    }
}

impl Typed {
    fn cases(&self, problem @ Problem { signature, .. }: &Problem) -> anyhow::Result<Vec<Case>> {
        let mut cases = read_inputs(problem, &self.inputs)?;
        if let (Some(last), Some(text)) = (cases.last_mut(), &self.expected) {
            let is_bare = signature.is_plain_text() && !text.starts_with('"');
            let expected = (if is_bare { Ok(text.clone().into()) } else { serde_json::from_str(text) })
                .map_err(|cause| cause.to_string())
                .and_then(|value| signature.conform_output(&last.input, value));
            last.expected = Some(expected.map_err(|cause| anyhow!("cannot read --expected: {cause}"))?);
        }
        Ok(cases)
    }
}

impl Check<'_> {
    fn replay(&self, cases: &[Case], origin: Origin, program: Option<&Path>) -> Result<Report, Halt> {
        let mut oracle = self.spec.oracle(Grading::Live);
        // A page's own example is judged even where it breaks the page's constraints.
        for Case { input, .. } in cases.iter().filter(|case| self.given_output(&case.input).is_none()) {
            if let Some(objection) = oracle.objection(input)? {
                Err(anyhow!("{} is not a valid input: {objection}", self.spec.describe(input)))?;
            }
        }
        let (mut runner, mut last, mut done) = (self.engine.runner(), None, Vec::new());
        let draft = |done: &[Case]| Some(self.program(done, program?).map_err(|refusal| format!("{refusal:#}")));
        for (position, case) in cases.iter().enumerate() {
            let expected = case.expected.as_ref().or(self.given_output(&case.input)).cloned();
            let input = &Candidate::new(case.input.clone(), origin).expecting(expected);
            let mut evaluation = self.evaluate(&mut runner, input)?;
            if matches!(&evaluation.judgement, Judgement::Wrong(flaw) if flaw.fault.is_over_a_limit())
                && let Some(unsanitized) = self.engine.unsanitized_runner()
            {
                runner = unsanitized;
                evaluation = self.evaluate(&mut runner, input)?;
            }
            let shown = self.shown(&evaluation, &runner);
            done.push(Case { expected: shown.expected.clone(), ..case.clone() });
            let is_unknown = matches!(evaluation.judgement, Judgement::Unknown | Judgement::Dropped);
            if let Some(finding) = Finding::of(evaluation).map(|it| self.allowing_for_pypy(it)).transpose()? {
                self.spec.vouch_for(&finding)?;
                let after: Vec<Input> = cases[..position].iter().map(|case| case.input.clone()).collect();
                let is_alone = after.is_empty() || self.engine.reproduce(&finding)?.is_some();
                let finding = if is_alone { finding } else { Finding { after, ..finding } };
                let (cases, shown) = (position as u64 + 1, Some(Shown { draft: draft(&done), ..shown }));
                return Ok(self.failed(finding, verdict::Context { cases, shown, ..Default::default() }));
            }
            last = Some((shown, is_unknown));
        }
        let (shown, is_unknown) = last.context("there is no input")?;
        let note =
            is_unknown.then(|| "No expected output is known for this input, so the output was not checked.".into());
        let (cases, slowest_call) = (cases.len() as u64, shown.time);
        Ok(Report {
            cases,
            slowest_call,
            shown: Some(Shown { draft: draft(&done), ..shown }),
            ..self.task.submission.heading.report(Verdict::Accepted, note)
        })
    }

    /// One input at a time keeps each one's prints apart.
    fn evaluate(&self, runner: &mut Runner<'_>, candidate: &Candidate) -> Result<Evaluation, Halt> {
        Ok(runner.next(&mut Feed::of([candidate.clone()], Timeout::Limit))?.context("a single case has an outcome")?)
    }

    fn shown(&self, Evaluation { candidate, execution, .. }: &Evaluation, runner: &Runner<'_>) -> Shown {
        let signature = &self.spec.problem.signature;
        let output = execution.as_ref().and_then(|execution| match &execution.outcome {
            Outcome::Returned(output) => Some(output.clone()),
            Outcome::Printed(text) => Some(stdio::read_output(signature, text, candidate.expected.as_ref())),
            Outcome::Foreign(shown) => Some(shown.to_string().into()),
            Outcome::Failed(_) => None,
        });
        Shown {
            input: Arguments::new(signature, candidate.input.clone()),
            picture: self.picture(&candidate.input, output.as_ref()),
            time: output.is_some().then_some(runner.executor.usage().slowest_call),
            output,
            expected: candidate.expected.clone(),
            prints: runner.executor.prints().to_owned(),
            program: None,
            draft: None,
        }
    }
}

/// A program's input is typed or saved as it is, unless it is in the judge's own notation.
fn plain_text(signature: &Signature, typed: &str) -> anyhow::Result<Vec<Case>> {
    let file = typed.strip_prefix('@');
    let text = file.map_or_else(|| Ok(typed.to_owned()), |file| judge_cases::text::read_file(Path::new(file)))?;
    let is_noted = ["stdin", "\"", "[\"", "{", "Input"].iter().any(|start| text.trim_start().starts_with(start));
    let bare = |input| vec![Case { input, ..Case::default() }];
    let cases = || Some(read_cases(&text, "", signature).ok()?.into_iter().map(|(_, case)| case).collect());
    let noted = is_noted.then(|| signature.parse_input(&text).ok().map(bare).or_else(cases)).flatten();
    noted.map_or_else(|| stdio::read_input(signature, &text).map(bare).map_err(|(_, cause)| anyhow!(cause)), Ok)
}

fn read_inputs(Problem { signature, presentation, .. }: &Problem, typed: &[String]) -> anyhow::Result<Vec<Case>> {
    if signature.is_plain_text() {
        return typed
            .iter()
            .map(|text| plain_text(signature, text))
            .collect::<anyhow::Result<Vec<_>>>()
            .map(|it| it.concat());
    }
    let typed: Vec<String> = typed.iter().map(|text| presentation.respell(text).into_owned()).collect();
    let bare = |input| Case { input, ..Case::default() };
    // `judge run answer.py 2 2` is one input, typed without quotes.
    if typed.len() > 1 && signature.parse_input(&typed[0]).is_err() {
        let joined = typed.iter().map(|word| word.trim_end_matches(',')).collect::<Vec<_>>().join(", ");
        if let Ok(input) = signature.parse_input(&joined).or_else(|_| signature.parse_input(&typed.join(" "))) {
            return Ok(vec![bare(input)]);
        }
    }
    let mut inputs = Vec::new();
    for text in &typed {
        let Some(file) = text.strip_prefix('@') else {
            let pasted = || read_cases(text, "", signature).ok().filter(|_| text.trim_start().starts_with("Input"));
            match signature.parse_input(text) {
                Ok(input) => inputs.push(bare(input)),
                Err(cause) => inputs.extend(
                    pasted().ok_or_else(|| anyhow!("cannot read the input: {cause}"))?.into_iter().map(|it| it.1),
                ),
            }
            continue;
        };
        let saved = presentation.respell(&judge_cases::text::read_file(Path::new(file))?).into_owned();
        match signature.parse_input(&saved) {
            Ok(input) => inputs.push(bare(input)),
            Err(_) => inputs.extend(read_cases(&saved, file, signature)?.into_iter().map(|(_, case)| case)),
        }
    }
    ensure!(!inputs.is_empty(), "there is no input in {}", typed.join(" "));
    Ok(inputs)
}
