//! Runs an answer on inputs that the user types.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use judge_cases::{Input, Signature, Verdict, read_cases};

use super::{Check, Task, verdict};
use crate::engine::oracle::Grading;
use crate::engine::{Candidate, Evaluation, Feed, Finding, Judgement, Origin, Runner, Timeout};
use crate::report::{Arguments, Report, Shown};
use crate::run::executor::Outcome;
use crate::run::fault::Halt;
use crate::run::stdio;

impl Task<'_> {
    /// What one process does on the `typed` inputs, in order: the last one's output, or the first failure.
    pub fn replay(self, typed: &[String]) -> Report {
        match read_inputs(&self.submission.problem.signature, typed) {
            Ok(inputs) => self.decide(|check| check.replay(&inputs)),
            Err(error) => self.submission.heading.undecided(&error),
        }
    }
}

impl Check<'_> {
    fn replay(&self, inputs: &[Input]) -> Result<Report, Halt> {
        let mut oracle = self.spec.oracle(Grading::Live);
        for input in inputs {
            if let Some(objection) = oracle.objection(input)? {
                Err(anyhow!("{} is not a valid input: {objection}", self.spec.describe(input)))?;
            }
        }
        let (mut runner, mut last) = (self.engine.runner(), None);
        for (position, input) in inputs.iter().enumerate() {
            let mut evaluation = self.evaluate(&mut runner, input)?;
            if matches!(&evaluation.judgement, Judgement::Wrong(flaw) if flaw.fault.is_over_a_limit())
                && let Some(unsanitized) = self.engine.unsanitized_runner()
            {
                runner = unsanitized;
                evaluation = self.evaluate(&mut runner, input)?;
            }
            let (shown, is_unknown) =
                (self.shown(&evaluation, &runner), matches!(evaluation.judgement, Judgement::Unknown));
            if let Some(finding) = Finding::of(evaluation) {
                let context = verdict::Context { cases: position as u64 + 1, shown: Some(shown), ..Default::default() };
                return Ok(self.failed(Finding { after: inputs[..position].to_vec(), ..finding }, context));
            }
            last = Some((shown, is_unknown));
        }
        let (shown, is_unknown) = last.context("there is no input")?;
        let note =
            is_unknown.then(|| "No expected output is known for this input, so the output was not checked.".into());
        let (cases, slowest_call) = (inputs.len() as u64, shown.time);
        Ok(Report {
            cases,
            slowest_call,
            shown: Some(shown),
            ..self.task.submission.heading.report(Verdict::Accepted, note)
        })
    }

    /// One input at a time keeps each one's prints apart.
    fn evaluate(&self, runner: &mut Runner<'_>, input: &Input) -> Result<Evaluation, Halt> {
        let case = self.spec.problem.cases.iter().find(|case| case.input == *input);
        let expected = case.and_then(|case| case.expected.clone());
        let candidate = Candidate { expected, ..Candidate::new(input.clone(), Origin::Written) };
        Ok(runner.next(&mut Feed::of([candidate], Timeout::Limit))?.context("a single case has an outcome")?)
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
        }
    }
}

fn read_inputs(signature: &Signature, typed: &[String]) -> anyhow::Result<Vec<Input>> {
    // `judge run answer.py 2 2` is one input, typed without quotes.
    if typed.len() > 1 && signature.parse_input(&typed[0]).is_err() {
        let joined = typed.iter().map(|word| word.trim_end_matches(',')).collect::<Vec<_>>().join(", ");
        if let Ok(input) = signature.parse_input(&joined).or_else(|_| signature.parse_input(&typed.join(" "))) {
            return Ok(vec![input]);
        }
    }
    let mut inputs = Vec::new();
    for text in typed {
        let Some(file) = text.strip_prefix('@') else {
            inputs.push(signature.parse_input(text).map_err(|cause| anyhow!("cannot read the input: {cause}"))?);
            continue;
        };
        let saved = judge_cases::text::read_file(Path::new(file))?;
        match signature.parse_input(&saved) {
            Ok(input) => inputs.push(input),
            Err(_) => inputs.extend(read_cases(&saved, file, signature)?.into_iter().map(|(_, case)| case.input)),
        }
    }
    ensure!(!inputs.is_empty(), "there is no input in {}", typed.join(" "));
    Ok(inputs)
}
