//! What C and C++ answers share: one reader, one runtime and one way of building.

pub mod crash;
mod diagnostics;
pub mod outline;
pub mod presented;
pub mod recent;
pub mod standalone;
pub mod syntax;
mod test_code;
mod toolchain;
pub mod types;
mod unit;

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use syntax::File;
use toolchain::Compiler;
pub use toolchain::{fork_server, inspect};
pub use unit::Isolation;
use unit::Unit;

use super::compile_errors::{Located, failure};
use super::syntax::words;
use super::toolchain::{Need, Tool, Toolchain};
use super::{Build, Entry, Purpose};
use crate::host::sandbox::Launch;
use crate::run::fault::{Fault, Halt};

/// The answer's name in the compiler's messages and in the debug information.
const ANSWER: &str = "judged-answer";
const PROGRAM: &str = "judged";
/// What the compiler's messages are clearer without.
const NOISE: [&str; 5] = ["judge_answer::", "judge_own_", "#error ", "static assertion failed: ", "__cxx11::"];

/// Leaks are no faults, and the runtime reports crashes itself.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    detect_stack_use_after_return=0:detect_odr_violation=0:quarantine_size_mb=8:malloc_context_size=0:symbolize=0:\
    handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:abort_on_error=1";
const UNDEFINED_OPTIONS: &str = "abort_on_error=1:symbolize=0:print_summary=0";

/// How C and C++ differ.
pub struct Dialect {
    pub grammar: fn() -> tree_sitter::Language,
    pub tool: &'static Tool,
    /// The name under which the translation unit is compiled.
    pub unit: &'static str,
    pub flags: &'static [&'static str],
    /// Its own headers, by name, with the prelude first.
    pub driver: &'static [(&'static str, &'static str)],
    pub precompiles_prelude: bool,
    /// The macros that conditions commonly test and that are set.
    pub predefined: &'static [&'static str],
    /// Headers outside the prelude, each with the beginnings of the names that call for it; `$` ends a whole name.
    pub headers_on_demand: &'static [(&'static str, &'static str)],
    /// Whether a file has its own node type of this name.
    pub defines: fn(&File<'_>, &str) -> bool,
    /// How to isolate an answer that failed to compile, given the words in and around the errors.
    pub isolate: fn(&Build<'_>, &HashSet<&str>) -> Isolation,
}

/// Builds the answer with its `glue`, which is empty for a whole program.
///
/// A `standard` replaces the usual one, and `needs` is as for [`Tool::build`].
pub fn build(
    dialect: &Dialect,
    build: &Build<'_>,
    glue: &str,
    standard: Option<&str>,
    needs: impl Fn(&Fault) -> Vec<Need>,
) -> Result<Launch, Halt> {
    let unit = Unit::new(dialect, build);
    let attempt = |toolchain: &Toolchain| {
        build_with(&Compiler::new(dialect, toolchain.clone(), build.purpose, standard)?, dialect, build, &unit, glue)
    };
    dialect.tool.build(&build.host.cache, attempt, needs)
}

fn build_with(
    compiler: &Compiler,
    dialect: &Dialect,
    build: &Build<'_>,
    unit: &Unit,
    glue: &str,
) -> Result<Launch, Halt> {
    let key = [compiler.key(dialect), unit.text(&Isolation::default(), glue), format!("{:?}", unit.helpers)];
    let folder = build.host.cache.entry(&key.each_ref().map(String::as_str), |folder| {
        unit.helpers.iter().try_for_each(|helper| helper.write_into(folder))?;
        let launch = compiler.with_runtime(dialect, build.host, matches!(build.entry, Entry::Program))?;
        Job { dialect, build, unit, launch, folder }.run(glue)
    })?;
    let program = folder.join(PROGRAM);
    let launch =
        Launch::new(&program).reading([folder]).reading(&compiler.toolchain.homes).env("JUDGE_PROGRAM", program);
    let is_probed_program = matches!((build.purpose, build.entry), (Purpose::Probing(_), Entry::Program));
    let launch = if is_probed_program { launch.env("JUDGE_PROBES_PROGRAM", "1") } else { launch }.forking();
    let launch = if build.purpose == Purpose::Watching { launch.env("JUDGE_UNBUFFERED", "1") } else { launch };
    if !compiler.is_sanitized {
        return Ok(launch);
    }
    // The sanitizer keeps a byte for every eight, a quarantine, and margins around each block.
    let memory_allowance = (32 << 20) + build.memory_limit / 4;
    Ok(Launch {
        memory_allowance,
        ..launch.env("ASAN_OPTIONS", ADDRESS_OPTIONS).env("UBSAN_OPTIONS", UNDEFINED_OPTIONS)
    })
}

struct Job<'a> {
    dialect: &'a Dialect,
    build: &'a Build<'a>,
    unit: &'a Unit,
    launch: Launch,
    folder: &'a Path,
}

impl Job<'_> {
    /// Isolation changes how names are looked up, so it is tried only when the answer fails as it stands.
    fn run(&self, glue: &str) -> Result<(), Halt> {
        let Some(first) = self.compile(&Isolation::default(), glue, &[])? else { return Ok(()) };
        let first_errors = diagnostics::errors(self.build, &first);
        if first_errors.iter().any(diagnostics::is_clash) {
            let lines: Vec<&str> = self.build.source.text.lines().collect();
            let line_of = |error: &Located<'_>| lines.get(error.line.wrapping_sub(1)).copied().unwrap_or_default();
            let context = first_errors.iter().flat_map(|error| [error.message, line_of(error)]);
            let isolation = (self.dialect.isolate)(self.build, &context.flat_map(words).collect());
            let Some(second) = self.compile(&isolation, glue, &[])? else { return Ok(()) };
            if diagnostics::errors(self.build, &second).len() < first_errors.len() {
                return Err(self.build_error(&isolation, &second)?);
            }
        }
        Err(self.build_error(&Isolation::default(), &first)?)
    }

    /// A mistake such as an unclosed brace shows only in the glue, so the answer is then tried without it.
    fn build_error(&self, isolation: &Isolation, messages: &str) -> std::io::Result<Halt> {
        let errors = diagnostics::errors(self.build, messages);
        if errors.iter().any(|error| error.message.contains("UT_hash_handle")) {
            return Ok(anyhow::anyhow!(
                "it needs uthash, which is not installed (apt install uthash-dev, brew install uthash)"
            )
            .into());
        }
        let is_own = |error: &Located<'_>| error.is_in_answer(self.build, ANSWER);
        if !errors.is_empty()
            && !errors.iter().any(is_own)
            && let Some(alone) = self.compile(isolation, "", &["-fsyntax-only"])?
        {
            let at_the_end = |error| Located { file: ANSWER, line: usize::MAX, ..error };
            let errors = diagnostics::errors(self.build, &alone).into_iter();
            let errors: Vec<_> = errors.map(|error| if is_own(&error) { error } else { at_the_end(error) }).collect();
            return Ok(failure(self.build, ANSWER, &errors, &alone));
        }
        Ok(failure(self.build, ANSWER, &errors, messages))
    }

    /// The compiler's messages, if it fails.
    fn compile(&self, isolation: &Isolation, glue: &str, flags: &[&str]) -> std::io::Result<Option<String>> {
        fs::write(self.folder.join(self.dialect.unit), self.unit.text(isolation, glue))?;
        let launch = self.launch.clone().args([self.dialect.unit, "-o", PROGRAM, "-lm"]).args(flags);
        let run = |launch: Launch| self.build.host.sandbox.compile(&launch.env("LC_ALL", "C"), self.folder);
        let mut compiled = run(launch.clone())?;
        if diagnostics::only_member_names_need_leniency(&compiled.messages) {
            compiled = run(launch.args(["-fpermissive"]))?;
        }
        let messages = NOISE.iter().fold(compiled.messages, |messages, noise| messages.replace(noise, ""));
        Ok((!compiled.succeeded).then_some(messages))
    }
}
