//! Turns a launch into a process: the steps between fork and exec that every Unix shares.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::ffi::{CString, OsStr, c_char};
use std::io::{self, Read};
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::{mem, ptr};

use rustix::io::{Errno, fcntl_dupfd_cloexec};
use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};

use super::{Launch, SCRATCH_BYTES, Sandbox, os, process};

/// Deep enough for a million frames, and below the default memory limit, so runaway recursion overflows the stack.
const STACK_BYTES: u64 = 256 << 20;

/// The first descriptor that no wiring uses.
pub const SPARE_DESCRIPTOR: RawFd = 10;

/// Which rules a process lives under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Answer,
    Compiler,
}

impl Role {
    fn limits(self) -> [(Resource, u64); 4] {
        let (stack, file, descriptors) = match self {
            Role::Answer => (STACK_BYTES, SCRATCH_BYTES, 256),
            Role::Compiler => (64 << 20, 1 << 30, 4096),
        };
        // Linux ignores a core limit of 0 when dumps go to a program, but writes none at all for a limit of 1.
        let core = u64::from(cfg!(target_os = "linux"));
        [(Resource::Stack, stack), (Resource::Fsize, file), (Resource::Nofile, descriptors), (Resource::Core, core)]
    }
}

impl Sandbox {
    /// The seccomp filter that a fork server's cases install, to give up what only the server may do; empty for none.
    pub fn case_filter(&self) -> Vec<u8> {
        self.walls.case_filter()
    }
}

/// A launch with everything allocated, since a forked child must not allocate.
pub struct Job<'a> {
    pub role: Role,
    pub launch: &'a Launch,
    /// Its working folder, which it may write.
    #[cfg(target_os = "linux")]
    pub folder: &'a Path,
    folder_name: CString,
    arguments: Strings,
    environment: Strings,
    /// What become its descriptors 0, 1, 2 and so on.
    descriptors: Vec<OwnedFd>,
}

impl<'a> Job<'a> {
    pub fn new(role: Role, launch: &'a Launch, folder: &'a Path, descriptors: Vec<OwnedFd>) -> io::Result<Job<'a>> {
        let home = folder.as_os_str();
        let given =
            [("HOME", home), ("TMPDIR", home), ("PATH", "/usr/bin:/bin".as_ref()), ("LANG", "C.UTF-8".as_ref())];
        let own = launch.env.iter().map(|(name, value)| (name.as_str(), value.as_os_str()));
        let variables: BTreeMap<&str, &OsStr> = given.into_iter().chain(own).collect();
        let environment = variables.iter().map(|(name, value)| [name.as_bytes(), b"=", value.as_bytes()].concat());
        let arguments = [launch.program.as_os_str()].into_iter().chain(launch.args.iter().map(AsRef::as_ref));
        Ok(Job {
            role,
            launch,
            #[cfg(target_os = "linux")]
            folder,
            folder_name: CString::new(home.as_bytes())?,
            arguments: Strings::new(arguments.map(|argument| argument.as_bytes().to_vec()))?,
            environment: Strings::new(environment)?,
            descriptors: descriptors.into_iter().map(out_of_the_way).collect::<io::Result<_>>()?,
        })
    }

    /// The folders that it may write.
    #[cfg(target_os = "linux")]
    pub fn writable(&self) -> impl Iterator<Item = &Path> {
        let extra = self.launch.writable.iter().filter(|_| self.role == Role::Compiler);
        [self.folder].into_iter().chain(extra.map(AsRef::as_ref))
    }

    /// Starts it as the leader of a new process group, and returns once it has become the program.
    pub fn spawn(self, walls: &os::Walls) -> io::Result<Pid> {
        let (mut complaints, complaint_end) = io::pipe()?;
        let complaint_end = out_of_the_way(complaint_end.into())?;
        let started = walls.start_child(&self, &|confine| {
            let Err(error) = self.become_program(confine);
            let _ = rustix::io::write(&complaint_end, &error.raw_os_error().to_ne_bytes());
        });
        drop(complaint_end);
        let mut code = [0; 4];
        let started = started.and_then(|pid| match complaints.read_exact(&mut code) {
            Err(_closed_by_exec) => Ok(pid),
            Ok(()) => {
                process::reap_later(pid);
                Err(io::Error::from_raw_os_error(i32::from_ne_bytes(code)))
            }
        });
        let program = self.launch.program.display();
        started.map_err(|error| io::Error::new(error.kind(), format!("cannot start {program}: {error}")))
    }

    fn become_program(&self, confine: Confine<'_>) -> Result<Infallible, Errno> {
        rustix::process::setpgid(None, None)?;
        os::close_on_exec_from(0);
        for (descriptor, number) in self.descriptors.iter().zip(0..) {
            // SAFETY: this process is about to exec, so nothing else in it will use the descriptor that is replaced.
            checked(unsafe { libc::dup2(descriptor.as_raw_fd(), number) })?;
        }
        confine()?;
        rustix::process::chdir(&self.folder_name)?;
        for (resource, wanted) in self.role.limits() {
            let allowed = Some(getrlimit(resource).maximum.map_or(wanted, |maximum| maximum.min(wanted)));
            // Contest programs ask for a deeper stack, which the memory limit still bounds.
            let maximum = if resource == Resource::Stack { getrlimit(resource).maximum } else { allowed };
            setrlimit(resource, Rlimit { current: allowed, maximum })?;
        }
        reset_signals();
        let (arguments, environment) = (&self.arguments.pointers, &self.environment.pointers);
        // SAFETY: both lists end in a null pointer, and their strings live as long as `self`.
        unsafe { libc::execve(arguments[0], arguments.as_ptr(), environment.as_ptr()) };
        Err(last_error())
    }
}

/// Shuts the calling process in.
pub type Confine<'a> = &'a dyn Fn() -> Result<(), Errno>;

/// What a child does, given the means to shut itself in. It returns only if it could not exec.
pub type ChildSteps<'a> = &'a dyn Fn(Confine<'_>);

/// Starts a child with no walls round it, in the way that every Unix offers.
pub fn fork(steps: ChildSteps<'_>) -> io::Result<Pid> {
    // SAFETY: the child makes only system calls, on memory prepared beforehand, and never returns.
    let pid = with_signals_blocked(|| match unsafe { libc::fork() } {
        0 => {
            steps(&|| Ok(()));
            // SAFETY: this ends the child without running the parent's exit handlers.
            unsafe { libc::_exit(127) }
        }
        pid => checked(pid),
    })?;
    Pid::from_raw(pid).ok_or_else(|| Errno::CHILD.into())
}

/// Keeps the judge's signal handlers from running in a child that `start` makes.
pub fn with_signals_blocked<T>(start: impl FnOnce() -> T) -> T {
    // SAFETY: signal sets are plain data, and the calls write only to these two.
    unsafe {
        let (mut all, mut before) = (mem::zeroed(), mem::zeroed());
        libc::sigfillset(&mut all);
        libc::pthread_sigmask(libc::SIG_SETMASK, &all, &mut before);
        let started = start();
        libc::pthread_sigmask(libc::SIG_SETMASK, &before, ptr::null_mut());
        started
    }
}

/// Ignored and blocked signals survive exec, and would make an answer's fate depend on how the judge was started.
fn reset_signals() {
    // SAFETY: default actions run none of our code, and the set is plain data.
    unsafe {
        for signal in 1..32 {
            libc::signal(signal, libc::SIG_DFL);
        }
        let mut none = mem::zeroed();
        libc::sigemptyset(&mut none);
        libc::pthread_sigmask(libc::SIG_SETMASK, &none, ptr::null_mut());
    }
}

/// Marks descriptors one at a time, so that a child inherits none that the judge itself inherited.
pub fn close_each_on_exec_from(first: RawFd) {
    for number in first..1024 {
        // SAFETY: this sets a flag on the descriptor, or fails if there is none.
        unsafe { libc::fcntl(number, libc::F_SETFD, libc::FD_CLOEXEC) };
    }
}

/// The result of a C call that returns -1 on failure.
pub fn checked<T: PartialEq + From<i8>>(result: T) -> Result<T, Errno> {
    if result == T::from(-1) { Err(last_error()) } else { Ok(result) }
}

pub fn last_error() -> Errno {
    Errno::from_io_error(&io::Error::last_os_error()).unwrap_or(Errno::IO)
}

/// Renumbers a descriptor so that wiring up the low ones cannot overwrite it.
fn out_of_the_way(descriptor: OwnedFd) -> io::Result<OwnedFd> {
    Ok(fcntl_dupfd_cloexec(descriptor, SPARE_DESCRIPTOR)?)
}

/// A list of strings as exec takes it.
struct Strings {
    pointers: Vec<*const c_char>,
    _owned: Vec<CString>,
}

impl Strings {
    fn new(items: impl Iterator<Item = Vec<u8>>) -> io::Result<Strings> {
        let owned = items.map(CString::new).collect::<Result<Vec<_>, _>>()?;
        Ok(Strings { pointers: owned.iter().map(|item| item.as_ptr()).chain([ptr::null()]).collect(), _owned: owned })
    }
}
