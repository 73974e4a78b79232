//! macOS, which gets only what every Unix offers: process groups, resource limits and polling.

use std::fs::File;
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::time::Duration;
use std::{io, mem};

use rustix::process::Pid;

use super::Launch;
pub use super::spawn::close_each_on_exec_from as close_on_exec_from;
use super::spawn::{ChildSteps, Job, fork};

/// The bytes in a unit of `ru_maxrss`.
pub const PEAK_MEMORY_UNIT: u64 = 1;

/// Pipes have one size here.
pub fn enlarge_pipe(_pipe: &OwnedFd) {}

/// A temporary file that holds `bytes`.
pub fn nameless_file(bytes: &[u8]) -> io::Result<File> {
    let file = tempfile::tempfile()?;
    file.write_all_at(bytes, 0)?;
    Ok(file)
}

/// There are none.
#[derive(Debug, Default)]
pub struct Walls {}

impl Walls {
    pub fn probe() -> (Walls, [Option<String>; 3]) {
        (Walls {}, [(); 3].map(|()| Some("only Linux has it".to_owned())))
    }

    pub fn private_scratch(&self, _launch: &Launch) -> Option<&'static Path> {
        None
    }

    pub fn outlived_by_nothing(&self) -> bool {
        false
    }

    pub fn case_filter(&self) -> Vec<u8> {
        Vec::new()
    }

    pub fn start_child(&self, _job: &Job<'_>, steps: ChildSteps<'_>) -> io::Result<Pid> {
        fork(steps)
    }
}

/// Measures one process.
pub struct Meter {
    pid: Pid,
    /// The nanoseconds in a tick of the kernel's clock, as a numerator and a denominator.
    tick: [u32; 2],
}

unsafe extern "C" {
    fn mach_timebase_info(fraction: *mut [u32; 2]) -> libc::c_int;
}

impl Meter {
    pub fn new(pid: Pid) -> Meter {
        let mut tick = [1, 1];
        // SAFETY: the call writes two 32-bit numbers.
        unsafe { mach_timebase_info(&mut tick) };
        Meter { pid, tick }
    }

    pub fn cpu_time(&self) -> Duration {
        let usage = self.usage();
        Duration::from_nanos(usage.ri_user_time + usage.ri_system_time) * self.tick[0] / self.tick[1]
    }

    pub fn peak_memory(&self) -> u64 {
        self.usage().ri_lifetime_max_phys_footprint
    }

    pub fn is_awake(&self) -> bool {
        // SAFETY: the structure is plain data, and the call is told its size.
        unsafe {
            let mut task: libc::proc_taskinfo = mem::zeroed();
            let size = size_of_val(&task) as libc::c_int;
            libc::proc_pidinfo(self.pid.as_raw_pid(), libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
            task.pti_numrunning > 0
        }
    }

    /// Nothing forks for each case here.
    pub fn child(&self) -> Option<Meter> {
        None
    }

    /// Only the group's leader is measured.
    pub fn group_usage(&self) -> (Duration, u64) {
        (self.cpu_time(), self.peak_memory())
    }

    fn usage(&self) -> libc::rusage_info_v4 {
        // SAFETY: the structure is plain data, and is the one that this version of the call fills.
        unsafe {
            let mut usage: libc::rusage_info_v4 = mem::zeroed();
            libc::proc_pid_rusage(self.pid.as_raw_pid(), libc::RUSAGE_INFO_V4, (&raw mut usage).cast());
            usage
        }
    }
}
