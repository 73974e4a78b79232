//! Random inputs of every size, which lean towards those that gave new outputs or took long.

use std::time::Duration;

use judge_cases::Input;
use judge_generator::{Explorer, Space};

use super::Source;
use crate::engine::{Batch, Candidate, Evaluation};

pub struct Sampled<'a> {
    space: &'a Space,
    seed: u64,
    /// Where it follows time, made on first use, which a search of the whole domain never reaches.
    explorer: Option<Explorer>,
    follows_time: bool,
    /// Since the last batch was drawn.
    slowest: Option<(Duration, Input)>,
}

impl<'a> Sampled<'a> {
    /// Unless it `follows_time`, the order depends on the seed alone.
    pub fn new(space: &'a Space, seed: u64, follows_time: bool) -> Sampled<'a> {
        Sampled { space, seed, explorer: (!follows_time).then(|| space.explorer(seed)), follows_time, slowest: None }
    }
}

impl Source for Sampled<'_> {
    fn fill(&mut self, batch: &mut Batch, most: usize) -> anyhow::Result<bool> {
        let explorer = self.explorer.get_or_insert_with(|| self.space.explorer(self.seed));
        if let Some((time, input)) = self.slowest.take() {
            explorer.observe_time(&input, time);
        }
        Ok(batch.take_from(explorer.map(Candidate::generated), most))
    }

    fn observe(&mut self, Evaluation { candidate, execution, .. }: &Evaluation) {
        let Some(explorer) = &mut self.explorer else { return };
        if let Some(expected) = &candidate.expected {
            explorer.observe(&candidate.input, expected);
        }
        if let Some(time) = execution.as_ref().and_then(|execution| execution.time).filter(|_| self.follows_time)
            && self.slowest.as_ref().is_none_or(|(longest, _)| time > *longest)
        {
            self.slowest = Some((time, candidate.input.clone()));
        }
    }
}
