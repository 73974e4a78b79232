//! Says which inputs are valid, what they should give, and whether an output is right.

mod checker;
mod flagged;
mod hallmarks;
mod matching;
mod others;
mod pairing;
mod panel;
mod problem;
mod promises;
mod reach;
pub(super) mod reference;
mod screen;
pub(super) mod subsets;
mod ties;
mod trust;
mod unaided;
mod witnesses;
mod words;

use std::time::Duration;

pub(super) use hallmarks::Hallmarks;
use judge_cases::Value;
pub use matching::Matcher;
pub(super) use panel::Member;
pub use panel::Peer;
pub use problem::{Grading, ProblemOracle};
pub(super) use promises::Calibration;
pub use reach::Effort;
pub(super) use reach::Reach;
pub use unaided::BlindSpots;
pub(super) use witnesses::Witnesses;

use super::{Candidate, Finding, Judgement};
use crate::run::executor::Outcome;

/// One thread's knowledge of what is right. It need not know the right output for every input.
pub trait Oracle: Send {
    /// Makes each new candidate ready, with an expected output where one can be had, or drops it.
    fn prepare(&mut self, batch: &mut [Candidate]) -> anyhow::Result<()>;

    fn judge(&mut self, candidate: &Candidate, outcome: &Outcome) -> anyhow::Result<Judgement>;

    /// Whether a wrong output on a ready `candidate` would be noticed.
    fn can_judge(&self, candidate: &Candidate) -> bool;

    /// The expected output of a ready `candidate`, worked out again if earlier calls could have spoilt it.
    fn expected_afresh(&mut self, candidate: &Candidate) -> anyhow::Result<Option<Value>>;

    /// Whether a failure that was `seen` only once may be down to chance, or to those who gave the expected output.
    fn may_mislead(&self, _seen: &Finding) -> bool {
        false
    }

    /// The CPU time of the calling thread, and of any process of its own.
    fn spent(&self) -> Duration;

    /// The error for when it has given `input` two different outputs.
    fn inconsistency(&self, input: &[Value]) -> anyhow::Error;
}
