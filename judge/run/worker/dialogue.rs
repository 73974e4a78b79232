//! Runs a program against an interactor. The judge relays what they say, so neither learns of the other's end too soon.

use std::time::{Duration, Instant};

use anyhow::anyhow;
use judge_cases::{Value, Verdict};

use super::death;
use super::link::End;
use super::party::Party;
use super::referee::{Papers, Referee, Ruling};
use super::transcript::{Speaker, Transcript};
use crate::host::sandbox::Sandbox;
use crate::policy::looks_blocked;
use crate::run::executor::{Execution, Executor, Limits, Outcome, Runnable, Usage};
use crate::run::fault::{Fault, Halt};
use crate::run::stdio;

/// If both sleep for so long, or for the whole timeout, each waits for the other.
const DEADLOCK: Duration = Duration::from_secs(1);
/// If the interactor sleeps for so long, it has read all that there is and wants more.
const SETTLING: Duration = Duration::from_millis(30);

pub struct Dialogue<'a> {
    sandbox: &'a Sandbox,
    runnable: &'a Runnable,
    referee: &'a Referee,
    papers: Option<Papers>,
    usage: Usage,
    /// The part of the usage that is the answer's.
    own_cpu: Duration,
    prints: String,
}

/// One case in flight.
struct Talk {
    answer: Party,
    interactor: Party,
    transcript: Transcript,
    /// When either last spoke or worked, and their CPU time then.
    active: (Instant, Duration),
    was_asleep: bool,
}

impl<'a> Dialogue<'a> {
    pub fn new(sandbox: &'a Sandbox, runnable: &'a Runnable, referee: &'a Referee) -> Dialogue<'a> {
        let (usage, own_cpu, prints) = Default::default();
        Dialogue { sandbox, runnable, referee, papers: None, usage, own_cpu, prints }
    }

    fn start(&mut self, input: &str, timeout: Duration) -> anyhow::Result<Talk> {
        let papers = self.papers.take().map_or_else(|| self.referee.papers(), Ok)?;
        let interactor = self.referee.start(self.sandbox, self.papers.insert(papers), input)?;
        let limits = Limits { time: timeout, ..self.runnable.limits };
        let answer = Party::start(self.sandbox, &self.runnable.launch, limits, None)?;
        Ok(Talk {
            answer,
            interactor,
            transcript: Transcript::default(),
            active: (Instant::now(), Duration::ZERO),
            was_asleep: false,
        })
    }

    /// Relays until it is clear who ended first: none if the interactor accepts and the answer then ends well.
    fn hold(&mut self, talk: &mut Talk, timeout: Duration) -> Result<Option<Fault>, Halt> {
        let mut is_accepted = false;
        loop {
            self.runnable.check_cancelled()?;
            let idle = talk.relay();
            // It has not been told of any crash, so it rules on what the answer said before. That may well have caused
            // the crash, as when an answer reads on after a wrong query.
            if talk.interactor.end.is_some() && !is_accepted {
                match self.referee.ruling(&mut talk.interactor) {
                    Ruling::Accepted => is_accepted = true,
                    Ruling::Rejected(message) => return Ok(Some(rejection(&message))),
                    Ruling::Failed(why) => Err(anyhow!("the interactor fails: {why}{}", talk.transcript))?,
                }
            }
            let has_left = matches!(talk.answer.end, Some(End::Exited(status)) if status.success());
            if has_left {
                talk.interactor.hang_up();
            }
            if talk.interactor.output.is_closed() {
                talk.answer.hang_up();
            }
            match (talk.answer.end.is_some(), is_accepted) {
                (true, true) if has_left => return Ok(None),
                (true, false) if has_left && looks_blocked(Duration::ZERO, idle, DEADLOCK) => {
                    talk.interactor.abandon(idle)
                }
                (true, _) if !has_left && (is_accepted || idle > SETTLING) => {
                    self.prints = talk.answer.prints.text();
                    return Ok(talk.answer.end.take().map(|end| death::explain(self.runnable, end, &mut self.prints)));
                }
                (false, true) if looks_blocked(Duration::ZERO, idle, timeout) => talk.answer.abandon(idle),
                (false, false) if idle > DEADLOCK.min(timeout) => return Ok(Some(deadlock(&talk.transcript))),
                _ => {}
            }
        }
    }
}

impl Talk {
    /// Passes on what each has said, and tells how long both have been silent and asleep.
    fn relay(&mut self) -> Duration {
        let Talk { answer, interactor, transcript, active, was_asleep } = self;
        Party::wait_for_any(&[answer, interactor]);
        answer.attend();
        interactor.attend();
        let [said, replied] = [&mut answer.output.bytes, &mut interactor.output.bytes].map(std::mem::take);
        transcript.add(Speaker::Answer, &said);
        transcript.add(Speaker::Interactor, &replied);
        interactor.tell(&said);
        answer.tell(&replied);
        // A runtime's own threads wake now and then, so a little work does not count.
        let (idle, cpu) = (active.0.elapsed(), answer.cpu + interactor.cpu);
        if !said.is_empty() || !replied.is_empty() || cpu - active.1 > SETTLING / 3 + idle / 20 {
            (*active, *was_asleep) = ((Instant::now(), cpu), false);
            return Duration::ZERO;
        }
        // One of them may have spoken just before it fell asleep, so it takes two looks.
        let is_asleep = idle >= SETTLING && !answer.is_awake() && !interactor.is_awake();
        if std::mem::replace(was_asleep, is_asleep) && is_asleep { idle } else { Duration::ZERO }
    }
}

fn rejection(message: &str) -> Fault {
    let message = if message.is_empty() { "it rejects the dialogue" } else { message };
    Fault::new(Verdict::WrongAnswer, format!("the interactor says: {message}"))
}

fn deadlock(transcript: &Transcript) -> Fault {
    let advice = match transcript.last() {
        Some((Speaker::Interactor, _)) => {
            "flush the output after each line, and read no more than the interactor sends"
        }
        Some((Speaker::Answer, false)) => "end each line, and then flush the output",
        Some((Speaker::Answer, true)) | None => "both must flush their output after each line",
    };
    Fault::new(Verdict::TimeLimit, format!("it and the interactor wait for each other: {advice}"))
}

impl Executor for Dialogue<'_> {
    fn execute(&mut self, inputs: &[&[Value]], timeout: Duration, _: Duration) -> Result<Vec<Execution>, Halt> {
        let Some(input) = inputs.first() else { return Ok(Vec::new()) };
        let mut talk = self.start(&stdio::write_input(&self.runnable.signature, input), timeout)?;
        self.prints.clear();
        let fault = self.hold(&mut talk, timeout)?;
        let Talk { answer, interactor, transcript, .. } = &talk;
        self.usage.cpu += answer.cpu + interactor.cpu;
        self.own_cpu += answer.cpu;
        if self.prints.is_empty() {
            let prints = answer.prints.text();
            self.prints = self.runnable.language.map(|it| it.without_crash_report(&prints)).unwrap_or(prints);
        }
        let outcome = match fault {
            Some(fault) => {
                Outcome::Failed(Box::new(Fault { message: format!("{}{transcript}", fault.message), ..fault }))
            }
            None => {
                self.usage.slowest_call = self.usage.slowest_call.max(answer.cpu);
                self.usage.peak_memory = self.usage.peak_memory.max(answer.peak_memory);
                let shown = || {
                    String::from_iter(transcript.to_string().lines().skip(1).flat_map(|line| [line.trim_start(), "\n"]))
                };
                Outcome::Printed(self.referee.output_of(interactor).unwrap_or_else(shown).into())
            }
        };
        Ok(vec![Execution::of(outcome)])
    }

    fn time(&mut self, inputs: &[&[Value]], timeout: Duration) -> Result<Result<Duration, Fault>, Halt> {
        let before = self.own_cpu;
        for input in inputs {
            if let Outcome::Failed(fault) = self.execute_one(input, timeout)? {
                return Ok(Err(*fault));
            }
        }
        Ok(Ok(self.own_cpu - before))
    }

    fn usage(&self) -> Usage {
        self.usage
    }

    fn prints(&self) -> &str {
        &self.prints
    }
}
