//! Predicates about a string's length and characters.

use super::alphabet;
use super::predicate::Predicate;
use super::translation::quoted;
use crate::statement::contest::phrase::phrase;

const OF_LENGTH: &str = "of length|of lengths|with length|with a length|has length|has a length|have lengths\
    |have length|whose length|of size|each of length";
const CONSISTS_OF: &str = "consists of|consist of|consisting of|consists only of|consist only of|consisting only of\
    |consists from|consists solely of|consisting solely of|composed of|composed only of|made up of|made of\
    |contains only|contain only|containing only|only contains|only contain|only consists of|only consist of\
    |each of which is|each of them is|each being|each either|of";

impl Predicate<'_, '_> {
    pub(super) fn length(&mut self) -> Option<()> {
        if self.take(OF_LENGTH).is_some() {
            self.take("of|is");
            // The layout gives a list its length.
            self.is_of_length = true;
            return if self.subject.is_string() { Some(()) } else { self.number().map(|_| self.is_of_length = false) };
        }
        let is_spelt = self.take("consists of|consist of|consisting of|contains|containing|has|of|with").is_some();
        let relation = self.relation().unwrap_or("=");
        let length = self.number().filter(|_| self.subject.is_string())?;
        if self.take("-character|-letter|characters long|letters long").is_none() {
            let (letters, rest) = alphabet::read(self.rest)
                .filter(|_| {
                    is_spelt
                        && self.rest.trim_start().starts_with(char::is_lowercase)
                        && !self.rest.starts_with(" and")
                        && !self.rest.starts_with(" or")
                        && !self.rest.starts_with(" t")
                })
                .unzip();
            match rest {
                Some(rest) => self.rest = rest,
                None => _ = self.take("characters|letters")?,
            }
            self.drafts.extend(letters.map(|letters| format!("«{}» consists of {letters}", self.subject.term)));
        }
        self.say(format!("«|{}| {relation} {length}»", self.subject.term))
    }

    /// "contains at least one `1`".
    pub(super) fn occurrences(&mut self) -> Option<()> {
        self.take("contains|contain|containing|has|have")?;
        let (relation, times) = (self.relation().unwrap_or("="), self.number()?);

        self.take("occurrences of|occurrence of");
        let found = phrase!(r"^ ?(?:`(.)`|([^a-z ]))s?").captures(self.rest).filter(|_| self.subject.is_string())?;
        self.rest = &self.rest[found[0].len()..];
        let field = self.subject.field.filter(|field| field.depth() == 0 || !self.subject.term.contains('_'))?;
        self.say(format!(
            "count({} == {}) {relation} «{times}»",
            field.character(),
            quoted(found.get(1).or(found.get(2))?.as_str())?
        ))
    }

    pub(super) fn spelling(&mut self) -> Option<()> {
        let (is_spelt, field) = (self.take(CONSISTS_OF).is_some(), self.subject.field?);
        (field.is_text() && !self.is_of_length || is_spelt || self.subject.is_character).then_some(())?;
        self.take("either");
        let letters;
        (letters, self.rest) = alphabet::read(self.rest)?;
        let term = &self.subject.term;
        // "S is a lowercase letter" leaves no room for a second one.
        let is_single = !is_spelt && self.subject.is_string() && self.take("strings|string").is_none();
        self.drafts.extend(is_single.then(|| format!("«|{term}| = 1»")));
        let is_of_each = field.is_text() && !phrase!(r"[{,@][-0-9A-Z|][^,]*$").is_match(term);
        self.say(match self.subject.is_character {
            true if is_of_each && !phrase!(r"\{[0-9A-Z]|\{i,?i\}").is_match(term) => {
                format!("{} consists of {letters}", field.item())
            }
            true if letters.len() == 3 => format!("«{term}» is {letters}"),
            true => format!("«{term}» is one of {letters}"),
            false => format!("«{term}» consists of {letters}"),
        })
    }
}
