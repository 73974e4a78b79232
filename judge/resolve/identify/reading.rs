//! Chooses how to call an answer that was written with no signature to follow.

use judge_cases::{Problem, Signature};

use super::names::{self, Match};
use super::{Finder, Found};
use crate::policy::PASSED_IF_ALIKE;
use crate::run::answer::{self, Guess, folded};
use crate::run::language::Entry;

impl Finder<'_> {
    /// The file's entries for `problem`. Where the plain reading fails most cases, another that does better is taken.
    pub fn entries(&self, problem: &Problem, guess: Guess) -> Vec<Entry> {
        let plain = answer::entries(self.file, problem, self.wanted, guess);
        let others = if let [only] = &plain[..] { self.other_readings(only, problem) } else { Vec::new() };
        if others.is_empty() {
            return plain;
        }
        let mut best = (self.share_passed(problem, &plain[0]), plain[0].clone());
        for other in others {
            if best.0 >= PASSED_IF_ALIKE {
                break;
            }
            let share = self.share_passed(problem, &other);
            if share > best.0 {
                best = (share, other);
            }
        }
        vec![best.1]
    }

    /// The function of a program that only tries it out on what is typed; the same function with its arguments moved.
    pub(super) fn other_readings(&self, entry: &Entry, problem: &Problem) -> Vec<Entry> {
        match (entry, &problem.signature) {
            (_, signature) if signature.is_plain_text() => Vec::new(),
            (Entry::Program, _) if self.wanted.is_none() => {
                let mut inner = answer::entries(self.file, problem, None, Guess::Inner);
                inner.retain(|it| !matches!(it, Entry::Program));
                inner.iter().flat_map(|it| [vec![it.clone()], self.other_readings(it, problem)]).flatten().collect()
            }
            (Entry::Function(own), Signature::Function(function)) if problem.presentation.lines().is_empty() => {
                let place_of = |name: &str| function.parameters.iter().position(|it| folded(&it.name) == folded(name));
                let places = Vec::from_iter(own.parameters.iter().map(|it| place_of(&it.name)));
                let is_moved = places.iter().enumerate().any(|(at, due)| due.is_some_and(|due| due != at));
                let has_its_name = names::match_of(&own.name, &[&function.name]) == Some(Match::Exact);
                let is_open = is_moved || !has_its_name && places.contains(&None);
                answer::reordered(own, function).into_iter().filter(|_| is_open).map(Entry::Function).collect()
            }
            _ => Vec::new(),
        }
    }

    fn share_passed(&self, problem: &Problem, entry: &Entry) -> f64 {
        let found = Found { problem: problem.clone(), entries: vec![entry.clone()], assumption: None };
        if problem.cases.is_empty() { self.agreement(&found).unwrap_or_default() } else { self.try_out(&found).passed }
    }
}
