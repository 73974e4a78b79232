//! What a clause says of its subject: "is a string of length N consisting of digits".

use super::subject::Subject;
use super::token;
use super::{Lines, Reader};
use crate::statement::contest::format::Kind;
use crate::statement::contest::phrase::phrase;

const NUMBERS: [&str; 10] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const AT_MOST: &str = "at most|no more than|not more than|not greater than|no greater than|less than or equal to\
    |does not exceed|do not exceed|doesn't exceed|will not exceed|not exceeding|up to|no longer than";

/// A predicate that is being read from left to right.
pub struct Predicate<'a, 'b> {
    reader: &'b Reader<'a>,
    pub subject: &'b Subject<'a>,
    pub rest: &'b str,
    /// Whether bounds are now on the subject's length.
    pub is_of_length: bool,
    pub drafts: Vec<String>,
}

impl<'a> Reader<'a> {
    pub(super) fn described(&self, text: &str, depth: usize) -> Lines {
        let verb = phrase!(
            r" (?:is|are|consists?|contains?|has|have|(?:do|does|will) not|doesn't|equals?|forms?|starts?|begins?
              |ends?|satisf(?:y|ies)|must be|will be|can be|lies?)\b"
        )
        .find(text)?;
        self.predicates(&self.subjects(&text[..verb.start()])?, &text[verb.start()..], depth)
    }

    pub(super) fn predicates(&self, subjects: &[Subject<'a>], text: &str, depth: usize) -> Lines {
        let (mut lines, mut text) = (Vec::new(), text.to_owned());
        if let Some(found) = phrase!(
            r"\b(?:(?:pairwise|mutually) )?(?:distinct|different|unique)\b(?: from (?:each other|one another))?"
        )
        .find(&text)
        {
            let is_of_subject =
                phrase!(r"^ ?(?:is|are)(?: all)? $|(?:and|are)(?: all)? $").is_match(&text[..found.start()]);
            lines = self.distinct(subjects).filter(|_| is_of_subject)?;
            text.replace_range(found.range(), "");
        }
        if let Some(found) = phrase!(r"(?:(?:of|have) (?:the same|equal) lengths?)").find(&text) {
            lines.extend(self.fit_one(format!(
                "«{}»",
                Vec::from_iter(subjects.iter().map(|it| format!("|{}|", it.term))).join(" = ")
            ))?);
            text.replace_range(found.range(), "");
        }
        if let Some(found) =
            phrase!(r" (?:satisfying|such that|satisfies|satisfy|where|with) ([^a-z].*[<=>].*|[a-z][ _].*[<=>].*)$")
                .captures(&text)
        {
            lines.extend(self.clause(&found[1], depth + 1)?);
            text.truncate(found.get_match().start());
        }
        let mut drafts = Vec::new();
        for subject in subjects {
            let mut predicate = Predicate::new(self, subject, &text);
            while predicate.step().is_some() {}
            drafts.extend(predicate.rest.is_empty().then_some(predicate.drafts)?);
        }
        lines.extend(self.fit(&drafts)?);
        Some(lines)
    }
}

impl<'a, 'b> Predicate<'a, 'b> {
    pub(super) fn new(reader: &'b Reader<'a>, subject: &'b Subject<'a>, rest: &'b str) -> Self {
        Predicate { reader, subject, rest, is_of_length: false, drafts: Vec::new() }
    }

    /// Reads one more phrase.
    pub fn step(&mut self) -> Option<()> {
        self.rest = self.rest.trim_start_matches([' ', ',']);
        let phrases = [
            Self::length,
            Self::bound,
            Self::quality,
            Self::permutation,
            Self::occurrences,
            Self::spelling,
            Self::options,
            Self::filler,
        ];
        let (start, was_of_length) = (self.rest, self.is_of_length);
        phrases.into_iter().filter(|_| !start.is_empty()).find_map(|phrase| {
            phrase(self).or_else(|| {
                (self.rest, self.is_of_length) = (start, was_of_length);
                None
            })
        })
    }

    /// Takes the first of `phrases`, which are parted by `|`, that comes next.
    pub(super) fn take(&mut self, phrases: &'static str) -> Option<&'static str> {
        let text = self.rest.trim_start();
        let comes = |phrase: &&str| {
            text.strip_prefix(phrase).is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
        };
        phrases.split('|').find(comes).inspect(|phrase| self.rest = &text[phrase.len()..])
    }

    pub(super) fn number(&mut self) -> Option<String> {
        let spelt = NUMBERS.into_iter().position(|word| self.take(word).is_some()).map(|number| number.to_string());
        spelt.or_else(|| {
            let (number, rest) = token::expression(self.rest, self.reader.shape)?;
            self.rest = rest;
            Some(number.to_owned())
        })
    }

    pub(super) fn measured(&self) -> String {
        let has_only_length = self.subject.is_string() && self.subject.field.is_some_and(|it| it.kind != Kind::Numeral);
        if self.is_of_length || has_only_length {
            format!("|{}|", self.subject.term)
        } else {
            self.subject.term.clone()
        }
    }

    pub(super) fn say(&mut self, draft: String) -> Option<()> {
        self.drafts.push(draft);
        Some(())
    }

    fn filler(&mut self) -> Option<()> {
        let is_integer = self.is_of_length || self.subject.field.is_none_or(|it| !matches!(it.kind, Kind::Real(_)));
        let fillers = [
            (true, "is|are|must be|will be|and|both|each|all|an|a|that|which|given as|given"),
            (true, "strings|string|sequences|sequence|numbers|number|real|decimal|values|value"),
            (true, "characters|character|long"),
            (is_integer, "integers|integer"),
            (self.rest.ends_with(" characters"), "contains|contain|has|have"),
        ];
        fillers.into_iter().filter(|(fits, _)| *fits).find_map(|(_, words)| self.take(words)).map(drop)
    }

    pub(super) fn relation(&mut self) -> Option<&'static str> {
        let relations = [
            ("<=", AT_MOST),
            (">=", "at least|no less than|not less than|greater than or equal to"),
            ("<", "less than|smaller than|strictly less than"),
            (">", "greater than|larger than|more than|strictly greater than"),
            ("!=", "not equal to"),
            ("=", "exactly|equal to|equals"),
        ];
        relations.into_iter().find_map(|(relation, phrases)| self.take(phrases).map(|_| relation))
    }

    fn bound(&mut self) -> Option<()> {
        let measured = self.measured();
        if self.take("between|from|in the range from|ranging from").is_some() {
            let low = self.number().filter(|_| self.take("and|to|through").is_some())?;
            let chain = format!("{low} <= {measured} <= {}", self.number()?);
            let is_told = self.take("characters|letters").is_some() || self.is_of_length;
            (is_told || !measured.starts_with('|') || !self.subject.is_string()).then_some(())?;
            self.drafts.extend(self.reader.numeral(&chain).unwrap_or_else(|| vec![format!("«{chain}»")]));
            return Some(());
        }
        let relation = self.relation()?;
        let bound = if self.take("that of").is_some() { format!("|{}|", self.number()?) } else { self.number()? };
        // "At most 9" of a string is its length only if that is said.
        let is_told =
            self.take("characters|letters").is_some() || self.is_of_length || self.rest.contains("characters");
        (is_told || !measured.starts_with('|') || !self.subject.is_string()).then_some(())?;
        self.say(format!("«{measured} {relation} {bound}»"))
    }

    /// "1 or 2", "`Yes` or `No`", or one value.
    fn options(&mut self) -> Option<()> {
        self.take("either|one of the following:|one of");
        let (mut options, is_word) = (Vec::new(), self.subject.is_string() && !self.is_of_length);
        loop {
            let word = phrase!(r"^ ?(?:`([^`]+)`|([A-Z][A-Za-z]+))").captures(self.rest);
            options.push(match word.as_ref().and_then(|it| it.get(1).or(it.get(2).filter(|_| is_word))) {
                Some(text) => {
                    self.rest = &self.rest[word.as_ref()?[0].len()..];
                    if is_word {
                        format!("\"{}\"", text.as_str())
                    } else {
                        text.as_str().parse::<i64>().ok()?.to_string()
                    }
                }
                None => format!("«{}»", self.number().filter(|_| !is_word)?),
            });
            let joint = phrase!(r"^(?:,? (?:or|and) |, ?)").find(self.rest).map_or(0, |it| it.end());
            let goes_on = phrase!(r"^[-`0-9A-Z]").is_match(&self.rest[joint..]);
            if joint == 0 || !goes_on {
                break;
            }
            self.rest = &self.rest[joint..];
        }
        let measured = if is_word { self.subject.term.clone() } else { self.measured() };
        self.say(if options.len() == 1 {
            format!("«{measured}» == {}", options[0])
        } else {
            format!("«{measured}» is either {}", options.join(" or "))
        })
    }
}
