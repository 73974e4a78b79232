//! One thread's share of the judging: an answer's worker, with an oracle beside it.

use std::sync::atomic::Ordering;
use std::time::Duration;

use judge_cases::{Input, Verdict};

use super::{Check, Finding, is_large};
use crate::engine::referee::{Oracle, Trial};
use crate::run::worker::{Halt, Runnable, Worker};

/// How long a batch should take: long enough to hide the round trip, short enough to share the work evenly.
const BATCH_TIME: Duration = Duration::from_millis(4);
const LARGEST_BATCH: usize = 2048;

pub struct Lane<'a> {
    pub check: &'a Check<'a>,
    pub worker: Worker<'a>,
    pub oracle: Oracle<'a>,
    pub passed: u64,
    /// How many of those had an output that nothing could check.
    pub unchecked: u64,
    /// How many trials were left undone when the worker's allowance ran out.
    pub abandoned: u64,
    /// The slowest input since this was last taken, unless all were quick.
    pub laggard: Option<(Duration, Input)>,
}

/// A failure that has been seen once.
pub struct Suspect {
    pub finding: Finding,
    /// How many outcomes of its batch there were from its own to the last.
    pub from_end: usize,
}

impl<'a> Lane<'a> {
    pub fn new(check: &'a Check<'a>) -> Lane<'a> {
        Lane::running(check, &check.runnable)
    }

    pub fn running(check: &'a Check<'a>, runnable: &'a Runnable) -> Lane<'a> {
        let (worker, oracle) = (check.worker_for(runnable), check.task.referee.oracle());
        Lane { check, worker, oracle, passed: 0, unchecked: 0, abandoned: 0, laggard: None }
    }

    /// The CPU time of this thread and its workers.
    pub fn spent(&self) -> Duration {
        self.worker.spent + self.oracle.spent()
    }

    /// Runs prepared `trials` until one fails, or the worker's allowance runs out. Those not reached are left in it.
    pub fn first_suspect(
        &mut self,
        trials: &mut &[Trial],
        limit: impl Fn(&Trial) -> Duration,
    ) -> Result<Option<Suspect>, Halt> {
        while let Some(first) = trials.first().filter(|_| self.worker.spent <= self.worker.allowance) {
            let small = trials.iter().take_while(|trial| !is_large(&trial.input)).count();
            let outcomes = self.worker.run(&trials[..small.max(1)], limit(first))?;
            self.check.note_slowest(self.worker.slowest);
            if let Some((position, time)) = self.worker.laggard {
                for slowest in [&mut self.laggard, &mut *self.check.laggard()] {
                    if slowest.as_ref().is_none_or(|(longest, _)| time > *longest) {
                        *slowest = Some((time, trials[position].input.clone()));
                    }
                }
            }
            for (from_end, outcome) in (1..=outcomes.len()).rev().zip(outcomes) {
                let Some(trial) = trials.split_off_first() else { break };
                if let Some(flaw) = self.oracle.grade(trial, outcome)? {
                    let finding = Finding { trial: trial.clone(), flaw, after: Vec::new(), is_erratic: false };
                    return Ok(Some(Suspect { finding, from_end }));
                }
                self.count_passed(trial);
            }
        }
        Ok(None)
    }

    /// Runs `trials` until one is confirmed to fail. Afterwards they are the prepared ones.
    pub fn first_failure(&mut self, trials: &mut Vec<Trial>) -> Result<Option<Finding>, Halt> {
        self.oracle.prepare(trials)?;
        let (check, mut left) = (self.check, &trials[..]);
        loop {
            let before = left;
            let hasty = std::cell::Cell::new(false);
            let limit = |trial: &Trial| {
                let patience = check.patience(&trial.input);
                hasty.set(patience < check.time_limit() && check.would_be_a_hang(&trial.input));
                patience
            };
            let Some(suspect) = self.first_suspect(&mut left, limit)? else { break };
            let trial = suspect.finding.trial.clone();
            let is_late = suspect.finding.flaw.fault.verdict == Verdict::TimeLimit;
            if hasty.get() && is_late {
                if let Some(finding) = check.confirm_hang(suspect.finding)? {
                    return Ok(Some(finding));
                }
                check.is_patient.store(true, Ordering::Relaxed);
                left = &before[before.len() - left.len() - 1..];
            } else if let Some(finding) = check.confirm(suspect, &self.worker)? {
                return Ok(Some(finding));
            } else {
                check.is_patient.fetch_or(is_late, Ordering::Relaxed);
                self.count_passed(&trial);
                self.worker.restart();
            }
        }
        self.abandoned += left.len() as u64;
        Ok(None)
    }

    fn count_passed(&mut self, trial: &Trial) {
        self.passed += 1;
        self.unchecked += u64::from(!self.oracle.can_grade(trial));
    }
}

/// Sizes a stream's batches by what its cases have cost.
pub struct Pacer {
    pub batch: usize,
    pub spent: Duration,
    pub cases: u64,
    /// What a case cost in the last batch.
    pub cost: Duration,
}

impl Default for Pacer {
    fn default() -> Pacer {
        Pacer { batch: 8, spent: Duration::ZERO, cases: 0, cost: Duration::ZERO }
    }
}

impl Pacer {
    pub fn record(&mut self, cases: usize, took: Duration) {
        self.spent += took;
        self.cases += cases as u64;
        self.cost = took / cases.max(1) as u32;
        let fitting = BATCH_TIME.as_nanos() / self.cost.as_nanos().max(1);
        self.batch = (fitting as usize).clamp(1, LARGEST_BATCH.min(self.batch * 4));
    }
}
