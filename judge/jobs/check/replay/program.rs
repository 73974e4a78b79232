//! Writes typed inputs and the answer as a stand-alone program, and never over anybody's work.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use judge_cases::{Case, Verdict};

use super::Typed;
use crate::host::files::{self, Draft};
use crate::jobs::check::Check;
use crate::report::Report;
use crate::report::failure::Program;
use crate::run::answer::Answer;
use crate::run::interface::Interface;
use crate::run::language::standalone::Script;
use crate::run::language::standalone::text::shell_path;
use crate::run::language::{Build, Entry, Purpose, presented};
use crate::run::stdio;

/// Starts a program's last line. The digests of the lines above it, and of its input file, follow.
const STAMP: &str = "The judge replaces this file only while it is unchanged. Format 1, digests:";

impl Check<'_> {
    /// The program for `path` that runs `cases` in order.
    pub(super) fn program(&self, cases: &[Case], path: &Path) -> anyhow::Result<Program> {
        let Answer::File(file, entry) = &self.task.submission.answer else {
            bail!("a built-in answer has no file of its own: save the one that `judge show` prints, and run that");
        };
        let extensions = file.language.standalone_extensions();
        let extension = path.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
        ensure!(extensions.contains(&extension), "its name must end in .{}", extensions.join(" or ."));
        let is_answer = files::is_same_file(path, Path::new(&self.task.submission.heading.answer));
        ensure!(!is_answer, "it is the answer itself");
        let interface @ Interface { signature: stored, presentation, .. } = Interface::from(&self.spec.problem);
        let order = entry.order();
        let stored = &order.of_signature(stored.clone());
        let cases = &Vec::from_iter(cases.iter().map(|it| Case { input: order.arrange(&it.input), ..it.clone() }));
        let build = Build {
            host: self.task.host,
            source: &presented::without_own_api(&file.source, &file.outline, presentation),
            helpers: &file.helpers,
            entry,
            signature: &order.of_signature(interface.visible()),
            presentation,
            purpose: Purpose::Checking,
            memory_limit: self.target.runnable.limits.memory,
        };
        let standalone = file.language.standalone(&Script::new(&build, stored, cases, path)?)?;
        let input = cases.first().filter(|_| matches!(entry, Entry::Program));
        let input = input.map(|case| stdio::write_input(stored, &case.input));
        let redirection = input.iter().map(|_| format!(" < {}", shell_path(input_path(path).as_os_str())));
        let command = standalone.command.clone() + &String::from_iter(redirection);
        let text = standalone.text();
        let digests: String =
            [&text].into_iter().chain(&input).map(|it| format!(" {}", digest(it.as_bytes()))).collect();
        let helpers = file.helpers.iter().filter(|_| !standalone.holds_helpers);
        Ok(Program {
            path: path.to_owned(),
            command,
            line_offset: standalone.head.lines().count(),
            input_path: input.as_ref().map(|_| input_path(path)),
            helpers: helpers.map(|helper| helper.name.clone()).collect(),
            text: format!("{text}{} {STAMP}{digests}\n", standalone.comment),
            input,
        })
    }
}

impl Typed {
    /// Writes the program that was asked for, if one was and `reports` are of an answer that ran.
    pub fn write_program(&self, reports: &mut [Report]) -> anyhow::Result<()> {
        let Some(path) = &self.program else { return Ok(()) };
        let mut write = || {
            let [report] = reports else { bail!("the answer has several entries: choose one with --entry") };
            let why =
                if report.verdict == Verdict::Error { "the answer was not run" } else { "the answer does not load" };
            let shown = report.shown.as_mut().context(why)?;
            let program = shown.draft.take().context(why)?.map_err(|refusal| anyhow!(refusal))?;
            save(&program)?;
            shown.program = Some(program);
            Ok(())
        };
        write().with_context(|| format!("{} was not written", path.display()))
    }
}

fn input_path(program: &Path) -> PathBuf {
    program.with_added_extension("in")
}

fn digest(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..16].to_owned()
}

/// The digests in the stamp of the program at `path`, if that is as the judge wrote it.
fn stamped_digests(path: &Path) -> Option<Vec<String>> {
    let text = path.is_file().then(|| fs::read_to_string(path).ok())??;
    let (above, last) = text.split_at(text.strip_suffix('\n')?.rfind('\n')? + 1);
    let (comment, digests) = last.split_once(STAMP)?;
    let digests: Vec<String> = digests.split_whitespace().map(str::to_owned).collect();
    let is_bare = matches!(comment, "# " | "// ") && digests.len() <= 2 && digests.iter().all(|it| it.len() == 16);
    (is_bare && *digests.first()? == digest(above.as_bytes())).then_some(digests)
}

fn save(Program { path, text, input_path, input, .. }: &Program) -> anyhow::Result<()> {
    let digests = stamped_digests(path).unwrap_or_default();
    let is_own_input =
        |path: &Path| path.is_file() && fs::read(path).is_ok_and(|old| digests.get(1) == Some(&digest(&old)));
    let beside = input_path.iter().zip(input).map(|(path, text)| (path, text, is_own_input(path)));
    let mut drafts = Vec::new();
    for (path, text, is_own) in [(path, text, !digests.is_empty())].into_iter().chain(beside) {
        let is_free = is_own || !path.exists() && !path.is_symlink();
        ensure!(is_free, "{} exists, and is not a file that the judge wrote and nobody has changed", path.display());
        let draft = Draft::file(path, is_own)?;
        fs::write(draft.path(), text).with_context(|| format!("cannot write {}", path.display()))?;
        drafts.push(draft);
    }
    drafts.into_iter().try_for_each(Draft::commit)
}
