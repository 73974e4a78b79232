//! The inputs that a guide proposes.

use std::collections::VecDeque;
use std::time::Duration;

use judge_cases::Input;
use judge_generator::Space;
use judge_generator::guide::{Guide, Proposal, Technique};

use super::Source;
use crate::engine::laboratory::Laboratory;
use crate::engine::{Batch, Candidate, Origin, Spec, Target};
use crate::policy::BATCH_ELEMENTS;
use crate::report::units::{counted, time};

pub struct Guided<'a> {
    spec: &'a Spec<'a>,
    guide: Guide,
    lab: Laboratory<'a>,
    waiting: VecDeque<Proposal>,
    rounds: u64,
    proposed: u64,
}

impl<'a> Guided<'a> {
    /// It ends once its own processes have used the `allowance`.
    pub fn new(target: &'a Target<'a>, space: &Space, technique: Technique, seed: u64, allowance: Duration) -> Self {
        let (guide, lab) = (space.guide(technique, target.sources(), seed), Laboratory::new(target, allowance));
        Guided { spec: target.spec, guide, lab, waiting: VecDeque::new(), rounds: 0, proposed: 0 }
    }

    /// The input that costs the answer most, as far as so many `rounds` find out.
    pub fn worst(mut self, rounds: usize) -> Option<Input> {
        _ = (0..rounds).try_for_each(|_| self.guide.round(&mut self.lab).map(drop));
        self.guide.worst()
    }
}

impl Source for Guided<'_> {
    fn fill(&mut self, batch: &mut Batch, most: usize) -> anyhow::Result<bool> {
        if self.waiting.is_empty() {
            let Some(proposals) = self.guide.round(&mut self.lab) else {
                self.lab.close();
                return Ok(false);
            };
            (self.rounds, self.proposed) = (self.rounds + 1, self.proposed + proposals.len() as u64);
            self.waiting = proposals.into();
        }
        let candidate = |Proposal { input, lead, expected }| {
            let candidate = Candidate::new(input, Origin::Guided(lead)).expecting(expected);
            if candidate.elements > BATCH_ELEMENTS / 10 {
                tracing::debug!("proposed for {lead:?}: {}", self.spec.describe(&candidate.input));
            }
            candidate
        };
        batch.take_from(std::iter::from_fn(|| self.waiting.pop_front()).map(candidate), most);
        Ok(true)
    }

    fn spent(&self) -> Duration {
        self.lab.spent
    }
}

impl Drop for Guided<'_> {
    fn drop(&mut self) {
        let (proposed, rounds) = (counted(self.proposed, "input"), counted(self.rounds, "round"));
        tracing::debug!(
            "{:?} proposed {proposed} in {rounds}, whose runs took {}",
            self.guide.technique(),
            time(self.lab.spent)
        );
    }
}
