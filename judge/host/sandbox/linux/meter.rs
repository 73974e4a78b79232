//! CPU time and memory, from clocks and procfs.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::time::Duration;

use rustix::process::Pid;

/// A thread takes little memory of its own, but one of the machine's few process numbers. Charging for each beyond
/// what any runtime needs lets the memory limit stop an answer that starts them without end.
const FREE_THREADS: u64 = 256;
const THREAD_BYTES: u64 = 256 << 10;

/// Measures one process.
pub struct Meter {
    pid: Pid,
    clock: Option<libc::clockid_t>,
    status: Option<File>,
}

impl Meter {
    /// Also offers the process as the first to be killed if the machine runs out of memory between two measurements.
    pub fn new(pid: Pid) -> Meter {
        let _ = fs::write(format!("/proc/{pid}/oom_score_adj"), "1000");
        let mut clock = 0;
        // SAFETY: the call writes only to the local that it is given.
        let found = unsafe { libc::clock_getcpuclockid(pid.as_raw_pid(), &mut clock) } == 0;
        Meter { pid, clock: found.then_some(clock), status: File::open(format!("/proc/{pid}/status")).ok() }
    }

    pub fn cpu_time(&self) -> Duration {
        let mut time = libc::timespec::default();
        if let Some(clock) = self.clock {
            // SAFETY: the call writes only to the local that it is given.
            unsafe { libc::clock_gettime(clock, &mut time) };
        }
        Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
    }

    /// Zero once the process has exited.
    pub fn peak_memory(&self) -> u64 {
        let mut buffer = [0; 8192];
        let length = self.status.as_ref().and_then(|status| status.read_at(&mut buffer, 0).ok()).unwrap_or(0);
        let status = String::from_utf8_lossy(&buffer[..length]);
        let field = |name| status.split_once(name)?.1.split_whitespace().next()?.parse::<u64>().ok();
        let extra_threads = field("\nThreads:").unwrap_or(0).saturating_sub(FREE_THREADS);
        field("\nVmHWM:").unwrap_or(0) * 1024 + extra_threads * THREAD_BYTES
    }

    /// A thread in state `D` is waiting for the disk, which is no more its own doing than waiting for a core.
    pub fn is_awake(&self) -> bool {
        let threads = fs::read_dir(format!("/proc/{}/task", self.pid)).into_iter().flatten().flatten();
        let mut records = threads.filter_map(|thread| fs::read(thread.path().join("stat")).ok());
        // The state follows the thread's name, which is in brackets.
        records.any(|record| matches!(record.rsplit(|&byte| byte == b')').next(), Some([b' ', b'R' | b'D', ..])))
    }

    /// The CPU time of the busiest process in its group, and the memory of them all.
    pub fn group_usage(&self) -> (Duration, u64) {
        self.group()
            .map(Meter::new)
            .fold((Duration::ZERO, 0), |(time, memory), one| (time.max(one.cpu_time()), memory + one.peak_memory()))
    }

    /// A process that it has started. Not every kernel lists them.
    pub fn child(&self) -> Option<Meter> {
        let child = match fs::read_to_string(format!("/proc/{0}/task/{0}/children", self.pid)) {
            Ok(children) => Pid::from_raw(children.split_whitespace().next()?.parse().ok()?),
            Err(_) => self.group().find(|&pid| pid != self.pid),
        };
        child.map(Meter::new)
    }

    fn group(&self) -> impl Iterator<Item = Pid> {
        let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
        let pids = processes.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
        pids.filter(|&pid| {
            // SAFETY: the call touches no memory.
            unsafe { libc::getpgid(pid.as_raw_pid()) == self.pid.as_raw_pid() }
        })
    }
}
