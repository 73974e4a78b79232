//! The valid inputs in order of size.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use judge_generator::Enumeration;

use super::{Shard, Source};
use crate::engine::{Batch, Candidate, Origin};

/// Its clones share one order, so that threads can divide it.
#[derive(Clone)]
pub struct Ordered {
    /// The inputs to come, and the position of the next.
    inputs: Arc<Mutex<(Enumeration, u64)>>,
    pub shard: Option<Shard>,
    /// The number of valid inputs, if all are meant to be tried.
    pub domain: Option<u64>,
    pub threads: usize,
    /// The position from which other sources go first.
    pub stale_from: u64,
}

impl Ordered {
    /// The rest of `inputs`, of which `taken` are gone.
    pub fn new(inputs: Enumeration, taken: u64) -> Ordered {
        let inputs = Arc::new(Mutex::new((inputs, taken)));
        Ordered { inputs, shard: None, domain: None, threads: 1, stale_from: u64::MAX }
    }

    pub fn position(&self) -> u64 {
        self.lock().1
    }

    fn lock(&self) -> MutexGuard<'_, (Enumeration, u64)> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Source for Ordered {
    fn fill(&mut self, batch: &mut Batch, most: usize) -> anyhow::Result<bool> {
        let (inputs, position) = &mut *self.lock();
        let own = inputs.filter(|_| Shard::includes(self.shard, std::mem::replace(position, *position + 1)));
        Ok(batch.take_from(own.map(|input| Candidate::new(input, Origin::Ordered)), most))
    }

    fn is_stale(&self) -> bool {
        self.position() >= self.stale_from
    }

    fn is_complete(&self) -> bool {
        self.lock().0.is_complete()
    }

    fn remaining(&self) -> Option<u64> {
        Some(self.domain?.saturating_sub(self.position()) / self.threads as u64)
    }
}
