//! From a confirmed failure to the smallest one.

use judge_cases::Input;
use judge_generator::Probe;

use super::source::Mix;
use super::{Budget, Candidate, Engine, Feed, Finding, Runner, Timeout};
use crate::policy::{self, LARGEST_BATCH, MOST_SMALLER_INPUTS, RESAMPLE_TIME, RESAMPLED_SIZES, SHRINK_WALL_TIME};
use crate::run::fault::Halt;

pub(super) const SHRINKING: Budget = Budget::time(policy::SHRINK_TIME, SHRINK_WALL_TIME);

impl Engine<'_> {
    /// Shrinks `found`, then tries still smaller inputs, in order and at random.
    pub fn smallest(&self, found: Finding, runner: &mut Runner<'_>) -> Result<Finding, Halt> {
        let Some(space) = self.space.as_ref().filter(|_| found.fails_alone()) else { return Ok(found) };
        let mut best = self.shrunk(found, runner, Timeout::Adaptive, SHRINKING)?;
        let bound = space.rank(&best.candidate.input);
        if let Some(first) = sweep(space.enumerate().take_while(|input| space.rank(input) < bound), runner, SHRINKING)?
        {
            return Ok(first);
        }
        // Lists are not enumerated whole, and shrinking them often stops at a local minimum.
        let began = runner.meter();
        while let Some(left) = Budget::time(RESAMPLE_TIME, SHRINK_WALL_TIME).after(runner.meter() - began)
            && !best.is_timeout()
            && RESAMPLED_SIZES.contains(&best.candidate.elements)
            && let Some(smaller) = sweep(space.smaller_samples(&best.candidate.input), runner, left)?
        {
            best = self.shrunk(smaller, runner, Timeout::Adaptive, SHRINKING)?;
        }
        Ok(best)
    }

    /// `found` shrunk, if the result fails alone too. A timeout stays as it is: each step would cost a whole limit.
    ///
    /// Under [`Timeout::Limit`], any limit ends the shrinking, since an input that only just breaks one here might
    /// pass on another judge.
    pub fn shrunk(
        &self,
        found: Finding,
        runner: &mut Runner<'_>,
        timeout: Timeout,
        budget: Budget,
    ) -> Result<Finding, Halt> {
        if found.is_timeout() || timeout == Timeout::Limit && found.flaw.fault.is_over_a_limit() {
            return Ok(found);
        }
        let shrunk = self.shrink(found.clone(), runner, timeout, budget)?.candidate;
        Ok(if shrunk.input == found.candidate.input { found } else { self.alone(&shrunk)?.unwrap_or(found) })
    }

    /// The smallest input seen to fail. Timing out counts only if `found` did so. Each step is a batch of `budget`.
    pub(super) fn shrink(
        &self,
        found: Finding,
        runner: &mut Runner<'_>,
        timeout: Timeout,
        budget: Budget,
    ) -> Result<Finding, Halt> {
        let Some(space) = &self.space else { return Ok(found) };
        let (is_hang, began, mut steps) = (found.is_timeout(), runner.meter(), 0);
        let (mut best, mut halt) = (found.clone(), None);
        space.shrink(found.candidate.input, &mut |inputs| {
            let Some(left) = budget.after(Budget { batches: steps, ..runner.meter() - began }) else {
                return Probe::Stop;
            };
            steps += 1;
            let mix = Mix::by_turns(LARGEST_BATCH).with(1, inputs.iter().cloned().map(Candidate::generated));
            let mut feed = Feed::new(mix, Budget::time(left.cpu, left.wall), timeout);
            while let Ok(failure) = runner.next_failure(&mut feed).map_err(|error| halt = Some(error)) {
                match failure {
                    None => return Probe::Passes,
                    Some(seen) if timeout == Timeout::Limit && seen.flaw.fault.is_over_a_limit() => break,
                    Some(seen) if seen.is_timeout() && !is_hang => {}
                    Some(seen) => {
                        best = seen;
                        return inputs
                            .iter()
                            .position(|it| *it == best.candidate.input)
                            .map_or(Probe::Stop, Probe::Fails);
                    }
                }
            }
            Probe::Stop
        });
        halt.map_or(Ok(best), Err)
    }
}

/// The first of `inputs` to fail, if it does so alone and `budget` reaches it.
fn sweep(
    inputs: impl Iterator<Item = Input>,
    runner: &mut Runner<'_>,
    budget: Budget,
) -> Result<Option<Finding>, Halt> {
    let mix = Mix::of(inputs.take(MOST_SMALLER_INPUTS).map(Candidate::generated));
    let found = runner.first_failure(&mut Feed::new(mix, budget, Timeout::Adaptive), |_, _| true)?;
    Ok(found.filter(Finding::fails_alone))
}
