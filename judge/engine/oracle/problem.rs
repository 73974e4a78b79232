//! The oracle made of a problem's own parts: its constraints, validator, reference, checker and written outputs.

use std::borrow::Cow;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::anyhow;
use judge_cases::{Input, Signature, Type, Value, Verdict, text};
use judge_generator::guide::Lead;
use rustix::time::{ClockId, clock_gettime};

use super::checker;
use super::matching::has_doubles;
use super::others::Ruling;
use super::screen::Screen;
use super::witnesses::Hearing;
use super::{Oracle, Reach, reference};
use crate::engine::spec::{ACCEPTANCE, ASSUMPTION, Code, Trusted};
use crate::engine::{Candidate, Finding, Flaw, Judgement, Origin, Spec, Status, predicate};
use crate::run::executor::Outcome;
use crate::run::fault::{Cause, Fault};
use crate::run::stdio;

const NOTHING: &str = "it returned nothing: the function may be unfinished, or lack a return";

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
    pub(super) spec: &'a Spec<'a>,
    pub(super) grading: Grading,
    reference: Option<Trusted<'a>>,
    /// Another process of the reference. With another history, one that remembers results may not reach as far.
    second_reference: Option<Trusted<'a>>,
    second_reach: Reach,
    /// A suite must not hold an output that came of overflow. A check looks only once it has a failure.
    pub(super) audited_reference: Option<Trusted<'a>>,
    checker: Option<Trusted<'a>>,
    pub(super) checker_calls: checker::Calls,
    pub(super) screens: Vec<Screen<'a>>,
    /// One for each member of the panel.
    pub(super) voters: Vec<Trusted<'a>>,
    pub(super) hearing: Hearing<'a>,
}

impl<'a> Spec<'a> {
    /// Its processes start when they are first needed.
    pub fn oracle(&'a self, grading: Grading) -> ProblemOracle<'a> {
        let validator = self.trusted("validator", &self.validator).map(|code| Screen { code, reach: None });
        let reach = Some(&self.assumption_reach);
        let assumption = self.trusted(ASSUMPTION, &self.assumption).map(|code| Screen { code, reach });
        ProblemOracle {
            spec: self,
            grading,
            reference: self.trusted("reference", &self.reference),
            second_reference: self.trusted("reference", &self.reference),
            second_reach: Reach::default(),
            audited_reference: (grading != Grading::Live).then(|| self.audited_reference()).flatten(),
            checker: self.trusted(
                if self.problem.comparison.acceptance.is_some() { ACCEPTANCE } else { "checker" },
                &self.checker,
            ),
            checker_calls: checker::Calls::default(),
            screens: validator.into_iter().chain(assumption).collect(),
            voters: self.voters(),
            hearing: Hearing::new(),
        }
    }
}

impl Oracle for ProblemOracle<'_> {
    fn prepare(&mut self, batch: &mut [Candidate]) -> anyhow::Result<()> {
        let spec = self.spec;
        if let Some(interactor) = &spec.interactor {
            for candidate in batch.iter_mut() {
                interactor.learn_answer(&candidate.input, candidate.expected.as_ref());
                // It is the interactor's own file, and no output to show.
                candidate.expected.take_if(|_| spec.problem.comparison.checker.is_none());
            }
        }
        self.screens.iter_mut().try_for_each(|screen| screen.drop_invalid(batch))?;
        // A search can make a short input as hard for every answer as it is for a reference that finishes the usual ones.
        let may_be_too_hard = |it: &Candidate| it.lead().is_some() && !it.is_large() && spec.reach.covers(&it.input);
        let doubted: Vec<usize> = (0..batch.len()).filter(|&position| may_be_too_hard(&batch[position])).collect();
        match (&mut self.reference, self.audited_reference.as_mut().filter(|_| self.grading != Grading::Live)) {
            (Some(file), Some(audited)) => reference::ask_and_audit(file, audited, batch)?,
            (Some(file), None) => reference::ask(file, &spec.reach, batch)?,
            (None, _) if !self.voters.is_empty() => self.poll(batch, spec.has_doubtful_inputs())?,
            (None, _) => {}
        }
        if let Some(Code::Builtin(reference)) = &spec.reference {
            let lacking = batch.iter_mut().filter(|it| it.status == Status::New && it.expected.is_none());
            lacking.for_each(|candidate| candidate.expected = Some(reference.output(&spec.problem, &candidate.input)));
        }
        if spec.heeds_the_reference() {
            self.drop_suspects(batch)?;
        }
        for (position, candidate) in batch.iter_mut().enumerate().filter(|(_, it)| it.status == Status::New) {
            let needs_output = || {
                let is_doubted = !spec.trusts_unanswered() || doubted.binary_search(&position).is_ok();
                self.grading != Grading::Live || !candidate.is_written() && is_doubted
            };
            candidate.status = if candidate.expected.is_none() && spec.knows_outputs() && needs_output() {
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
            Outcome::Returned(output) => has_doubles(output),
            _ => false,
        };
        let is_read_as_printed =
            matches!(self.spec.checker, Some(Code::Referee(_))) || self.spec.matcher.minds_spaces();
        let output = match outcome {
            Outcome::Printed(printed) if is_read_as_printed => Ok(Value::String(printed.to_string())),
            _ => output_of(&self.spec.problem.signature, candidate, outcome),
        };
        let flaw = match output {
            Ok(actual) if !self.can_judge(candidate) => {
                let broken = self.spec.broken_rule(&candidate.input, &actual).filter(|_| self.spec.reference.is_none());
                let Some(message) = broken else { return Ok(Judgement::Unknown) };
                wrong(message, actual)
            }
            Ok(actual) => {
                let is_float = had_floats && !has_doubles(&actual);
                let is_put_to_a_vote = !self.voters.is_empty() && !candidate.is_given;
                let judgement = match self.compare(candidate, actual)? {
                    Judgement::Wrong(ref flaw) if is_put_to_a_vote && let Some(actual) = &flaw.actual => {
                        self.count_votes(candidate, actual)?
                    }
                    judgement => judgement,
                };
                match judgement {
                    Judgement::Wrong(flaw) => *flaw,
                    Judgement::Right { .. } => return Ok(Judgement::Right { is_float }),
                    unknown => return Ok(unknown),
                }
            }
            Err(flaw) => *flaw,
        };
        let outputs = flaw.actual.as_ref().zip(candidate.expected.as_ref());
        let is_read_from_words = self.spec.reference_prints()
            && !candidate.is_written()
            && (self.spec.reference_pads || !reference::gives_text(&self.spec.problem.signature));
        let is_hidden = (self.grading == Grading::StoredAsWords || is_read_from_words)
            && outputs.is_some_and(|(actual, expected)| stdio::has_words_of(expected, &stdio::write_output(actual)));
        if is_hidden { Ok(Judgement::Right { is_float: false }) } else { self.weigh(candidate, flaw) }
    }

    fn can_judge(&self, candidate: &Candidate) -> bool {
        candidate.expected.is_some()
            || match &self.spec.checker {
                Some(Code::Referee(_)) => self.spec.reference.is_none(),
                checker => checker.is_some() && !self.checker_takes_expected(candidate),
            }
    }

    fn expected_afresh(&mut self, candidate: &Candidate) -> anyhow::Result<Option<Value>> {
        let is_computed = self.reference.is_some() && !candidate.is_written() && candidate.expected.is_some();
        if is_computed && candidate.lead() != Some(Lead::Formula) {
            self.output_for(&candidate.input)
        } else {
            Ok(candidate.expected.clone())
        }
    }

    fn may_mislead(&self, Finding { candidate, flaw, .. }: &Finding) -> bool {
        self.spec.problem.comparison.is_random
            || !self.voters.is_empty() && !candidate.is_given && flaw.actual.is_some()
    }

    fn inconsistency(&self, input: &[Value]) -> anyhow::Error {
        anyhow!("the reference gives different outputs for {} from one call to another", self.spec.describe(input))
    }

    fn spent(&self) -> Duration {
        let own = Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap_or_default();
        let files = [&self.reference, &self.audited_reference, &self.checker].into_iter().flatten();
        own + self.checker_calls.cpu
            + files
                .chain(&self.voters)
                .chain(self.screens.iter().map(|screen| &screen.code))
                .chain(self.hearing.iter().flatten())
                .map(|file| file.executor.usage().cpu)
                .sum::<Duration>()
    }
}

impl ProblemOracle<'_> {
    /// Why `input`, which may be anything of the right types, is invalid, if it is.
    pub fn objection(&mut self, input: &[Value]) -> anyhow::Result<Option<String>> {
        if let Some(objection) = self.spec.problem.objection(input) {
            return Ok(Some(objection));
        }
        if let Some(Code::Builtin(validator)) = &self.spec.validator
            && let Err(objection) = (validator.call)(input)
        {
            return Ok(Some(objection));
        }
        for screen in &mut self.screens {
            if !screen.admits(input)? {
                return Ok(Some(screen.objection()));
            }
        }
        Ok(None)
    }

    /// What the reference gives for each of `inputs`, valid or not; none where it fails or cannot finish.
    pub(super) fn results(&mut self, inputs: Vec<Input>) -> anyhow::Result<Vec<Option<Value>>> {
        let mut batch: Vec<Candidate> = inputs.into_iter().map(Candidate::generated).collect();
        match (&self.spec.reference, &mut self.reference) {
            (Some(Code::Builtin(builtin)), _) => {
                batch.iter_mut().for_each(|it| it.expected = Some(builtin.output(&self.spec.problem, &it.input)))
            }
            (_, Some(file)) => reference::try_on(file, &self.spec.reach, &mut batch)?,
            _ => self.poll(&mut batch, true)?,
        }
        Ok(batch.into_iter().map(|candidate| candidate.expected).collect())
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
    pub(super) fn flaw_in(&mut self, candidate: &Candidate, actual: Value) -> anyhow::Result<Option<Flaw>> {
        self.compare(candidate, actual).map(Judgement::flaw)
    }

    fn compare(&mut self, candidate: &Candidate, actual: Value) -> anyhow::Result<Judgement> {
        let (spec, right) = (self.spec, Judgement::Right { is_float: false });
        let complaint = match (&spec.checker, &candidate.expected) {
            // The interactor has accepted it.
            (Some(Code::Referee(_)), _) if spec.problem.comparison.checker.is_none() => None,
            (Some(Code::Referee(checker)), _) => return self.ask_checker(checker, candidate, actual),
            (_, Some(expected)) if *expected == actual => None,
            (Some(Code::Builtin(checker)), _) => (checker.call)(&candidate.input, &actual).err(),
            (Some(Code::File(_)), _) if self.checker_accepts(candidate, &actual)? => None,
            (Some(Code::File(_)), _) => Some(match &spec.problem.comparison.acceptance {
                Some(line) => format!("the output does not make `{line}` true"),
                None => "the problem's checker rejects the output".to_owned(),
            }),
            (None, None) => None,
            (None, Some(expected)) => {
                let Some(difference) = spec.matcher.difference_on(&candidate.input, expected, &actual) else {
                    return Ok(right);
                };
                let (message, doubt) = match self.rule_on(candidate, (&actual, expected), difference.clone())? {
                    Ruling::Right => return Ok(right),
                    Ruling::Open(_) if spec.excuses_other_outputs.load(Ordering::Relaxed) => {
                        return Ok(Judgement::Unknown);
                    }
                    Ruling::Unchecked => return Ok(Judgement::Unknown),
                    Ruling::Wrong(message) => (message, None),
                    Ruling::Open(doubt) => (difference.clone(), Some(doubt.to_owned())),
                };
                let is_evident = message == difference && spec.matcher.is_self_evident(expected, &actual);
                let cause = if is_evident { Cause::EvidentMismatch } else { Cause::Other };
                let fault = Fault { cause, ..Fault::new(Verdict::WrongAnswer, message) };
                return Ok(Judgement::Wrong(Box::new(Flaw { doubt, ..Flaw::new(fault, Some(actual)) })));
            }
        };
        Ok(complaint.map_or(right, |message| Judgement::Wrong(Box::new(wrong(message, actual)))))
    }

    /// What the checker file, if there is one, says of `output`.
    pub(super) fn checker_accepts(&mut self, candidate: &Candidate, output: &Value) -> anyhow::Result<bool> {
        let expected = candidate.expected.as_ref().filter(|_| self.checker_takes_expected(candidate));
        let values = candidate.input.iter().chain([output]).chain(expected);
        self.checker.as_mut().map_or(Ok(true), |file| file.decide(&predicate::arguments(file, values)))
    }

    fn checker_takes_expected(&self, candidate: &Candidate) -> bool {
        let mut names = self.checker.iter().flat_map(|file| file.runnable.signature.input_names());
        names.nth(candidate.input.len() + 1) == Some("expected")
    }
}

/// The output in `outcome`, as the type that is due.
pub(super) fn output_of(signature: &Signature, candidate: &Candidate, outcome: &Outcome) -> Result<Value, Box<Flaw>> {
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
            let message = format!("the output, {shown}, is not a value of the expected type");
            return Err(Box::new(wrong(message, shown.into())));
        }
        Outcome::Failed(fault) => return Err(Box::new(Flaw::new(Fault::clone(fault), None))),
    };
    signature.conform_output(&candidate.input, Value::clone(&output)).map_err(|message| {
        Box::new(wrong(if *output == Value::Null { NOTHING.into() } else { message }, output.into_owned()))
    })
}

fn wrong(message: String, actual: Value) -> Flaw {
    Flaw::new(Fault::new(Verdict::WrongAnswer, message), Some(actual))
}
