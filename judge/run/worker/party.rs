//! A process that is watched without waiting for it, so that one thread can serve two that talk to each other.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::time::{Duration, Instant};

use judge_cases::Verdict;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::link::End;
use crate::host::sandbox::{Launch, Process, Sandbox};
use crate::policy::{MOST_PRINTED, MOST_RETURNED};
use crate::report::units;
use crate::run::executor::Limits;
use crate::run::fault::Fault;

const TICK: Duration = Duration::from_millis(5);
/// How much of the start and of the end of its standard error is kept.
const KEPT_PRINTS: usize = 64 << 10;
/// One read takes no more, so that a flood cannot starve the limits. It is more than a pipe holds.
const MOST_READ: u64 = 2 << 20;

pub struct Party {
    process: Process,
    limits: Limits,
    memory_allowance: u64,
    input: Option<File>,
    unsent: VecDeque<u8>,
    pub output: Stream,
    pub prints: Stream,
    /// What it writes to [`NOTES`](crate::host::sandbox::NOTES).
    pub notes: Stream,
    looked: Instant,
    pub cpu: Duration,
    pub peak_memory: u64,
    /// Once it is set, all that the process wrote has been received.
    pub end: Option<End>,
}

/// A pipe from a process.
pub struct Stream {
    pipe: Option<File>,
    /// What has come, and nobody has taken.
    pub bytes: Vec<u8>,
    total: usize,
}

impl Stream {
    pub fn is_closed(&self) -> bool {
        self.pipe.is_none()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    fn receive(&mut self) {
        let had = self.bytes.len();
        match self.pipe.as_ref().map(|pipe| pipe.take(MOST_READ).read_to_end(&mut self.bytes)) {
            Some(Ok(count)) if count as u64 == MOST_READ => {}
            Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => {}
            _ => self.pipe = None,
        }
        self.total += self.bytes.len() - had;
    }
}

impl Party {
    /// Its standard input is a file that holds `input`, or else whatever it is told.
    pub fn start(sandbox: &Sandbox, launch: &Launch, limits: Limits, input: Option<&[u8]>) -> anyhow::Result<Party> {
        let (process, pipes, notes) = sandbox.start_with_notes(launch, input)?;
        for pipe in pipes.input.iter().chain([&pipes.output, &pipes.prints, &notes]) {
            rustix::io::ioctl_fionbio(pipe, true)?;
        }
        let [output, prints, notes] =
            [pipes.output, pipes.prints, notes].map(|pipe| Stream { pipe: Some(pipe), bytes: Vec::new(), total: 0 });
        Ok(Party {
            process,
            limits,
            memory_allowance: launch.memory_allowance,
            input: pipes.input,
            unsent: VecDeque::new(),
            output,
            prints,
            notes,
            looked: Instant::now(),
            cpu: Duration::ZERO,
            peak_memory: 0,
            end: None,
        })
    }

    /// Waits a moment at most, until one of the `parties` that still run can be read or written.
    pub fn wait_for_any(parties: &[&Party]) {
        let running = || parties.iter().filter(|party| party.end.is_none());
        let streams = running().flat_map(|party| [&party.output, &party.prints, &party.notes]);
        let readable = streams.flat_map(|stream| &stream.pipe).map(|pipe| PollFd::new(pipe, PollFlags::IN));
        let writable = running().filter(|party| !party.unsent.is_empty()).flat_map(|party| &party.input);
        let mut pipes = Vec::from_iter(readable.chain(writable.map(|pipe| PollFd::new(pipe, PollFlags::OUT))));
        // With its output closed, its exit is usually a moment away.
        let timeout = if running().any(|party| party.output.is_closed()) { TICK / 25 } else { TICK };
        // An interrupted wait is only a short one.
        let _ = poll(&mut pipes, Timespec::try_from(timeout).ok().as_ref());
    }

    /// Receives what there is, and sees whether it has ended or passed a limit.
    pub fn attend(&mut self) {
        if self.end.is_some() {
            return;
        }
        let is_due = self.output.is_closed() || self.looked.elapsed() >= TICK;
        let status = is_due.then(|| self.process.exit_status()).flatten();
        [&mut self.output, &mut self.prints, &mut self.notes].into_iter().for_each(Stream::receive);
        let prints = &mut self.prints.bytes;
        if prints.len() > 4 * KEPT_PRINTS {
            prints.splice(KEPT_PRINTS..prints.len() - KEPT_PRINTS, "\n…\n".bytes());
        }
        if is_due {
            self.looked = Instant::now();
            self.cpu = self.cpu.max(self.process.cpu_time());
            self.peak_memory = self.peak_memory.max(self.process.peak_memory());
            self.end = self.excess().map(End::Exceeded).or(status.map(End::Exited));
        }
    }

    fn excess(&self) -> Option<Fault> {
        let Limits { time, memory } = self.limits;
        let (verdict, message) = if self.prints.total > MOST_PRINTED {
            (Verdict::OutputLimit, format!("it printed more than {}", units::bytes(MOST_PRINTED as u64)))
        } else if self.output.total + self.notes.total > MOST_RETURNED {
            (Verdict::OutputLimit, format!("its output is larger than {}", units::bytes(MOST_RETURNED as u64)))
        } else if self.cpu > time {
            (Verdict::TimeLimit, format!("it was still running after {} of CPU time", units::time(time)))
        } else if self.peak_memory > memory.saturating_add(self.memory_allowance) {
            (Verdict::MemoryLimit, format!("it used more than {} of memory", units::bytes(memory)))
        } else {
            return None;
        };
        Some(Fault::new(verdict, message))
    }

    /// Sends `bytes` after what it is yet to be sent, as far as its pipe has room.
    pub fn tell(&mut self, bytes: &[u8]) {
        let Some(input) = self.input.as_mut().filter(|_| self.end.is_none()) else { return };
        self.unsent.extend(bytes);
        while !self.unsent.is_empty() {
            match input.write(self.unsent.as_slices().0) {
                Ok(sent) => drop(self.unsent.drain(..sent)),
                Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => return,
                Err(_) => return (self.input, self.unsent) = (None, VecDeque::new()),
            }
        }
    }

    /// Ends its input, once it has been sent everything.
    pub fn hang_up(&mut self) {
        self.input.take_if(|_| self.unsent.is_empty());
    }

    /// Whether it is running, or would be if the machine were less busy.
    pub fn is_awake(&self) -> bool {
        self.end.is_none() && self.process.is_awake()
    }

    /// Gives up on it for having done nothing for so long.
    pub fn abandon(&mut self, waited: Duration) {
        let message = format!("it was asleep or blocked for {}", units::time(waited));
        self.end.get_or_insert(End::Exceeded(Fault::new(Verdict::TimeLimit, message)));
    }

    /// Waits for the end of a party that has nobody to talk to.
    pub fn finish(&mut self) {
        let started = Instant::now();
        while self.end.is_none() {
            Party::wait_for_any(&[self]);
            self.attend();
            let waited = started.elapsed();
            if waited > self.limits.time && self.cpu < waited / 20 && !self.is_awake() {
                self.abandon(waited);
            }
        }
    }
}
