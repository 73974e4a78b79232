//! The languages that answers are written in. Each has a module here, a driver in `drivers/` and a line in [`ALL`].

/// The names and texts of these files in a folder of `drivers/`. It precedes the modules so that they can use it.
macro_rules! driver_files {
    ($folder:literal: $($name:literal),+ $(,)?) => {
        [$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/judge/run/drivers/", $folder, "/", $name)))),+]
    };
}

mod c;
mod c_family;
mod compile_errors;
mod cpp;
mod features;
pub mod foreign;
mod go;
pub mod interfaces;
mod java;
mod javascript;
mod outline;
pub mod presented;
mod probes;
mod python;
mod rust;
mod signature;
pub mod standalone;
mod syntax;
pub mod toolchain;
mod typescript;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use judge_cases::{Presentation, Signature};
pub use outline::{Callable, Declared, Entry, Outline};
use standalone::{Script, Standalone};
use toolchain::Tool;

use crate::host::Host;
use crate::host::sandbox::Launch;
use crate::run::fault::{Fault, Halt};

/// Every language.
pub static ALL: &[&dyn Language] = &[
    &python::Python, //
    &rust::Rust,
    &javascript::JavaScript,
    &typescript::TypeScript,
    &java::Java,
    &go::Go,
    &cpp::Cpp,
    &c::C,
];

/// The language with this name or extension, in any case.
pub fn named(name: &str) -> Option<&'static dyn Language> {
    let name = name.to_lowercase();
    ALL.iter().copied().find(|language| {
        let About { name: own, extensions, aliases, .. } = language.about();
        own == name || extensions.contains(&&*name) || aliases.contains(&&*name)
    })
}

/// Every language's name, for a message.
pub fn names() -> String {
    ALL.iter().map(|language| language.about().name).collect::<Vec<_>>().join(", ")
}

/// As [`named`], for a name that the user typed.
pub fn find(name: &str) -> anyhow::Result<&'static dyn Language> {
    let names = ALL.iter().map(|language| language.about().name);
    named(name)
        .ok_or_else(|| anyhow::anyhow!("there is no language {name}: {}", crate::report::text::suggest(name, names)))
}

/// The fixed facts about a language.
pub struct About {
    /// Its name in options and JSON.
    pub name: &'static str,
    /// Its files' extensions in lower case, the usual one first.
    pub extensions: &'static [&'static str],
    /// Other names that people and Markdown fences give it.
    pub aliases: &'static [&'static str],
    /// How many times the base time limit it gets.
    pub time_factor: u32,
    /// What it needs installed.
    pub tool: &'static Tool,
}

/// How to read, build and explain answers in one language.
pub trait Language: Sync {
    fn about(&self) -> About;

    /// What `text` defines. It needs no toolchain.
    fn outline(&self, text: &str) -> Outline;

    /// The code that `text` uses without an import from its `neighbours`, the other files of its language beside it.
    fn borrowed(&self, _text: &str, _neighbours: &dyn Fn() -> Vec<String>) -> String {
        String::new()
    }

    /// Makes the answer runnable: as a worker, or for [`Entry::Program`] as itself.
    fn build(&self, build: &Build<'_>) -> Result<Launch, Halt>;

    /// The fault that the last `prints` of a dead process describe, with the line in the answer and no driver noise.
    fn explain_crash(&self, prints: &str) -> Option<Fault>;

    /// The `prints` of a dead process without the report that `explain_crash` reads.
    fn without_crash_report(&self, prints: &str) -> String {
        prints.to_owned()
    }

    /// Whether only a build for [`Purpose::Tracing`] tells the stack of a crash.
    fn needs_a_tracing_build(&self) -> bool {
        false
    }

    /// The answer and the calls of `script` as a program that needs no judge.
    fn standalone(&self, script: &Script<'_>) -> anyhow::Result<Standalone>;

    /// The extensions that such a program's file may have, the usual one first.
    fn standalone_extensions(&self) -> &'static [&'static str] {
        &self.about().extensions[..1]
    }

    /// About how long a step of a trace takes without the probe; none if `entry` cannot be probed.
    fn step_time(&self, _entry: &Entry) -> Option<Duration> {
        None
    }

    /// Whether its runtime compiles as it goes, so that timing must wait for that.
    fn warms_up(&self) -> bool {
        false
    }

    /// An empty answer, as a site's editor would offer it.
    fn starter(&self, signature: &Signature) -> String;
}

/// A decoded source file. Its lines are numbered as in the user's own file.
#[derive(Clone, Debug)]
pub struct SourceFile {
    /// Its path from the answer's folder: for the answer itself, its file name, whatever characters that has.
    pub name: PathBuf,
    pub text: String,
}

impl SourceFile {
    /// Writes the file under `folder`.
    pub fn write_into(&self, folder: &Path) -> io::Result<()> {
        let path = folder.join(&self.name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, &self.text)
    }
}

/// What a build is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Finding faults: sanitizers are on.
    Checking,
    /// Measuring: optimised, with nothing added.
    Timing,
    /// Judging as a contest does: as for timing, but a variable that is given no value has none that is right by luck.
    Competing,
    /// Finding where a reference overflows: as for checking, and arithmetic that wraps is a crash where it can be made one.
    Auditing,
    /// Seeing what a call prints before it is stopped: as for checking, with prints that are not held in a buffer.
    Watching,
    /// Finding the stack of a crash, where the build for checking does not tell it.
    Tracing,
    /// Seeing what a call does, in a language that has a [`Language::step_time`]: each outcome comes with a trace.
    Probing(Probe),
}

/// What a trace records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Probe {
    pub watch: Watch,
    /// A call is cut short after so many steps.
    pub most_steps: u64,
}

impl Probe {
    /// As a driver reads it from `JUDGE_PROBE`.
    pub fn setting(self) -> String {
        format!("{:?}:{}", self.watch, self.most_steps).to_lowercase()
    }
}

/// What a trace has beside steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    Operands,
    /// The depth of calls, and the work of built-in operations.
    Steps,
    /// Those, and what the call holds. Each case must come twice in a row, and only the second trace counts.
    Space,
}

/// An answer to build.
pub struct Build<'a> {
    pub host: &'a Host,
    pub source: &'a SourceFile,
    /// The files that it imports from its own folder, directly or not.
    pub helpers: &'a [SourceFile],
    pub entry: &'a Entry,
    /// As the answer has it.
    pub signature: &'a Signature,
    pub presentation: &'a Presentation,
    pub purpose: Purpose,
    /// The answer's memory limit in bytes, for a runtime that sizes its own heap.
    pub memory_limit: u64,
}

impl Build<'_> {
    /// The answer's and its helpers' names and texts, for a cache key.
    pub fn sources_key(&self) -> String {
        format!("{:?} {:?}", self.source, self.helpers)
    }

    /// The answer and its helpers, without comments and the contents of strings.
    fn code(&self, language: &dyn Language) -> String {
        [self.source].into_iter().chain(self.helpers).map(|file| language.outline(&file.text).code + "\n").collect()
    }

    /// Fails if the problem passes arguments to a constructor, and none of the class's takes them.
    fn require_constructor(&self) -> anyhow::Result<()> {
        match (self.entry, self.signature) {
            (Entry::Class { owner, constructor: None, .. }, Signature::Design(design))
                if !design.constructor.parameters.is_empty() =>
            {
                let due = design.constructor.parameters.iter().map(|due| format!("{}: {}", due.name, due.ty));
                anyhow::bail!("{owner} has no constructor that takes ({})", due.collect::<Vec<_>>().join(", "))
            }
            _ => Ok(()),
        }
    }
}
