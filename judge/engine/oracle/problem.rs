//! The oracle made of a problem's own parts: its constraints, validator, reference, checker and written outputs.

use std::borrow::Cow;
use std::time::Duration;

use anyhow::{anyhow, bail};
use judge_cases::{Input, Signature, Type, Value, Verdict, text};
use rustix::time::{ClockId, clock_gettime};

use super::{Oracle, Reach, matching, reference};
use crate::engine::spec::{Code, Trusted};
use crate::engine::{Candidate, Flaw, Judgement, Origin, Spec, Status};
use crate::policy::CASES_FOR_THE_REFERENCE;
use crate::run::executor::Outcome;
use crate::run::fault::{Cause, Fault};
use crate::run::stdio;

/// Who will compare the outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grading {
    /// This judge, now. An input beyond the reference still tests crashes and limits.
    Live,
    /// Whoever reads a suite, so each case needs the reference's output.
    Stored,
    /// The same in plain text, which hides how an output is grouped and spaced.
    StoredAsWords,
}

pub struct ProblemOracle<'a> {
    spec: &'a Spec<'a>,
    grading: Grading,
    reference: Option<Trusted<'a>>,
    /// Another process of the reference. With another history, one that remembers results may not reach as far.
    second_reference: Option<Trusted<'a>>,
    second_reach: Reach,
    checker: Option<Trusted<'a>>,
    validator: Option<Trusted<'a>>,
}

impl<'a> Spec<'a> {
    /// Its processes start when they are first needed.
    pub fn oracle(&'a self, grading: Grading) -> ProblemOracle<'a> {
        ProblemOracle {
            spec: self,
            grading,
            reference: self.trusted("reference", &self.reference),
            second_reference: self.trusted("reference", &self.reference),
            second_reach: Reach::default(),
            checker: self.trusted("checker", &self.checker),
            validator: self.trusted("validator", &self.validator),
        }
    }

    /// Fails if the reference contradicts a written case, in which case its other outputs cannot be trusted.
    pub fn verify_reference(&'a self, failed: &Candidate) -> anyhow::Result<()> {
        let written =
            self.problem.cases.iter().take(if self.has_file_reference() { CASES_FOR_THE_REFERENCE } else { 0 });
        let mut oracle = self.oracle(Grading::Live);
        for case in written.map(Candidate::of_case).chain([failed.clone()]).filter(Candidate::is_written) {
            if let (Some(written), Some(output)) = (&case.expected, oracle.output_for(&case.input)?)
                && oracle.flaw_in(&case, output.clone())?.is_some()
            {
                let [written, output] = [written, &output].map(|it| text::shorten(&it.to_string(), 200).into_owned());
                let input = self.describe(&case.input);
                bail!("the case {input} expects {written}, but the reference gives {output}: one of them is wrong");
            }
        }
        Ok(())
    }
}

impl Oracle for ProblemOracle<'_> {
    fn prepare(&mut self, batch: &mut [Candidate]) -> anyhow::Result<()> {
        let spec = self.spec;
        if let Some(validator) = &mut self.validator {
            for candidate in batch.iter_mut().filter(|candidate| candidate.status == Status::New) {
                if !candidate.is_written() && !validator.decide(&candidate.input)? {
                    spec.log_drop(&candidate.input, &REJECTED);
                    candidate.status = Status::Invalid;
                }
            }
        }
        if let Some(file) = &mut self.reference {
            reference::ask(file, &spec.reach, batch)?;
        }
        for candidate in batch.iter_mut().filter(|candidate| candidate.status == Status::New) {
            if let (Some(Code::Builtin(reference)), None) = (&spec.reference, &candidate.expected) {
                candidate.expected = Some((reference.call)(&candidate.input));
            }
            // Where nothing bounds the inputs, one that the reference cannot finish says nothing about the answer.
            let needs_output = || self.grading != Grading::Live || !candidate.is_written() && spec.is_unbounded();
            candidate.status = if candidate.expected.is_none() && spec.reference.is_some() && needs_output() {
                spec.log_drop(&candidate.input, &"it is beyond the reference");
                Status::BeyondReference
            } else {
                Status::Ready
            };
        }
        Ok(())
    }

    fn judge(&mut self, candidate: &Candidate, outcome: &Outcome) -> anyhow::Result<Judgement> {
        let had_floats = match outcome {
            Outcome::Returned(output) if candidate.expected.as_ref() == Some(output) => {
                return Ok(Judgement::Right { is_float: false });
            }
            Outcome::Returned(output) => has_floats(output),
            _ => false,
        };
        let flaw = match output_of(&self.spec.problem.signature, candidate, outcome) {
            Ok(_) if !self.can_judge(candidate) => return Ok(Judgement::Unknown),
            Ok(actual) => {
                let is_float = had_floats && !has_floats(&actual);
                let Some(flaw) = self.flaw_in(candidate, actual)? else { return Ok(Judgement::Right { is_float }) };
                flaw
            }
            Err(flaw) => flaw,
        };
        let outputs = flaw.actual.as_ref().zip(candidate.expected.as_ref());
        let is_hidden = self.grading == Grading::StoredAsWords
            && outputs.is_some_and(|(actual, expected)| stdio::has_words_of(expected, &stdio::write_output(actual)));
        Ok(if is_hidden { Judgement::Right { is_float: false } } else { Judgement::Wrong(Box::new(flaw)) })
    }

    fn can_judge(&self, candidate: &Candidate) -> bool {
        candidate.expected.is_some() || self.spec.checker.is_some() && !self.checker_takes_expected(candidate)
    }

    fn expected_afresh(&mut self, candidate: &Candidate) -> anyhow::Result<Option<Value>> {
        let is_computed = self.reference.is_some() && !candidate.is_written() && candidate.expected.is_some();
        if is_computed { self.output_for(&candidate.input) } else { Ok(candidate.expected.clone()) }
    }

    fn inconsistency(&self, input: &[Value]) -> anyhow::Error {
        anyhow!("the reference gives different outputs for {} from one call to another", self.spec.describe(input))
    }

    fn spent(&self) -> Duration {
        let own = Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap_or_default();
        let files = [&self.reference, &self.checker, &self.validator];
        own + files.into_iter().flatten().map(|file| file.executor.usage().cpu).sum::<Duration>()
    }
}

const REJECTED: &str = "the validator rejects it";

impl ProblemOracle<'_> {
    /// Why `input`, which may be anything of the right types, is invalid, if it is.
    pub fn objection(&mut self, input: &[Value]) -> anyhow::Result<Option<String>> {
        let problem = &self.spec.problem;
        if let Err(broken) = problem.constraints.check(&problem.signature, input) {
            return Ok(Some(format!("it breaks the constraint {}", broken.text)));
        }
        match (&self.spec.validator, &mut self.validator) {
            (Some(Code::Builtin(validator)), _) => Ok((validator.call)(input).err()),
            (_, Some(file)) => Ok((!file.decide(input)?).then(|| REJECTED.to_owned())),
            _ => Ok(None),
        }
    }

    /// What the reference gives for a valid `input`, whatever a written case says, if it finishes.
    pub fn output_for(&mut self, input: &[Value]) -> anyhow::Result<Option<Value>> {
        let mut batch = [Candidate::new(input.to_vec(), Origin::Written)];
        self.prepare(&mut batch)?;
        Ok(batch[0].expected.take())
    }

    /// Fails if the expected outputs of `batch` depend on chance or on the order of asking, as far as a second
    /// process of the reference finishes them.
    pub fn recheck(&mut self, batch: &[Candidate]) -> anyhow::Result<()> {
        let Some(second) = &mut self.second_reference else { return Ok(()) };
        let computed = || batch.iter().rev().filter_map(|first| Some((first, first.expected.as_ref()?)));
        let mut again: Vec<_> =
            computed().map(|(first, _)| Candidate::new(first.input.clone(), first.origin)).collect();
        reference::ask(second, &self.second_reach, &mut again)?;
        for ((first, output), again) in computed().zip(again) {
            // Where several outputs are right, the two may differ, but each must pass.
            let differs = match again.expected.clone() {
                Some(other) => self.flaw_in(first, other)?.or(self.flaw_in(&again, output.clone())?).is_some(),
                None => again.status == Status::ReferenceFailed,
            };
            if differs {
                return Err(self.inconsistency(&first.input));
            }
        }
        Ok(())
    }

    /// What is wrong with `actual`, which has the right type.
    fn flaw_in(&mut self, candidate: &Candidate, actual: Value) -> anyhow::Result<Option<Flaw>> {
        let (comparison, takes_expected) = (&self.spec.problem.comparison, self.checker_takes_expected(candidate));
        let mut cause = Cause::Other;
        let complaint = match (&self.spec.checker, &mut self.checker, &candidate.expected) {
            (.., Some(expected)) if *expected == actual => None,
            (Some(Code::Builtin(checker)), ..) => (checker.call)(&candidate.input, &actual).err(),
            (_, Some(file), expected) => {
                let outputs = [&actual].into_iter().chain(expected.iter().filter(|_| takes_expected));
                let arguments: Input = candidate.input.iter().chain(outputs).cloned().collect();
                (!file.decide(&arguments)?).then(|| "the problem's checker rejects the output".to_owned())
            }
            (.., expected) => expected.as_ref().and_then(|expected| {
                let difference = matching::difference(comparison, expected, &actual)?;
                if matching::is_self_evident(comparison, expected, &actual) {
                    cause = Cause::EvidentMismatch;
                }
                Some(difference)
            }),
        };
        Ok(complaint.map(|message| Flaw {
            fault: Fault { cause, ..Fault::new(Verdict::WrongAnswer, message) },
            actual: Some(actual),
        }))
    }

    fn checker_takes_expected(&self, candidate: &Candidate) -> bool {
        let takes = |file: &Trusted<'_>| file.runnable.signature.input_names().len();
        self.checker.as_ref().is_some_and(|file| takes(file) == candidate.input.len() + 2)
    }
}

/// The output in `outcome`, as the type that is due.
pub(super) fn output_of(signature: &Signature, candidate: &Candidate, outcome: &Outcome) -> Result<Value, Flaw> {
    let output = match outcome {
        Outcome::Returned(output) => Cow::Borrowed(output),
        Outcome::Printed(printed) => Cow::Owned(stdio::read_output(signature, printed, candidate.expected.as_ref())),
        // An integer beyond 64 bits is a fine double.
        Outcome::Foreign(shown)
            if let (Signature::Function(function), Ok(x)) = (signature, shown.parse::<f64>())
                && *function.output() == Type::Double
                && x.is_finite() =>
        {
            Cow::Owned(Value::Double(x))
        }
        Outcome::Foreign(shown) => {
            let shown = text::shorten(shown, 200).into_owned();
            return Err(wrong(format!("the output, {shown}, is not a value of the type that is due"), shown.into()));
        }
        Outcome::Failed(fault) => return Err(Flaw { fault: Fault::clone(fault), actual: None }),
    };
    signature
        .conform_output(&candidate.input, Value::clone(&output))
        .map_err(|message| wrong(message, output.into_owned()))
}

fn wrong(message: String, actual: Value) -> Flaw {
    Flaw { fault: Fault::new(Verdict::WrongAnswer, message), actual: Some(actual) }
}

fn has_floats(value: &Value) -> bool {
    matches!(value, Value::Double(_)) || value.as_list().is_some_and(|items| items.iter().any(has_floats))
}
