//! From a confirmed failure to the smallest one.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use judge_cases::{Input, Verdict};
use judge_generator::{Probe, rank};

use super::lane::{Lane, Pacer};
use super::{Check, Finding};
use crate::engine::referee::{Trial, elements, fill};
use crate::run::worker::Halt;

/// The CPU time for shrinking, and again for the sweep.
const ALLOWANCE: Duration = Duration::from_millis(2000);
/// The wall time after which either stops all the same, since starting workers and sleeping use no allowance.
const LONGEST: Duration = Duration::from_secs(8);
const MOST_SWEPT: u64 = 100_000;
/// The CPU time for random inputs smaller than the shrunk one, and the numbers of elements at which that pays.
const SECOND_LOOK: Duration = Duration::from_millis(500);
const WORTH_A_SECOND_LOOK: RangeInclusive<usize> = 5..=300;

impl Check<'_> {
    /// Shrinks `found`, then tries still smaller inputs, in order and at random.
    pub(super) fn smallest(&self, found: Finding, lane: &mut Lane<'_>) -> Result<Finding, Halt> {
        if !self.may_shrink() || !found.after.is_empty() || found.is_erratic {
            return Ok(found);
        }
        let Some(space) = &self.space else { return Ok(found) };
        let mut best = self.shrunk(found, lane)?;
        let bound = rank(&best.trial.input);
        if let Some(smallest) = sweep(space.enumerate().take_while(|input| rank(input) < bound), lane, ALLOWANCE)? {
            return Ok(smallest);
        }
        // Lists are not enumerated whole, and shrinking them often stops at a local minimum.
        let end = lane.spent() + SECOND_LOOK;
        while let Some(left) = end.checked_sub(lane.spent())
            && best.is_shrinkable()
            && WORTH_A_SECOND_LOOK.contains(&elements(&best.trial.input))
            && let Some(smaller) = sweep(space.smaller_samples(&best.trial.input), lane, left)?
        {
            best = self.shrunk(smaller, lane)?;
        }
        Ok(best)
    }

    /// `found` shrunk, if the result fails alone too.
    fn shrunk(&self, found: Finding, lane: &mut Lane<'_>) -> Result<Finding, Halt> {
        if !found.is_shrinkable() {
            return Ok(found);
        }
        lane.worker.allowance = Duration::MAX;
        let shrunk = self.shrink(found.clone(), lane, self.patience(&found.trial.input))?;
        Ok(if shrunk.trial.input == found.trial.input { found } else { self.alone(&shrunk.trial)?.unwrap_or(found) })
    }

    /// The smallest input found that fails within `limit`. Running out of time counts only if `found` did so.
    pub(super) fn shrink(&self, found: Finding, lane: &mut Lane<'_>, limit: Duration) -> Result<Finding, Halt> {
        let Some(space) = &self.space else { return Ok(found) };
        let is_hang = found.flaw.fault.verdict == Verdict::TimeLimit;
        let (started, spent_before) = (Instant::now(), lane.spent());
        let mut best = Ok(found.clone());
        space.shrink(found.trial.input, &mut |candidates: &[Input]| {
            if lane.spent() - spent_before > ALLOWANCE || started.elapsed() > LONGEST {
                return Probe::Stop;
            }
            match first_failing(lane, candidates, limit, is_hang) {
                Ok(None) => Probe::Passes,
                Ok(Some(finding)) => {
                    let position = candidates.iter().position(|candidate| *candidate == finding.trial.input);
                    best = Ok(finding);
                    position.map_or(Probe::Stop, Probe::Fails)
                }
                Err(halt) => {
                    best = Err(halt);
                    Probe::Stop
                }
            }
        });
        best
    }
}

/// The first of `inputs` that fails by itself, as far as `allowance` reaches.
fn sweep(
    inputs: impl Iterator<Item = Input>,
    lane: &mut Lane<'_>,
    allowance: Duration,
) -> Result<Option<Finding>, Halt> {
    let (started, mut inputs, mut pacer, mut batch) = (Instant::now(), inputs.fuse(), Pacer::default(), Vec::new());
    lane.worker.allowance = lane.worker.spent + allowance;
    while pacer.spent < allowance && pacer.cases < MOST_SWEPT && started.elapsed() < LONGEST {
        let before = lane.spent();
        batch.clear();
        fill(&mut batch, &mut inputs, pacer.batch);
        let size = batch.len();
        if size == 0 {
            break;
        }
        if let Some(finding) = lane.first_failure(&mut batch)? {
            return Ok(Some(finding).filter(|finding| finding.after.is_empty() && !finding.is_erratic));
        }
        pacer.record(size, lane.spent() - before);
    }
    Ok(None)
}

fn first_failing(
    lane: &mut Lane<'_>,
    candidates: &[Input],
    limit: Duration,
    is_hang: bool,
) -> Result<Option<Finding>, Halt> {
    let mut trials = candidates.iter().cloned().map(Trial::generated).collect();
    lane.oracle.prepare(&mut trials)?;
    let mut left = &trials[..];
    while let Some(suspect) = lane.first_suspect(&mut left, |_| limit)? {
        if is_hang || suspect.finding.flaw.fault.verdict != Verdict::TimeLimit {
            return Ok(Some(suspect.finding));
        }
    }
    Ok(None)
}
