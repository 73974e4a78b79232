//! Gives cases to an answer, replacing its process whenever that dies.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Context;
use judge_cases::{Input, Value, Verdict};

use super::history::History;
use super::link::{End, Link};
use super::protocol::{self, Pace, Reply};
use super::replies::Replies;
use super::{Halt, Outcome, Runnable, death};
use crate::host::sandbox::{Sandbox, Wiring};
use crate::run::fault::Fault;
use crate::run::stdio;

/// A streamed case that takes longer is run again stepwise, where it is known which case the time belongs to.
const STREAMED_PATIENCE: Duration = Duration::from_millis(200);
/// Fewer cases than this are not worth streaming.
const FEWEST_STREAMED: usize = 24;
/// What loading may take beyond the limit of a case, since the runtime starts in that time too.
const LOADING_ALLOWANCE: Duration = Duration::from_secs(2);

/// One answer's process, started when it is first needed.
pub struct Worker<'a> {
    sandbox: &'a Sandbox,
    pub runnable: &'a Runnable,
    cancelled: Option<&'a AtomicBool>,
    link: Option<Link>,
    history: History,
    /// How many more cases to run stepwise, to find the one that killed the last process.
    cases_in_doubt: usize,
    /// A crash among streamed cases, with the first of the inputs that it left unanswered.
    unpinned_crash: Option<(Input, Fault)>,
    /// Whether the next process first repeats the last one's cases, which its crash may have needed.
    repeats_history: bool,
    /// CPU time spent on cases, without loading.
    pub spent: Duration,
    /// A batch is cut short once `spent` passes this.
    pub allowance: Duration,
    pub slowest: Duration,
    /// The position and time of the last batch's slowest case, unless all were quick.
    pub laggard: Option<(usize, Duration)>,
    pub peak_memory: u64,
    /// What the last batch printed.
    pub prints: String,
}

impl<'a> Worker<'a> {
    pub fn new(sandbox: &'a Sandbox, runnable: &'a Runnable) -> Worker<'a> {
        Worker {
            sandbox,
            runnable,
            cancelled: None,
            link: None,
            history: History::default(),
            cases_in_doubt: 0,
            unpinned_crash: None,
            repeats_history: false,
            spent: Duration::ZERO,
            allowance: Duration::MAX,
            slowest: Duration::ZERO,
            laggard: None,
            peak_memory: 0,
            prints: String::new(),
        }
    }

    /// Makes every wait end as soon as `flag` is set.
    pub fn cancelled_by(self, flag: &'a AtomicBool) -> Worker<'a> {
        Worker { cancelled: Some(flag), ..self }
    }

    /// Ends the process, so that the next case is run alone.
    pub fn restart(&mut self) {
        if self.history.answered > 0 {
            self.link = None;
        }
        (self.cases_in_doubt, self.repeats_history) = (0, false);
    }

    /// The inputs that the process had before the case that gave the last batch's `from_end`-th last outcome.
    pub fn earlier_inputs(&self, from_end: usize) -> Vec<Input> {
        self.history.inputs(&self.runnable.signature, self.history.answered.saturating_sub(from_end))
    }

    /// The outcomes of the first of `inputs`: of all, unless the process dies or the allowance runs out.
    pub fn run(&mut self, inputs: &[impl AsRef<[Value]>], time_limit: Duration) -> Result<Vec<Outcome>, Halt> {
        if self.runnable.wiring == Wiring::Program {
            return inputs.iter().take(1).map(|input| self.run_program(input.as_ref(), time_limit)).collect();
        }
        let streams =
            inputs.len() >= FEWEST_STREAMED && self.cases_in_doubt == 0 && self.slowest < STREAMED_PATIENCE / 2;
        let Replies { mut outcomes, death, .. } = match streams {
            true => self.request(Pace::Streamed, inputs, time_limit.min(STREAMED_PATIENCE))?,
            false => self.request(Pace::Stepwise, inputs, time_limit)?,
        };
        self.cases_in_doubt = self.cases_in_doubt.saturating_sub(outcomes.len());
        let is_first = |input: &Input| inputs.first().is_some_and(|first| first.as_ref() == input);
        let unpinned_crash = self.unpinned_crash.take().filter(|(input, _)| is_first(input));
        match death {
            Some(fault) if streams => {
                self.cases_in_doubt = inputs.len() - outcomes.len();
                self.repeats_history = !fault.is_over_a_limit();
                let unanswered = inputs.get(outcomes.len()).filter(|_| self.repeats_history);
                self.unpinned_crash = unanswered.map(|input| (input.as_ref().to_vec(), fault));
            }
            Some(fault) => {
                outcomes.push(Outcome::Failed(Box::new(fault)));
                self.history.answered += 1;
            }
            // The same cases have now passed, but a crash is a fault however rare.
            None if self.cases_in_doubt == 0
                && let Some(((_, mut fault), first)) = unpinned_crash.zip(outcomes.first_mut()) =>
            {
                fault.message += " (on this input or one soon after it)";
                *first = Outcome::Failed(Box::new(fault));
            }
            None => {}
        }
        Ok(outcomes)
    }

    /// The outcome of `input`, given to the process as it is.
    pub fn run_one(&mut self, input: &[Value], time_limit: Duration) -> Result<Outcome, Halt> {
        Ok(self.run(&[input], time_limit)?.pop().context("a single case has an outcome")?)
    }

    /// How long the calls on `inputs` take together, without decoding or encoding; or why they did not finish.
    pub fn time(
        &mut self,
        inputs: &[impl AsRef<[Value]>],
        time_limit: Duration,
    ) -> Result<Result<Duration, Fault>, Halt> {
        if self.runnable.wiring == Wiring::Program {
            let before = self.spent;
            for input in inputs {
                if let Outcome::Failed(fault) = self.run_program(input.as_ref(), time_limit)? {
                    return Ok(Err(*fault));
                }
            }
            return Ok(Ok(self.spent - before));
        }
        let Replies { outcomes, total, death, .. } = self.request(Pace::Timed, inputs, time_limit)?;
        Ok(match (death, outcomes.into_iter().next()) {
            (Some(fault), _) => Err(fault),
            (_, Some(Outcome::Failed(fault))) => Err(*fault),
            _ => Ok(total),
        })
    }

    /// Starts the process and waits for the answer to load, unless that is done.
    pub fn load(&mut self) -> Result<(), Halt> {
        let is_worn = self.history.is_full() || self.link.as_ref().is_some_and(Link::is_bloated);
        if self.runnable.wiring == Wiring::Program || self.link.is_some() && !is_worn {
            return Ok(());
        }
        self.link = None;
        self.check_cancelled()?;
        let mut link = self.start()?;
        self.await_ready(&mut link)?;
        link.take_prints();
        self.link = Some(link);
        let history = std::mem::take(&mut self.history);
        if std::mem::take(&mut self.repeats_history) && history.answered > 0 && !history.is_full() {
            let inputs = history.inputs(&self.runnable.signature, history.answered);
            self.request(Pace::Streamed, &inputs, self.runnable.limits.time)?;
            return self.load();
        }
        Ok(())
    }

    fn start(&self) -> anyhow::Result<Link> {
        let program = self.runnable.launch.program.display();
        Link::start(self.sandbox, self.runnable).with_context(|| format!("cannot start {program}"))
    }

    fn check_cancelled(&self) -> Result<(), Halt> {
        if self.cancelled.is_some_and(|flag| flag.load(Ordering::Relaxed)) { Err(Halt::Cancelled) } else { Ok(()) }
    }

    fn await_ready(&self, link: &mut Link) -> Result<(), Halt> {
        let mut fault = loop {
            self.check_cancelled()?;
            if let Some(length) = link.received.iter().position(|byte| *byte == b'\n') {
                let reply = protocol::reply(&link.received[..length]);
                link.received.clear();
                match reply {
                    Some(Reply::Ready) => return Ok(()),
                    Some(Reply::Outcome(Outcome::Failed(fault))) => break *fault,
                    _ => break death::interference(),
                }
            }
            if let Err(end) = link.pump(&mut &[][..], self.runnable.limits.time + LOADING_ALLOWANCE) {
                break death::explain(self.runnable, end, &link.take_prints());
            }
        };
        if fault.verdict != Verdict::CompileError {
            fault.message = format!("while loading, {}", fault.message);
        }
        Err(Halt::Unloadable(fault))
    }

    fn request(&mut self, pace: Pace, inputs: &[impl AsRef<[Value]>], time_limit: Duration) -> Result<Replies, Halt> {
        self.load()?;
        let mut link = self.link.take().context("a loaded worker has a process")?;
        let request = protocol::request(&self.runnable.signature, pace, inputs);
        let (mut unsent, cpu_before) = (&request[..], link.cpu);
        let mut replies = Replies::expecting(inputs.len());
        link.begin_case();
        let end = loop {
            let is_done = if pace == Pace::Timed { replies.groups > 0 } else { replies.is_whole() };
            let is_cut_short = replies.groups > 0 && self.spent + (link.cpu - cpu_before) > self.allowance;
            if is_done || is_cut_short {
                break Ok(is_done);
            }
            self.check_cancelled()?;
            if let Err(end) = link.pump(&mut unsent, time_limit).and_then(|()| replies.read(&mut link, time_limit)) {
                break Err(end);
            }
        };
        self.slowest = self.slowest.max(replies.slowest);
        self.laggard = replies.laggard;
        self.spent += link.cpu - cpu_before;
        if pace != Pace::Timed {
            self.history.record(inputs.len(), request);
            self.history.answered += replies.outcomes.len();
        }
        match end {
            Ok(is_done) => {
                self.peak_memory = self.peak_memory.max(link.peak_memory);
                self.prints = link.take_prints();
                self.link = is_done.then_some(link);
            }
            Err(end) => {
                self.prints = link.take_prints();
                replies.death = Some(self.explain_kept(end));
            }
        }
        Ok(replies)
    }

    fn run_program(&mut self, input: &[Value], time_limit: Duration) -> Result<Outcome, Halt> {
        let text = stdio::write_input(&self.runnable.signature, input);
        let (mut link, mut unsent, started) = (self.start()?, text.as_bytes(), Instant::now());
        let end = loop {
            self.check_cancelled()?;
            if unsent.is_empty() {
                link.close_input();
            }
            if let Err(end) = link.pump(&mut unsent, time_limit) {
                break end;
            }
        };
        self.spent += link.cpu;
        self.prints = link.take_prints();
        Ok(match end {
            End::Exited(status) if status.success() => {
                self.slowest = self.slowest.max(started.elapsed());
                self.peak_memory = self.peak_memory.max(link.peak_memory);
                Outcome::Printed(String::from_utf8_lossy(&link.received).into())
            }
            end => Outcome::Failed(Box::new(self.explain_kept(end))),
        })
    }

    /// Explains from the kept prints, which then hold only the answer's own.
    fn explain_kept(&mut self, end: End) -> Fault {
        let fault = death::explain(self.runnable, end, &self.prints);
        if let Some((language, _)) = &self.runnable.origin {
            self.prints.truncate(language.without_crash_report(&self.prints).len());
        }
        fault
    }
}
