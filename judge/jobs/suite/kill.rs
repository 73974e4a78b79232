//! Searches for a case that catches a wrong answer. The order of the search depends only on the seed.

use std::time::Duration;

use judge_cases::Input;
use judge_generator::guide::Technique;

use super::wrong::{WrongAnswer, next_catch};
use crate::engine::source::{GeneratorFile, Guided, Mix, Ordered, Sampled, Sizes};
use crate::engine::{Budget, Engine, Feed, Finding, Tally, Timeout};
use crate::policy::{KILL_BATCH, KILL_BATCHES, KILL_ROUNDS, KILL_SHRINK_STEPS, WORST_ROUNDS};
use crate::run::fault::Halt;

/// How a search ended.
pub(super) enum Kill {
    Found(Box<Finding>),
    /// The answer is right on every valid input.
    Impossible,
    /// The answer passed this many inputs.
    Missed(u64),
}

impl WrongAnswer<'_> {
    /// Searches until it has tried a fixed number of inputs, or gives up after `cpu`; first blindly, then with guides.
    pub(super) fn kill(&self, seed: u64, cpu: Duration) -> anyhow::Result<Kill> {
        self.search(seed, Budget { cpu, batches: KILL_BATCHES, ..Budget::UNLIMITED })
            .map_err(|halt| self.unusable(halt))
    }

    /// The input on which it works hardest, where its steps can be counted.
    pub(super) fn worst(&self, seed: u64, cpu: Duration) -> Option<Input> {
        let space = self.target.space().filter(|_| self.target.spec.gaps.is_empty())?;
        Guided::new(&self.target, &space, Technique::Growth, seed, cpu).worst(WORST_ROUNDS)
    }

    fn search(&self, seed: u64, budget: Budget) -> Result<Kill, Halt> {
        let (spec, engine) = (self.target.spec, Engine::new(&self.target, self.target.space()));
        let Some(space) = &engine.space else { return Ok(Kill::Missed(0)) };
        let samples = GeneratorFile::beside(Sampled::new(space, seed, Sizes::All), spec, seed);
        let mix = Mix::by_turns(KILL_BATCH).with(1, Ordered::new(space.enumerate(), 0)).with(1, samples);
        let (mut runner, mut feed) = (engine.runner(), Feed::new(mix, budget, Timeout::Limit));
        let mut catch = next_catch(&engine, &mut runner, &mut feed)?;
        if catch.is_none() && !feed.is_complete() {
            let is_wanted = |technique| !matches!(technique, Technique::Flooding | Technique::Lengthening);
            let guides = self.target.guides(Mix::by_turns(KILL_BATCH), space, is_wanted, seed, budget.cpu);
            let rounds = Budget { batches: KILL_ROUNDS, ..budget };
            catch = next_catch(&engine, &mut runner, &mut Feed::new(guides, rounds, Timeout::Limit))?;
        }
        let Some((_, found)) = catch else {
            let Tally { passed, unchecked, beyond_reference, reference_overflows, .. } = runner.tally;
            let is_thorough =
                feed.is_complete() && spec.gaps.is_empty() && unchecked + beyond_reference + reference_overflows == 0;
            return Ok(if is_thorough { Kill::Impossible } else { Kill::Missed(passed) });
        };
        let steps = Budget { batches: KILL_SHRINK_STEPS, ..Budget::UNLIMITED };
        Ok(Kill::Found(Box::new(engine.shrunk(found, &mut runner, Timeout::Limit, steps)?)))
    }
}
