//! Runs a compiler under limits.

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::spawn::{Job, Role};
use super::{Launch, Process, Sandbox, folders, nothing, pipe};
use crate::policy;

/// What a compilation may take.
pub struct Limits {
    /// For each of its processes.
    pub cpu_time: Duration,
    pub wall_time: Duration,
    /// For all of its processes together.
    pub memory: u64,
    pub output: u64,
}

pub const LIMITS: Limits =
    Limits { cpu_time: policy::COMPILE_TIME, wall_time: policy::COMPILE_WALL_TIME, memory: 2 << 30, output: 16 << 20 };

const KEPT_MESSAGE_BYTES: usize = 256 << 10;
const MEASURING_INTERVAL: Duration = Duration::from_millis(100);

/// What a compiler did.
pub struct Compilation {
    pub succeeded: bool,
    /// Both streams, cut to a readable length; says so if a limit stopped the compiler.
    pub messages: String,
}

enum Ending {
    Exited(ExitStatus),
    /// It passed the limit that this describes.
    Stopped(String),
}

pub fn run(sandbox: &Sandbox, launch: &Launch, folder: &Path, limits: &Limits) -> io::Result<Compilation> {
    let folder = std::path::absolute(folder)?;
    let (reader, writer) = pipe()?;
    let job = Job::new(Role::Compiler, launch, &folder, vec![nothing()?, writer.try_clone()?, writer])?;
    let mut output = Output { pipe: Some(reader.into()), kept: Vec::new(), total: 0 };
    let ending = watch(sandbox.spawn(job, None)?, &mut output, limits)?;
    let messages = output.text();
    match ending {
        Ending::Exited(status) if status.success() => Ok(Compilation { succeeded: true, messages }),
        Ending::Exited(status) => {
            check_surroundings(status, &messages, &folder)?;
            let messages =
                if messages.trim().is_empty() { format!("the compiler failed ({status})") } else { messages };
            Ok(Compilation { succeeded: false, messages })
        }
        Ending::Stopped(limit) => {
            let messages = format!("error: the compiler was stopped at its limit of {limit}\n{messages}");
            Ok(Compilation { succeeded: false, messages })
        }
    }
}

fn watch(mut compiler: Process, output: &mut Output, limits: &Limits) -> io::Result<Ending> {
    let started = Instant::now();
    let mut measured = started;
    loop {
        output.read_for(MEASURING_INTERVAL)?;
        if output.total > limits.output {
            return Ok(Ending::Stopped(format!("{} of messages", ByteSize(limits.output))));
        }
        if let Some(status) = compiler.exit_status() {
            while output.read_for(Duration::ZERO)? && output.total <= limits.output {}
            return Ok(Ending::Exited(status));
        }
        if measured.elapsed() < MEASURING_INTERVAL {
            continue;
        }
        let (cpu_time, memory) = compiler.group_usage();
        measured = Instant::now();
        if memory > limits.memory {
            return Ok(Ending::Stopped(format!("{} of memory", ByteSize(limits.memory))));
        } else if cpu_time > limits.cpu_time {
            return Ok(Ending::Stopped(format!("{:?} of CPU time", limits.cpu_time)));
        } else if started.elapsed() > limits.wall_time {
            // A busy machine can cause this, so it is no verdict on the source.
            let message = format!("the compiler was stopped at its limit of {:?}", limits.wall_time);
            return Err(io::Error::new(io::ErrorKind::TimedOut, message));
        }
    }
}

/// Fails if the machine, and not the source, is why a compiler failed.
fn check_surroundings(status: ExitStatus, messages: &str, folder: &Path) -> io::Result<()> {
    let messages = messages.to_lowercase();
    // A compiler removes its partial output when it fails, so a disk that it filled may have room again.
    let removed = if messages.contains("no space left on device") { 1 << 30 } else { 0 };
    if folders::lacks_room(folder, removed) || messages.contains("disk quota exceeded") {
        let message = format!("cannot compile in {}: the disk is full", folder.display());
        return Err(io::Error::new(io::ErrorKind::StorageFull, message));
    }
    if status.signal() == Some(libc::SIGKILL) || messages.contains("killed signal terminated program") {
        return Err(io::Error::other("the compiler was killed, perhaps because the machine is short of memory"));
    }
    Ok(())
}

/// What a compiler has printed.
struct Output {
    /// None once it has ended.
    pipe: Option<File>,
    kept: Vec<u8>,
    total: u64,
}

impl Output {
    /// Waits up to `timeout` for more, and says whether any came.
    fn read_for(&mut self, timeout: Duration) -> io::Result<bool> {
        let Some(pipe) = &mut self.pipe else {
            // The compiler has closed its streams, so it is about to exit.
            std::thread::sleep(timeout.min(Duration::from_micros(200)));
            return Ok(false);
        };
        let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
        if rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(pipe, PollFlags::IN)], Some(&timeout)))? == 0 {
            return Ok(false);
        }
        let mut buffer = [0; 1 << 16];
        let count = pipe.read(&mut buffer)?;
        self.total += count as u64;
        self.kept.extend(&buffer[..count.min(KEPT_MESSAGE_BYTES - self.kept.len())]);
        if count == 0 {
            self.pipe = None;
        }
        Ok(count > 0)
    }

    fn text(&self) -> String {
        let ellipsis = if self.total > self.kept.len() as u64 { "\n…" } else { "" };
        format!("{}{ellipsis}", String::from_utf8_lossy(&self.kept))
    }
}
