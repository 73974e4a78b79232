//! `judge import`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use clap::Args;
use judge_cases::sorting::Arrange;
use serde_json::json;

use super::progress::Bar;
use super::{Status, complain, judge, print, print_or_exit};
use crate::host::sandbox::Containment;
use crate::host::threads;
use crate::jobs::import::doocs::{self, Fate, Outcome};
use crate::jobs::import::{self, Imported, NO_CONSTRAINTS};
use crate::report::Report;
use crate::report::json::document;
use crate::report::style::{GOOD, harmless, paint};
use crate::report::units::{count, counted};
use crate::resolve::options::Options;

/// Of the problems that are left out for one cause, the summary gives the reasons for so many.
const MOST_EXPLAINED: usize = 3;

/// Add a clone of doocs/leetcode to your library, or write problem folders from other formats
#[derive(Args)]
#[command(
    after_help = "Examples:\n  judge import leetcode\n  judge import openleetcode/tests/1-500 problems\n  judge import contest/a problems"
)]
pub struct Import {
    /// A clone of doocs/leetcode or a part of it; with DIR, ICPC packages, .in and .out files, the files of Competitive Companion and CPH, or openleetcode's manifests, at any depth
    source: PathBuf,
    /// Where to put a folder for each problem; one that exists is never replaced [default: your library]
    dir: Option<PathBuf>,
    /// How many problems to import at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// How much containment to insist on, when an imported answer or oracle is tried
    #[arg(long, value_enum, value_name = "MODE", default_value_t)]
    sandbox: Containment,
    /// Print what became of each problem of doocs/leetcode, as one JSON document
    #[arg(long, conflicts_with = "dir")]
    json: bool,
}

impl Import {
    pub fn run(self) -> anyhow::Result<Status> {
        let options = Options { jobs: self.jobs, containment: self.sandbox, ..Options::default() };
        let Some(dir) = &self.dir else { return self.into_library(options) };
        anyhow::ensure!(dir.is_dir() || !dir.exists(), "{} is not a folder", dir.display());
        let sources = import::find(&self.source)?;
        let judge = judge(options)?;
        let outcomes = threads::map(&sources, judge.options.jobs(), |source| {
            let imported = source.import(&judge.host, dir).inspect(|imported| print_or_exit(&describe(imported)));
            imported.map_err(|error| complain(&format!("{}: {error:#}", source.path().display())))
        });
        let done = outcomes.iter().flatten().count();
        let remark = if done > 0 && outcomes.iter().flatten().all(|it| !it.has_layout) { NO_CONSTRAINTS } else { "" };
        print(&format!("Imported {done} of {}. {remark}\n", counted(sources.len() as u64, "problem")))?;
        Ok(if done == sources.len() { Status::Success } else { Status::Undecided })
    }

    fn into_library(self, options: Options) -> anyhow::Result<Status> {
        let sources = doocs::find(&self.source)?;
        let (bar, done) = (Bar::new(|_: &Report| ()), AtomicUsize::new(0));
        let (library, outcomes) = judge(options)?.stock_library(&sources, || {
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            bar.show(format!("{done} of {}", sources.len()), done as f64 / sources.len() as f64);
        })?;
        drop(bar);
        let folder = library.folder.display().to_string();
        print(&match self.json {
            true => document(json!({ "library": folder, "problems": outcomes })),
            false => summarise(&outcomes, &folder),
        })?;
        let is_sound = outcomes.iter().any(is_usable) && outcomes.iter().all(|it| it.fate != Fate::Error);
        Ok(if is_sound { Status::Success } else { Status::Undecided })
    }
}

fn describe(Imported { folder, cases, notes, .. }: &Imported) -> String {
    let notes: String = notes.iter().map(|note| format!("    {}\n", harmless(note))).collect();
    let folder = harmless(&folder.display().to_string());
    format!("{} {folder} · {}\n{notes}", paint(GOOD, "✓"), counted(*cases as u64, "case"))
}

fn is_usable(outcome: &Outcome) -> bool {
    matches!(outcome.fate, Fate::Imported | Fate::Present | Fate::BuiltIn)
}

fn summarise(outcomes: &[Outcome], library: &str) -> String {
    let mut sorted: Vec<&Outcome> = outcomes.iter().collect();
    sorted.arrange_by_key(|it| it.fate);
    let mut page = format!("{} · library {}\n", counted(outcomes.len() as u64, "problem"), harmless(library));
    for alike in sorted.chunk_by(|a, b| a.fate == b.fate) {
        page += &format!("{:>7} {}\n", count(alike.len() as u64), meaning(alike[0].fate));
        let explained = alike.iter().filter_map(|it| Some((it.id.as_ref().unwrap_or(&it.source), it.reason.as_ref()?)));
        for (position, (name, reason)) in explained.enumerate().take(MOST_EXPLAINED + 1) {
            let line = match position {
                MOST_EXPLAINED => "… --json lists them all".to_owned(),
                _ => format!("{name}: {}", judge_cases::text::shorten(reason, 200)),
            };
            page += &format!("          {}\n", harmless(&line));
        }
    }
    page + if outcomes.iter().any(is_usable) { "Next: judge check ANSWER, or judge list --library\n" } else { "" }
}

fn meaning(fate: Fate) -> &'static str {
    match fate {
        Fate::Imported => "imported",
        Fate::Present => "in the library already, and left as they are",
        Fate::BuiltIn => "built in",
        Fate::Database => "left out: SQL",
        Fate::Shell => "left out: shell",
        Fate::Pandas => "left out: pandas",
        Fate::Javascript => "left out: JavaScript only",
        Fate::Concurrency => "left out: concurrency",
        Fate::NoAnswer => "left out: no published answer",
        Fate::Unsupported => "left out: the arguments cannot be supplied, or the examples cannot be read",
        Fate::CannotRun => "left out: the published answers cannot be run",
        Fate::FailsExamples => "left out: the published answers fail the examples",
        Fate::Error => "not imported, for an error",
    }
}
