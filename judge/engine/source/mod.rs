//! Where candidates come from.

mod distinct;
mod generator;
mod guided;
mod mix;
mod ordered;
mod parallel;
mod sampled;
mod shard;

use std::time::Duration;

pub use distinct::{Distinct, Seen};
pub use generator::{GeneratorFile, Seeds};
pub use guided::Guided;
pub use mix::Mix;
pub use ordered::Ordered;
pub use parallel::ParallelSamples;
pub use sampled::{Sampled, Sizes};
pub use shard::Shard;

use super::{Batch, Candidate, Evaluation};

/// A supplier of candidates, which obey the problem's constraints. Any iterator of candidates is one.
pub trait Source {
    /// Adds up to `most` candidates to `batch`. False once it has no more.
    fn fill(&mut self, batch: &mut Batch, most: usize) -> anyhow::Result<bool>;

    /// Hears how each candidate did, whichever source gave it.
    fn observe(&mut self, _evaluation: &Evaluation) {}

    /// Whether it should be asked only when the other sources have ended, since it has little more to offer.
    fn is_stale(&self) -> bool {
        false
    }

    /// Whether it has given every valid input, which makes all other sources needless.
    fn is_complete(&self) -> bool {
        false
    }

    /// How many more candidates it takes to become complete, if that is known.
    fn remaining(&self) -> Option<u64> {
        None
    }

    /// The CPU time of any process of its own.
    fn spent(&self) -> Duration {
        Duration::ZERO
    }
}

impl<I: Iterator<Item = Candidate>> Source for I {
    fn fill(&mut self, batch: &mut Batch, most: usize) -> anyhow::Result<bool> {
        Ok(batch.take_from(self, most))
    }
}
