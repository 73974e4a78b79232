//! One running process: moves bytes to and from it, and stops waiting when it passes a limit.

use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::Context;
use judge_cases::Verdict;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::host::sandbox::{Launch, Process, Sandbox, Wiring};
use crate::policy::{MOST_PRINTED, MOST_RETURNED, looks_blocked};
use crate::report::units;
use crate::run::executor::Runnable;
use crate::run::fault::Fault;

/// How much of the start and of the end of a case's prints is kept.
const KEPT_PRINTS: usize = 64 << 10;
const TICK: Duration = Duration::from_millis(5);

/// Why nothing more will come.
pub enum End {
    Exited(ExitStatus),
    Exceeded(Fault),
}

pub struct Link {
    process: Process,
    input: Option<File>,
    output: Option<File>,
    prints: Option<File>,
    /// What it has sent and nobody has yet consumed.
    pub received: Vec<u8>,
    kept_prints: Vec<u8>,
    printed: usize,
    has_unsent: bool,
    memory_limit: u64,
    memory_allowance: u64,
    pub peak_memory: u64,
    memory_checked: Instant,
    /// The CPU clock at the last look, and both clocks when the case in flight began.
    pub cpu: Duration,
    began: (Duration, Instant),
    /// For a fork server, the CPU time of the process that runs the case in flight.
    pub forked_cpu: Option<Duration>,
}

impl Link {
    /// Only a whole program has an `input`.
    pub fn start(sandbox: &Sandbox, runnable: &Runnable, input: &[u8]) -> anyhow::Result<Link> {
        let with_words = || runnable.launch.clone().args(String::from_utf8_lossy(input).split_ascii_whitespace());
        let launch = runnable.launch.takes_arguments.then(with_words);
        Link::to(sandbox, runnable, launch.as_ref().unwrap_or(&runnable.launch), runnable.wiring, input)
    }

    /// Starts a whole program as a server of cases that each have as many arguments as there are `words`.
    pub fn serve(sandbox: &Sandbox, runnable: &Runnable, words: &[&str]) -> anyhow::Result<Link> {
        Link::to(sandbox, runnable, &runnable.launch.server(words), Wiring::Worker, &[])
    }

    fn to(
        sandbox: &Sandbox,
        runnable: &Runnable,
        launch: &Launch,
        wiring: Wiring,
        input: &[u8],
    ) -> anyhow::Result<Link> {
        let started = sandbox.start(launch, wiring, input);
        let (process, pipes) = started.with_context(|| format!("cannot start {}", launch.program.display()))?;
        for pipe in pipes.input.iter().chain([&pipes.output, &pipes.prints]) {
            rustix::io::ioctl_fionbio(pipe, true)?;
        }
        let (now, cpu) = (Instant::now(), process.cpu_time());
        Ok(Link {
            process,
            input: pipes.input,
            output: Some(pipes.output),
            prints: Some(pipes.prints),
            received: Vec::new(),
            kept_prints: Vec::new(),
            printed: 0,
            has_unsent: false,
            memory_limit: runnable.limits.memory,
            memory_allowance: runnable.launch.memory_allowance,
            peak_memory: 0,
            memory_checked: now,
            cpu,
            began: (cpu, now),
            forked_cpu: launch.is_fork_server().then_some(Duration::ZERO),
        })
    }

    /// Counts time and prints from now.
    pub fn begin_case(&mut self) {
        self.began = (self.cpu, Instant::now());
        self.printed = 0;
        self.forked_cpu = self.forked_cpu.and(Some(Duration::ZERO));
        self.process.forget_case();
    }

    /// What it has printed since the last call.
    pub fn take_prints(&mut self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut self.kept_prints)).into_owned()
    }

    /// Whether it holds half its memory limit, and so is better replaced before its next case.
    pub fn is_half_full(&self) -> bool {
        self.peak_memory > self.memory_allowance + self.memory_limit / 2
    }

    /// Sends some of `unsent` and receives what there is, waiting a moment at most.
    pub fn pump(&mut self, unsent: &mut &[u8], time_limit: Duration) -> Result<(), End> {
        let had = self.received.len();
        self.send(unsent);
        self.has_unsent = !unsent.is_empty();
        // With its output closed, its exit is usually a moment away.
        self.has_work_within(if self.output.is_some() { TICK } else { TICK / 25 });
        self.receive();
        self.cpu = self.cpu.max(self.process.cpu_time());
        // Most cases end before their process is worth looking for.
        if self.forked_cpu.is_some() && self.received.len() == had && self.began.1.elapsed() >= TICK {
            let (cpu, memory) = self.process.case_usage();
            (self.forked_cpu, self.peak_memory) = (self.forked_cpu.max(Some(cpu)), self.peak_memory.max(memory));
        }
        if self.received.len() == had
            && let Some(status) = self.process.exit_status()
        {
            self.receive();
            // Its last output is read before its death is reported.
            if self.received.len() == had {
                self.cpu = self.cpu.max(self.process.cpu_time());
                self.check_limits(time_limit).and_then(|()| self.check_memory())?;
                return Err(End::Exited(status));
            }
        }
        if self.received.len() == had || self.received.len() > MOST_RETURNED || self.used() > 2 * time_limit {
            self.check_limits(time_limit)?;
        }
        if self.received.len() == had {
            self.check_awake(time_limit)?;
        }
        if self.memory_checked.elapsed() >= TICK { self.check_memory() } else { Ok(()) }
    }

    /// Fails if the case that has just ended passed a limit between two looks. `took` is its time by its own clock.
    pub fn end_case(&mut self, took: Duration, time_limit: Duration) -> Result<(), End> {
        if took > time_limit || self.printed > MOST_PRINTED {
            self.check_limits(time_limit)?;
        }
        self.check_memory()?;
        self.begin_case();
        Ok(())
    }

    fn used(&self) -> Duration {
        self.cpu - self.began.0 + self.forked_cpu.unwrap_or_default()
    }

    fn check_limits(&self, time_limit: Duration) -> Result<(), End> {
        let (verdict, message) = if self.printed > MOST_PRINTED {
            (Verdict::OutputLimit, format!("it printed more than {}", units::bytes(MOST_PRINTED as u64)))
        } else if self.received.len() > MOST_RETURNED {
            (Verdict::OutputLimit, format!("its output is larger than {}", units::bytes(MOST_RETURNED as u64)))
        } else if self.used() > time_limit {
            (Verdict::TimeLimit, format!("it was still running after {} of CPU time", units::time(time_limit)))
        } else {
            return Ok(());
        };
        Err(End::Exceeded(Fault::new(verdict, message)))
    }

    /// Only for a case in flight: between cases, every worker sleeps.
    fn check_awake(&self, time_limit: Duration) -> Result<(), End> {
        let waited = self.began.1.elapsed();
        let is_idle = looks_blocked(self.used(), waited, time_limit);
        // On a busy machine a working answer may get as little CPU as a sleeper, but it waits for a core or the judge.
        if is_idle && !self.process.is_awake() && !self.has_work_within(Duration::ZERO) {
            let message = format!("it was asleep or blocked for {}", units::time(waited));
            return Err(End::Exceeded(Fault::new(Verdict::TimeLimit, message)));
        }
        Ok(())
    }

    fn check_memory(&mut self) -> Result<(), End> {
        self.memory_checked = Instant::now();
        self.peak_memory = self.peak_memory.max(self.process.peak_memory());
        if self.peak_memory > self.memory_limit.saturating_add(self.memory_allowance) {
            let message = format!("it used more than {} of memory", units::bytes(self.memory_limit));
            return Err(End::Exceeded(Fault::new(Verdict::MemoryLimit, message)));
        }
        Ok(())
    }

    fn send(&mut self, unsent: &mut &[u8]) {
        let Some(input) = self.input.as_mut().filter(|_| !unsent.is_empty()) else { return };
        match input.write(unsent) {
            Ok(sent) => *unsent = &unsent[sent..],
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            Err(_) => self.input = None,
        }
    }

    /// Waits until a pipe can be read or written, and says whether one can.
    fn has_work_within(&self, timeout: Duration) -> bool {
        let readable = [&self.output, &self.prints].into_iter().flatten().map(|pipe| PollFd::new(pipe, PollFlags::IN));
        let writable = self.input.iter().filter(|_| self.has_unsent).map(|pipe| PollFd::new(pipe, PollFlags::OUT));
        let mut pipes: Vec<PollFd<'_>> = readable.chain(writable).collect();
        // An interrupted wait is only a short one.
        poll(&mut pipes, Timespec::try_from(timeout).ok().as_ref()) != Ok(0)
    }

    fn receive(&mut self) {
        // Prints come second, so that all that a case printed before its reply is counted with it.
        drain(&mut self.output, &mut self.received);
        self.printed += drain(&mut self.prints, &mut self.kept_prints);
        if self.kept_prints.len() > 4 * KEPT_PRINTS {
            self.kept_prints.splice(KEPT_PRINTS..self.kept_prints.len() - KEPT_PRINTS, "\n…\n".bytes());
        }
    }
}

/// Appends what `pipe` holds, up to a bound that keeps a flood from starving the limits, and forgets it at its end.
fn drain(pipe: &mut Option<File>, bytes: &mut Vec<u8>) -> usize {
    const MOST: usize = 2 << 20;
    let had = bytes.len();
    match pipe.as_ref().map(|file| file.take(MOST as u64).read_to_end(bytes)) {
        Some(Ok(MOST)) => {}
        Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => {}
        _ => *pipe = None,
    }
    bytes.len() - had
}
