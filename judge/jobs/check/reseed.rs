//! Looks for a smaller failure among further inputs of the user's generator, where the judge can make none itself.

use super::Check;
use crate::engine::source::{GeneratorFile, Mix};
use crate::engine::{Budget, Feed, Finding, Runner, Timeout};
use crate::policy::{RESEED_TIME, SEARCH_WALL_FACTOR};
use crate::run::fault::Halt;

impl Check<'_> {
    pub(super) fn reseeded(&self, mut best: Finding, runner: &mut Runner<'_>) -> Result<Finding, Halt> {
        let mut left = Some(Budget::time(RESEED_TIME, RESEED_TIME * SEARCH_WALL_FACTOR));
        while let Some(budget) =
            left.filter(|_| self.spec.space.is_none() && self.cases.is_none() && !best.is_timeout())
            && let Some(mut smaller) = GeneratorFile::counting(self.spec, self.task.options.seed, None)
        {
            smaller.bound = Some(self.spec.rank(&best.candidate.input));
            let mut feed = Feed::new(Mix::of(smaller), budget, Timeout::Adaptive);
            let Some(found) = runner.first_failure(&mut feed, |_, _| true)? else { break };
            (best, left) = (found, budget.after(feed.spent));
        }
        Ok(best)
    }
}
