//! Linux: Landlock, seccomp and namespaces, each where the system offers it.

mod files;
mod meter;
mod namespaces;
mod syscalls;
mod vfork;

use std::fs::File;
use std::io;
use std::os::fd::{OwnedFd, RawFd};
use std::os::unix::fs::FileExt;
use std::path::Path;

use landlock::ABI;
pub use meter::Meter;
use namespaces::Namespaces;
use rustix::fs::{MemfdFlags, SealFlags, fcntl_add_seals, memfd_create};
use rustix::io::Errno;
use rustix::process::Pid;
use rustix::thread::{CapabilitySet, CapabilitySets};

use super::Launch;
use super::spawn::{self, ChildSteps, Job};

/// The bytes in a unit of `ru_maxrss`.
pub const PEAK_MEMORY_UNIT: u64 = 1024;

/// A user has only so much pipe space, and the usual size still works when it runs out.
pub fn enlarge_pipe(pipe: &OwnedFd) {
    let _ = rustix::pipe::fcntl_setpipe_size(pipe, 256 << 10);
}

/// A file in memory that holds `bytes` and cannot grow.
pub fn nameless_file(bytes: &[u8]) -> io::Result<File> {
    let file = File::from(memfd_create("input", MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING)?);
    file.write_all_at(bytes, 0)?;
    fcntl_add_seals(&file, SealFlags::GROW | SealFlags::SEAL)?;
    Ok(file)
}

pub fn close_on_exec_from(first: RawFd) {
    // SAFETY: this sets a flag on descriptors, and touches no memory.
    if unsafe { libc::syscall(libc::SYS_close_range, first, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) } != 0 {
        spawn::close_each_on_exec_from(first);
    }
}

/// The layers that children are started within; by default, none.
#[derive(Debug, Default)]
pub struct Walls {
    /// The version of its rules for files.
    landlock: Option<ABI>,
    seccomp: bool,
    namespaces: Option<Namespaces>,
}

impl Walls {
    /// Every layer that works here, and why Landlock, seccomp and namespaces do not, for those that do not.
    pub fn probe() -> (Walls, [Option<String>; 3]) {
        let (landlock, seccomp) = (files::probe().err(), syscalls::probe().err());
        let namespaces = Namespaces::create();
        let refusal = namespaces.as_ref().err().map(|error| format!("this system refuses to set them up: {error}"));
        let walls = Walls {
            landlock: landlock.is_none().then_some(files::RULES),
            seccomp: seccomp.is_none(),
            namespaces: namespaces.ok(),
        };
        (walls, [landlock, seccomp, refusal])
    }

    /// Keeps to the rules that Linux 5.13 has.
    #[cfg(test)]
    pub fn use_first_landlock(&mut self) {
        self.landlock = self.landlock.and(Some(ABI::V1));
    }

    /// A folder that the child will cover with a file system of its own, so that nothing is made on disk.
    pub fn private_scratch(&self, launch: &Launch) -> Option<&'static Path> {
        let scratch = Path::new(namespaces::SCRATCH);
        let hides_something = launch.readable.iter().chain([&launch.program]).any(|path| path.starts_with(scratch));
        (self.namespaces.is_some() && !hides_something).then_some(scratch)
    }

    /// Whether the kernel ends every child when the judge ends.
    pub fn outlived_by_nothing(&self) -> bool {
        self.namespaces.is_some()
    }

    pub fn case_filter(&self) -> Vec<u8> {
        if self.seccomp { syscalls::case_filter() } else { Vec::new() }
    }

    pub fn start_child(&self, job: &Job<'_>, steps: ChildSteps<'_>) -> io::Result<Pid> {
        let child = || steps(&|| self.confine(job));
        match &self.namespaces {
            Some(namespaces) => Ok(namespaces.start_child(&child)?),
            None if self.landlock.is_some() || self.seccomp => Ok(vfork::start(0, &child)?),
            None => spawn::fork(steps),
        }
    }

    fn confine(&self, job: &Job<'_>) -> Result<(), Errno> {
        if self.namespaces.is_some() {
            namespaces::mount_folders(job)?;
        }
        // With no new privileges, even root does not get its capabilities back on exec.
        let none = CapabilitySet::empty();
        rustix::thread::set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
        rustix::thread::set_no_new_privs(true)?;
        if let Some(abi) = self.landlock.filter(|_| !job.launch.is_trusted) {
            files::restrict(job, abi)?;
        }
        if self.seccomp {
            syscalls::restrict(job.role, job.launch.is_fork_server())?;
        }
        Ok(())
    }
}
