//! Random inputs of every size, which lean towards those that gave new outputs or took long.

use std::time::Duration;

use judge_cases::Input;
use judge_generator::{Explorer, Space};

use super::Source;
use crate::engine::{Batch, Candidate, Evaluation};

/// Which samples to give.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sizes {
    /// In an order that depends on the seed alone.
    All,
    Short,
    /// These follow the answer's times.
    Long,
}

pub struct Sampled<'a> {
    space: &'a Space,
    seed: u64,
    /// For short or long ones, made on first use, which a search of the whole domain never reaches.
    explorer: Option<Explorer>,
    sizes: Sizes,
    /// Since the last batch was drawn.
    slowest: Option<(Duration, Input)>,
}

impl<'a> Sampled<'a> {
    pub fn new(space: &'a Space, seed: u64, sizes: Sizes) -> Sampled<'a> {
        Sampled { space, seed, explorer: (sizes == Sizes::All).then(|| space.explorer(seed)), sizes, slowest: None }
    }
}

impl Source for Sampled<'_> {
    fn fill(&mut self, batch: &mut Batch, most: usize) -> anyhow::Result<bool> {
        let is_long = self.sizes == Sizes::Long;
        let explorer = self.explorer.get_or_insert_with(|| self.space.explorer(self.seed).keeping_to(is_long));
        if let Some((time, input)) = self.slowest.take() {
            explorer.observe_time(&input, time);
        }
        Ok(batch.take_from(explorer.map(Candidate::generated), most))
    }

    fn observe(&mut self, Evaluation { candidate, execution, .. }: &Evaluation) {
        let Some(explorer) = &mut self.explorer else { return };
        if let Some(expected) = candidate.expected.as_ref().filter(|_| self.sizes != Sizes::Long) {
            explorer.observe(&candidate.input, expected);
        }
        if let Some(time) =
            execution.as_ref().and_then(|execution| execution.time).filter(|_| self.sizes == Sizes::Long)
            && self.slowest.as_ref().is_none_or(|(longest, _)| time > *longest)
        {
            self.slowest = Some((time, candidate.input.clone()));
        }
    }
}
