//! Finds the cases on which one wrong answer fails.

use std::time::Duration;

use judge_cases::Verdict;
use judge_generator::rank;

use super::Member;
use super::suspect::Suspect;
use crate::engine::referee::{BATCH_ELEMENTS, Flaw, Oracle, Referee, Trial, elements};
use crate::run::stdio::write_output;
use crate::run::worker::{Halt, Outcome, Worker};

/// Batches start small, since most wrong answers fail early and some are slow, and grow to this.
const LARGEST_BATCH: usize = 256;

/// A case on which a suspect fails even as the first case of a fresh process, as other judges would run it.
#[derive(Clone, Debug)]
pub struct Catch {
    pub position: usize,
    pub flaw: Flaw,
}

/// One suspect at work.
pub struct Run<'a> {
    pub referee: &'a Referee<'a>,
    pub suspect: &'a Suspect,
    pub oracle: Oracle<'a>,
    pub worker: Worker<'a>,
    batch: usize,
}

impl<'a> Run<'a> {
    pub fn new(referee: &'a Referee<'a>, suspect: &'a Suspect) -> Run<'a> {
        let worker = Worker::new(&referee.host.sandbox, &suspect.runnable);
        Run { referee, suspect, oracle: referee.oracle(), worker, batch: 2 }
    }

    /// The smallest of `members` that catches the suspect.
    pub fn smallest_catch(&mut self, members: &[Member]) -> anyhow::Result<Option<Catch>> {
        Ok(self.catches_by_size(members, |_| true)?.pop())
    }

    /// As [`Run::catches`], trying the smallest of `members` first.
    pub fn catches_by_size(
        &mut self,
        members: &[Member],
        are_enough: impl Fn(&[Catch]) -> bool,
    ) -> anyhow::Result<Vec<Catch>> {
        let mut order: Vec<usize> = (0..members.len()).collect();
        order.sort_by_cached_key(|&position| rank(&members[position].trial.input));
        let catches = self.catches(order.iter().map(|&position| &members[position].trial), are_enough)?;
        Ok(catches.into_iter().map(|catch| Catch { position: order[catch.position], ..catch }).collect())
    }

    /// The catches among prepared `trials`, in order, until they `are_enough` or the worker's allowance runs out.
    pub fn catches<'t>(
        &mut self,
        trials: impl IntoIterator<Item = &'t Trial>,
        are_enough: impl Fn(&[Catch]) -> bool,
    ) -> anyhow::Result<Vec<Catch>> {
        let trials: Vec<&Trial> = trials.into_iter().collect();
        let (mut catches, mut position) = (Vec::new(), 0);
        while position < trials.len() && self.worker.spent <= self.worker.allowance {
            for outcome in self.run_batch(&trials[position..])? {
                if let Some(flaw) = self.confirmed_flaw(trials[position], outcome)? {
                    catches.push(Catch { position, flaw });
                    if are_enough(&catches) {
                        return Ok(catches);
                    }
                }
                position += 1;
            }
        }
        Ok(catches)
    }

    /// The outcomes of the first few of `trials`.
    fn run_batch(&mut self, trials: &[&Trial]) -> anyhow::Result<Vec<Outcome>> {
        let weight = |trial: &Trial| elements(&trial.input) + elements(trial.expected.as_slice());
        let held = trials.iter().take(self.batch).scan(0, |held, trial| {
            *held += weight(trial);
            (*held <= BATCH_ELEMENTS).then_some(())
        });
        let batch = &trials[..held.count().max(1)];
        self.batch = LARGEST_BATCH.min(self.batch * 2);
        self.worker.run(batch, self.time_limit()).map_err(|halt| self.unusable(halt))
    }

    fn confirmed_flaw(&mut self, trial: &Trial, outcome: Outcome) -> anyhow::Result<Option<Flaw>> {
        if self.oracle.grade(trial, outcome)?.is_none_or(|flaw| self.is_hidden(&flaw, trial)) {
            return Ok(None);
        }
        let mut fresh = Worker::new(&self.referee.host.sandbox, &self.suspect.runnable);
        let outcome = fresh.run_one(&trial.input, self.time_limit()).map_err(|halt| self.unusable(halt))?;
        match self.oracle.grade(trial, outcome)? {
            Some(Flaw { fault, .. }) if fault.verdict == Verdict::Error => Err(self.unusable(Halt::Unloadable(fault))),
            flaw => Ok(flaw),
        }
    }

    fn is_hidden(&self, flaw: &Flaw, trial: &Trial) -> bool {
        let outputs = flaw.actual.as_ref().zip(trial.expected.as_ref()).filter(|_| self.suspect.prints_words);
        outputs.is_some_and(|(actual, expected)| {
            write_output(actual).split_whitespace().eq(write_output(expected).split_whitespace())
        })
    }

    fn time_limit(&self) -> Duration {
        self.suspect.runnable.limits.time
    }

    fn unusable(&self, halt: Halt) -> anyhow::Error {
        halt.into_error().context(format!("{} cannot be run", self.suspect.name))
    }
}
