//! The interface between the engine and whatever runs an answer.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Context;
use judge_cases::{Input, Presentation, Signature, Value};
use judge_generator::guide::Trace;

use super::fault::{Fault, Halt};
use super::language::Language;
use super::worker::{Dialogue, Referee, Validation, WholeProgram, Worker};
use crate::host::sandbox::{Launch, Sandbox, Wiring};
use crate::run::order::Order;

/// Runs one answer on inputs, under limits. It does not know what is right.
pub trait Executor: Send {
    /// The executions of the first of `inputs`, in order. It may stop anywhere, and does so once it has used `budget`;
    /// called again with the rest, it gets further.
    fn execute(&mut self, inputs: &[&[Value]], timeout: Duration, budget: Duration) -> Result<Vec<Execution>, Halt>;

    /// How long the calls on `inputs` take together; or why they did not finish.
    fn time(&mut self, inputs: &[&[Value]], timeout: Duration) -> Result<Result<Duration, Fault>, Halt> {
        let before = self.usage().cpu;
        for input in inputs {
            if let Outcome::Failed(fault) = self.execute_one(input, timeout)? {
                return Ok(Err(*fault));
            }
        }
        Ok(Ok(self.usage().cpu - before))
    }

    fn usage(&self) -> Usage;

    /// Gets ready ahead of the first input.
    fn load(&mut self) -> Result<(), Halt> {
        Ok(())
    }

    /// Whether it has met a fault that only running the rest of the last inputs can pin on one.
    fn has_a_fault_to_pin(&self) -> bool {
        false
    }

    /// Forgets whatever earlier calls have left behind.
    fn restart(&mut self) {}

    /// The first `count` inputs since it last started.
    fn history(&self, _count: usize) -> Vec<Input> {
        Vec::new()
    }

    /// What the last executions printed.
    fn prints(&self) -> &str {
        ""
    }

    fn execute_one(&mut self, input: &[Value], timeout: Duration) -> Result<Outcome, Halt> {
        Ok(self.execute(&[input], timeout, Duration::MAX)?.pop().context("a single case has an outcome")?.outcome)
    }
}

/// One call of an answer.
#[derive(Clone, Debug)]
pub struct Execution {
    pub outcome: Outcome,
    /// None for a call so quick that it was timed only together with others.
    pub time: Option<Duration>,
    /// How many calls the same process had before it.
    pub calls_before: usize,
    /// What it did, in a build for probing.
    pub trace: Option<Box<Trace>>,
}

impl Execution {
    /// One of which no more is known.
    pub fn of(outcome: Outcome) -> Execution {
        Execution { outcome, time: None, calls_before: 0, trace: None }
    }
}

/// What a call gave.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// It gave this, which may be of the wrong type.
    Returned(Value),
    /// It gave something that is no value at all, such as a dictionary or NaN, shown as its language shows it.
    Foreign(Box<str>),
    /// It is a whole program, and printed this.
    Printed(Box<str>),
    /// It gave nothing.
    Failed(Box<Fault>),
}

/// What an executor has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// On cases, without loading.
    pub cpu: Duration,
    pub slowest_call: Duration,
    pub peak_memory: u64,
}

/// An answer that is ready to start.
pub struct Runnable {
    pub launch: Launch,
    pub wiring: Wiring,
    pub duty: Duty,
    pub signature: Signature,
    pub presentation: Presentation,
    pub order: Order,
    pub limits: Limits,
    /// What explains its crashes; none for a built-in.
    pub language: Option<&'static dyn Language>,
    /// Once set, ends every wait of its executors.
    pub cancelled: AtomicBool,
}

/// What a process is run for.
pub enum Duty {
    /// To give an output for an input.
    Answering,
    /// To talk with this interactor, which alone sees the input.
    Talking(Arc<Referee>),
    /// To exit with one of these statuses if the input is valid.
    Validating(&'static [i32]),
}

/// What one case may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time over all threads.
    pub time: Duration,
    /// Peak bytes, beyond the runtime's own.
    pub memory: u64,
}

impl Runnable {
    /// Whether two builds of one answer came to the same, as they do in a language that has one way to run.
    pub fn is_same_build(&self, other: &Runnable) -> bool {
        (&self.launch.program, &self.launch.args) == (&other.launch.program, &other.launch.args)
    }

    pub fn executor<'a>(&'a self, sandbox: &'a Sandbox) -> Box<dyn Executor + 'a> {
        match (&self.duty, self.wiring) {
            (Duty::Answering, Wiring::Worker) => Box::new(Worker::new(sandbox, self)),
            (Duty::Answering, Wiring::Program) => Box::new(WholeProgram::new(sandbox, self)),
            (Duty::Talking(interactor), _) => Box::new(Dialogue::new(sandbox, self, interactor)),
            (Duty::Validating(valid), _) => Box::new(Validation::new(sandbox, self, valid)),
        }
    }

    /// The same, to talk with `interactor` if there is one.
    pub fn talking_with(self, interactor: Option<Arc<Referee>>) -> anyhow::Result<Runnable> {
        let Some(interactor) = interactor else { return Ok(self) };
        anyhow::ensure!(self.wiring == Wiring::Program, "the problem is interactive, so it needs a whole program");
        Ok(Runnable { duty: Duty::Talking(interactor), ..self })
    }

    pub(super) fn check_cancelled(&self) -> Result<(), Halt> {
        if self.cancelled.load(Ordering::Relaxed) { Err(Halt::Cancelled) } else { Ok(()) }
    }
}
