//! Finds the problem of an answer whose names are all its own, by trying it on the built-in problems' cases.

use std::fs;
use std::path::Path;

use judge_cases::{Indexed, Problem};

use super::trial::{passed_by_skill, telling_share};
use super::{Finder, Found, names};
use crate::policy::PASSED_IF_ALIKE;
use crate::run::answer::{self, Guess};
use crate::run::language::Entry;

const KEPT: &str = "likeliest-problem";

/// How to say that a file answers `problem`.
pub fn how_to_name(problem: &Problem) -> String {
    let (id, number) = (&problem.id, problem.listing.number);
    let label = number.map(|number| format!(", or start the file with the comment `{number}. {id}`"));
    format!("add --problem {id}{}", label.unwrap_or_default())
}

impl Finder<'_> {
    /// The problem whose cases it does best on, if it does well. That is too little to blame it by.
    ///
    /// It must pass every case if its names `mislead`, or are in camel case and so may be those of another problem's page.
    pub fn by_behaviour(&self, mislead: bool) -> Option<Found> {
        // Other languages start too slowly to try them so often. A `Solution` has the names of LeetCode's page.
        let is_official = self.file.outline.callables.iter().any(|it| it.owner.as_deref() == Some("Solution"));
        if self.file.language.about().name != "python" || is_official {
            return None;
        }
        let all = Problem::builtin_index().iter().filter(|it| !it.is_variant);
        // The search takes a second or two, which a repository's second run should not.
        let judge = self.host.judge_binary.metadata().and_then(|binary| binary.modified()).ok();
        let key = format!("{judge:?} {:?} {:?} {:?}", self.wanted, self.file.source, self.file.helpers);
        let keep = |folder: &Path| {
            fs::write(folder.join(KEPT), self.best_of(all.clone()).map(|(_, it)| it.problem.id).unwrap_or_default())
        };
        let id = fs::read_to_string(self.host.cache.entry(&[KEPT, &key], keep).ok()?.join(KEPT)).ok()?;
        let assumption = Some(format!("Taken to answer {id}, by its outputs alone."));
        let (share, found) = self.best_of(all.filter(|it| it.id == id))?;
        let is_copied = matches!(&found.entries[0], Entry::Function(own) if own.name.contains(char::is_uppercase));
        (share == 1.0 || !mislead && !is_copied).then_some(Found { assumption, ..found })
    }

    fn best_of<'a>(&self, problems: impl Iterator<Item = &'a Indexed>) -> Option<(f64, Found)> {
        let scored = problems.flat_map(|it| self.readings_for(&it.read())).filter_map(|found| {
            let passed = passed_by_skill(self.host, &self.answer(&found), &found.problem)?;
            let agreed = (passed >= PASSED_IF_ALIKE).then(|| self.agreement(&found)).flatten()?;
            let share = (passed + agreed) / 2.0;
            (share >= telling_share(&found.problem)).then_some((share, found))
        });
        scored.max_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn readings_for(&self, problem: &Problem) -> Vec<Found> {
        let mut entries = answer::entries(self.file, problem, self.wanted, Guess::Inner);
        entries.retain(|entry| !matches!(entry, Entry::Program));
        entries.truncate(1);
        let moved = Vec::from_iter(entries.iter().flat_map(|entry| self.other_readings(entry, problem)));
        entries.retain(|entry| names::likeness(entry, problem).0);
        let found = |entry| Found { problem: problem.clone(), entries: vec![entry], assumption: None };
        entries.into_iter().chain(moved).map(found).collect()
    }
}
