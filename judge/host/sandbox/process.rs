//! A running process: its measurements and its end.

use std::mem;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rustix::io::retry_on_intr;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, WaitOptions, kill_process, waitid, waitpid};

use super::leftovers::{TemporaryFolder, ledger};
use super::spawn::checked;
use super::{SCRATCH_BYTES, folders, os};

/// How often a scratch folder on disk is measured.
const WEIGHING_INTERVAL: Duration = Duration::from_millis(20);

/// Killed processes that nobody has waited for yet.
static UNREAPED: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// A running answer. Dropping it ends it, and all that it started.
pub struct Process {
    pid: Pid,
    meter: os::Meter,
    /// Of the process that a fork server has started for the case in flight.
    case: Option<os::Meter>,
    peak_memory: AtomicU64,
    end: Option<End>,
    scratch: Option<TemporaryFolder>,
    weighed: Instant,
}

#[derive(Clone, Copy)]
struct End {
    status: ExitStatus,
    cpu_time: Duration,
}

impl Process {
    /// Takes charge of a child that leads its own group. It is `enclosed` if the kernel will end it with the judge.
    pub(super) fn adopt(pid: Pid, scratch: Option<TemporaryFolder>, enclosed: bool) -> Process {
        if !enclosed {
            ledger().add_group(pid);
        }
        let meter = os::Meter::new(pid);
        Process { pid, meter, case: None, peak_memory: AtomicU64::new(0), end: None, scratch, weighed: Instant::now() }
    }

    /// The CPU time used so far, over all threads.
    pub fn cpu_time(&self) -> Duration {
        self.end.map_or_else(|| self.meter.cpu_time(), |end| end.cpu_time)
    }

    /// The most bytes that it has held at once.
    pub fn peak_memory(&self) -> u64 {
        let latest = if self.end.is_none() { self.meter.peak_memory() } else { 0 };
        self.peak_memory.fetch_max(latest, Ordering::Relaxed).max(latest)
    }

    /// Whether any of its threads is running, or would be if the machine were less busy, or it has just exited.
    pub fn is_awake(&self) -> bool {
        let is_case_awake = || self.case.as_ref().is_some_and(os::Meter::is_awake);
        self.end.is_none() && (self.meter.is_awake() || is_case_awake() || self.has_exited())
    }

    /// The CPU time and the peak memory of the process that it has forked, and that is measured until `forget_case`.
    pub fn case_usage(&mut self) -> (Duration, u64) {
        self.case = self.case.take().or_else(|| self.meter.child());
        self.case.as_ref().map(|case| (case.cpu_time(), case.peak_memory())).unwrap_or_default()
    }

    pub fn forget_case(&mut self) {
        self.case = None;
    }

    /// The CPU time of the busiest process in its group, and the memory of them all.
    pub(super) fn group_usage(&self) -> (Duration, u64) {
        self.meter.group_usage()
    }

    /// How it ended, if it has. `cpu_time` and `peak_memory` then keep their last values.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        if self.end.is_none() {
            if self.has_exited() {
                self.finish();
            } else if self.overfills_scratch() {
                self.finish().status = ExitStatus::from_raw(libc::SIGXFSZ);
            }
        }
        self.end.map(|end| end.status)
    }

    fn has_exited(&self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(waitid(WaitId::Pid(self.pid), options), Ok(None))
    }

    /// Where no sized file system bounds the scratch folder, measuring it does.
    fn overfills_scratch(&mut self) -> bool {
        let Some(scratch) = self.scratch.as_ref().filter(|_| self.weighed.elapsed() >= WEIGHING_INTERVAL) else {
            return false;
        };
        let overfull = folders::weight(scratch.path()) > SCRATCH_BYTES + (1 << 20);
        self.weighed = Instant::now();
        overfull
    }

    fn kill(&self) {
        ledger().end_group(self.pid);
        // Without seccomp it may have left its group.
        let _ = kill_process(self.pid, Signal::KILL);
    }

    fn finish(&mut self) -> &mut End {
        self.kill();
        let mut status = libc::SIGKILL;
        // SAFETY: `rusage` is plain data, and the calls write only to the locals that they are given.
        let (usage, judge) = unsafe {
            let (mut usage, mut judge): (libc::rusage, libc::rusage) = mem::zeroed();
            let _ = retry_on_intr(|| checked(libc::wait4(self.pid.as_raw_pid(), &mut status, 0, &mut usage)));
            libc::getrusage(libc::RUSAGE_SELF, &mut judge);
            (usage, judge)
        };
        // A child starts with its parent's peak, so the figure is its own only if it is clearly higher.
        if usage.ru_maxrss > judge.ru_maxrss + judge.ru_maxrss / 8 {
            self.peak_memory.fetch_max(usage.ru_maxrss as u64 * os::PEAK_MEMORY_UNIT, Ordering::Relaxed);
        }
        let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let cpu_time = duration(usage.ru_utime) + duration(usage.ru_stime);
        self.end.insert(End { status: ExitStatus::from_raw(status), cpu_time })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        match (self.end, &self.scratch) {
            (Some(_), _) => {}
            // It must stop writing before its folder is removed.
            (None, Some(_)) => _ = self.finish(),
            (None, None) => {
                self.kill();
                reap_later(self.pid);
            }
        }
    }
}

/// Has a dying child waited for later, since taking down its memory and mounts can take milliseconds.
pub(super) fn reap_later(pid: Pid) {
    reap_the_ended().push(pid);
}

/// Gives dying children a moment to end, so that none is left to whatever adopts the judge's orphans.
pub(super) fn reap_all() {
    let started = Instant::now();
    while !reap_the_ended().is_empty() && started.elapsed() < Duration::from_millis(50) {
        std::thread::sleep(Duration::from_micros(100));
    }
}

/// Returns those that are still dying.
fn reap_the_ended() -> MutexGuard<'static, Vec<Pid>> {
    let mut unreaped = UNREAPED.lock().unwrap_or_else(PoisonError::into_inner);
    unreaped.retain(|&pid| matches!(waitpid(Some(pid), WaitOptions::NOHANG), Ok(None)));
    unreaped
}
