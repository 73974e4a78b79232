//! Serves one Rust answer to the judge. It is compiled once, and linked to each answer and its few lines of glue.

mod arguments;
mod links;
mod results;
mod tables;

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::FromRawFd;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

pub use arguments::{Argument, Words};
pub use links::{ListLike, TreeLike};
pub use results::{Output, Reply};
pub use tables::{ask, install, Link, Linked, Nodes};

const STREAMED: i64 = 0;
const TIMED: i64 = 2;
const GROUP: Duration = Duration::from_millis(1);

/// One case with its arguments decoded, ready to run.
pub type Case = Box<dyn FnOnce(&mut Reply)>;
/// One call of a design problem's method.
pub type Method<T> = Box<dyn FnOnce(&mut T, &mut Reply)>;

/// The line and message of the latest panic.
static PANIC: Mutex<(u32, String)> = Mutex::new((0, String::new()));

/// Decodes a design problem's case.
pub fn design<T: 'static, New: FnOnce() -> T + 'static>(
    words: &mut Words,
    constructor: fn(&mut Words) -> New,
    methods: &[fn(&mut Words) -> Method<T>],
) -> Case {
    let (count, _constructor) = (words.word(), words.word());
    let new = constructor(words);
    let calls: Vec<Method<T>> = (1..count).map(|_| methods[words.word() as usize - 1](words)).collect();
    Box::new(move |reply| {
        let mut object = new();
        reply.push("[null");
        for call in calls {
            reply.push(",");
            call(&mut object, reply);
        }
        reply.push("]");
    })
}

/// Answers requests until there are no more. `file` is the answer's name in panics' locations.
pub fn serve(file: &'static str, decode: fn(&mut Words) -> Case) {
    let (report, is_traced) = (panic::take_hook(), std::env::var_os("JUDGE_TRACED").is_some());
    panic::set_hook(Box::new(move |info| {
        // The judge reads the stack from the usual report, as it does a whole program's.
        if is_traced {
            report(info);
            std::process::exit(101);
        }
        let payload = info.payload();
        let text = payload.downcast_ref::<String>().map(String::as_str).or_else(|| payload.downcast_ref().copied());
        let line = info.location().filter(|place| place.file() == file).map_or(0, panic::Location::line);
        *PANIC.lock().unwrap_or_else(PoisonError::into_inner) = (line, format!("panicked: {}", text.unwrap_or("")));
    }));
    // SAFETY: the judge opens these two descriptors for the driver alone.
    let (mut requests, replies) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    let mut worker = Worker { replies, decode, reply: Reply::new() };
    worker.send("ready");
    while let Ok(mut header) = read_words(&mut requests, 3) {
        let (pace, count, length) = (header.word(), header.word(), header.word());
        let Ok(mut words) = read_words(&mut requests, length as usize) else { break };
        match pace {
            TIMED => worker.time(&mut words, count),
            STREAMED => worker.run(&mut words, count, GROUP),
            _ => worker.run(&mut words, count, Duration::ZERO),
        }
    }
}

fn read_words(requests: &mut File, count: usize) -> io::Result<Words> {
    let mut bytes = vec![0; 8 * count];
    requests.read_exact(&mut bytes)?;
    Ok(Words::new(bytes))
}

struct Worker {
    replies: File,
    decode: fn(&mut Words) -> Case,
    reply: Reply,
}

impl Worker {
    fn run(&mut self, words: &mut Words, count: i64, group: Duration) {
        let (mut answered, mut slowest, mut total) = (0, Duration::ZERO, Duration::ZERO);
        let mut deadline = Instant::now() + group;
        for left in (0..count).rev() {
            let case = (self.decode)(words);
            self.reply.begin();
            let start = Instant::now();
            self.attempt(words, case);
            let end = self.reply.finish();
            (answered, slowest, total) = (answered + 1, slowest.max(end - start), total + (end - start));
            if left == 0 || end >= deadline {
                self.send(&format!("@{answered} {} {}", slowest.as_nanos(), total.as_nanos()));
                (answered, slowest, total) = (0, Duration::ZERO, Duration::ZERO);
                deadline = Instant::now() + group;
            }
        }
    }

    fn time(&mut self, words: &mut Words, count: i64) {
        let cases: Vec<Case> = (0..count).map(|_| (self.decode)(words)).collect();
        self.reply.begin();
        self.reply.is_timing = true;
        let start = Instant::now();
        let succeeded = self.attempt(words, |reply| cases.into_iter().for_each(|case| case(reply)));
        let total = start.elapsed();
        self.reply.is_timing = false;
        self.send(&if succeeded { format!("@0 0 {}", total.as_nanos()) } else { "\n@1 0 0".to_owned() });
    }

    /// Whether `call` got its arguments and returned. If not, the reply says why.
    fn attempt(&mut self, words: &mut Words, call: impl FnOnce(&mut Reply)) -> bool {
        let fault = words.take_mismatch().map(|mismatch| ("error", (0, mismatch))).or_else(|| {
            Some(match panic::catch_unwind(AssertUnwindSafe(|| call(&mut self.reply))).err()?.downcast() {
                Ok::<Box<tables::Wrong>, _>(wrong) => ("wrong", (0, wrong.0)),
                Err(_) => ("error", std::mem::take(&mut *PANIC.lock().unwrap_or_else(PoisonError::into_inner))),
            })
        });
        fault.map(|(kind, (line, message))| self.reply.fail(kind, line, &message)).is_none()
    }

    fn send(&mut self, last_line: &str) {
        let _ = io::stdout().flush();
        if self.replies.write_all(self.reply.take(last_line).as_bytes()).is_err() {
            std::process::exit(1);
        }
    }
}
