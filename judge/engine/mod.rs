//! Turns candidates into evaluations, and a failure that was seen once into the smallest certain one.
//!
//! The engine meets processes and clocks only through a [`Harness`], so its tests fake both.

mod budget;
mod candidate;
mod confirm;
mod guidance;
mod harness;
mod laboratory;
pub mod oracle;
pub mod predicate;
mod runner;
mod shrink;
pub mod source;
mod spared;
pub mod spec;
#[cfg(test)]
mod tests;
mod timeouts;

use std::sync::{Mutex, PoisonError};

pub use budget::Budget;
pub use candidate::{Batch, Candidate, Evaluation, Flaw, Judgement, Origin, Status, elements};
pub use confirm::Finding;
pub use harness::{Harness, Target};
use judge_generator::Space;
pub use oracle::Oracle;
pub use runner::{Feed, Runner, Tally};
pub use spared::Spared;
pub use spec::Spec;
pub use timeouts::{Timeout, Timeouts};

use crate::run::executor::Executor;

/// What the threads that judge one answer share.
pub struct Engine<'a> {
    harness: &'a dyn Harness,
    /// The inputs that may be tried; none if only given cases may, so that nothing is shrunk.
    pub space: Option<Space>,
    pub timeouts: Timeouts,
    /// Held while a wrong output or a crash is confirmed, which mostly makes another thread's needless.
    confirming: Mutex<()>,
    /// Where doubtful failures are passed over in search of a firm one: the first of them.
    set_aside: Option<Mutex<Option<Finding>>>,
}

impl<'a> Engine<'a> {
    pub fn new(harness: &'a dyn Harness, space: Option<Space>) -> Engine<'a> {
        let timeouts = Timeouts::new(harness.time_limit(), space.is_some());
        Engine { harness, space, timeouts, confirming: Mutex::new(()), set_aside: None }
    }

    /// The same, but it takes a failure that may not be the answer's fault as an output that nothing can check.
    pub fn setting_doubts_aside(self) -> Engine<'a> {
        Engine { set_aside: Some(Mutex::default()), ..self }
    }

    /// The first doubtful failure that was passed over. It is yet to be confirmed.
    pub fn set_aside(&self) -> Option<Finding> {
        self.set_aside.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// A runner whose answer and oracle have had no calls.
    pub fn runner(&self) -> Runner<'_> {
        self.runner_with(self.harness.executor())
    }

    /// The same without sanitizers, which is how time and memory are judged; none if the usual build has none.
    pub fn unsanitized_runner(&self) -> Option<Runner<'_>> {
        self.harness.unsanitized().map(|executor| self.runner_with(executor))
    }

    fn runner_with<'b>(&'b self, executor: Box<dyn Executor + 'b>) -> Runner<'b> {
        Runner { engine: self, executor, oracle: self.harness.oracle(), tally: Tally::default() }
    }
}
