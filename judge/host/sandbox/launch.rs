//! What to start.

use std::ffi::OsString;
use std::path::PathBuf;

/// Tells a whole program's driver to serve many cases, and how many of its last arguments each case replaces.
const SERVES: &str = "JUDGE_SERVES";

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
    /// Whether it is a compiler of none but the judge's own code. Landlock is then left out, since before Linux 5.19 it
    /// lets no file be renamed or linked into another folder.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    pub is_trusted: bool,
    /// Whether a whole program also gets the words of its input as arguments, as a generator does its seed.
    pub takes_arguments: bool,
    /// Whether, as a whole program, it can be loaded once and run many cases.
    pub can_serve: bool,
    /// Whether it does that by starting a process for each.
    pub forks: bool,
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

    /// Marks it as able to fork for each case, on the systems where drivers do.
    pub fn forking(self) -> Launch {
        Launch { can_serve: cfg!(target_os = "linux"), forks: true, ..self }
    }

    /// The same program as a server. Each case brings as many arguments as there are `words`.
    pub fn server(&self, words: &[&str]) -> Launch {
        let launch = self.clone().args(words).env(SERVES, words.len().to_string());
        // Each case would otherwise look up the library functions that it calls.
        if self.forks { launch.env("LD_BIND_NOW", "1") } else { launch }
    }

    pub fn is_fork_server(&self) -> bool {
        self.forks && self.env.iter().any(|(name, _)| name == SERVES)
    }

    pub fn reading(mut self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Launch {
        self.readable.extend(paths.into_iter().map(Into::into));
        self
    }
}
