//! Runs a whole program over standard input and output, with nothing carried from one case to the next.
//!
//! A process of its own is the standard for every case. A [`Server`] is many times quicker, and is used only as far as it
//! agrees with that: the first case never goes to one, and neither does a case that one could not finish.

mod server;

use std::time::{Duration, Instant};

use judge_cases::{Value, Verdict};
use judge_generator::guide::Trace;
use server::{Reply, Server};

use super::link::{End, Link};
use super::{death, protocol};
use crate::host::sandbox::Sandbox;
use crate::policy::LOADING_TIME;
use crate::run::executor::{Execution, Executor, Outcome, Runnable, Usage};
use crate::run::fault::{Fault, Halt};
use crate::run::stdio;

/// Each server that is lost costs about one process. So many may be, and one more for each so many cases served.
const SPARE_SERVERS: usize = 2;
const CASES_FOR_A_SERVER: usize = 8;
/// A shorter time is mostly that of forking, which says nothing of the input.
const SHORTEST_TIMED: Duration = Duration::from_millis(5);
/// A case that shares its server's process may run more slowly there, and after this long has little to gain.
const LONGEST_SHARED: Duration = Duration::from_millis(300);

pub struct WholeProgram<'a> {
    sandbox: &'a Sandbox,
    runnable: &'a Runnable,
    /// The shortest input that a process of its own has finished since the last restart or loss, and its output.
    /// A new server must give the same.
    probe: Option<(String, Box<str>)>,
    server: Option<Server>,
    may_serve: bool,
    served: usize,
    servers_lost: usize,
    /// Whether a crash in a server has been seen to be the same in a process of its own.
    trusts_crashes: bool,
    usage: Usage,
    prints: String,
    trace: Option<Box<Trace>>,
}

impl Executor for WholeProgram<'_> {
    fn execute(&mut self, inputs: &[&[Value]], timeout: Duration, budget: Duration) -> Result<Vec<Execution>, Halt> {
        let (runnable, Some(first)) = (self.runnable, inputs.first()) else { return Ok(Vec::new()) };
        let text_of = |input: &&[Value]| stdio::write_input(&runnable.signature, input);
        let Some(server) = self.loaded_server()? else {
            return self.alone(&text_of(first), timeout).map(|outcome| vec![self.untimed(outcome)]);
        };
        let fits = |text: &String| self.arguments(text).len() == server.arguments;
        let texts: Vec<String> = inputs.iter().map(text_of).take_while(fits).collect();
        if texts.is_empty() {
            self.server = Some(server);
            return self.alone(&text_of(first), timeout).map(|outcome| vec![self.untimed(outcome)]);
        }
        self.serve(server, &texts, timeout, budget)
    }

    /// Always in processes of their own, so that all programs are timed alike.
    fn time(&mut self, inputs: &[&[Value]], timeout: Duration) -> Result<Result<Duration, Fault>, Halt> {
        let before = self.usage.cpu;
        for input in inputs {
            if let Outcome::Failed(fault) = self.alone(&stdio::write_input(&self.runnable.signature, input), timeout)? {
                return Ok(Err(*fault));
            }
        }
        Ok(Ok(self.usage.cpu - before))
    }

    fn usage(&self) -> Usage {
        self.usage
    }

    fn restart(&mut self) {
        self.probe = None;
        self.server.take_if(|_| !self.runnable.launch.forks);
    }

    fn prints(&self) -> &str {
        &self.prints
    }
}

impl<'a> WholeProgram<'a> {
    pub fn new(sandbox: &'a Sandbox, runnable: &'a Runnable) -> WholeProgram<'a> {
        WholeProgram {
            sandbox,
            runnable,
            probe: None,
            server: None,
            may_serve: runnable.launch.can_serve,
            served: 0,
            servers_lost: 0,
            trusts_crashes: false,
            usage: Usage::default(),
            prints: String::new(),
            trace: None,
        }
    }

    /// Runs one case in a process of its own.
    fn alone(&mut self, text: &str, timeout: Duration) -> Result<Outcome, Halt> {
        let (mut link, started) = (Link::start(self.sandbox, self.runnable, text.as_bytes())?, Instant::now());
        let end = loop {
            self.runnable.check_cancelled()?;
            if let Err(end) = link.pump(&mut &[][..], timeout) {
                break end;
            }
        };
        self.usage.cpu += link.cpu;
        self.keep_prints(link.take_prints());
        if !matches!(end, End::Exited(status) if status.success()) {
            return Ok(self.failure(end));
        }
        self.note_success(started.elapsed(), link.peak_memory);
        let output: Box<str> = String::from_utf8_lossy(&link.received).into();
        if self.may_serve && self.probe.as_ref().is_none_or(|(probe, _)| text.len() < probe.len()) {
            self.probe = Some((text.to_owned(), output.clone()));
        }
        Ok(Outcome::Printed(output))
    }

    /// The server, or a new one that has passed the probe; none if the next case needs a process of its own.
    fn loaded_server(&mut self) -> Result<Option<Server>, Halt> {
        let Some((input, output)) = self.probe.as_ref().filter(|_| self.may_serve) else { return Ok(None) };
        if let Some(server) = self.server.take().filter(|server| !server.is_half_full()) {
            return Ok(Some(server));
        }
        let mut server = Server::start(self.sandbox, self.runnable, &self.arguments(input))?;
        server.ask(input.as_bytes());
        let reply = server.reply(self.runnable, self.runnable.limits.time + LOADING_TIME)?;
        // Many generators take no notice of their seed.
        let is_alike = |reply: &Reply| reply.output == *output || self.runnable.launch.takes_arguments;
        if !reply.is_ok_and(|reply| reply.status.success() && is_alike(&reply)) {
            self.stop_serving("it does not give the same output from a loaded runtime");
        }
        Ok(self.may_serve.then_some(server))
    }

    /// Keeps `server` only if it has answered all of `texts`.
    fn serve(
        &mut self,
        mut server: Server,
        texts: &[String],
        timeout: Duration,
        budget: Duration,
    ) -> Result<Vec<Execution>, Halt> {
        texts.iter().for_each(|text| server.ask(text.as_bytes()));
        let (mut executions, began) = (Vec::with_capacity(texts.len()), self.usage.cpu);
        for text in texts {
            if !self.may_serve || !executions.is_empty() && self.usage.cpu - began > budget {
                return Ok(executions);
            }
            let allowed = if self.runnable.launch.forks { timeout } else { timeout.min(LONGEST_SHARED) };
            let reply = server.reply(self.runnable, allowed)?;
            self.usage.cpu += server.cpu;
            match reply {
                Ok(reply) => executions.push(self.accept(reply, text, timeout)?),
                Err(end) => {
                    drop(server);
                    let outcome = self.after_loss(end, text, timeout)?;
                    // While a failure is shrunk, the next case is likely to cost a server too.
                    self.probe.take_if(|_| matches!(outcome, Outcome::Failed(_)));
                    executions.push(self.untimed(outcome));
                    return Ok(executions);
                }
            }
        }
        self.server = self.may_serve.then_some(server);
        Ok(executions)
    }

    fn accept(&mut self, reply: Reply, text: &str, timeout: Duration) -> Result<Execution, Halt> {
        let Runnable { limits, launch, .. } = self.runnable;
        if reply.time > timeout || reply.peak_memory > limits.memory.saturating_add(launch.memory_allowance) {
            return self.alone(text, timeout).map(|outcome| self.untimed(outcome));
        }
        self.served += 1;
        self.keep_prints(reply.prints);
        if reply.status.success() {
            self.note_success(reply.time, reply.peak_memory);
            // A shared process also compiles and collects garbage for other cases.
            let time = Some(reply.time).filter(|time| launch.forks && *time >= SHORTEST_TIMED);
            return Ok(Execution { time, ..self.untimed(Outcome::Printed(reply.output)) });
        }
        let crash = self.failure(End::Exited(reply.status));
        if self.trusts_crashes {
            return Ok(self.untimed(crash));
        }
        let outcome = self.alone(text, timeout)?;
        self.trusts_crashes = outcome == crash;
        if !matches!(outcome, Outcome::Failed(_)) {
            self.stop_serving("it crashed only in a loaded runtime");
        }
        Ok(self.untimed(outcome))
    }

    /// The outcome of the case on which a server came to this `end`.
    fn after_loss(&mut self, end: End, text: &str, timeout: Duration) -> Result<Outcome, Halt> {
        self.keep_prints(String::new());
        let fault = death::explain(self.runnable, end, &mut self.prints);
        tracing::debug!("a loaded runtime is lost: {}", fault.message);
        // A process of its own would only take as long again.
        if self.runnable.launch.forks && fault.verdict == Verdict::TimeLimit {
            return Ok(Outcome::Failed(Box::new(fault)));
        }
        self.servers_lost += 1;
        if self.servers_lost > SPARE_SERVERS + self.served / CASES_FOR_A_SERVER {
            self.stop_serving("too many cases did what a loaded runtime cannot undo");
        }
        self.alone(text, timeout)
    }

    /// A program that is built for probing ends its prints with its trace, which would be cut off with a crash report.
    fn keep_prints(&mut self, prints: String) {
        self.trace = prints.lines().next_back().and_then(protocol::trace);
        self.prints = prints;
    }

    fn untimed(&mut self, outcome: Outcome) -> Execution {
        Execution { trace: self.trace.take(), ..Execution::of(outcome) }
    }

    fn stop_serving(&mut self, why: &str) {
        tracing::debug!("the program gets a process for each case from now on: {why}");
        self.may_serve = false;
    }

    fn arguments<'t>(&self, text: &'t str) -> Vec<&'t str> {
        if self.runnable.launch.takes_arguments { text.split_ascii_whitespace().collect() } else { Vec::new() }
    }

    fn failure(&mut self, end: End) -> Outcome {
        Outcome::Failed(Box::new(death::explain(self.runnable, end, &mut self.prints)))
    }

    fn note_success(&mut self, time: Duration, peak_memory: u64) {
        self.usage.slowest_call = self.usage.slowest_call.max(time);
        self.usage.peak_memory = self.usage.peak_memory.max(peak_memory);
    }
}

impl Drop for WholeProgram<'_> {
    fn drop(&mut self) {
        if self.served > 0 {
            tracing::debug!("{} cases started from a loaded runtime", self.served);
        }
    }
}
