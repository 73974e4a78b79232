//! `judge new`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Args;
use judge_cases::statement::Reading;
use judge_cases::{Problem, Program, Signature, Verdict};

use super::flags::{self, Resources, Subject};
use super::{Status, print};
use crate::engine::referee::Referee;
use crate::host::files::Draft;
use crate::jobs::Judge;
use crate::report::Report;
use crate::report::style::{DOUBTFUL, GOOD, QUIET, STRONG, harmless, paint};
use crate::report::text;
use crate::resolve::catalogue;
use crate::resolve::options::Options;
use crate::resolve::statement::Page;
use crate::resolve::{Submission, own_name};
use crate::run::answer::{Answer, AnswerFile, language_of};
use crate::run::language;
use crate::run::language::SourceFile;

/// Make a problem folder from a pasted statement and an answer that you trust
#[derive(Args)]
#[command(after_help = "Example:
  judge new two-sum --statement page.txt --reference brute.py
  judge check answer.py --problem two-sum")]
pub struct New {
    /// The folder to make; one that holds anything is never overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The problem's page as pasted, with its examples and constraints, or - for standard input
    #[arg(long, value_name = "FILE")]
    statement: PathBuf,
    /// A right answer; a brute force will do
    #[arg(long, value_name = "ANSWER")]
    reference: String,
    /// The reference's function or class [default: its only outermost one]
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,
    /// The reference's language [default: from its extension]
    #[arg(long, visible_alias = "lang", value_name = "NAME")]
    language: Option<String>,
    /// Write the folder even if the reference fails an example
    #[arg(long)]
    keep: bool,
    #[command(flatten)]
    resources: Resources,
}

/// A reference as a folder holds it.
struct Reference {
    signature: Signature,
    program: Program,
    files: Vec<SourceFile>,
}

impl New {
    pub fn run(self) -> anyhow::Result<Status> {
        let draft = Draft::folder(&self.folder, false)?;
        let page = Page::read(&self.statement)?;
        let reference = self.reference(&page).with_context(|| format!("the reference {}", self.reference))?;
        let id = draft.path().file_name().unwrap_or_default().to_string_lossy();
        let mut reading = page.problem(&id, reference.signature)?;
        reading.problem.reference = Some(reference.program);
        write(&reading, &reference.files, draft.path())
            .with_context(|| format!("cannot write {}", self.folder.display()))?;

        // What is tried is the folder as written, so that it is known to work.
        let judge = super::judge(flags::options(Subject::default(), self.resources))?;
        let report = try_reference(&judge, draft.path(), &self.reference)?;
        print(&describe(&reading))?;
        // Where several outputs are right, the reference need not give the examples' own.
        if matches!(report.verdict, Verdict::Accepted | Verdict::Differs) {
            draft.commit()?;
            return print(&success(&self.folder, &reading.problem, report.verdict)).map(|()| Status::Success);
        }
        anyhow::ensure!(report.verdict != Verdict::Error, "{}", report.complaint());
        print(&text::render(&report))?;
        anyhow::ensure!(
            self.keep,
            "the reference does not pass the statement's examples, so nothing was written; if its output is right too, \
             add --keep, then set `order` or `checker` in problem.toml"
        );
        draft.commit()?;
        super::complain(&format!("{} is written, but its reference does not pass its examples", self.folder.display()));
        Ok(Status::Undecided)
    }

    fn reference(&self, page: &Page) -> anyhow::Result<Reference> {
        if let Some((owner, name)) = own_name(&self.reference) {
            let owner = catalogue::open(owner)?;
            if let program @ Program::Builtin(_) = catalogue::own_answer(&owner, name)?.program {
                return Ok(Reference { program: program.clone(), signature: owner.signature, files: Vec::new() });
            }
            anyhow::bail!("name its file instead");
        }
        let language = self.language.as_deref().map(language::find).transpose()?;
        let file = AnswerFile::read(Path::new(&self.reference), language)?;
        let signature = page.signature(&file, self.entry.as_deref(), &[])?;
        let AnswerFile { language, mut source, helpers: mut files, .. } = file;
        // A helper may import the answer by its name.
        let is_named_well = language_of(&source.name).is_some_and(|named| named.about().name == language.about().name);
        if files.is_empty() || !is_named_well {
            source.name = Path::new("reference").with_extension(language.about().extensions[0]);
        }
        let program = Program::File { path: source.name.clone(), entry: self.entry.clone() };
        files.push(source);
        Ok(Reference { signature, program, files })
    }
}

fn write(reading: &Reading, sources: &[SourceFile], folder: &Path) -> std::io::Result<()> {
    sources.iter().try_for_each(|source| source.write_into(folder))?;
    reading.problem.files(&reading.notes)?.into_iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
}

/// The verdict on the reference of the problem in `folder`, over that problem's examples.
fn try_reference(judge: &Judge, folder: &Path, name: &str) -> anyhow::Result<Report> {
    let mut problem = Problem::open(folder)?;
    let report = judge.blank_report(name);
    if problem.cases.is_empty() {
        Referee::new(&judge.host, problem)?;
        return Ok(Report { verdict: Verdict::Accepted, ..report });
    }
    // It is on trial here, so it does not also supply expected outputs.
    let reference = problem.reference.take().context("the problem has no reference")?;
    let answer = Answer::of_program(&reference, &problem.signature)?;
    let options = Options { cases: Some(folder.join("cases.jsonl")), ..judge.options.clone() };
    Ok(judge.judge(Submission { answer, problem, report }, &options, &()))
}

fn describe(Reading { problem, notes, .. }: &Reading) -> String {
    let mut lines = vec![paint(STRONG, harmless(&problem.signature.to_string()))];
    lines.extend(
        problem
            .constraints
            .lines
            .iter()
            .filter(|line| line.rules.is_some())
            .map(|line| format!("  {}", harmless(&line.text))),
    );
    lines.extend(notes.iter().map(|note| format!("  {}", paint(QUIET, harmless(note)))));
    let gaps = problem.constraints.gaps(&problem.signature);
    if !gaps.is_empty() {
        let warning = "A generated input may be invalid, so a disagreement on one will be `differs`, until problem.toml settles this:";
        lines.push(format!("{} {warning}", paint(DOUBTFUL, "!")));
        lines.extend(gaps.iter().map(|gap| format!("    {}", harmless(gap))));
    }
    lines.join("\n") + "\n"
}

fn success(folder: &Path, problem: &Problem, verdict: Verdict) -> String {
    let tried = match problem.cases.len() {
        _ if verdict == Verdict::Differs => {
            "the reference gives another output than an example: add a checker".to_owned()
        }
        0 => "the reference is untried".to_owned(),
        1 => "the reference passes the example".to_owned(),
        2 => "the reference passes both examples".to_owned(),
        count => format!("the reference passes all {count} examples"),
    };
    let folder = harmless(&folder.display().to_string());
    let quoted = shlex::try_quote(&folder).unwrap_or_default();
    format!("{} wrote {folder} · {tried}\n  Next: judge check ANSWER --problem {quoted}\n", paint(GOOD, "✓"))
}
