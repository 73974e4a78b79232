//! Finds the built-in problem that a file answers. Many problems share a function's name, and most are not built in, so
//! a right answer to one of those must not be judged as a wrong answer to one of ours.

mod choice;
pub mod clue;
mod names;
mod trial;

use std::path::Path;
use std::sync::Arc;

use anyhow::bail;
use choice::Suspect;
use judge_cases::{Indexed, Problem};
use names::Match;
use trial::Trial;

use crate::host::Host;
use crate::run::answer::{self, AnswerFile, Guess};
use crate::run::language::{Callable, Entry};

const OUTSIDE: &str = "give a trusted answer with --against, and its page with --statement";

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
    /// If the file seems to answer a problem that is not built in.
    pub fn find(&self) -> anyhow::Result<Vec<Found>> {
        let clues = clue::gather(self.path, &self.file.source.text);
        let mut suspects: Vec<Suspect> = Problem::builtin_index().iter().filter_map(|it| self.by_name(it)).collect();
        for clue in &clues {
            let namesakes = suspects.iter().flat_map(|it| &it.found.problem.listing.namesakes);
            let other = namesakes.into_iter().find(|other| clue.names(&other.id, Some(other.number)));
            match (clue.problem(), other) {
                // A folder without a number may be a topic.
                (Some(_), _) if clue.is_folder && clue.number.is_none() && !suspects.is_empty() => {}
                (Some(named), _) => match self.suspect(named, Guess::Allowed) {
                    Some(it) if it.name.is_some() && clue.number == named.number => return Ok(vec![it.found]),
                    Some(it) if it.name.is_some() && !clue.is_folder => return Ok(vec![self.titled(it, suspects)]),
                    Some(it) if suspects.iter().all(|known| known.found.problem.id != named.id) => suspects.push(it),
                    _ => {}
                },
                (None, Some(other)) => {
                    bail!("it is for {}. {}, which is not built in: {OUTSIDE}", other.number, other.id)
                }
                (None, None) if clue.is_official && !clue.may_be_a_list && !suspects.iter().any(Suspect::is_open) => {
                    bail!("it is for LeetCode's {}, which is not built in: {OUTSIDE}", clue.describe())
                }
                (None, None) => {}
            }
        }
        if suspects.is_empty() {
            self.refuse_a_part()?;
        }
        let mut found = Vec::new();
        while !suspects.is_empty() {
            let labels: Vec<String> = suspects[0].found.entries.iter().map(Entry::label).collect();
            let is_rival = |it: &mut Suspect| it.found.entries.iter().any(|entry| labels.contains(&entry.label()));
            found.push(self.choose(suspects.extract_if(.., is_rival).collect(), &clues));
        }
        if found.iter().any(Result::is_ok) {
            found.retain(Result::is_ok);
        }
        found.into_iter().collect()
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

    /// `indexed`, if a function that serves no other has its name.
    fn by_name(&self, indexed: &Indexed) -> Option<Suspect> {
        let mut own_names = self.file.outline.callables.iter().flat_map(names::telling_names);
        let is_garbled = || {
            let has = |name: &&str| self.file.source.text.contains(name.trim_end_matches('*'));
            self.file.outline.has_syntax_errors && indexed.names.iter().any(has)
        };
        (own_names.any(|name| names::match_of(name, indexed).is_some()) || is_garbled()).then_some(())?;
        let mut suspect =
            self.suspect(indexed, Guess::No).filter(|it| it.name.is_some() && it.found.problem.variant_of.is_none())?;
        suspect.found.entries.retain(|entry| self.wanted.is_some() || !names::is_helper(entry, indexed, self.file));
        Some(suspect).filter(|suspect| !suspect.found.entries.is_empty())
    }

    /// `indexed`, with those of its entries that are not named for another problem.
    fn suspect(&self, indexed: &Indexed, guess: Guess) -> Option<Suspect> {
        let problem = indexed.read();
        let mut entries = answer::entries(self.file, &problem, self.wanted, guess);
        let name = entries.iter().filter_map(|entry| names::match_of_entry(entry, indexed)).max();
        let is_anothers = |entry: &Entry| {
            Problem::builtin_index().iter().any(|other| names::match_of_entry(entry, other) == Some(Match::Exact))
        };
        entries.retain(|entry| match names::match_of_entry(entry, indexed) {
            Some(Match::Exact) => true,
            own => name.is_none() || own.is_some() && !is_anothers(entry),
        });
        let found = Found { problem, entries, assumption: None };
        (!found.entries.is_empty()).then(|| Suspect { found, name, trial: Trial::default() })
    }
}
