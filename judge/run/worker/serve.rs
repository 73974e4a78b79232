//! The driver for built-in answers: the judge's own binary, started as a worker.

use std::fmt::Write as _;
use std::fs::File;
use std::hint::black_box;
use std::io::{Read, Write};
use std::os::fd::FromRawFd;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use judge_cases::{Input, Presentation, Signature, Value};
use judge_solutions::api::TooManyCalls;

use super::protocol::{GROUP_TIME, Pace, Words};
use crate::run::builtin;

/// Serves the built-in answer `name` until the judge closes the requests.
pub fn serve(name: &str, signature: &str, present: &[String]) -> anyhow::Result<()> {
    let answer = builtin::answer(name).with_context(|| format!("no built-in answer is called {name}"))?;
    let signature: Signature = signature.parse().map_err(|error| anyhow!("{error}"))?;
    let presentation = Presentation::parse(present, &signature).map_err(|error| anyhow!("{error}"))?;
    let (signature, call) = (presentation.sent(&signature), |input: &[Value]| (answer.call)(input, &presentation));
    // SAFETY: the judge starts a worker with these two descriptors open, and nothing else in the process uses them.
    let (mut requests, mut replies) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    replies.write_all(b"ready\n")?;
    let mut header = [0; 24];
    while requests.read_exact(&mut header).is_ok() {
        let mut words = Words(&header);
        let [pace, count, length] = [(); 3].map(|()| words.word().unwrap_or_default());
        let mut body = vec![0; length as usize * 8];
        requests.read_exact(&mut body)?;
        let mut words = Words(&body);
        let inputs: Option<Vec<Input>> = (0..count).map(|_| words.input(&signature)).collect();
        let inputs = inputs.context("the request is cut short")?;
        if pace == Pace::Timed as i64 {
            replies.write_all(time(call, &inputs).as_bytes())?;
        } else {
            let group = if pace == Pace::Streamed as i64 { GROUP_TIME } else { Duration::ZERO };
            run(call, &inputs, group, &mut replies)?;
        }
    }
    Ok(())
}

fn run(call: impl Fn(&[Value]) -> Value, inputs: &[Input], group: Duration, replies: &mut File) -> anyhow::Result<()> {
    let (mut lines, mut count, mut slowest, mut began) = (String::new(), 0, Duration::ZERO, Instant::now());
    for (position, input) in inputs.iter().enumerate() {
        let start = Instant::now();
        let output = guarded(|| call(input));
        let end = Instant::now();
        match output {
            Ok(output) => writeln!(lines, "{output}")?,
            Err(fault) => lines += &fault,
        }
        (count, slowest) = (count + 1, slowest.max(end - start));
        if position + 1 == inputs.len() || end - began >= group {
            writeln!(lines, "@{count} {} {}", slowest.as_nanos(), (end - began).as_nanos())?;
            replies.write_all(std::mem::take(&mut lines).as_bytes())?;
            (count, slowest, began) = (0, Duration::ZERO, Instant::now());
        }
    }
    Ok(())
}

fn time(call: impl Fn(&[Value]) -> Value, inputs: &[Input]) -> String {
    let start = Instant::now();
    match guarded(|| inputs.iter().for_each(|input| drop(black_box(call(black_box(input)))))) {
        Ok(()) => format!("@0 0 {}\n", start.elapsed().as_nanos()),
        Err(fault) => fault + "@1 0 0\n",
    }
}

/// The result of `work`, or the reply line for its panic.
fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        if panic.is::<TooManyCalls>() {
            return "!wrong 0 \"it made more calls than the problem allows\"\n".to_owned();
        }
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        format!("!error 0 {}\n", Value::from(format!("panic: {}", message.unwrap_or_default())))
    })
}
