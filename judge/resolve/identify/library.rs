//! Finds a file's problem in the user's library. Those problems have only a few examples, and list no namesakes.

use std::cmp::Reverse;

use anyhow::bail;
use heck::ToSnakeCase;
use judge_cases::constraint::{Expr, Rule};
use judge_cases::sorting::Arrange;
use judge_cases::{Problem, Type};

use super::choice::{self, Suspect};
use super::clue::Clue;
use super::names::{self, Match};
use super::{Finder, Found};
use crate::policy::{PASSED_IF_ALIKE, PASSED_IF_UNLIKE};
use crate::resolve::catalogue::library::{Library, Shelved};
use crate::run::answer::{self, Guess};

/// With one word more, these make the names that problems use again and again, such as `minOperations`.
const COMMON_STARTS: [&str; 18] = [
    "min", "max", "minimum", "maximum", "count", "num", "number", "find", "get", "is", "can", "check", "longest",
    "shortest", "largest", "smallest", "sum", "total",
];
/// A problem with one of these in its slug is one of a series, which often has one function.
const NUMERALS: [&str; 5] = ["i", "ii", "iii", "iv", "v"];

impl Finder<'_> {
    /// The library's problem that `clue` names, if the file answers that.
    ///
    /// # Errors
    /// If it plainly names one, and nothing in the file answers it.
    pub(super) fn named_in_library(&self, clue: &Clue) -> anyhow::Result<Option<Found>> {
        let Some(named) = clue.shelved() else { return Ok(None) };
        let (id, problem) = (&named.id, Library::usual().read(named)?);
        let is_titled = clue.spells(id) || clue.spells(&named.title);
        let has_number = clue.number.is_some() && clue.number == named.number;
        let is_plain = is_titled && has_number || clue.is_official && !clue.may_be_a_list;
        let signature = problem.visible_signature();
        match self.suspect(problem, &named.names, Guess::Allowed) {
            Some(it) if it.name.is_some() && (has_number || is_plain) => Ok(Some(it.found)),
            Some(it) if it.name.is_some() => self.titled(it, Vec::new()).map(Some),
            Some(it) if (is_plain || is_titled && !clue.is_folder) && self.try_out(&it.found).passed == 1.0 => {
                let entry = it.found.entries[0].label();
                Ok(Some(it.assuming(format!("{entry} is taken to answer {id}, whose examples it passes."))))
            }
            Some(it) if is_plain => Err(choice::doubt(&it)),
            None if is_plain => {
                bail!("it is for {id}, which calls {signature}: {}", answer::list_callables(&self.file.outline))
            }
            _ => Ok(None),
        }
    }

    /// Those of the library's problems that are `wanted`, and that a function of the file is named for.
    pub(super) fn by_name_in_library(&self, wanted: impl Fn(&str) -> bool) -> anyhow::Result<Vec<Suspect>> {
        let library = Library::usual();
        // Short names are those of any helper.
        let is_in_text = |it: &Shelved| it.names.first().is_some_and(|name| name.len() > 7 && self.garbles(name));
        let is_named = |it: &&Shelved| wanted(&it.id) && (self.has_a_name_of(&it.names) || is_in_text(it));
        let suspect = |it: &Shelved| Ok(self.by_name(library.read(it)?, &it.names));
        library.problems.iter().filter(is_named).filter_map(|it| suspect(it).transpose()).collect()
    }

    /// As [`Finder::choose`], where some of the `rivals` may be the library's.
    pub(super) fn choose_widely(&self, mut rivals: Vec<Suspect>, clues: &[Clue]) -> anyhow::Result<Suspect> {
        let is_shared = rivals.len() > 1;
        if rivals.iter().any(|it| it.name == Some(Match::Exact)) {
            rivals.retain(|it| !it.is_in_library() || it.name == Some(Match::Exact));
        }
        let has_alike = rivals.iter().any(|it| it.likeness().0);
        let (mut shelved, builtin): (Vec<_>, Vec<_>) = rivals.into_iter().partition(Suspect::is_in_library);
        shelved.retain(|it| it.likeness().0 || !has_alike);
        // A class that also has `update` answers the problem that calls it, though it passes the one that does not.
        let members = |it: &Suspect| it.problem().signature.members().count();
        let most = shelved.iter().map(members).max();
        shelved.retain(|it| Some(members(it)) == most);
        let mut builtin = match (!builtin.is_empty()).then(|| self.choose(builtin, clues)) {
            Some(chosen) if shelved.is_empty() => return chosen,
            chosen => chosen,
        };
        if let Some(Ok(own)) = &mut builtin
            && !own.trial.is_built
        {
            own.trial = self.try_out(&own.found);
        }
        let to_beat = builtin.iter().flatten().map(|own| own.trial.passed).next();
        if let Some(own) = builtin.take_if(|_| to_beat == Some(1.0)) {
            return own;
        }
        for rival in &mut shelved {
            rival.trial = self.try_out(&rival.found);
            if rival.trial.failed == 0.0 && (is_shared || !rival.has_its_own_name()) {
                rival.trial.agreed = self.agreement(&rival.found);
            }
        }
        let per_mille = |share: f64| (share * 1000.0) as u32;
        shelved.arrange_by_key(|it| {
            let hinted: usize = clues.iter().map(|clue| clue.likeness(it.problem())).sum();
            let fit = (it.trial.failed == 0.0, per_mille(it.trial.passed), it.trial.agreed.map(per_mille));
            // Of twins that differ only in their bounds, the wider would blame an answer to the narrower.
            (Reverse((fit, it.likeness().1, hinted)), breadth(it.problem()), it.problem().listing.number)
        });
        let best = shelved.remove(0);
        let beats = |share: f64| best.trial.passed == 1.0 && best.trial.agreed.is_none_or(|agreed| agreed > share);
        let is_meant = best.is_meant_in_library(is_shared);
        match builtin {
            Some(own) if !is_meant || to_beat.is_some_and(|share| !beats(share)) => own,
            _ if !is_meant => Err(choice::doubt(&best)),
            _ => {
                // Those that it plainly does not answer would only lengthen the note.
                shelved.retain(|it| it.trial.passed >= best.trial.passed);
                Ok(best.guessed_among(&shelved))
            }
        }
    }
}

impl Suspect {
    pub(super) fn is_in_library(&self) -> bool {
        self.problem().folder.is_some()
    }

    /// Whether the entry is declared just as the problem's is, under a name that no other problem is likely to have.
    fn has_its_own_name(&self) -> bool {
        let Problem { id, signature, .. } = self.problem();
        self.name == Some(Match::Exact)
            && self.likeness() == (true, true)
            && !names::has_untyped_nodes(&self.found.entries[0], self.problem())
            && series_of(id).is_none()
            && (signature.members().count() > 1 || !is_common(signature.name()))
    }

    /// Whether the evidence is enough to blame the answer. No library is complete, so it may be for a problem not seen.
    fn is_meant_in_library(&self, is_shared: bool) -> bool {
        let (trial, is_alike) = (&self.trial, self.likeness() == (true, true));
        // Any two functions that say yes or no agree half of the time.
        let is_yes_or_no = self.problem().signature.members().all(|member| *member.output() == Type::Bool);
        let enough = if is_alike && !is_yes_or_no { PASSED_IF_ALIKE } else { PASSED_IF_UNLIKE };
        match trial.agreed {
            _ if !is_shared && self.has_its_own_name() => true,
            // What does not compile is wrong for any problem.
            _ if !trial.is_built => is_alike && self.name == Some(Match::Exact),
            agreed if is_alone_of_its_series(&self.problem().id) => {
                trial.failed == 0.0 && agreed.is_none_or(|agreed| agreed == 1.0)
            }
            Some(agreed) => agreed >= enough,
            None => trial.failed == 0.0 || trial.passed > enough,
        }
    }
}

/// What stands before the numeral in `id`.
fn series_of(id: &str) -> Option<String> {
    let words = Vec::from_iter(id.split('-'));
    let position = words.iter().skip(1).position(|word| NUMERALS.contains(word))?;
    Some(words[..=position].join("-"))
}

/// Whether `id` must have a sibling that is not known. An answer to that would be nearly right here.
fn is_alone_of_its_series(id: &str) -> bool {
    let mut known = Problem::builtin_ids().into_iter().chain(Library::usual().problems.iter().map(|it| &*it.id));
    series_of(id).is_some_and(|series| !known.any(|other| other != id && other.starts_with(&series)))
}

fn is_common(name: &str) -> bool {
    let snake_case = name.to_snake_case();
    match Vec::from_iter(snake_case.split('_').filter(|word| *word != "of"))[..] {
        [_] => true,
        [first, _] => COMMON_STARTS.contains(&first),
        _ => false,
    }
}

/// The bits in the numbers that bound the lengths of the inputs of `problem`, then in those that bound anything else.
fn breadth(problem: &Problem) -> (u32, u32) {
    let bits = |side: &Expr| if let Expr::Int(bound) = side { (bound.unsigned_abs() | 1).ilog2() } else { 0 };
    problem.constraints.rules().fold((0, 0), |(lengths, others), rule| match rule {
        Rule::Compare(Expr::Length(_), _, bound) => (lengths + bits(bound), others),
        Rule::Compare(left, _, right) => (lengths, others + bits(left) + bits(right)),
        _ => (lengths, others),
    })
}
