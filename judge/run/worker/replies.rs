//! Gathers the replies to one request.

use std::time::Duration;

use judge_generator::guide::Trace;

use super::death;
use super::link::{End, Link};
use super::protocol::{self, Reply};
use crate::run::executor::Execution;
use crate::run::fault::Fault;

/// What has come of a request so far.
#[derive(Default)]
pub struct Replies {
    /// Those whose group has ended, of cases that kept within the limits.
    pub executions: Vec<Execution>,
    pub groups: usize,
    pub slowest: Duration,
    pub total: Duration,
    /// Why the rest will not come.
    pub death: Option<Fault>,
    due: usize,
    calls_before: usize,
    unmarked: Vec<Execution>,
    /// Of the case whose outcome comes next.
    trace: Option<Box<Trace>>,
    /// How much of what was received is known to hold no line end.
    scanned: usize,
}

impl Replies {
    pub fn expecting(due: usize, calls_before: usize) -> Replies {
        Replies { executions: Vec::with_capacity(due), due, calls_before, ..Replies::default() }
    }

    pub fn is_whole(&self) -> bool {
        self.executions.len() == self.due
    }

    /// Consumes the whole lines that `link` has received.
    pub fn read(&mut self, link: &mut Link, time_limit: Duration) -> Result<(), End> {
        let last_end = link.received[self.scanned..].iter().rposition(|byte| *byte == b'\n');
        if let Some(end) = last_end.map(|end| self.scanned + end) {
            let (groups, kept) = (self.groups, self.executions.len());
            let slowest = self.read_lines(&link.received[..end]).ok_or_else(|| End::Exceeded(death::interference()));
            link.received.drain(..=end);
            let within_limits = slowest.and_then(|slowest| {
                if self.groups > groups { link.end_case(slowest, time_limit).map(|()| slowest) } else { Ok(slowest) }
            });
            self.slowest = self.slowest.max(within_limits.inspect_err(|_| self.executions.truncate(kept))?);
        }
        self.scanned = link.received.len();
        Ok(())
    }

    /// The slowest call among the groups that `lines` end; none if they are not what a driver would send.
    fn read_lines(&mut self, lines: &[u8]) -> Option<Duration> {
        let mut slowest_call = Duration::ZERO;
        for line in lines.split(|byte| *byte == b'\n') {
            let position = self.executions.len() + self.unmarked.len();
            match protocol::reply(line)? {
                Reply::Outcome(outcome) if position < self.due => {
                    let (calls_before, trace) = (self.calls_before + position, self.trace.take());
                    self.unmarked.push(Execution { outcome, time: None, calls_before, trace })
                }
                Reply::Trace(trace) => self.trace = Some(trace),
                Reply::Mark { count, slowest, total } if count == self.unmarked.len() => {
                    // A call this slow ends its group.
                    if let Some(last) = self.unmarked.last_mut().filter(|_| slowest > protocol::GROUP_TIME) {
                        last.time = Some(slowest);
                    }
                    self.executions.append(&mut self.unmarked);
                    self.groups += 1;
                    self.total = self.total.saturating_add(total);
                    slowest_call = slowest_call.max(slowest);
                }
                _ => return None,
            }
        }
        Some(slowest_call)
    }
}
