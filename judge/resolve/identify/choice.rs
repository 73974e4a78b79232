//! Chooses among the problems that one function may answer, or declines to.

use std::cmp::Reverse;

use anyhow::{anyhow, bail};
use judge_cases::Problem;
use judge_cases::sorting::Arrange;

use super::clue::Clue;
use super::names::{self, Match};
use super::trial::{self, Trial};
use super::{Finder, Found, OUTSIDE, how_to_name};
use crate::policy::{PASSED_IF_ALIKE, PASSED_IF_UNLIKE};
use crate::run::answer::{self, Answer};

/// A problem that the file may answer.
pub(super) struct Suspect {
    pub found: Found,
    /// None if only the file's name points at the problem.
    pub name: Option<Match>,
    /// Whether the file has the problem's number or address.
    pub is_labelled: bool,
    pub trial: Trial,
}

impl Suspect {
    pub fn problem(&self) -> &Problem {
        &self.found.problem
    }

    /// Whether the problem's name is so much its own that anything may follow it.
    pub fn is_open(&self) -> bool {
        self.problem().listing.other_names.iter().any(|name| name.ends_with('*'))
    }

    /// Whether the entry has the problem's types, and its parameters' names.
    pub fn likeness(&self) -> (bool, bool) {
        names::likeness(&self.found.entries[0], self.problem())
    }

    /// Whether the evidence is enough to blame the answer, if it is wrong. `rivals` are the ids that were tried too.
    fn is_meant(&self, rivals: &[String]) -> bool {
        let (Trial { passed, answered, .. }, namesakes) = (&self.trial, &self.problem().listing.namesakes);
        let is_shared = namesakes.iter().any(|other| !rivals.contains(&other.id));
        // A name that several other problems have, some with these very types, is likely to have more.
        let is_common = namesakes.len() > 1 && namesakes.iter().any(|other| !other.examples.is_empty());
        match (self.name, self.likeness()) {
            (Some(Match::Exact), (true, true)) if !self.trial.is_built => true,
            // An answer that only crashes is wrong for any of them.
            (Some(Match::Exact), (true, true)) if is_common && is_shared => {
                *passed >= PASSED_IF_ALIKE || *answered == 0.0
            }
            (Some(Match::Exact), (true, true)) => {
                !is_shared
                    || *answered >= PASSED_IF_ALIKE
                    || !names::has_untyped_nodes(&self.found.entries[0], self.problem())
            }
            (None, (true, has_names)) if self.is_labelled => *passed > 0.0 || has_names,
            (_, (true, _)) if !is_shared => *passed >= PASSED_IF_ALIKE,
            _ => *passed >= PASSED_IF_UNLIKE,
        }
    }

    pub fn assuming(self, assumption: String) -> Found {
        Found { assumption: Some(assumption), ..self.found }
    }

    /// With the note that it was preferred to the `others`.
    pub fn guessed_among(mut self, others: &[Suspect]) -> Suspect {
        let (id, others) = (&self.problem().id, Vec::from_iter(others.iter().map(|it| &*it.problem().id)));
        let others = if others.is_empty() { String::new() } else { format!(", and not {}", others.join(" or ")) };
        let evidence = if self.trial.passed > 0.0 { "its name and its outputs" } else { "its name alone" };
        self.found.assumption =
            Some(format!("Taken to answer {id}{others}, by {evidence}. --problem chooses another."));
        self
    }
}

/// The names of a file point at a problem whose cases it fails.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Doubt(String);

/// The refusal to judge against the `best` guess.
pub(super) fn doubt(best: &Suspect) -> anyhow::Error {
    let (id, entry) = (&best.problem().id, best.found.entries[0].label());
    let cases = if best.trial.agreed.is_some() { "cases" } else { "examples" };
    let can_be_labelled = best.name.is_none() && !best.is_labelled && !best.is_in_library();
    let step = if can_be_labelled { how_to_name(best.problem()) } else { format!("add --problem {id}") };
    anyhow!(Doubt(format!(
        "{entry} fails many {cases} of {id}, and may be for another problem: if it is for that one, {step}; \
         if not, name its own with --problem, or {OUTSIDE}"
    )))
}

impl Finder<'_> {
    pub(super) fn try_out(&self, found: &Found) -> Trial {
        Trial::run(self.host, &self.answer(found), &found.problem)
    }

    pub(super) fn agreement(&self, found: &Found) -> Option<f64> {
        trial::agreement(self.host, &self.answer(found), &found.problem)
    }

    pub(super) fn answer(&self, found: &Found) -> Answer {
        Answer::File(self.file.clone(), found.entries[0].clone())
    }

    /// The problem whose title the file has. People leave out a `II`, so its sequels, among the `others` and in
    /// the library, are tried too.
    pub(super) fn titled(&self, named: Suspect, others: Vec<Suspect>) -> anyhow::Result<Found> {
        let id = named.problem().id.clone();
        let is_sequel = |other: &str| other.strip_prefix(&id).is_some_and(|rest| rest.starts_with('-'));
        let mut sequels: Vec<Suspect> = others.into_iter().filter(|other| is_sequel(&other.problem().id)).collect();
        if !named.is_open() {
            sequels.splice(..0, self.by_name_in_library(is_sequel)?);
        }
        if sequels.is_empty() && !named.problem().listing.namesakes.iter().any(|other| is_sequel(&other.id)) {
            return Ok(named.found);
        }
        let trial = self.try_out(&named.found);
        // A few examples are soon passed by chance.
        let agrees = |it: &Suspect| self.agreement(&it.found).is_none_or(|share| share >= PASSED_IF_UNLIKE);
        sequels.retain(|it| {
            trial.passed < 1.0 && self.try_out(&it.found).passed == 1.0 && (!it.is_in_library() || agrees(it))
        });
        Ok(match (sequels.pop(), trial.namesake) {
            (Some(sequel), _) => {
                let own = &sequel.problem().id;
                let assumption =
                    format!("Taken to answer {own}, and not {id}, by its outputs. --problem chooses another.");
                sequel.assuming(assumption)
            }
            (None, Some(other)) if trial.passed < 1.0 => named.assuming(format!(
                "It is named for {id}, but behaves like an answer to {}. {}, which is another problem.",
                other.number, other.id
            )),
            _ => named.found,
        })
    }

    /// The one of `rivals`, which are built in and share an entry, that the answer is meant for.
    pub(super) fn choose(&self, mut rivals: Vec<Suspect>, clues: &[Clue]) -> anyhow::Result<Suspect> {
        let is_plain = |it: &Suspect| {
            it.name == Some(Match::Exact) && it.problem().listing.namesakes.is_empty() && it.likeness() == (true, true)
        };
        if matches!(&rivals[..], [only] if only.is_open() || is_plain(only)) {
            return Ok(rivals.remove(0));
        }
        answer::prefer(&mut rivals, |it| it.likeness().0);
        rivals.iter_mut().for_each(|rival| rival.trial = self.try_out(&rival.found));
        let ids: Vec<String> = rivals.iter().map(|it| it.problem().id.clone()).collect();
        // Answers to a harder problem pass an easier one's cases even when they are wrong, so the easier one points on.
        let pointed: Vec<_> = rivals.iter().filter_map(|it| it.trial.namesake.clone()).collect();
        rivals.arrange_by_key(|it| {
            let is_pointed_at = pointed.iter().any(|other| other.id == it.problem().id);
            let hinted: usize = clues.iter().map(|clue| clue.likeness(it.problem())).sum();
            Reverse((is_pointed_at, it.trial.passed == 1.0, it.likeness().1, (it.trial.passed * 1000.0) as u32, hinted))
        });
        if let Some(other) = pointed.iter().find(|other| !ids.contains(&other.id)) {
            let (number, id, ours) = (other.number, &other.id, ids.join(" or "));
            bail!(
                "it behaves like an answer to {number}. {id}, which is not built in: {OUTSIDE}; if it is for {ours}, say so with --problem"
            );
        }
        let best = rivals.remove(0);
        if best.is_meant(&ids) { Ok(best.guessed_among(&rivals)) } else { Err(doubt(&best)) }
    }
}
