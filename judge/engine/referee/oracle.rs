//! Says which inputs are valid, what they should give, and whether an output is right.

use std::ops::Range;
use std::time::Duration;

use anyhow::{anyhow, bail};
use judge_cases::{Input, Signature, Type, Value, Verdict, text};
use rustix::time::{ClockId, clock_gettime};

use super::reach::Effort;
use super::{Official, Referee, Trial, elements, matching};
use crate::run::fault::{Cause, Fault};
use crate::run::stdio;
use crate::run::worker::{Halt, Outcome, Worker};

/// How long the reference gets for a generated input, before that size is left to test crashes and time alone.
const REFERENCE_PATIENCE: Duration = Duration::from_secs(2);
/// The same, where nothing bounds the inputs, so that many may be absurd; or for so few elements that only an
/// exponential search is slow, which would use the budget up on a handful of inputs.
const BRIEF_PATIENCE: Duration = Duration::from_millis(400);
const SHORT_LISTS: Range<usize> = 8..200;

/// What is wrong with one outcome.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub fault: Fault,
    /// The output, if there was one. What is no value at all is a string here.
    pub actual: Option<Value>,
}

/// One thread's workers for the problem's own files.
pub struct Oracle<'a> {
    referee: &'a Referee<'a>,
    reference: Option<Worker<'a>>,
    checker: Option<Worker<'a>>,
    validator: Option<Worker<'a>>,
    generator: Option<Worker<'a>>,
    /// Whether an output such as `2.0` has passed for an integer.
    pub passed_a_float: bool,
    /// How many generated inputs were dropped because the reference failed on them.
    pub dropped: u64,
}

impl<'a> Oracle<'a> {
    pub(super) fn new(referee: &'a Referee<'a>) -> Oracle<'a> {
        fn worker<'a, B>(referee: &'a Referee<'a>, official: &'a Option<Official<B>>) -> Option<Worker<'a>> {
            let Some(Official::File(runnable)) = official else { return None };
            Some(Worker::new(&referee.host.sandbox, runnable))
        }
        Oracle {
            referee,
            reference: worker(referee, &referee.reference),
            checker: worker(referee, &referee.checker),
            validator: worker(referee, &referee.validator),
            generator: worker(referee, &referee.generator),
            passed_a_float: false,
            dropped: 0,
        }
    }

    /// The CPU time of this thread, in which built-in code runs, and of the problem's files.
    pub fn spent(&self) -> Duration {
        let own = Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap_or_default();
        let workers = [&self.reference, &self.checker, &self.validator, &self.generator];
        own + workers.into_iter().flatten().map(|worker| worker.spent).sum::<Duration>()
    }

    /// Why `input` is invalid, if it is.
    pub fn objection(&mut self, input: &[Value]) -> anyhow::Result<Option<String>> {
        let problem = &self.referee.problem;
        if let Err(broken) = problem.constraints.check(&problem.signature, input) {
            return Ok(Some(format!("it breaks the constraint {}", broken.text)));
        }
        match (&self.referee.validator, &mut self.validator) {
            (Some(Official::Builtin(validator)), _) => Ok((validator.call)(input).err()),
            (_, Some(worker)) => {
                Ok((!decide(worker, "validator", input)?).then(|| "the validator rejects it".to_owned()))
            }
            _ => Ok(None),
        }
    }

    /// The input that the problem's generator file makes from `seed`, if it has one and that obeys the constraints.
    pub fn generate(&mut self, seed: u64) -> anyhow::Result<Option<Input>> {
        let Some(worker) = &mut self.generator else { return Ok(None) };
        let problem = &self.referee.problem;
        let made = consult(worker, "generator", &[Value::Int((seed % (1 << 31)) as i64)])?;
        let input = match made {
            Value::String(text) => problem.signature.parse_input(&text),
            arguments => problem.signature.parse_input(&arguments.to_string()),
        };
        let input = input.map_err(|cause| anyhow!("the generator made an unreadable input: {cause}"))?;
        Ok(problem.constraints.check(&problem.signature, &input).is_ok().then_some(input))
    }

    /// Drops the generated trials that prove invalid, and fills in the expected outputs that the reference can reach.
    pub fn prepare(&mut self, trials: &mut Vec<Trial>) -> anyhow::Result<()> {
        if let Some(worker) = &mut self.validator {
            let mut kept = Vec::with_capacity(trials.len());
            for trial in trials.drain(..) {
                if trial.is_given || decide(worker, "validator", &trial.input)? {
                    kept.push(trial);
                }
            }
            *trials = kept;
        }
        match &self.referee.reference {
            Some(Official::Builtin(reference)) => {
                for trial in trials.iter_mut().filter(|trial| trial.expected.is_none()) {
                    trial.expected = Some((reference.call)(&trial.input));
                }
                Ok(())
            }
            Some(Official::File(_)) => self.ask_reference(trials),
            None => Ok(()),
        }
    }

    fn ask_reference(&mut self, trials: &mut Vec<Trial>) -> anyhow::Result<()> {
        let (referee, Some(worker)) = (self.referee, &mut self.reference) else { return Ok(()) };
        let signature = &referee.problem.signature;
        let mut invalid = vec![false; trials.len()];
        let mut waiting: Vec<usize> = (0..trials.len()).filter(|&i| trials[i].expected.is_none()).collect();
        let patience_for = |trial: &Trial| match trial.is_given {
            true => Duration::MAX,
            false if referee.is_unbounded() || SHORT_LISTS.contains(&elements(&trial.input)) => BRIEF_PATIENCE,
            false => REFERENCE_PATIENCE,
        };
        let patience: Vec<Duration> = trials.iter().map(patience_for).collect();
        loop {
            waiting.retain(|&i| trials[i].is_given || referee.reach.covers(&trials[i].input));
            let Some(&first) = waiting.first() else { break };
            let limit = worker.runnable.limits.time.min(patience[first]);
            waiting.sort_by_key(|&i| patience[i] != patience[first]);
            let inputs: Vec<&Trial> =
                waiting.iter().take_while(|&&i| patience[i] == patience[first]).map(|&i| &trials[i]).collect();
            let outcomes = worker.run(&inputs, limit).map_err(|halt| unusable("reference", halt))?;
            for (i, outcome) in waiting.drain(..outcomes.len()).zip(outcomes) {
                let trial = &mut trials[i];
                match output_of(signature, trial, outcome) {
                    Ok(output) => trial.expected = Some(output),
                    Err(Flaw { fault, .. }) if is_exhaustion(&fault) && !Effort::of(&trial.input).is_trivial() => {
                        referee.reach.give_up_at(Effort::of(&trial.input));
                    }
                    Err(_) if !trial.is_given && !referee.gaps.is_empty() => invalid[i] = true,
                    Err(Flaw { fault, .. }) => {
                        bail!("the reference fails on {}: {fault}", brief(signature, &trial.input))
                    }
                }
            }
        }
        self.dropped += invalid.iter().filter(|invalid| **invalid).count() as u64;
        // Where nothing bounds the inputs, one that the reference cannot finish says nothing about the answer.
        let mut invalid = invalid.into_iter();
        trials.retain(|trial| {
            invalid.next() == Some(false) && (trial.is_given || trial.expected.is_some() || !referee.is_unbounded())
        });
        Ok(())
    }

    /// Whether a wrong output on `trial` would be noticed.
    pub fn can_grade(&self, trial: &Trial) -> bool {
        trial.expected.is_some() || self.referee.checker.is_some() && !self.checker_takes_expected(trial)
    }

    fn checker_takes_expected(&self, trial: &Trial) -> bool {
        self.checker
            .as_ref()
            .is_some_and(|worker| worker.runnable.signature.input_names().len() == trial.input.len() + 2)
    }

    /// What is wrong with `outcome` for a prepared `trial`, if anything is.
    pub fn grade(&mut self, trial: &Trial, outcome: Outcome) -> anyhow::Result<Option<Flaw>> {
        let problem = &self.referee.problem;
        let had_floats = match &outcome {
            Outcome::Returned(output) if trial.expected.as_ref() == Some(output) => return Ok(None),
            Outcome::Returned(output) => has_floats(output),
            _ => false,
        };
        let actual = match output_of(&problem.signature, trial, outcome) {
            Ok(actual) => actual,
            Err(flaw) => return Ok(Some(flaw)),
        };
        let (can_grade, takes_expected) = (self.can_grade(trial), self.checker_takes_expected(trial));
        let complaint = match (&self.referee.checker, &mut self.checker, &trial.expected) {
            (_, _, expected) if !can_grade || expected.as_ref() == Some(&actual) => None,
            (Some(Official::Builtin(checker)), ..) => (checker.call)(&trial.input, &actual).err(),
            (_, Some(worker), expected) => {
                let outputs = [&actual].into_iter().chain(expected.iter().filter(|_| takes_expected));
                let arguments: Input = trial.input.iter().chain(outputs).cloned().collect();
                (!decide(worker, "checker", &arguments)?).then(|| "the problem's checker rejects the output".to_owned())
            }
            (_, _, expected) => {
                expected.as_ref().and_then(|due| matching::difference(&problem.comparison, due, &actual))
            }
        };
        self.passed_a_float |= had_floats && complaint.is_none() && !has_floats(&actual);
        Ok(complaint.map(|message| Flaw { fault: Fault::new(Verdict::WrongAnswer, message), actual: Some(actual) }))
    }
}

/// The output in `outcome`, as the type that is due.
fn output_of(signature: &Signature, trial: &Trial, outcome: Outcome) -> Result<Value, Flaw> {
    let wrong =
        |message: String, actual| Flaw { fault: Fault::new(Verdict::WrongAnswer, message), actual: Some(actual) };
    let output = match outcome {
        Outcome::Returned(output) => output,
        Outcome::Printed(printed) => stdio::read_output(signature, &printed, trial.expected.as_ref()),
        // An integer beyond 64 bits is a fine double.
        Outcome::Foreign(shown)
            if let (Signature::Function(function), Ok(x)) = (signature, shown.parse::<f64>())
                && *function.output() == Type::Double
                && x.is_finite() =>
        {
            Value::Double(x)
        }
        Outcome::Foreign(shown) => {
            let shown = text::shorten(&shown, 200).into_owned();
            return Err(wrong(format!("the output, {shown}, is not a value of the type that is due"), shown.into()));
        }
        Outcome::Failed(fault) => return Err(Flaw { fault: *fault, actual: None }),
    };
    signature.conform_output(&trial.input, output.clone()).map_err(|message| wrong(message, output))
}

fn has_floats(value: &Value) -> bool {
    matches!(value, Value::Double(_)) || value.as_list().is_some_and(|items| items.iter().any(has_floats))
}

/// Whether `fault` is how a brute force ends on too large an input.
fn is_exhaustion(fault: &Fault) -> bool {
    fault.is_over_a_limit() || fault.cause == Cause::StackOverflow
}

fn consult(worker: &mut Worker<'_>, role: &str, input: &[Value]) -> anyhow::Result<Value> {
    match worker.run_one(input, worker.runnable.limits.time).map_err(|halt| unusable(role, halt))? {
        Outcome::Returned(value) => Ok(value),
        Outcome::Printed(printed) => Ok(stdio::read_output(&worker.runnable.signature, &printed, None)),
        Outcome::Foreign(shown) => bail!("the {role} returned {shown}"),
        Outcome::Failed(fault) => bail!("the {role} fails on {}: {fault}", brief(&worker.runnable.signature, input)),
    }
}

fn decide(worker: &mut Worker<'_>, role: &str, input: &[Value]) -> anyhow::Result<bool> {
    match consult(worker, role, input)? {
        Value::Bool(decision) => Ok(decision),
        other => bail!("the {role} must return true or false, not {}", text::shorten(&other.to_string(), 60)),
    }
}

fn unusable(role: &str, halt: Halt) -> anyhow::Error {
    halt.into_error().context(format!("the {role} cannot be used"))
}

fn brief(signature: &Signature, input: &[Value]) -> String {
    text::shorten(&signature.describe(input), 200).into_owned()
}
