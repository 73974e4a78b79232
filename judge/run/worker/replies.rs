//! Gathers the replies to one request.

use std::time::Duration;

use super::link::{End, Link};
use super::protocol::{self, Reply};
use super::{Outcome, death};
use crate::run::fault::Fault;

/// What has come of a request so far.
#[derive(Default)]
pub struct Replies {
    /// The outcomes that a mark has vouched for, of cases that kept within the limits.
    pub outcomes: Vec<Outcome>,
    pub groups: usize,
    pub slowest: Duration,
    /// The position and time of the slowest case, if that was slow enough to be the last of its group.
    pub laggard: Option<(usize, Duration)>,
    pub total: Duration,
    /// Why the rest will not come.
    pub death: Option<Fault>,
    due: usize,
    unvouched: Vec<Outcome>,
    /// How much of what was received is known to hold no line end.
    scanned: usize,
}

impl Replies {
    pub fn expecting(due: usize) -> Replies {
        Replies { outcomes: Vec::with_capacity(due), due, ..Replies::default() }
    }

    pub fn is_whole(&self) -> bool {
        self.outcomes.len() == self.due
    }

    /// Consumes the whole lines that `link` has received.
    pub fn read(&mut self, link: &mut Link, time_limit: Duration) -> Result<(), End> {
        let last_end = link.received[self.scanned..].iter().rposition(|byte| *byte == b'\n');
        if let Some(end) = last_end.map(|end| self.scanned + end) {
            let (groups, kept) = (self.groups, self.outcomes.len());
            let slowest = self.read_lines(&link.received[..end]).ok_or_else(|| End::Exceeded(death::interference()));
            link.received.drain(..=end);
            let within_limits = slowest.and_then(|slowest| {
                if self.groups > groups { link.end_case(slowest, time_limit).map(|()| slowest) } else { Ok(slowest) }
            });
            self.slowest = self.slowest.max(within_limits.inspect_err(|_| self.outcomes.truncate(kept))?);
        }
        self.scanned = link.received.len();
        Ok(())
    }

    /// The slowest call among the groups that `lines` end; none if they are not what a driver would send.
    fn read_lines(&mut self, lines: &[u8]) -> Option<Duration> {
        let mut slowest_call = Duration::ZERO;
        for line in lines.split(|byte| *byte == b'\n') {
            match protocol::reply(line)? {
                Reply::Outcome(outcome) if self.outcomes.len() + self.unvouched.len() < self.due => {
                    self.unvouched.push(outcome)
                }
                Reply::Mark { count, slowest, total } if count == self.unvouched.len() => {
                    self.outcomes.append(&mut self.unvouched);
                    if count > 0 && slowest > self.laggard.map_or(protocol::GROUP_TIME, |(_, time)| time) {
                        self.laggard = Some((self.outcomes.len() - 1, slowest));
                    }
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
