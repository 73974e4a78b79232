//! `judge import`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;

use super::{Status, complain, judge, print, print_or_exit};
use crate::host::sandbox::Containment;
use crate::host::threads;
use crate::jobs::import::{self, Imported, NO_CONSTRAINTS};
use crate::report::style::{GOOD, harmless, paint};
use crate::report::units::counted;
use crate::resolve::options::Options;

/// Write problem folders from openleetcode's manifests, or from .in and .out files
#[derive(Args)]
#[command(
    after_help = "Examples:\n  judge import openleetcode/tests/1-500 problems\n  judge import contest/a problems"
)]
pub struct Import {
    /// A manifest, or a folder with manifests or pairs of files at any depth
    source: PathBuf,
    /// Where to put a folder for each problem; one that exists is never replaced
    dir: PathBuf,
    /// How many problems to import at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// How much containment to insist on, when a manifest's oracle is tried
    #[arg(long, value_enum, value_name = "MODE", default_value_t)]
    sandbox: Containment,
}

impl Import {
    pub fn run(self) -> anyhow::Result<Status> {
        anyhow::ensure!(self.dir.is_dir() || !self.dir.exists(), "{} is not a folder", self.dir.display());
        let sources = import::find(&self.source)?;
        let judge = judge(Options { jobs: self.jobs, containment: self.sandbox, ..Options::default() })?;
        let outcomes = threads::map(&sources, judge.options.jobs(), |source| {
            let imported = source.import(&judge.host, &self.dir).map(|imported| print_or_exit(&describe(&imported)));
            imported.map_err(|error| complain(&format!("{}: {error:#}", source.path().display())))
        });
        let done = outcomes.iter().flatten().count();
        let remark = if done > 0 { NO_CONSTRAINTS } else { "" };
        print(&format!("Imported {done} of {}. {remark}\n", counted(sources.len() as u64, "problem")))?;
        Ok(if done == sources.len() { Status::Success } else { Status::Undecided })
    }
}

fn describe(Imported { folder, cases, notes }: &Imported) -> String {
    let notes: String = notes.iter().map(|note| format!("    {note}\n")).collect();
    let folder = harmless(&folder.display().to_string());
    format!("{} {folder} · {}\n{notes}", paint(GOOD, "✓"), counted(*cases as u64, "case"))
}
