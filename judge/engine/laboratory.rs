//! Runs the answer and the reference for a guide or a profile. Nothing is judged by these runs.

use std::time::Duration;

use judge_cases::{Input, Value};
use judge_generator::guide::{Lab, Run, Subject};

use super::Target;
use super::oracle::{Grading, ProblemOracle};
use crate::policy::{CACHE_CHECKS, LAB_TIMEOUT};
use crate::run::executor::{Execution, Executor, Outcome};
use crate::run::fault::Halt;

/// Its processes start when they are first needed.
pub struct Laboratory<'a> {
    target: &'a Target<'a>,
    /// None for a build that there is not, or that does not load.
    executors: Vec<(Subject, Option<Box<dyn Executor + 'a>>)>,
    pub spent: Duration,
    allowance: Duration,
    care: Option<Care<'a>>,
}

/// What it takes for counts to be reported, and not only followed.
struct Care<'a> {
    /// Knows the validator and the assumptions.
    oracle: ProblemOracle<'a>,
    cache_checks: usize,
    has_cache: bool,
}

impl<'a> Laboratory<'a> {
    /// It runs nothing more once it has used the `allowance`.
    pub fn new(target: &'a Target<'a>, allowance: Duration) -> Laboratory<'a> {
        Laboratory { target, executors: Vec::new(), spent: Duration::ZERO, allowance, care: None }
    }

    /// One that runs only valid inputs, and lets no call profit from an earlier one.
    pub fn careful(target: &'a Target<'a>) -> Laboratory<'a> {
        let care = Care { oracle: target.spec.oracle(Grading::Live), cache_checks: 0, has_cache: false };
        Laboratory { care: Some(care), ..Laboratory::new(target, Duration::MAX) }
    }

    pub fn close(&mut self) {
        self.executors.clear();
    }

    fn slot(&mut self, subject: Subject) -> &mut Option<Box<dyn Executor + 'a>> {
        let position = self.executors.iter().position(|(own, _)| *own == subject).unwrap_or_else(|| {
            let executor = self.target.built_for(subject).map(|it| it.executor(&self.target.spec.host.sandbox));
            self.executors.push((subject, executor));
            self.executors.len() - 1
        });
        &mut self.executors[position].1
    }

    fn execute(&mut self, subject: Subject, inputs: &[&[Value]]) -> Option<Vec<Run>> {
        let most_steps = self.target.probe(subject).map_or(u64::MAX, |probe| probe.most_steps);
        // A profile must not depend on how busy the machine is.
        let timeout = if self.care.is_some() { self.target.runnable.limits.time.max(LAB_TIMEOUT) } else { LAB_TIMEOUT };
        let mut runs = Vec::with_capacity(inputs.len());
        self.slot(subject).as_ref()?;
        while runs.len() < inputs.len() {
            let left = self.allowance.checked_sub(self.spent)?;
            let executor = self.slot(subject).as_mut()?;
            let before = executor.usage().cpu;
            let executions = executor.execute(&inputs[runs.len()..], timeout, left);
            let spent = executor.usage().cpu - before;
            self.spent += spent;
            match executions {
                Ok(executions) => runs.extend(executions.into_iter().map(|it| run_of(it, most_steps))),
                Err(Halt::Cancelled) => return None,
                Err(halt) => {
                    tracing::debug!("{subject:?} cannot be run: {:#}", halt.into_error());
                    *self.slot(subject) = None;
                }
            }
        }
        Some(runs)
    }

    fn execute_carefully(&mut self, subject: Subject, input: &[Value]) -> Option<Run> {
        let (has_cache, checks) = self.care.as_ref().map(|care| (care.has_cache, care.cache_checks))?;
        if has_cache {
            self.slot(subject).as_mut()?.restart();
        }
        // A runtime that collects its garbage is sampled, and learns from a first call when to do that.
        if subject == Subject::AnswerSpace && self.target.runnable.language.is_some_and(|it| it.warms_up()) {
            let run = self.execute(subject, &[input; 2])?.pop()?;
            self.slot(subject).as_mut().filter(|_| run.output.is_none()).into_iter().for_each(|it| it.restart());
            return Some(run);
        }
        let run = self.execute(subject, &[input])?.pop()?;
        if has_cache || run.is_cut_short || run.trace.steps < 4 || checks == CACHE_CHECKS {
            return Some(run);
        }
        // The very first call may also fill a table, which is no cache.
        let is_remembered = self.execute(subject, &[input])?.pop()?.trace.steps < run.trace.steps * 2 / 3 && checks > 0;
        self.care.iter_mut().for_each(|care| (care.cache_checks, care.has_cache) = (checks + 1, is_remembered));
        if is_remembered { self.execute_carefully(subject, input) } else { Some(run) }
    }
}

impl Lab for Laboratory<'_> {
    fn run(&mut self, subject: Subject, inputs: &[Input]) -> Option<Vec<Run>> {
        let Some(Care { oracle, .. }) = &mut self.care else {
            return self.execute(subject, &Vec::from_iter(inputs.iter().map(Vec::as_slice)));
        };
        let are_valid = Vec::from_iter(inputs.iter().map(|input| matches!(oracle.objection(input), Ok(None))));
        let valid = Vec::from_iter(inputs.iter().zip(&are_valid).filter(|(_, is)| **is).map(|(input, _)| &input[..]));
        // A batch of steps only ranks shapes.
        let mut runs = match subject {
            Subject::AnswerSteps if inputs.len() > 1 => self.execute(subject, &valid)?,
            _ => valid.iter().map(|input| self.execute_carefully(subject, input)).collect::<Option<_>>()?,
        }
        .into_iter();
        Some(
            are_valid.into_iter().map(|is_valid| is_valid.then(|| runs.next()).flatten().unwrap_or_default()).collect(),
        )
    }

    fn steps_in_limit(&self) -> f64 {
        let limit = self.target.runnable.limits.time;
        self.target.answer.step_time().map_or(f64::INFINITY, |step| limit.div_duration_f64(step))
    }

    fn most_steps(&self) -> u64 {
        self.target.probe(Subject::AnswerSteps).map_or(0, |probe| probe.most_steps)
    }
}

fn run_of(Execution { outcome, trace, .. }: Execution, most_steps: u64) -> Run {
    let trace = trace.map(|trace| *trace).unwrap_or_default();
    let is_cut_short = trace.steps >= most_steps || matches!(&outcome, Outcome::Failed(it) if it.is_over_a_limit());
    let output = match outcome {
        Outcome::Returned(value) => Some(value),
        Outcome::Printed(text) => Some(text.into_string().into()),
        Outcome::Foreign(_) | Outcome::Failed(_) => None,
    };
    Run { output: output.filter(|_| !is_cut_short), is_cut_short, trace }
}
