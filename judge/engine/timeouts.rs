//! How long to wait for a case, given how the answer has done so far.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use judge_cases::{Input, Value};

use super::Candidate;
use crate::policy::{HANG_TIMEOUT_DIVISOR, SHORTEST_TIMEOUT, TIMEOUT_DIVISOR, TRIAL_TIMEOUT, fast_call};

/// Which timeout a feed's cases get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timeout {
    /// The time limit. Only a case that reaches this one is too slow.
    Limit,
    /// A part of the limit, until the answer has shown that it needs more.
    Adaptive,
    /// For work that can do without the slow cases.
    Shortest,
    /// For the few small cases that tell which problem an answer is for, and for those that a slow answer is spared.
    Trial,
}

/// What the threads that judge one answer know of its speed.
#[derive(Default)]
pub struct Timeouts {
    pub limit: Duration,
    /// A hang is worth finding early only if it can then be shrunk.
    looks_for_hangs: bool,
    /// Whether a case that was cut short has proved merely slow, after which none is cut short.
    is_slow: AtomicBool,
    slowest_nanoseconds: AtomicU64,
    slowest_input: Mutex<Option<(Duration, Input)>>,
}

impl Timeouts {
    pub(super) fn new(limit: Duration, looks_for_hangs: bool) -> Timeouts {
        Timeouts { limit, looks_for_hangs, ..Timeouts::default() }
    }

    pub(super) fn of(&self, timeout: Timeout, candidate: &Candidate) -> Duration {
        let wanted = match timeout {
            Timeout::Adaptive if self.suspects_a_hang(candidate) => self.limit / HANG_TIMEOUT_DIVISOR,
            Timeout::Adaptive if !self.is_slow.load(Ordering::Relaxed) => self.limit / TIMEOUT_DIVISOR,
            Timeout::Adaptive | Timeout::Limit => self.limit,
            Timeout::Trial => TRIAL_TIMEOUT,
            Timeout::Shortest => Duration::ZERO,
        };
        wanted.max(SHORTEST_TIMEOUT).min(self.limit)
    }

    /// Whether `candidate`, if it times out, has more likely hung than run slowly.
    pub(super) fn suspects_a_hang(&self, candidate: &Candidate) -> bool {
        let is_fast = self.slowest_call() < fast_call(self.limit) && !self.is_slow.load(Ordering::Relaxed);
        self.looks_for_hangs && self.limit > SHORTEST_TIMEOUT && is_fast && !candidate.is_large()
    }

    pub(super) fn stop_shortening(&self) {
        tracing::debug!("a case that timed out passed under the whole limit, which every case now gets");
        self.is_slow.store(true, Ordering::Relaxed);
    }

    pub(super) fn note_call(&self, time: Duration) {
        self.slowest_nanoseconds.fetch_max(time.as_nanos() as u64, Ordering::Relaxed);
    }

    pub(super) fn note_input(&self, time: Duration, input: &[Value]) {
        let mut slowest = self.slowest_input.lock().unwrap_or_else(PoisonError::into_inner);
        if slowest.as_ref().is_none_or(|(longest, _)| time > *longest) {
            *slowest = Some((time, input.to_vec()));
        }
    }

    pub fn slowest_call(&self) -> Duration {
        Duration::from_nanos(self.slowest_nanoseconds.load(Ordering::Relaxed))
    }

    /// None if no call was slow enough to be timed by itself.
    pub fn slowest_input(&self) -> Option<(Duration, Input)> {
        self.slowest_input.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
