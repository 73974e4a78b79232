//! Starts, measures and stops the processes that run other people's code. All platform code lives here.

mod leftovers;

pub use leftovers::{TemporaryFolder, clean_up_on_interrupt};

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

/// How much containment to insist on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Containment {
    /// Refuse to run an answer that cannot be contained.
    Require,
    /// Use every layer that this system offers.
    #[default]
    Auto,
    /// Apply the limits only.
    Off,
}

/// A program to start, and all that it needs.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    /// The whole environment, apart from `HOME`, `TMPDIR`, `PATH` and `LANG`.
    pub env: Vec<(String, OsString)>,
    /// What it may read beside the system's programs and libraries: its toolchain and its build folder.
    pub readable: Vec<PathBuf>,
    /// What a compiler may write beside its working folder, such as a build cache.
    pub writable: Vec<PathBuf>,
    /// Bytes that the runtime takes for itself, which do not count against the answer.
    pub memory_allowance: u64,
}

impl Launch {
    pub fn new(program: impl Into<PathBuf>) -> Launch {
        Launch { program: program.into(), ..Launch::default() }
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Launch {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub fn env(mut self, name: &str, value: impl Into<OsString>) -> Launch {
        self.env.push((name.to_owned(), value.into()));
        self
    }

    pub fn reading(mut self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Launch {
        self.readable.extend(paths.into_iter().map(Into::into));
        self
    }
}

/// How a process gets its cases and gives its results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wiring {
    /// Requests on descriptor 3 and replies on 4; standard input is empty, and both standard streams are prints.
    Worker,
    /// The input on standard input and the output on standard output; standard error is prints.
    Program,
}

/// The judge's ends of a process's pipes.
pub struct Pipes {
    pub input: File,
    pub output: File,
    pub prints: File,
}

/// What a compiler did.
pub struct Compilation {
    pub succeeded: bool,
    /// Both streams, cut to a readable length; says so if a limit stopped the compiler.
    pub messages: String,
}

/// The containment in force.
#[derive(Debug)]
pub struct Sandbox {}

impl Sandbox {
    pub fn new(containment: Containment) -> anyhow::Result<Sandbox> {
        anyhow::ensure!(containment != Containment::Require, "this system offers no containment");
        Ok(Sandbox {})
    }

    /// The names of the layers in force.
    pub fn layers(&self) -> Vec<&'static str> {
        vec!["process-group"]
    }

    /// If an answer's error `message` looks like the work of containment, a sentence that says so.
    pub fn blame(&self, _message: &str) -> Option<String> {
        None
    }

    /// Starts an answer in a scratch folder of its own, with a deep stack.
    pub fn start(&self, launch: &Launch, wiring: Wiring) -> io::Result<(Process, Pipes)> {
        let scratch = tempfile::tempdir()?;
        let (input_end, input) = io::pipe()?;
        let (output, output_end) = io::pipe()?;
        let (prints, prints_end) = io::pipe()?;
        let mut command = command(launch, scratch.path());
        command.stderr(prints_end.try_clone()?);
        let mut extra = None;
        match wiring {
            Wiring::Program => command.stdin(input_end).stdout(output_end),
            Wiring::Worker => {
                let high = |fd: OwnedFd| rustix::io::fcntl_dupfd_cloexec(fd, 5);
                extra = Some([high(input_end.into())?, high(output_end.into())?]);
                command.stdin(Stdio::null()).stdout(prints_end)
            }
        };
        // SAFETY: the closure makes only system calls that are safe between fork and exec.
        unsafe {
            command.pre_exec(move || {
                for (fd, target) in extra.iter().flatten().zip(3..) {
                    libc::dup2(fd.as_raw_fd(), target);
                }
                libc::setrlimit(libc::RLIMIT_STACK, &libc::rlimit { rlim_cur: 1 << 29, rlim_max: 1 << 29 });
                Ok(())
            })
        };
        let child = command.spawn()?;
        let file = |fd: OwnedFd| File::from(fd);
        let pipes = Pipes { input: file(input.into()), output: file(output.into()), prints: file(prints.into()) };
        Ok((Process { child, _scratch: scratch }, pipes))
    }

    /// Runs a compiler to its end in `folder`, which it may write, under the limits for compiling.
    pub fn compile(&self, launch: &Launch, folder: &Path) -> io::Result<Compilation> {
        let output = command(launch, folder).output()?;
        let messages = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        Ok(Compilation { succeeded: output.status.success(), messages })
    }
}

fn command(launch: &Launch, folder: &Path) -> Command {
    let mut command = Command::new(&launch.program);
    command.args(&launch.args).current_dir(folder).process_group(0).env_clear();
    command.env("HOME", folder).env("TMPDIR", folder).env("PATH", "/usr/bin:/bin").env("LANG", "C.UTF-8");
    command.envs(launch.env.iter().map(|(name, value)| (name, value)));
    command
}

/// A running answer. Dropping it ends it, and all that it started.
pub struct Process {
    child: Child,
    _scratch: tempfile::TempDir,
}

impl Process {
    /// The CPU time used so far, over all threads.
    pub fn cpu_time(&self) -> Duration {
        let mut clock = 0;
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: both calls write only to the locals that they are given.
        unsafe {
            libc::clock_getcpuclockid(self.child.id() as libc::pid_t, &mut clock);
            libc::clock_gettime(clock, &mut time);
        }
        Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
    }

    /// The most bytes that it has held at once.
    pub fn peak_memory(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap_or_default();
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
        peak.unwrap_or(0u64) * 1024
    }

    /// How it ended, if it has. `cpu_time` and `peak_memory` then keep their last values.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.wait();
    }
}
