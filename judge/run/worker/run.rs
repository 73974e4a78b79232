//! Gives cases to an answer in a long-lived process, which is replaced whenever it dies.

use std::time::Duration;

use anyhow::Context;
use judge_cases::{Input, Value, Verdict};

use super::death;
use super::history::History;
use super::link::Link;
use super::protocol::{self, Pace, Reply};
use super::replies::Replies;
use crate::host::sandbox::Sandbox;
use crate::policy::{FEWEST_STREAMED, LOADING_TIME, STREAMED_TIMEOUT};
use crate::run::executor::{Execution, Executor, Outcome, Runnable, Usage};
use crate::run::fault::{Fault, Halt};

/// One answer's process, started when it is first needed.
pub struct Worker<'a> {
    sandbox: &'a Sandbox,
    runnable: &'a Runnable,
    link: Option<Link>,
    history: History,
    /// How many more cases to run stepwise, to find the one that killed the last process.
    cases_in_doubt: usize,
    /// A crash among streamed cases, with the first of the inputs that it left unanswered.
    unpinned_crash: Option<(Input, Fault)>,
    /// Whether the next process first repeats the last one's cases, which its crash may have needed.
    repeats_history: bool,
    usage: Usage,
    prints: String,
}

impl Executor for Worker<'_> {
    fn execute(&mut self, inputs: &[&[Value]], timeout: Duration, budget: Duration) -> Result<Vec<Execution>, Halt> {
        let is_fast = self.usage.slowest_call < STREAMED_TIMEOUT / 2;
        let streams = inputs.len() >= FEWEST_STREAMED && self.cases_in_doubt == 0 && is_fast;
        let Replies { mut executions, death, .. } = match streams {
            true => self.request(Pace::Streamed, inputs, timeout.min(STREAMED_TIMEOUT), budget)?,
            false => self.request(Pace::Stepwise, inputs, timeout, budget)?,
        };
        super::output::read(self.runnable, inputs, &mut executions);
        self.cases_in_doubt = self.cases_in_doubt.saturating_sub(executions.len());
        let unpinned_crash = self.unpinned_crash.take().filter(|(input, _)| inputs.first() == Some(&&input[..]));
        match death {
            Some(fault) if streams => {
                self.cases_in_doubt = inputs.len() - executions.len();
                self.repeats_history = !fault.is_over_a_limit();
                let unanswered = inputs.get(executions.len()).filter(|_| self.repeats_history);
                self.unpinned_crash = unanswered.map(|input| (input.to_vec(), fault));
            }
            Some(fault) => {
                let outcome = Outcome::Failed(Box::new(fault));
                executions.push(Execution { calls_before: self.history.answered, ..Execution::of(outcome) });
                self.history.answered += 1;
            }
            // The same cases have now passed, but a crash is a fault however rare.
            None if self.cases_in_doubt == 0
                && let Some(((_, mut fault), first)) = unpinned_crash.zip(executions.first_mut()) =>
            {
                fault.message += " (on this input or one soon after it)";
                first.outcome = Outcome::Failed(Box::new(fault));
            }
            None => {}
        }
        Ok(executions)
    }

    /// The driver times the calls alone, without decoding or encoding.
    fn time(&mut self, inputs: &[&[Value]], timeout: Duration) -> Result<Result<Duration, Fault>, Halt> {
        let Replies { executions, total, death, .. } = self.request(Pace::Timed, inputs, timeout, Duration::MAX)?;
        Ok(match (death, executions.into_iter().next().map(|first| first.outcome)) {
            (Some(fault), _) => Err(fault),
            (_, Some(Outcome::Failed(fault))) => Err(*fault),
            _ => Ok(total),
        })
    }

    fn usage(&self) -> Usage {
        self.usage
    }

    fn load(&mut self) -> Result<(), Halt> {
        if self.link.as_ref().is_some_and(|link| !link.is_half_full()) && !self.history.is_full() {
            return Ok(());
        }
        self.link = None;
        self.runnable.check_cancelled()?;
        let mut link = Link::start(self.sandbox, self.runnable, &[])?;
        self.await_ready(&mut link)?;
        link.take_prints();
        self.link = Some(link);
        let history = std::mem::take(&mut self.history);
        if std::mem::take(&mut self.repeats_history) && history.answered > 0 && !history.is_full() {
            let inputs = history.inputs(&self.runnable.signature, history.answered);
            self.request(Pace::Streamed, &inputs, self.runnable.limits.time, Duration::MAX)?;
            return self.load();
        }
        Ok(())
    }

    fn has_a_fault_to_pin(&self) -> bool {
        self.cases_in_doubt > 0
    }

    fn restart(&mut self) {
        if self.history.answered > 0 {
            self.link = None;
        }
        (self.cases_in_doubt, self.repeats_history) = (0, false);
    }

    fn history(&self, count: usize) -> Vec<Input> {
        self.history.inputs(&self.runnable.signature, count)
    }

    fn prints(&self) -> &str {
        &self.prints
    }
}

impl<'a> Worker<'a> {
    pub fn new(sandbox: &'a Sandbox, runnable: &'a Runnable) -> Worker<'a> {
        Worker {
            sandbox,
            runnable,
            link: None,
            history: History::default(),
            cases_in_doubt: 0,
            unpinned_crash: None,
            repeats_history: false,
            usage: Usage::default(),
            prints: String::new(),
        }
    }

    fn await_ready(&self, link: &mut Link) -> Result<(), Halt> {
        let mut fault = loop {
            self.runnable.check_cancelled()?;
            if let Some(length) = link.received.iter().position(|byte| *byte == b'\n') {
                let reply = protocol::reply(&link.received[..length]);
                link.received.clear();
                match reply {
                    Some(Reply::Ready) => return Ok(()),
                    Some(Reply::Outcome(Outcome::Failed(fault))) => break *fault,
                    _ => break death::interference(),
                }
            }
            if let Err(end) = link.pump(&mut &[][..], self.runnable.limits.time + LOADING_TIME) {
                break death::explain(self.runnable, end, &mut link.take_prints());
            }
        };
        if fault.verdict != Verdict::CompileError {
            fault.message = format!("while loading, {}", fault.message);
        }
        Err(Halt::Unloadable(fault))
    }

    fn request(
        &mut self,
        pace: Pace,
        inputs: &[impl AsRef<[Value]>],
        timeout: Duration,
        budget: Duration,
    ) -> Result<Replies, Halt> {
        self.load()?;
        let mut link = self.link.take().context("a loaded worker has a process")?;
        let Runnable { signature, presentation, order, .. } = self.runnable;
        let request = protocol::request(signature, pace, inputs);
        let given = inputs.iter().map(|input| match order.is_usual() {
            true => presentation.give(signature, input.as_ref()),
            false => order.arrange(input.as_ref()),
        });
        let is_changed = presentation.changes_values() || !order.is_usual();
        let presented = is_changed.then(|| protocol::request(signature, pace, &Vec::from_iter(given)));
        let (mut unsent, cpu_before) = (presented.as_deref().unwrap_or(&request), link.cpu);
        let mut replies = Replies::expecting(inputs.len(), self.history.answered);
        link.begin_case();
        let end = loop {
            let is_done = if pace == Pace::Timed { replies.groups > 0 } else { replies.is_whole() };
            if is_done || replies.groups > 0 && link.cpu - cpu_before > budget {
                break Ok(is_done);
            }
            self.runnable.check_cancelled()?;
            if let Err(end) = link.pump(&mut unsent, timeout).and_then(|()| replies.read(&mut link, timeout)) {
                break Err(end);
            }
        };
        self.usage.slowest_call = self.usage.slowest_call.max(replies.slowest);
        self.usage.cpu += link.cpu - cpu_before;
        if pace != Pace::Timed {
            self.history.record(inputs.len(), request);
            self.history.answered += replies.executions.len();
        }
        self.prints = link.take_prints();
        match end {
            Ok(is_done) => {
                self.usage.peak_memory = self.usage.peak_memory.max(link.peak_memory);
                self.link = is_done.then_some(link);
            }
            Err(end) => replies.death = Some(death::explain(self.runnable, end, &mut self.prints)),
        }
        Ok(replies)
    }
}
