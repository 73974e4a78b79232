//! Answers: from what the user names to something that runs.

mod calls;
mod entry;
mod harness;
pub mod infer;
pub mod jury;
mod source;

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
pub use calls::Calls;
pub use entry::{Guess, after_name, entries, folded, list_callables, prefer, reordered};
use judge_cases::{Problem, Program, Signature};
pub use source::no_such_file;

use crate::host::Host;
use crate::host::sandbox::{Launch, Wiring};
use crate::policy;
use crate::report::units;
use crate::run::builtin;
use crate::run::executor::{Duty, Limits, Runnable};
use crate::run::fault::Halt;
use crate::run::interface::Interface;
use crate::run::language::{self, Build, Entry, Language, Outline, Purpose, SourceFile, foreign, presented};
use crate::run::order::Order;

pub const PAGE_EXTENSIONS: [&str; 5] = ["html", "htm", "md", "txt", "tex"];

/// A file of code, read and outlined.
pub struct AnswerFile {
    pub language: &'static dyn Language,
    pub source: SourceFile,
    pub helpers: Vec<SourceFile>,
    pub outline: Outline,
}

impl AnswerFile {
    /// Reads `path`, or standard input for `-`. Without a `language`, its extension decides, or else its text.
    pub fn read(path: &Path, language: Option<&'static dyn Language>) -> anyhow::Result<AnswerFile> {
        if language.is_none() {
            foreign::refuse_path(path)?;
        }
        let mut text = harness::without_harness(source::read(path)?);
        let why = if language.is_some() { "as asked" } else { "by its extension, or else its text" };
        let mut language = language.or_else(|| language_of(path));
        // A fence may also stand in a comment of a file that is code as it is.
        let is_code = language.is_some_and(|language| !language.outline(&text).has_syntax_errors);
        let starts_fenced = text.trim_start().starts_with("```");
        if let Some((code, named, tag)) = source::unfence(&text, language)
            && (starts_fenced
                || !is_code
                || language.is_some_and(|language| !defines_something(&language.outline(&text))))
        {
            foreign::refuse_name(&tag)?;
            (text, language) = (code, named);
        }
        let is_page = |it: &std::ffi::OsStr| PAGE_EXTENSIONS.iter().any(|page| it.eq_ignore_ascii_case(page));
        let language = match language.map_or_else(|| recognise(&text), Ok) {
            Err(_) if text.contains('\0') => bail!("it is not text: give the source file, and not a compiled program"),
            Err(_) if path.extension().is_some_and(is_page) && text.to_lowercase().contains("output") => {
                bail!("it looks like a problem's page, and not like code: give it as --statement {}", path.display())
            }
            found => found?,
        };
        let name = match path.file_name().filter(|name| *name != "-") {
            Some(name) => PathBuf::from(name),
            None => Path::new("answer").with_extension(language.about().extensions[0]),
        };
        let outline = language.outline(&text);
        let borrowed = language.borrowed(&text, &|| source::neighbours(path));
        if !borrowed.is_empty() {
            text = format!("{text}\n{borrowed}");
        }
        let source = SourceFile { name, text };
        let helpers = source::helpers(language, path.parent().unwrap_or(path), &source, &outline.imports)?;
        tracing::debug!("{} is {}, {why}", path.display(), language.about().name);
        helpers.iter().for_each(|helper| tracing::debug!("it uses {}, from its folder", helper.name.display()));
        Ok(AnswerFile { language, source, helpers, outline })
    }
}

/// The language that `path`'s extension names.
pub fn language_of(path: &Path) -> Option<&'static dyn Language> {
    language::named(path.extension()?.to_str()?)
}

/// The first language in which `text` is well-formed and defines something.
fn recognise(text: &str) -> anyhow::Result<&'static dyn Language> {
    let mut outlines = language::ALL.iter().map(|language| (*language, language.outline(text)));
    let found = outlines.find(|(_, outline)| !outline.has_syntax_errors && defines_something(outline));
    let Some((language, outline)) = found else {
        foreign::refuse_lookalike(text)?;
        bail!("its language is not clear: name it with --language ({})", language::names());
    };
    if matches!(language.about().name, "java" | "cpp") {
        foreign::refuse_lookalike(&outline.code)?;
    }
    Ok(language)
}

fn defines_something(outline: &Outline) -> bool {
    outline.is_program || !outline.callables.is_empty()
}

/// What an answer is built for.
pub trait Setting<'a>: Into<Interface<'a>> + Copy {
    /// The problem whose interactor it must talk with, if that has one.
    fn problem(self) -> Option<&'a Problem> {
        None
    }
}

impl<'a> Setting<'a> for Interface<'a> {}

impl<'a> Setting<'a> for &'a Signature {}

impl<'a> Setting<'a> for &'a Problem {
    fn problem(self) -> Option<&'a Problem> {
        Some(self)
    }
}

/// One thing to judge: a built-in, or one entry of a file.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "there are only ever a few")]
pub enum Answer {
    Builtin(&'static builtin::Answer),
    File(Arc<AnswerFile>, Entry),
}

impl Answer {
    /// The code that a problem names, to be called through `interface`.
    pub fn of_program<'a>(program: &Program, interface: impl Into<Interface<'a>>) -> anyhow::Result<Answer> {
        let interface = interface.into();
        match program {
            Program::Builtin(name) => {
                builtin::answer(name).map(Answer::Builtin).ok_or_else(|| anyhow!("no built-in answer is called {name}"))
            }
            Program::File { path, entry } => {
                let file = AnswerFile::read(path, None).with_context(|| path.display().to_string())?;
                let signature = &interface.visible();
                let mut found = entries(&file, interface, entry.as_deref(), Guess::Allowed);
                let is_exact = |label: String| label.rsplit('.').next().map(folded) == Some(folded(signature.name()));
                entry::prefer(&mut found, |entry| is_exact(entry.label()));
                entry::prefer(&mut found, |entry| entry.owner() == Some("Solution"));
                let Some(entry) = found.into_iter().next() else {
                    bail!("{} has no {signature}: {}", path.display(), list_callables(&file.outline));
                };
                Ok(Answer::File(Arc::new(file), entry))
            }
        }
    }

    pub fn file(&self) -> Option<&AnswerFile> {
        if let Answer::File(file, _) = self { Some(file) } else { None }
    }

    pub fn is_python(&self) -> bool {
        self.file().is_some_and(|file| file.language.about().name == "python")
    }

    /// About how long a step of its trace takes; none if it cannot be probed.
    pub fn step_time(&self) -> Option<Duration> {
        let Answer::File(file, entry) = self else { return None };
        file.language.step_time(entry)
    }

    /// Its source text.
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Answer::Builtin(builtin) => builtin.text(),
            Answer::File(file, _) => Cow::Borrowed(&file.source.text),
        }
    }

    /// The same entry in another `text`, which defines the same things; none for a built-in.
    pub fn rewritten(&self, text: &str) -> Option<Answer> {
        let Answer::File(file, entry) = self else { return None };
        let (language, helpers) = (file.language, file.helpers.clone());
        let source = SourceFile { name: file.source.name.clone(), text: text.to_owned() };
        let file = AnswerFile { language, source, helpers, outline: language.outline(text) };
        Some(Answer::File(Arc::new(file), entry.clone()))
    }

    /// The problem's limits or the defaults, with the time scaled to the language.
    pub fn limits(&self, problem: &judge_cases::Limits) -> Limits {
        let factor = self.file().map_or(1, |file| file.language.about().time_factor);
        Limits {
            time: problem.time.unwrap_or(policy::TIME_LIMIT).saturating_mul(factor),
            memory: problem.memory.unwrap_or(policy::MEMORY_LIMIT),
        }
    }

    /// Compiles it, if it needs that.
    pub fn build<'a>(
        &self,
        host: &Host,
        setting: impl Setting<'a>,
        purpose: Purpose,
        limits: Limits,
    ) -> Result<Runnable, Halt> {
        let _span = tracing::info_span!("build", file = self.file().map(|it| debug(&it.source.name))).entered();
        let interface @ Interface { signature, presentation, .. } = setting.into();
        let order = if let Answer::File(_, entry) = self { entry.order() } else { Order::default() };
        let (launch, wiring) = match self {
            Answer::Builtin(builtin) => {
                let launch = Launch::new(&host.judge_binary).args(["worker", builtin.name, &signature.to_string()]);
                let launch = launch.args(presentation.lines());
                (Launch { memory_allowance: 16 << 20, ..launch.reading([&host.judge_binary]) }, Wiring::Worker)
            }
            Answer::File(file, entry) => {
                let AnswerFile { source, helpers, outline, .. } = &**file;
                let source = &presented::without_own_api(source, outline, presentation);
                let (signature, memory_limit) = (&order.of_signature(interface.visible()), limits.memory);
                let build = Build { host, source, helpers, entry, signature, presentation, purpose, memory_limit };
                let wiring = if matches!(entry, Entry::Program) { Wiring::Program } else { Wiring::Worker };
                let launch = presented::with_tables(file.language.build(&build)?, presentation);
                match purpose {
                    Purpose::Probing(probe) => (launch.env("JUDGE_PROBE", probe.setting()), wiring),
                    _ => (launch, wiring),
                }
            }
        };
        let limits = Limits { time: limits.time.min(units::LONGEST_TIME), ..limits };
        let (signature, presentation) = (signature.clone(), presentation.clone());
        let language = self.file().map(|file| file.language);
        let (duty, cancelled) = (Duty::Answering, AtomicBool::new(false));
        let interactor = setting.problem().map(|problem| jury::interactor(host, problem)).transpose()?.flatten();
        Ok(Runnable { launch, wiring, duty, signature, presentation, order, limits, language, cancelled }
            .talking_with(interactor)?)
    }
}
