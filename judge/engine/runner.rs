//! The one loop: draws candidates, has them prepared, executed and judged, and hands out the evaluations.

use std::collections::VecDeque;
use std::sync::PoisonError;
use std::time::Duration;

use judge_cases::{Value, Verdict};

use super::source::{Mix, Source};
use super::{Batch, Budget, Candidate, Engine, Evaluation, Finding, Flaw, Judgement, Oracle, Spared, Status, Timeout};
use crate::policy::SLOW_BATCH_TIME;
use crate::report::units::counted;
use crate::run::executor::{Execution, Executor, Outcome};
use crate::run::fault::Halt;

/// One thread's executor and oracle.
pub struct Runner<'a> {
    pub(super) engine: &'a Engine<'a>,
    pub executor: Box<dyn Executor + 'a>,
    pub oracle: Box<dyn Oracle + 'a>,
    pub tally: Tally,
}

/// What has become of the candidates that did not fail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, derive_more::Add, derive_more::Sum)]
pub struct Tally {
    pub passed: u64,
    /// How many of those had an output that nothing could check.
    pub unchecked: u64,
    /// And how many had one such as `2.0`, where an integer is due.
    pub floats: u64,
    pub reference_failures: u64,
    pub reference_overflows: u64,
    pub beyond_reference: u64,
    pub beyond_assumption: u64,
    pub suspects: u64,
    pub spared: u64,
    /// Those that a validator or an assumption ruled out.
    pub invalid: u64,
}

impl Tally {
    pub fn count_dropped(&mut self, status: Status) {
        self.reference_failures += u64::from(status == Status::ReferenceFailed);
        self.reference_overflows += u64::from(status == Status::ReferenceOverflowed);
        self.beyond_reference += u64::from(status == Status::BeyondReference);
        self.beyond_assumption += u64::from(status == Status::BeyondAssumption);
        self.suspects += u64::from(status == Status::Suspect);
        self.spared += u64::from(status == Status::Spared);
        self.invalid += u64::from(status == Status::Invalid);
    }

    /// What a user should know of the inputs that promises and assumptions kept out.
    pub fn left_out(self) -> impl Iterator<Item = String> {
        let notes = [
            (self.suspects, "that may break a promise about the result had to be left out."),
            (self.spared, "had to be left out of its check, for lack of time; judge check leaves out none."),
            (self.beyond_assumption, "had to be left out, since the assumption is too slow for that size."),
        ];
        notes
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, why)| format!("{} {why}", counted(count, "input")))
    }
}

/// The candidates that a runner is to work through, with the budget for them.
pub struct Feed<'a> {
    mix: Mix<'a>,
    budget: Budget,
    timeout: Timeout,
    /// On the batches that are done.
    pub spent: Budget,
    /// How much more of slow batches' time may go uncharged.
    forgiven: Duration,
    /// The meter's readings when the batch in hand was begun, and when it was ready to run.
    began: Budget,
    prepared: Budget,
    waiting: VecDeque<Candidate>,
    /// Those of the first waiting candidates.
    executions: std::vec::IntoIter<Execution>,
}

impl<'a> Feed<'a> {
    pub fn new(mix: Mix<'a>, budget: Budget, timeout: Timeout) -> Feed<'a> {
        let (spent, forgiven, began, prepared, waiting, executions) = Default::default();
        Feed { mix, budget, timeout, spent, forgiven, began, prepared, waiting, executions }
    }

    /// The same, but one slow input, or a few, cannot use the budget up before the other sources have had their shares.
    pub fn forgiving(self, forgiven: Duration) -> Feed<'a> {
        Feed { forgiven, ..self }
    }

    /// All of `candidates`, in order.
    pub fn of(candidates: impl IntoIterator<Item = Candidate> + 'a, timeout: Timeout) -> Feed<'a> {
        Feed::new(Mix::of(candidates.into_iter()), Budget::UNLIMITED, timeout)
    }

    /// Whether every candidate drawn so far has been evaluated.
    pub fn is_between_batches(&self) -> bool {
        self.waiting.is_empty()
    }

    /// From 0 to 1.
    pub fn share_spent(&self) -> f64 {
        self.spent.cpu.div_duration_f64(self.budget.cpu)
    }

    /// Whether every valid input has been evaluated.
    pub fn is_complete(&self) -> bool {
        self.is_between_batches() && self.mix.is_complete()
    }
}

impl Runner<'_> {
    /// The next evaluation, in the order drawn; none once `feed` has no candidates or no budget left.
    #[inline(always)] // Moving an evaluation from frame to frame costs as much as judging it.
    pub fn next(&mut self, feed: &mut Feed<'_>) -> Result<Option<Evaluation>, Halt> {
        if feed.executions.len() == 0 && !self.advance(feed)? {
            return Ok(None);
        }
        let Some(candidate) = feed.waiting.pop_front() else { return Ok(None) };
        let execution = if candidate.is_dropped() { None } else { feed.executions.next() };
        let judgement = self.judge(&candidate, execution.as_ref())?;
        let evaluation = Evaluation { candidate, execution, judgement };
        feed.mix.observe(&evaluation);
        if feed.is_between_batches() {
            self.end_batch(feed);
        }
        Ok(Some(evaluation))
    }

    /// Draws and executes until the first waiting candidate can be judged; false if none ever can.
    fn advance(&mut self, feed: &mut Feed<'_>) -> Result<bool, Halt> {
        while feed.executions.len() == 0 && !feed.waiting.front().is_some_and(Candidate::is_dropped) {
            let now = self.meter_with(feed);
            if feed.is_between_batches() {
                (feed.began, feed.prepared) = (now, now);
            }
            // What a slow reference has prepared is run all the same.
            let left = feed.budget.after(feed.spent + (now - feed.prepared));
            let is_owed = !feed.is_between_batches() && self.executor.has_a_fault_to_pin();
            let Some(left) = left.or(is_owed.then_some(Budget::UNLIMITED)) else { return Ok(false) };
            if !feed.is_between_batches() {
                self.execute(feed, left.cpu)?;
            } else if !self.draw(feed, left.cpu)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Starts the answer afresh, so that what it has left behind cannot spoil the rest of `feed`.
    pub fn restart(&mut self, feed: &mut Feed<'_>) {
        feed.executions = Default::default();
        self.executor.restart();
    }

    /// The time used so far. Only the difference of two readings on one thread means anything.
    pub fn meter(&self) -> Budget {
        Budget { cpu: self.executor.usage().cpu + self.oracle.spent(), wall: self.engine.harness.now(), batches: 0 }
    }

    fn meter_with(&self, feed: &Feed<'_>) -> Budget {
        self.meter() + Budget { cpu: feed.mix.spent(), ..Budget::default() }
    }

    /// Takes a batch from the sources and has the oracle prepare it; false if there are no more.
    fn draw(&mut self, feed: &mut Feed<'_>, left: Duration) -> anyhow::Result<bool> {
        let mut batch = Batch::reusing(std::mem::take(&mut feed.waiting).into());
        if !feed.mix.next_batch(&mut batch, left)? {
            return Ok(false);
        }
        self.spare(batch.candidates.iter_mut());
        self.oracle.prepare(&mut batch.candidates)?;
        feed.waiting = batch.candidates.into();
        feed.prepared = self.meter_with(feed);
        if feed.is_between_batches() {
            self.end_batch(feed);
        }
        Ok(true)
    }

    fn spare<'c>(&self, candidates: impl Iterator<Item = &'c mut Candidate>) {
        if let Some(spared) = self.engine.harness.spared() {
            candidates.filter(|it| !spared.covers(it)).for_each(|it| it.status = Status::Spared);
        }
    }

    /// Executes the small candidates at the front together, or a large one by itself.
    fn execute(&mut self, feed: &mut Feed<'_>, left: Duration) -> Result<(), Halt> {
        self.spare(feed.waiting.iter_mut().skip(1));
        let ready = || feed.waiting.iter().filter(|candidate| !candidate.is_dropped());
        let small = ready().take_while(|candidate| !candidate.is_large()).count();
        let mut inputs: Vec<&[Value]> = Vec::with_capacity(small.max(1));
        inputs.extend(ready().take(small.max(1)).map(|candidate| &candidate.input[..]));
        let timeouts = &self.engine.timeouts;
        let is_spared = self.engine.harness.spared().is_some() && ready().take(inputs.len()).any(Spared::applies_to);
        let timeout = timeouts.of(if is_spared { Timeout::Trial } else { feed.timeout }, &feed.waiting[0]);
        feed.executions = self.executor.execute(&inputs, timeout, left)?.into_iter();
        timeouts.note_call(self.executor.usage().slowest_call);
        Ok(())
    }

    #[inline(always)]
    fn judge(&mut self, candidate: &Candidate, execution: Option<&Execution>) -> anyhow::Result<Judgement> {
        if let Some(spared) = self.engine.harness.spared()
            && matches!(execution.map(|it| &it.outcome), Some(Outcome::Failed(fault)) if fault.verdict == Verdict::TimeLimit)
            && Spared::applies_to(candidate)
        {
            spared.add(candidate);
            self.tally.count_dropped(Status::Spared);
            return Ok(Judgement::Dropped);
        }
        let mut judgement = match execution {
            Some(execution) => self.oracle.judge(candidate, &execution.outcome)?,
            None => Judgement::Dropped,
        };
        if let (Judgement::Wrong(flaw), Some(aside)) = (&judgement, &self.engine.set_aside)
            && flaw.doubt.is_some()
        {
            let first = || Finding::new(candidate.clone(), Flaw::clone(flaw));
            aside.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_with(first);
            judgement = Judgement::Unknown;
        }
        if let Some(time) = execution.and_then(|execution| execution.time) {
            self.engine.timeouts.note_input(time, &candidate.input);
        }
        let tally = &mut self.tally;
        tally.passed += u64::from(matches!(judgement, Judgement::Right { .. } | Judgement::Unknown));
        match judgement {
            Judgement::Right { is_float } => tally.floats += u64::from(is_float),
            Judgement::Unknown => tally.unchecked += 1,
            Judgement::Dropped if execution.is_some() => tally.count_dropped(Status::Suspect),
            Judgement::Dropped => tally.count_dropped(candidate.status),
            Judgement::Wrong(_) => {}
        }
        Ok(judgement)
    }

    fn end_batch(&self, feed: &mut Feed<'_>) {
        let cost = Budget { batches: 1, ..self.meter_with(feed) - feed.began };
        let uncharged = cost.cpu.saturating_sub(SLOW_BATCH_TIME).min(feed.forgiven);
        feed.forgiven -= uncharged;
        feed.spent = feed.spent + Budget { cpu: cost.cpu - uncharged, ..cost };
        feed.mix.charge(cost);
    }
}
