//! Finds the built-in problem that a file answers. Many problems share a function's name, and most are not built in, so
//! a right answer to one of those must not be judged as a wrong answer to one of ours.

pub mod clue;
mod names;
mod trial;

use std::path::Path;
use std::sync::Arc;

use anyhow::{anyhow, bail};
use clue::Clue;
use judge_cases::{Indexed, Problem};
use names::Match;
use trial::Trial;

use crate::host::Host;
use crate::policy::{PASSED_IF_ALIKE, PASSED_IF_UNLIKE};
use crate::run::answer::{self, Answer, AnswerFile, Guess};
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

/// A problem that the file may answer.
struct Suspect {
    found: Found,
    /// None if only the file's name points at the problem.
    name: Option<Match>,
    trial: Trial,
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
                (Some(named), _) => match self.suspect(named, Guess::No) {
                    // A folder without a number may be a topic.
                    Some(Suspect { found, name: Some(_), .. }) if !clue.is_folder || clue.number.is_some() => {
                        return Ok(vec![found]);
                    }
                    _ if suspects.is_empty() => suspects.extend(self.suspect(named, Guess::Allowed)),
                    _ => {}
                },
                (None, Some(other)) => {
                    bail!("it is for {}. {}, which is not built in: {OUTSIDE}", other.number, other.id)
                }
                (None, None)
                    if clue.is_official
                        && !clue.may_be_a_list
                        && !suspects.iter().any(|it| is_open(&it.found.problem)) =>
                {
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
        if is_open(&found.problem) {
            return Some(found);
        }
        let answer = Answer::File(self.file.clone(), found.entries[0].clone());
        let assumption = format!("The constraints are those of {}. --statement gives others.", found.problem.id);
        (Trial::run(self.host, &answer, &found.problem).passed == 1.0)
            .then_some(Found { assumption: Some(assumption), ..found })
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
            own => !is_anothers(entry) && (own.is_some() || name.is_none()),
        });
        let found = Found { problem, entries, assumption: None };
        (!found.entries.is_empty()).then(|| Suspect { found, name, trial: Trial::default() })
    }

    /// The one of `rivals`, which share an entry, that the answer is meant for.
    fn choose(&self, mut rivals: Vec<Suspect>, clues: &[Clue]) -> anyhow::Result<Found> {
        let likeness = |it: &Suspect| names::likeness(&it.found.entries[0], &it.found.problem);
        if let [only] = &rivals[..]
            && (is_open(&only.found.problem)
                || only.name == Some(Match::Exact)
                    && only.found.problem.listing.namesakes.is_empty()
                    && likeness(only) == (true, true))
        {
            return Ok(rivals.remove(0).found);
        }
        answer::prefer(&mut rivals, |it| likeness(it).0);
        for rival in &mut rivals {
            let answer = Answer::File(self.file.clone(), rival.found.entries[0].clone());
            rival.trial = Trial::run(self.host, &answer, &rival.found.problem);
        }
        let ids: Vec<String> = rivals.iter().map(|it| it.found.problem.id.clone()).collect();
        let rank = |it: &Suspect| {
            let problem = &it.found.problem;
            // Where one problem's answers are right for another, that other one names it as a namesake.
            let yields = problem.listing.namesakes.iter().any(|other| ids.contains(&other.id));
            let hinted: usize = clues.iter().map(|clue| clue.likeness(problem)).sum();
            (it.trial.passed == 1.0, likeness(it).1, (it.trial.passed * 1000.0) as u32, !yields, hinted)
        };
        rivals.sort_by_cached_key(|it| std::cmp::Reverse(rank(it)));
        if let Some(other) = rivals.iter().find_map(|it| it.trial.namesake.as_ref()) {
            let (number, id, ours) = (other.number, &other.id, &rivals[0].found.problem.id);
            bail!(
                "it behaves like an answer to {number}. {id}, which is not built in: {OUTSIDE}; or if it is for {ours}, add --problem {ours}"
            );
        }
        let best = rivals.remove(0);
        let (problem, Trial { passed, answered, .. }) = (&best.found.problem, &best.trial);
        let is_shared = problem.listing.namesakes.iter().any(|other| !ids.contains(&other.id));
        // A name that several other problems have, some with these very types, is likely to have more.
        let namesakes = &problem.listing.namesakes;
        let is_common = namesakes.len() > 1 && namesakes.iter().any(|other| !other.examples.is_empty());
        let is_meant = match (best.name, likeness(&best)) {
            // Whatever it is for, it crashes on that problem's inputs too.
            (Some(Match::Exact), (true, true)) if is_common => *passed >= PASSED_IF_ALIKE || *answered == 0.0,
            (Some(Match::Exact), (true, true)) => {
                !is_shared || *answered >= PASSED_IF_ALIKE || !names::has_untyped_nodes(&best.found.entries[0], problem)
            }
            (_, (true, _)) if !is_shared => *passed >= PASSED_IF_ALIKE,
            _ => *passed >= PASSED_IF_UNLIKE,
        };
        let (id, entry) = (&problem.id, best.found.entries[0].label());
        if !is_meant {
            return Err(anyhow!(
                "{entry} fails many examples of {id}, and may be for another problem: if it is for that one, add --problem {id}; if not, {OUTSIDE}"
            ));
        }
        let others: Vec<&str> = rivals.iter().map(|it| &*it.found.problem.id).collect();
        let others = if others.is_empty() { String::new() } else { format!(", and not {}", others.join(" or ")) };
        let assumption =
            format!("Taken to answer {id}{others}, by its name and its outputs. --problem chooses another.");
        Ok(Found { assumption: Some(assumption), ..best.found })
    }
}

/// Whether the problem's name is so much its own that anything may follow it.
fn is_open(problem: &Problem) -> bool {
    problem.listing.other_names.iter().any(|name| name.ends_with('*'))
}
