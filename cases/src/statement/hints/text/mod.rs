//! Guesses how strings are spelt.
//!
//! A *format* is what a whole page is about, such as Roman numerals, and accounts for all that is usually said of it.
//! A *phrase* stands by itself, as "at least one word" does. Each strikes out the words that its guess covers, and a
//! clause is read only if none are left but those that demand nothing.

mod clause;
mod expressions;
mod formats;
mod numerals;
mod phrases;
mod templates;

use clause::Clause;
use regex::Regex;

use super::{Clue, Family, Guess};
use crate::sorting::Arrange;
use crate::statement::premise::{introduces, premise};
use crate::text::pattern;

pub(super) const FAMILY: Family = Family { hinted, noticed };

/// A way to spell strings that the page speaks of.
struct Format {
    /// The words that tell of it.
    name: &'static Regex,
    /// Rival guesses, each as what it says of a string: `matches "[a-z]+"`.
    rivals: Vec<Vec<String>>,
    /// The words that only say again what it ensures.
    covers: Vec<&'static Regex>,
    /// The same, where they depend on the page.
    quotes: Vec<String>,
    /// It is about lists of strings, not each string.
    is_of_lists: bool,
}

const FORMATS: [fn(&Clause) -> Option<Format>; 12] = [
    templates::template,
    expressions::repetitions,
    expressions::postfix,
    expressions::infix,
    expressions::stack_program,
    formats::roman,
    formats::time,
    formats::date,
    formats::address,
    formats::version,
    formats::path,
    formats::email,
];

const PHRASES: [fn(&mut Clause) -> Option<()>; 12] = [
    numerals::chain,
    numerals::numeral,
    numerals::leading_zeros,
    phrases::pieces,
    phrases::brackets,
    phrases::palindrome,
    phrases::word_count,
    phrases::word_length,
    phrases::single_spaces,
    phrases::trimmed,
    phrases::character_count,
    phrases::alphabet,
];

/// The phrases that mean the same in passing as in a constraint.
const IN_PASSING: [fn(&mut Clause) -> Option<()>; 4] =
    [phrases::brackets, phrases::palindrome, phrases::single_spaces, phrases::trimmed];

impl Format {
    /// A format whose rivals are one pattern each.
    fn new(name: &'static Regex, patterns: &[&str], covers: &'static Regex) -> Format {
        let rivals = patterns.iter().map(|pattern| vec![matches(pattern)]).collect();
        Format { name, rivals, covers: vec![covers], quotes: Vec::new(), is_of_lists: false }
    }
}

fn matches(pattern: &str) -> String {
    format!("matches \"{pattern}\"")
}

fn hinted(clue: &Clue) -> Vec<Guess> {
    let Some(clause) = Clause::new(clue) else { return Vec::new() };
    let formatted = FORMATS.iter().filter_map(|format| in_format(clause.clone(), &format(&clause)?));
    formatted.chain([clause.clone()]).flat_map(|clause| with_phrases(clause, &PHRASES).whole_guesses()).collect()
}

fn noticed(clue: &Clue) -> Vec<Guess> {
    let Some(clause) = Clause::new(clue) else { return Vec::new() };
    let formats = FORMATS.iter().filter_map(|format| format(&clause)).filter(|format| format.name.is_match(clue.text));
    let mut guesses = Vec::from_iter(formats.filter_map(|it| in_format(clause.clone(), &it)).flat_map(Clause::guesses));
    // A sentence is often defined before one is given.
    let is_about_input = |text: &&str| introduces(text) || pattern!(r"^An? sentence is\b").is_match(text);
    let given = premise(clue.text).filter(is_about_input).map(|text| Clue { text, ..*clue });
    guesses.extend(given.iter().filter_map(Clause::new).flat_map(|it| with_phrases(it, &IN_PASSING).guesses()));
    guesses.extend(phrases::missing_alphabet(clause));
    guesses
}

/// `clause` with the guesses of `format`, if it says anything that the format covers.
fn in_format<'a>(mut clause: Clause<'a>, format: &Format) -> Option<Clause<'a>> {
    let validity = pattern!(r"(?i)\b(?:valid|legal|well[- ]formed|correctly|properly|format(?:ted)?|form)\b");
    let mut is_covered = false;
    let mut quotes = Vec::from_iter(&format.quotes);
    // One may be a part of another.
    quotes.arrange_by_key(|quote| std::cmp::Reverse(quote.len()));
    for quote in quotes {
        is_covered |= clause.strike_text(quote);
    }
    for words in format.covers.iter().chain([&format.name]).chain(clause.is_only_about_strings().then_some(&validity)) {
        is_covered |= clause.strike(words);
    }
    is_covered.then_some(())?;
    clause.strike(validity);
    let subjects = if format.is_of_lists { clause.lists() } else { clause.strings() };
    clause.say(&subjects, &format.rivals).map(|()| clause)
}

/// A phrase that turns out not to apply leaves its words standing.
fn with_phrases<'a>(clause: Clause<'a>, phrases: &[fn(&mut Clause) -> Option<()>]) -> Clause<'a> {
    phrases.iter().fold(clause, |before, phrase| {
        let mut after = before.clone();
        phrase(&mut after).map_or(before, |()| after)
    })
}
