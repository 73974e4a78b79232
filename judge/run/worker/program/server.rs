//! A whole program that is loaded once, and runs each case as if it had just started.
//!
//! Each request is a length, as a little-endian 64-bit word, and so many bytes: first the seccomp filter for a case's
//! process, then each case's input. A reply is five words (the wait status, the nanoseconds of CPU time, the peak memory,
//! and the lengths of the two standard streams) and then those streams. A server that cannot run a case just exits.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use crate::host::sandbox::Sandbox;
use crate::run::executor::Runnable;
use crate::run::fault::Halt;
use crate::run::worker::link::{End, Link};

const WORD: usize = 8;

pub struct Server {
    link: Link,
    unsent: Vec<u8>,
    sent: usize,
    /// How many arguments each of its cases has.
    pub arguments: usize,
    /// What the last case used, and the server on its behalf.
    pub cpu: Duration,
}

/// How one case ended.
pub struct Reply {
    pub status: ExitStatus,
    pub time: Duration,
    pub peak_memory: u64,
    pub output: Box<str>,
    pub prints: String,
}

impl Server {
    pub fn start(sandbox: &Sandbox, runnable: &Runnable, words: &[&str]) -> anyhow::Result<Server> {
        let link = Link::serve(sandbox, runnable, words)?;
        let mut server = Server { link, unsent: Vec::new(), sent: 0, arguments: words.len(), cpu: Duration::ZERO };
        server.ask(&sandbox.case_filter());
        Ok(server)
    }

    /// Queues a request, which is sent while replies are awaited.
    pub fn ask(&mut self, message: &[u8]) {
        self.unsent.drain(..std::mem::take(&mut self.sent));
        self.unsent.extend((message.len() as u64).to_le_bytes());
        self.unsent.extend_from_slice(message);
    }

    /// The reply to the earliest case that has had none; or else why the server is of no more use.
    pub fn reply(&mut self, runnable: &Runnable, timeout: Duration) -> Result<Result<Reply, End>, Halt> {
        self.link.begin_case();
        let before = self.link.cpu;
        let reply = loop {
            if let Some(reply) = take_reply(&mut self.link.received) {
                break Ok(reply);
            }
            runnable.check_cancelled()?;
            let mut unsent = &self.unsent[self.sent..];
            let pumped = self.link.pump(&mut unsent, timeout);
            self.sent = self.unsent.len() - unsent.len();
            if let Err(end) = pumped {
                break Err(end);
            }
        };
        let (own, peak_memory) = (self.link.cpu - before, self.link.peak_memory);
        let forked = self.link.forked_cpu.map(|seen| reply.as_ref().map_or(seen, |reply| reply.time));
        self.cpu = own + forked.unwrap_or_default();
        Ok(reply.map(|reply| if forked.is_some() { reply } else { Reply { time: own, peak_memory, ..reply } }))
    }

    /// Whether it runs cases in its own process, and they have left that with half the memory limit.
    pub fn is_half_full(&self) -> bool {
        self.link.forked_cpu.is_none() && self.link.is_half_full()
    }
}

/// Removes the first reply from `received`, if all of it is there.
fn take_reply(received: &mut Vec<u8>) -> Option<Reply> {
    let (words, _) = received.as_chunks::<WORD>();
    let [status, time, peak_memory, output, prints] = words.first_chunk()?.map(u64::from_le_bytes);
    let (output, rest) = received[5 * WORD..].split_at_checked(usize::try_from(output).ok()?)?;
    let (prints, rest) = rest.split_at_checked(usize::try_from(prints).ok()?)?;
    let reply = Reply {
        status: ExitStatus::from_raw(status as i32),
        time: Duration::from_nanos(time),
        peak_memory,
        output: String::from_utf8_lossy(output).into(),
        prints: String::from_utf8_lossy(prints).into(),
    };
    received.drain(..received.len() - rest.len());
    Some(reply)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_is_taken_only_when_it_is_whole() {
        let mut received = [3 << 8, 5, 7, 2, 1].map(u64::to_le_bytes).concat();
        received.extend(b"ab");
        assert!(take_reply(&mut received).is_none());
        received.extend(b"cd");
        let reply = take_reply(&mut received).unwrap();
        assert_eq!((reply.status.code(), &*reply.output, &*reply.prints), (Some(3), "ab", "c"));
        assert_eq!(received, b"d");
        assert!(take_reply(&mut [u64::MAX; 5].map(u64::to_le_bytes).concat()).is_none());
    }
}
