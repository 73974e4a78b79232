//! Reads a clone of doocs/leetcode into the user's library.

mod convert;
mod declarations;
mod source;

use std::fs;

use anyhow::Context;
use serde::Serialize;
pub use source::{Source, find};

use crate::host::{data, threads};
use crate::jobs::Judge;
use crate::resolve::catalogue::library::{self, Library};
use crate::run::language;

/// What became of a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Imported,
    /// Its folder is in the library already, and is left as it is.
    Present,
    BuiltIn,
    Database,
    Shell,
    Pandas,
    Javascript,
    Concurrency,
    NoAnswer,
    /// Its arguments cannot be supplied, or no example can be read.
    Unsupported,
    /// The published answers need a tool, a package or an API that is not here.
    CannotRun,
    FailsExamples,
    /// A file cannot be read or written.
    Error,
}

#[derive(Serialize)]
pub struct Outcome {
    pub source: String,
    pub id: Option<String>,
    pub number: Option<u32>,
    #[serde(rename = "outcome")]
    pub fate: Fate,
    pub reason: Option<String>,
}

/// Why a problem is not imported.
struct Refusal(Fate, Option<String>);

impl Refusal {
    fn because(fate: Fate) -> impl Fn(anyhow::Error) -> Refusal {
        move |error| Refusal(fate, Some(format!("{error:#}")))
    }
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Refusal {
        Refusal::because(Fate::Error)(error)
    }
}

impl Judge {
    /// Adds each of `sources` that the library lacks, whole or not at all, and gives the library as it then is.
    pub(crate) fn stock_library(
        &self,
        sources: &[Source],
        on_each: impl Fn() + Sync,
    ) -> anyhow::Result<(Library, Vec<Outcome>)> {
        // Without it, every problem would wait for a compiler.
        if sources.iter().any(Source::has_python) {
            let python = language::find("python")?.about().tool.find(&self.host.cache);
            python.context("the published answers are tried in Python")?;
        }
        let folder = data::library_folder().context("there is no home folder: name a folder in JUDGE_LIBRARY")?;
        fs::create_dir_all(&folder).with_context(|| {
            format!("cannot make the library {}, for which JUDGE_LIBRARY can name another folder", folder.display())
        })?;
        let library = Library::open(folder);
        let outcomes = threads::map(sources, self.options.jobs(), |source| {
            let outcome = self.stock(source, &library);
            on_each();
            outcome
        });
        Ok((Library::open(library.folder), outcomes))
    }

    fn stock(&self, source: &Source, library: &Library) -> Outcome {
        let readme = source.read();
        let (id, number) = readme.as_ref().ok().map(|it| (it.id.clone(), it.number)).unzip();
        let imported = readme.map_err(Refusal::from).and_then(|readme| {
            let folder = library.folder.join(&readme.id);
            let is_present = fs::read_dir(&folder).is_ok_and(|mut entries| entries.next().is_some())
                || library.problems.iter().any(|it| it.number == number);
            match source.kind_not_judged(&readme) {
                _ if library::is_built_in(&readme.id, number) => Err(Refusal(Fate::BuiltIn, None)),
                _ if is_present => Err(Refusal(Fate::Present, None)),
                Some(kind) => Err(Refusal(kind, None)),
                None => self.convert(source, &readme, &folder),
            }
        });
        let (fate, reason) = imported.map_or_else(|Refusal(fate, reason)| (fate, reason), |()| (Fate::Imported, None));
        Outcome { source: source.folder.display().to_string(), id, number, fate, reason }
    }
}
