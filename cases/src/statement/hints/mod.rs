//! Reads a sentence that the constraint language does not, by the properties that its words hint at.
//!
//! Pages word one promise in endless ways, so a family looks only for telling words and guesses lines of the language.
//! A guess counts only if every example obeys it. It may be narrower than the sentence, but never wider.

mod calls;
mod gist;
mod graph;
mod list;
mod plainer;
mod remark;
mod result;
mod slip;
mod text;
mod uniqueness;
mod wording;

pub(super) use plainer::plainer;
pub(super) use result::left_to_the_reference;

use super::page::Page;
use crate::constraint::Constraint;
use crate::text::pattern;
use crate::{Case, Constraints, Signature};

/// Constraint lines that stand or fall together. None at all means that the words rule out no more inputs.
pub(super) type Guess = Vec<String>;

/// Words of a page, with what is known of its problem.
#[derive(Clone, Copy)]
pub(super) struct Clue<'a> {
    /// One clause.
    pub text: &'a str,
    /// The line that it is a part of.
    pub sentence: &'a str,
    pub page: &'a Page,
    pub signature: &'a Signature,
    pub cases: &'a [Case],
    /// The lines so far.
    pub known: &'a Constraints,
}

/// Each function gives rival guesses, the likeliest first.
pub(super) struct Family {
    /// For a clause that is known to restrict the input, and is not understood.
    pub hinted: fn(&Clue) -> Vec<Guess>,
    /// For any sentence of the description.
    pub noticed: fn(&Clue) -> Vec<Guess>,
}

pub(super) const FAMILIES: [Family; 8] = [
    slip::FAMILY,
    wording::FAMILY,
    uniqueness::FAMILY,
    calls::FAMILY,
    text::FAMILY,
    graph::FAMILY,
    list::FAMILY,
    result::FAMILY,
];

/// Readers that account for every word, so that no family may guess more.
pub(super) const EXACT: [fn(&Clue) -> Vec<Guess>; 2] = [remark::remark, gist::gist];

/// Whether the lines so far give `name` to a column of a list of tuples.
fn is_column(name: &str, clue: &Clue) -> bool {
    let names_it = |line: &Constraint| {
        let tuple = pattern!(r"\[\w\] ==? [\[(](.*)[\])]").captures(&line.text);
        line.rules.is_some() && tuple.is_some_and(|found| found[1].split(',').any(|column| column.trim() == name))
    };
    clue.known.lines.iter().any(names_it)
}

fn unrepeated(all: Vec<String>) -> Vec<String> {
    all.iter().enumerate().filter(|(at, item)| !all[..*at].contains(item)).map(|(_, item)| item.clone()).collect()
}

/// `clause` without the words that only say that it is a promise.
fn without_preamble(clause: &str) -> String {
    let preamble = pattern!(
        r"(?ix) ^(?:note:?\ (?:that\ )?)? (?: (?: (?:it\ is|it's|you\ are)\ (?:guaranteed|known|promised) | you\ (?:may|can)\ assume
          | (?:the\ )?(?:inputs?|tests?|test\ ?cases)\ (?:is|are|will\ be)\ \w+(?:\ so|\ such)? ),?\ (?:that\ )? )?"
    );
    let text = preamble.replace(clause.trim_end_matches('.'), "");
    pattern!(r"\b(is|are) guaranteed to be\b").replace(&text, "$1").into_owned()
}

/// The parts of `sentence` that each make a claim.
pub(super) fn clauses(sentence: &str) -> Vec<&str> {
    let joint = pattern!(
        r"(?x) ;\ | \.\ (?<next>\p{Lu}) | ,?\ and\ that\ | ,?\ and\ (?<subject>there\ (?:is|are|will)|it\ (?:is|can|may)|the\ (?:answer|result))\b"
    );
    let mut clauses = Vec::new();
    let mut start = 0;
    for found in joint.captures_iter(sentence) {
        let whole = found.get_match();
        clauses.push(&sentence[start..whole.start()]);
        start = found.name("next").or(found.name("subject")).map_or(whole.end(), |kept| kept.start());
    }
    clauses.push(&sentence[start..]);
    clauses
}
