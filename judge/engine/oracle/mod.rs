//! Says which inputs are valid, what they should give, and whether an output is right.

mod matching;
mod problem;
mod reach;
mod reference;

use std::time::Duration;

use judge_cases::Value;
pub use problem::{Grading, ProblemOracle};
pub(super) use reach::Reach;

use super::{Candidate, Judgement};
use crate::run::executor::Outcome;

/// One thread's knowledge of what is right. It need not know the right output for every input.
pub trait Oracle: Send {
    /// Makes each new candidate ready, with an expected output where one can be had, or drops it.
    fn prepare(&mut self, batch: &mut [Candidate]) -> anyhow::Result<()>;

    fn judge(&mut self, candidate: &Candidate, outcome: &Outcome) -> anyhow::Result<Judgement>;

    /// Whether a wrong output on a ready `candidate` would be noticed.
    fn can_judge(&self, candidate: &Candidate) -> bool;

    /// Fails if the expected outputs that it gave `batch` depend on chance, or on the order of asking.
    fn recheck(&mut self, batch: &[Candidate]) -> anyhow::Result<()>;

    /// The CPU time of the calling thread, and of any process of its own.
    fn spent(&self) -> Duration;

    /// What it expects for a valid `input`, whatever a written case says.
    fn output_for(&mut self, input: &[Value]) -> anyhow::Result<Option<Value>> {
        let mut batch = [Candidate::new(input.to_vec(), super::Origin::Written)];
        self.prepare(&mut batch)?;
        Ok(batch[0].expected.take())
    }
}
