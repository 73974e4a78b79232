//! Decides whether a failure that was seen once is the answer's fault, by running it again in a fresh process.

use std::time::Duration;

use judge_cases::{Input, Value, Verdict};

use super::shrink::SHRINKING;
use super::{Candidate, Engine, Evaluation, Feed, Flaw, Judgement, Runner, Timeout};
use crate::policy::SEQUENCE_WALL_TIME;
use crate::run::fault::{Cause, Halt};

/// A failure, and what it takes to see it.
#[derive(Clone, Debug)]
pub struct Finding {
    pub candidate: Candidate,
    pub flaw: Flaw,
    /// The calls that must come before it.
    pub after: Vec<Input>,
    /// Whether it was seen once and not again.
    pub is_erratic: bool,
}

impl Finding {
    pub fn new(candidate: Candidate, flaw: Flaw) -> Finding {
        Finding { candidate, flaw, after: Vec::new(), is_erratic: false }
    }

    /// The failure in `evaluation`, if there is one. It is yet to be confirmed.
    pub fn of(Evaluation { candidate, judgement, .. }: Evaluation) -> Option<Finding> {
        judgement.flaw().map(|flaw| Finding::new(candidate, flaw))
    }

    pub fn fails_alone(&self) -> bool {
        self.after.is_empty() && !self.is_erratic
    }

    pub fn is_timeout(&self) -> bool {
        self.flaw.fault.verdict == Verdict::TimeLimit
    }
}

impl Runner<'_> {
    /// Works through `feed` until a failure is confirmed, or `goes_on` says no between two batches.
    pub fn first_failure(
        &mut self,
        feed: &mut Feed<'_>,
        mut goes_on: impl FnMut(&Runner<'_>, &Feed<'_>) -> bool,
    ) -> Result<Option<Finding>, Halt> {
        while let Some(evaluation) = self.next(feed)? {
            if let Judgement::Wrong(_) = evaluation.judgement
                && let Some(calls_before) = evaluation.execution.as_ref().map(|execution| execution.calls_before)
                && let Some(seen) = Finding::of(evaluation)
            {
                let (is_timeout, is_checked) = (seen.is_timeout(), self.oracle.can_judge(&seen.candidate));
                if let Some(finding) = self.engine.confirm(seen, || self.executor.history(calls_before))? {
                    return Ok(Some(finding));
                }
                if is_timeout {
                    self.engine.timeouts.stop_shortening();
                }
                self.tally.passed += 1;
                self.tally.unchecked += u64::from(!is_checked);
                self.restart(feed);
            }
            if feed.is_between_batches() && !goes_on(self, feed) {
                break;
            }
        }
        Ok(None)
    }

    /// The next failure in `feed`, as it was seen.
    pub(super) fn next_failure(&mut self, feed: &mut Feed<'_>) -> Result<Option<Finding>, Halt> {
        std::iter::from_fn(|| self.next(feed).transpose())
            .find_map(|next| next.map(Finding::of).transpose())
            .transpose()
    }
}

impl Engine<'_> {
    /// The failure behind `seen`, which came after the calls in `history`; none if the answer is not to blame.
    fn confirm(&self, seen: Finding, history: impl FnOnce() -> Vec<Input>) -> Result<Option<Finding>, Halt> {
        tracing::debug!("confirming: {}", seen.flaw.fault);
        let keeps_its_input = seen.candidate.is_written() && self.harness.has_gaps();
        if seen.is_timeout() && self.timeouts.suspects_a_hang(&seen.candidate) && !keeps_its_input {
            // Shrinking under a short timeout first means that only one input has to use up the whole limit.
            let smallest = self.shrink(seen.clone(), &mut self.runner(), Timeout::Shortest, SHRINKING)?;
            let is_the_same = smallest.candidate.input == seen.candidate.input;
            return match self.alone(&smallest.candidate)? {
                None if !is_the_same => self.reproduce(&seen),
                finding => Ok(finding),
            };
        }
        // If it passes alone, earlier cases had only piled up memory, or the machine was busy.
        if seen.flaw.fault.is_over_a_limit() {
            return self.reproduce(&seen);
        }
        let turn = self.confirming.lock();
        if let Some(finding) = self.reproduce(&seen)? {
            return Ok(Some(finding));
        }
        drop(turn);
        let mut oracle = self.harness.oracle();
        if oracle.may_mislead(&seen) {
            return Ok(None);
        }
        if oracle.expected_afresh(&seen.candidate)? != seen.candidate.expected {
            Err(oracle.inconsistency(&seen.candidate.input))?;
        }
        let after = history();
        if let Some(flaw) = self.after(&after, &seen.candidate)? {
            return self.shortest_sequence(Finding { flaw, after, ..seen }).map(Some);
        }
        // A wrong output is wrong however rare, but a kill comes from outside.
        Ok((seen.flaw.fault.cause != Cause::Killed).then_some(Finding { is_erratic: true, ..seen }))
    }

    /// How the input of `seen` fails as the first call of a fresh process, if it does.
    pub fn reproduce(&self, seen: &Finding) -> Result<Option<Finding>, Halt> {
        match seen.flaw.fault.is_over_a_limit().then(|| self.unsanitized_runner()).flatten() {
            Some(unsanitized) => afresh(unsanitized, &seen.candidate),
            None => self.alone(&seen.candidate),
        }
    }

    /// The same for any `candidate`. Sanitizers find its crashes, but must not count against its limits.
    pub(super) fn alone(&self, candidate: &Candidate) -> Result<Option<Finding>, Halt> {
        let finding = afresh(self.runner(), candidate)?;
        let is_over_a_limit = finding.as_ref().is_some_and(|finding| finding.flaw.fault.is_over_a_limit());
        match is_over_a_limit.then(|| self.unsanitized_runner()).flatten() {
            Some(unsanitized) => afresh(unsanitized, candidate),
            None => Ok(finding),
        }
    }

    /// How `candidate` fails in a fresh process that has first had `earlier`, if it does.
    fn after(&self, earlier: &[Input], candidate: &Candidate) -> Result<Option<Flaw>, Halt> {
        let (mut runner, inputs) = (self.runner(), earlier.iter().map(Vec::as_slice).collect::<Vec<&[Value]>>());
        if inputs.is_empty()
            || runner.executor.execute(&inputs, self.timeouts.limit, Duration::MAX)?.len() < inputs.len()
        {
            return Ok(None);
        }
        let flaw = runner.next_failure(&mut Feed::of([candidate.clone()], Timeout::Limit))?.map(|finding| finding.flaw);
        Ok(flaw.filter(|flaw| !flaw.fault.is_over_a_limit()))
    }

    /// Drops ever smaller runs of the earlier calls while the failure stays.
    fn shortest_sequence(&self, mut finding: Finding) -> Result<Finding, Halt> {
        let deadline = self.harness.now() + SEQUENCE_WALL_TIME;
        let (mut run, mut start) = (finding.after.len().div_ceil(2), 0);
        while finding.after.len() > 1 && self.harness.now() < deadline {
            if start >= finding.after.len() {
                if run == 1 {
                    break;
                }
                (run, start) = (run.div_ceil(2), 0);
            }
            let end = finding.after.len().min(start + run);
            let shorter = [&finding.after[..start], &finding.after[end..]].concat();
            match self.after(&shorter, &finding.candidate)? {
                Some(flaw) => (finding.after, finding.flaw) = (shorter, flaw),
                None => start = end,
            }
        }
        Ok(finding)
    }
}

/// Asks a fresh runner's oracle again too, since earlier calls of a reference may have spoilt the expected output.
fn afresh(mut runner: Runner<'_>, candidate: &Candidate) -> Result<Option<Finding>, Halt> {
    let expected = runner.oracle.expected_afresh(candidate)?;
    runner.next_failure(&mut Feed::of([Candidate { expected, ..candidate.clone() }], Timeout::Limit))
}
