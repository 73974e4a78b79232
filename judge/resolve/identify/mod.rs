//! Finds the problem that a file answers, built in or in the library. Many problems share a function's name, and some are
//! in neither, so a right answer to one of those must not be judged as a wrong answer to one that is.

mod behaviour;
mod choice;
pub mod clue;
mod library;
mod names;
mod reading;
mod trial;

use std::path::Path;
use std::sync::Arc;

use anyhow::bail;
pub use behaviour::how_to_name;
pub use choice::Doubt;
use choice::Suspect;
use judge_cases::{Indexed, Problem};
use names::Match;
use trial::Trial;

use crate::host::Host;
use crate::run::answer::{self, AnswerFile, Guess};
use crate::run::language::{Callable, Entry};

const OUTSIDE: &str =
    "save the problem's page and give it with --statement (judge import adds all of LeetCode's at once)";

/// A problem, with the entries of the file that answer it.
pub struct Found {
    pub problem: Problem,
    pub entries: Vec<Entry>,
    /// What to tell the user, if it was a guess.
    pub assumption: Option<String>,
}

/// One file's search.
pub struct Finder<'a> {
    pub host: &'a Host,
    pub path: &'a Path,
    pub file: &'a Arc<AnswerFile>,
    /// The entry that the user has named.
    pub wanted: Option<&'a str>,
}

impl Finder<'_> {
    /// One problem for each function of the file that answers one; none if nothing points at any.
    ///
    /// # Errors
    /// If the file seems to answer a problem that is neither built in nor in the library.
    pub fn find(&self) -> anyhow::Result<Vec<Found>> {
        let clues = clue::gather(self.path, &self.file.source.text);
        let is_named = |it: &&Indexed| {
            !it.is_variant && (self.has_a_name_of(&it.names) || it.names.iter().any(|name| self.garbles(name)))
        };
        let named = Problem::builtin_index().iter().filter(is_named);
        let mut suspects: Vec<Suspect> = named.filter_map(|it| self.by_name(it.read(), &it.names)).collect();
        // Such a name is the catalogue's whatever else is said, so the library need not be opened.
        let is_open = suspects.iter().any(Suspect::is_open);
        for clue in &clues {
            let builtin = clue.problem();
            if builtin.is_none()
                && !is_open
                && let Some(found) = self.named_in_library(clue)?
            {
                return Ok(vec![found]);
            }
            let namesakes = suspects.iter().flat_map(|it| &it.found.problem.listing.namesakes);
            let other = namesakes.into_iter().find(|other| clue.names(&other.id, Some(other.number)));
            match (builtin, other) {
                // A folder without a number may be a topic.
                (Some(_), _) if clue.is_folder && clue.number.is_none() && !suspects.is_empty() => {}
                (Some(named), _) => match self.suspect(named.read(), &named.names, Guess::Allowed) {
                    Some(it) if it.name.is_some() && clue.number == named.number => return Ok(vec![it.found]),
                    Some(it) if it.name.is_some() && !clue.is_folder => return Ok(vec![self.titled(it, suspects)?]),
                    Some(it) if suspects.iter().all(|known| known.found.problem.id != named.id) => {
                        suspects.push(Suspect { is_labelled: clue.labels(named), ..it });
                    }
                    _ => {}
                },
                (None, Some(other)) => {
                    bail!("it is for {}. {}, which is not built in: {OUTSIDE}", other.number, other.id)
                }
                (None, None) if clue.is_official && !clue.may_be_a_list && !is_open => {
                    bail!("it is for LeetCode's {}, which is not built in: {OUTSIDE}", clue.describe())
                }
                (None, None) => {}
            }
        }
        if !is_open {
            suspects.extend(self.by_name_in_library(|_| true)?);
        }
        if suspects.is_empty() {
            self.refuse_a_part()?;
        }
        let mut found = Vec::new();
        while !suspects.is_empty() {
            let labels: Vec<String> = suspects[0].found.entries.iter().map(Entry::label).collect();
            let is_rival = |it: &mut Suspect| it.found.entries.iter().any(|entry| labels.contains(&entry.label()));
            found.push(self.choose_widely(suspects.extract_if(.., is_rival).collect(), &clues));
        }
        answer::prefer(&mut found, Result::is_ok);
        // Among thousands of names, a function that was left lying beside the answer may well have one.
        answer::prefer(&mut found, |it| it.as_ref().is_ok_and(|it| !it.is_in_library() || it.trial.passed > 0.0));
        found.into_iter().map(|it| Ok(it?.found)).collect()
    }

    /// The problem of a trusted answer, which lends it its constraints. One that fails a written case is for another.
    pub fn find_for_reference(&self) -> Option<Found> {
        let found = self.find().ok()?.into_iter().next()?;
        if found.problem.listing.number.is_none() {
            return Some(found);
        }
        let assumption = format!("The constraints are those of {}. --statement gives others.", found.problem.id);
        (self.try_out(&found).passed == 1.0).then_some(Found { assumption: Some(assumption), ..found })
    }

    /// The file's only function that fits `problem`, under a name of its own, if its outputs show that it answers that.
    pub fn renamed(&self, problem: &Problem) -> Option<Found> {
        let entries = self.entries(problem, Guess::Allowed);
        let entry = entries.first()?;
        // The name alone may be as common as `solve`.
        let answers = |other: &Indexed| {
            names::match_of_entry(entry, &other.names) == Some(Match::Exact)
                && names::likeness(entry, &other.read()) == (true, true)
        };
        if Problem::builtin_index().iter().any(answers) {
            return None;
        }
        let found = Found { problem: problem.clone(), entries, assumption: None };
        let trial = self.try_out(&found);
        let passed = self.agreement(&found).unwrap_or_default().max(trial.passed);
        (!trial.is_built || passed >= trial::telling_share(problem)).then_some(found)
    }

    /// Fails if the file has a built-in problem's class, without all its methods.
    fn refuse_a_part(&self) -> anyhow::Result<()> {
        let callables = &self.file.outline.callables;
        let is_whole_file = |it: &&Indexed| {
            let is_member =
                |own: &Callable| own.owner.as_deref().is_some_and(|owner| owner.split('.').next() == Some(it.names[0]));
            !callables.is_empty() && callables.iter().all(is_member)
        };
        let Some(problem) = Problem::builtin_index().iter().find(is_whole_file).map(Indexed::read) else {
            return Ok(());
        };
        let contents = answer::list_callables(&self.file.outline);
        bail!("it lacks a method of {}, which calls {}: {contents}", problem.id, problem.signature)
    }

    fn has_a_name_of(&self, names: &[impl AsRef<str>]) -> bool {
        let mut own_names = self.file.outline.callables.iter().flat_map(names::telling_names);
        own_names.any(|own| names::match_of(own, names).is_some())
    }

    /// Whether the file has `name` where it could not be parsed.
    fn garbles(&self, name: &str) -> bool {
        self.file.outline.has_syntax_errors && self.file.source.text.contains(name.trim_end_matches('*'))
    }

    /// `problem`, if a function that serves no other has one of its `names`.
    fn by_name(&self, problem: Problem, names: &[impl AsRef<str>]) -> Option<Suspect> {
        let suspect = self.suspect(problem, names, Guess::No);
        let mut suspect = suspect.filter(|it| it.name.is_some() && it.found.problem.variant_of.is_none())?;
        suspect.found.entries.retain(|entry| self.wanted.is_some() || !names::is_helper(entry, names, self.file));
        Some(suspect).filter(|suspect| !suspect.found.entries.is_empty())
    }

    /// `problem`, with those of its entries that are not named for another problem.
    fn suspect(&self, problem: Problem, names: &[impl AsRef<str>], guess: Guess) -> Option<Suspect> {
        let mut entries = self.entries(&problem, guess);
        let name = entries.iter().filter_map(|entry| names::match_of_entry(entry, names)).max();
        let is_anothers = |entry: &Entry| {
            let is_exact = |other: &Indexed| names::match_of_entry(entry, &other.names) == Some(Match::Exact);
            Problem::builtin_index().iter().any(is_exact)
        };
        entries.retain(|entry| match names::match_of_entry(entry, names) {
            Some(Match::Exact) => true,
            own => name.is_none() || own.is_some() && !is_anothers(entry),
        });
        let found = Found { problem, entries, assumption: None };
        (!found.entries.is_empty()).then(|| Suspect { found, name, is_labelled: false, trial: Trial::default() })
    }
}
