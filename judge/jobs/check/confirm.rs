//! Decides whether a failure that was seen once is the answer's fault, by running it again in a fresh worker.

use std::time::{Duration, Instant};

use judge_cases::{Input, Verdict};

use super::lane::{Lane, Suspect};
use super::{Check, Finding, LEAST_PATIENCE};
use crate::engine::referee::{Flaw, Trial};
use crate::run::fault::Cause;
use crate::run::worker::{Halt, Runnable, Worker};

/// How long to look for a shorter sequence of calls.
const SEQUENCE_TIME: Duration = Duration::from_secs(10);

impl Check<'_> {
    /// The failure behind `suspect`, which `worker` has just produced; none if the answer is not to blame.
    pub(super) fn confirm(&self, suspect: Suspect, worker: &Worker<'_>) -> Result<Option<Finding>, Halt> {
        let Suspect { finding: seen, from_end } = suspect;
        if seen.flaw.fault.is_over_a_limit() {
            // If it passes alone, earlier cases had only piled up memory, or the machine was busy.
            return self.alone_on(self.plain_runnable().unwrap_or(&self.runnable), &seen.trial);
        }
        let turn = self.confirming.lock();
        if let Some(finding) = self.alone(&seen.trial)? {
            return Ok(Some(finding));
        }
        drop(turn);
        if self.task.referee.has_file_reference() && self.expected_afresh(&seen.trial)?.expected != seen.trial.expected
        {
            let input =
                judge_cases::text::shorten(&self.runnable.signature.describe(&seen.trial.input), 200).into_owned();
            return Err(
                anyhow::anyhow!("the reference gives different outputs for {input} from one call to another").into()
            );
        }
        let earlier = worker.earlier_inputs(from_end);
        if let Some(flaw) = self.after(&earlier, &seen.trial)? {
            return self.shortest_sequence(Finding { flaw, after: earlier, ..seen }).map(Some);
        }
        // A wrong output is wrong however rare, but a kill comes from outside.
        let was_killed = seen.flaw.fault.cause == Cause::Killed;
        Ok((!was_killed).then_some(Finding { is_erratic: true, ..seen }))
    }

    /// Shrinks a suspected hang under a short limit, then gives the result the real one. None if it is merely slow.
    pub(super) fn confirm_hang(&self, seen: Finding) -> Result<Option<Finding>, Halt> {
        if seen.trial.is_given && !self.task.referee.gaps.is_empty() {
            return self.alone(&seen.trial);
        }
        let smallest = self.shrink(seen, &mut Lane::new(self), LEAST_PATIENCE)?;
        self.alone(&smallest.trial)
    }

    /// How `trial` fails as the first case of a fresh worker, if it does. Limits are judged without sanitizers.
    pub(super) fn alone(&self, trial: &Trial) -> Result<Option<Finding>, Halt> {
        let finding = self.alone_on(&self.runnable, trial)?;
        let is_over_a_limit = finding.as_ref().is_some_and(|finding| finding.flaw.fault.is_over_a_limit());
        match is_over_a_limit.then(|| self.plain_runnable()).flatten() {
            Some(plain) => self.alone_on(plain, trial),
            None => Ok(finding),
        }
    }

    fn alone_on(&self, runnable: &Runnable, trial: &Trial) -> Result<Option<Finding>, Halt> {
        let trial = self.expected_afresh(trial)?;
        let mut lane = Lane::running(self, runnable);
        let suspect = lane.first_suspect(&mut &[trial][..], |_| self.time_limit())?;
        Ok(suspect.map(|suspect| suspect.finding))
    }

    /// `trial` with an expected output that no earlier call of the reference can have spoilt.
    fn expected_afresh(&self, trial: &Trial) -> anyhow::Result<Trial> {
        if trial.is_given || trial.expected.is_none() || !self.task.referee.has_file_reference() {
            return Ok(trial.clone());
        }
        let mut trials = vec![Trial { is_given: true, ..Trial::generated(trial.input.clone()) }];
        self.task.referee.oracle().prepare(&mut trials)?;
        Ok(Trial { expected: trials.pop().and_then(|fresh| fresh.expected), ..trial.clone() })
    }

    /// How `trial` fails in a fresh worker that has first had `earlier`, if it does.
    fn after(&self, earlier: &[Input], trial: &Trial) -> Result<Option<Flaw>, Halt> {
        let mut lane = Lane::new(self);
        if earlier.is_empty() || lane.worker.run(earlier, self.time_limit())?.len() < earlier.len() {
            return Ok(None);
        }
        let suspect = lane.first_suspect(&mut &[trial.clone()][..], |_| self.time_limit())?;
        Ok(suspect.map(|suspect| suspect.finding.flaw).filter(|flaw| !flaw.fault.is_over_a_limit()))
    }

    /// Drops ever smaller runs of the earlier calls while the failure stays.
    fn shortest_sequence(&self, mut finding: Finding) -> Result<Finding, Halt> {
        let started = Instant::now();
        let mut run = finding.after.len().div_ceil(2);
        let mut start = 0;
        while finding.after.len() > 1 && started.elapsed() < SEQUENCE_TIME {
            if start >= finding.after.len() {
                if run == 1 {
                    break;
                }
                (run, start) = (run.div_ceil(2), 0);
            }
            let end = finding.after.len().min(start + run);
            let shorter = [&finding.after[..start], &finding.after[end..]].concat();
            match self.after(&shorter, &finding.trial)? {
                Some(flaw) => (finding.after, finding.flaw) = (shorter, flaw),
                None => start = end,
            }
        }
        Ok(finding)
    }
}

impl Finding {
    /// Whether a smaller input could be found by trying some.
    pub(super) fn is_shrinkable(&self) -> bool {
        self.after.is_empty() && !self.is_erratic && self.flaw.fault.verdict != Verdict::TimeLimit
    }
}
