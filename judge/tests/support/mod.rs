//! What the tests of the binary share.
#![allow(dead_code, reason = "each test target uses a part")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use libtest_mimic::{Arguments, Completion, Trial};
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_judge");

/// The root of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A build cache that the tests keep between runs, apart from the user's.
pub fn cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")
}

/// The `judge` command.
pub fn judge() -> Command {
    let mut command = Command::new(BINARY);
    command.env("JUDGE_LIBRARY", cache().with_file_name("no-library"));
    command.env("JUDGE_CACHE", cache()).env_remove("CLICOLOR_FORCE").stdin(Stdio::null());
    command
}

/// What a command did.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Ran {
        let Output { status, stdout, stderr } = command.output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: status.code(), stdout, stderr }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }

    /// The only item of the document's `results`.
    pub fn result(&self) -> Value {
        let [result] = &self.json()["results"].as_array().unwrap().clone()[..] else {
            panic!("not one result: {self:?}")
        };
        result.clone()
    }

    /// Asserts the exit status, and that the two streams between them say each of `phrases`.
    #[track_caller]
    pub fn expect(self, status: i32, phrases: &[&str]) -> Ran {
        let said = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, Some(status), "{said}");
        for phrase in phrases {
            assert!(said.contains(phrase), "no {phrase:?} in:\n{said}");
        }
        self
    }
}

/// A temporary folder to run the judge in.
pub struct Desk(TempDir);

impl Desk {
    /// A folder that holds these files.
    pub fn with(files: &[(&str, &str)]) -> Desk {
        let desk = Desk(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The judge with the arguments in `line`, split as a shell would.
    pub fn command(&self, line: &str) -> Command {
        let mut command = judge();
        command.current_dir(self.0.path()).args(shlex::split(line).unwrap());
        command
    }

    /// The result for `answer`, held against the desk's `reference.py` on the problem of its `page.txt`.
    pub fn judged(&self, answer: &str, flags: &str) -> Value {
        self.write("answer.py", answer);
        let against = "--against reference.py --statement page.txt --budget 300ms --jobs 1 --json";
        self.run(&format!("check answer.py {against} {flags}")).result()
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }
}

/// The commands that answers in `language` need.
pub fn tools_of(language: &str) -> &'static [&'static str] {
    match language {
        "python" | "py" => &["python3"],
        "javascript" | "js" | "mjs" | "typescript" | "ts" => &["node"],
        "java" => &["javac", "java"],
        "cpp" => &["c++"],
        "c" => &["cc"],
        "go" => &["go"],
        "rust" | "rs" => &["rustc"],
        _ => panic!("{language} is no language"),
    }
}

/// A trial that is skipped, by name, if one of `tools` is not installed. In CI that is a failure.
pub fn trial(name: impl Into<String>, tools: &'static [&'static str], test: impl FnOnce() + Send + 'static) -> Trial {
    let missing = move || tools.iter().find(|tool| which::which(tool).is_err());
    trial_unless(name, move || missing().map(|tool| format!("{tool} is not installed")), test)
}

/// As [`trial`], for whatever `lack` says is missing.
pub fn trial_unless(
    name: impl Into<String>,
    lack: impl FnOnce() -> Option<String> + Send + 'static,
    test: impl FnOnce() + Send + 'static,
) -> Trial {
    Trial::ignorable_test(name, move || match lack() {
        Some(lack) if std::env::var_os("CI").is_some() => Err(lack.into()),
        Some(lack) => Ok(Completion::ignored_with(lack)),
        None => {
            test();
            Ok(Completion::Completed)
        }
    })
}

/// A trial for each of these functions, which all need the same tools.
#[macro_export]
macro_rules! trials {
    ($tools:expr; $($test:ident),+ $(,)?) => {
        vec![$($crate::support::trial(stringify!($test), $tools, $test)),+]
    };
}

pub fn run(trials: Vec<Trial>) -> ! {
    assert!(!trials.is_empty(), "no trials were found");
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}
