//! `judge new`.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use clap::Args;
use judge_cases::statement::Reading;
use judge_cases::{Problem, Verdict};

use super::flags::{self, Expressions, Resources};
use super::{Status, print};
use crate::jobs::create::{Created, Request};
use crate::report::style::{DOUBTFUL, GOOD, QUIET, STRONG, harmless, paint};
use crate::report::text;
use crate::report::units::counted;

const DOUBTED: &str = "a disagreement on one will be `differs`";
const UNTRIED: &str = "a failure on one will be only a warning";

/// Make a problem folder from a pasted statement, and an answer that you trust if you have one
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
    /// A right answer; a brute force will do. Without one, only the examples have expected outputs.
    #[arg(long, value_name = "ANSWER")]
    reference: Option<String>,
    /// The reference's function or class [default: its only outermost one; with no reference, the folder's name]
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,
    /// The reference's language [default: from its extension]
    #[arg(long, visible_alias = "lang", value_name = "NAME")]
    language: Option<String>,
    /// Write the folder even if the reference fails an example
    #[arg(long)]
    keep: bool,
    #[command(flatten)]
    expressions: Expressions,
    #[command(flatten)]
    resources: Resources,
}

impl New {
    pub fn run(self) -> anyhow::Result<Status> {
        let New { folder, statement, reference, entry, language, keep, expressions, resources } = self;
        let judge = super::judge(flags::options(expressions.into(), resources))?;
        let Some(reference) = reference else {
            let (reading, gaps) = judge.create_unaided(&folder, &statement, entry.as_deref())?;
            let examples = counted(reading.problem.cases.len() as u64, "example");
            let tried = format!("with no reference, answers are held to {examples} and to each other");
            return print(&(describe(&reading, &gaps, UNTRIED) + &written(&folder, &tried))).map(|()| Status::Success);
        };
        let request = Request { folder, statement, reference, entry, language, keep };
        let Created { reading, report, is_sound, is_written, gaps } = judge.create(&request)?;
        print(&describe(&reading, &gaps, DOUBTED))?;
        if is_sound {
            return print(&success(&request.folder, &reading.problem, report.verdict)).map(|()| Status::Success);
        }
        ensure!(report.verdict != Verdict::Error, "{}", report.complaint());
        print(&text::render(&report))?;
        ensure!(
            is_written,
            "the reference does not pass the statement's examples, so nothing was written; if its output is right too, \
             add --keep, then set `order` or `checker` in problem.toml"
        );
        bail!("{} is written, but its reference does not pass its examples", request.folder.display())
    }
}

fn describe(Reading { problem, notes, .. }: &Reading, gaps: &[String], consequence: &str) -> String {
    let heads = problem.layout.as_ref().map_or_else(|| vec![problem.signature.to_string()], |it| it.lines().to_vec());
    let mut lines = Vec::from_iter(heads.iter().map(|head| paint(STRONG, harmless(head))));
    lines.extend(
        problem
            .stated_constraints()
            .lines
            .iter()
            .filter(|line| line.rules.is_some())
            .map(|line| format!("  {}", harmless(&line.text))),
    );
    lines.extend(notes.iter().map(|note| format!("  {}", paint(QUIET, harmless(note)))));
    if !gaps.is_empty() {
        let warning =
            format!("A generated input may be invalid, so {consequence}, until --assume or problem.toml settles this:");
        lines.push(format!("{} {warning}", paint(DOUBTFUL, "!")));
        lines.extend(gaps.iter().map(|gap| format!("    {}", harmless(gap))));
    }
    lines.join("\n") + "\n"
}

fn success(folder: &Path, problem: &Problem, verdict: Verdict) -> String {
    let tried = match problem.cases.len() {
        _ if verdict == Verdict::Differs && !problem.comparison.lacks_a_checker() || problem.comparison.is_random => {
            "the reference's outputs need not be the examples' own".to_owned()
        }
        _ if verdict == Verdict::Differs => {
            "the reference gives another output than an example: add --accept or a checker".to_owned()
        }
        0 => "the reference is untried".to_owned(),
        1 => "the reference passes the example".to_owned(),
        2 => "the reference passes both examples".to_owned(),
        count => format!("the reference passes all {count} examples"),
    };
    written(folder, &tried)
}

fn written(folder: &Path, tried: &str) -> String {
    let folder = harmless(&folder.display().to_string());
    let quoted = shlex::try_quote(&folder).unwrap_or_default();
    format!("{} wrote {folder} · {tried}\n  Next: judge check ANSWER --problem {quoted}\n", paint(GOOD, "✓"))
}
