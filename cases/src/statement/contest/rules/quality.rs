//! Predicates that name a quality: "is even", "is sorted in ascending order", "is a permutation of (1, ..., N)".

use super::condition::ORDINALS;
use super::predicate::Predicate;
use super::runs;
use crate::statement::contest::phrase::phrase;

const BALANCED: &str = "correct parenthesis sequence|correct bracket sequence|regular bracket sequence\
    |balanced bracket sequence|valid parenthesis sequence";

impl Predicate<'_, '_> {
    pub(super) fn quality(&mut self) -> Option<()> {
        let (measured, term) = (self.measured(), &self.subject.term);
        let name = self.subject.field.map_or("", |field| &field.name);
        let draft = if let Some(quality) = self.take("even|odd|prime") {
            let of_length = self.take("length").is_some();
            format!("«{}» is {quality}", if of_length { format!("|{term}|") } else { measured })
        } else if self.take("positive").is_some() {
            format!("«0 < {measured}»")
        } else if self.take("non-negative|nonnegative").is_some() {
            format!("«0 <= {measured}»")
        } else if self.take("non-empty|nonempty|not empty").is_some() {
            format!("«1 <= |{term}|»")
        } else if self.take("multiples of|multiple of|divisible by").is_some() {
            format!("«{measured}» is a multiple of «{}»", self.number()?)
        } else if self.take("power of").is_some() {
            format!("«{measured}» is a power of «{}»", self.number()?)
        } else if self.take("palindrome").is_some() {
            format!("«{term}» is a palindrome")
        } else if self.take(BALANCED).is_some() {
            self.drafts.push(format!("«{term}» consists of '(' and ')'"));
            format!("«{term}» has balanced brackets")
        } else if self.take("binary string|binary strings").is_some() {
            format!("«{term}» consists of '0' and '1'")
        } else if self
            .take("has no leading zeros|does not have leading zeros|without leading zeros|with no leading zeros")
            .is_some()
        {
            format!("«{term}» has no leading zeros")
        } else if self.take("sorted in the|sorted in|in|strictly").is_some() {
            let order = self.take("ascending|non-decreasing|increasing|descending|non-increasing|decreasing")?;
            self.take("order");
            format!("{name} is sorted in {order} order")
        } else if let Some(end) = self.take("starts with|begins with|ends with") {
            let found = phrase!(r"^ (?:`([A-Za-z0-9]{1,20})`|([A-Z0-9])\b)").captures(self.rest)?;
            let text = found.get(1).or(found.get(2))?.as_str();
            self.rest = &self.rest[found[0].len()..];
            let positions = if end == "ends with" { -(text.len() as i64).. } else { 0.. };
            self.drafts.extend(positions.zip(text.chars()).map(|(at, c)| format!("«{term}@{at}» == '{c}'")));
            format!("«|{term}| >= {}»", text.len())
        } else {
            if self.take("to the|up to the").is_some() {
                let places = ORDINALS.into_iter().position(|it| self.take(it).is_some())?;
                self.take("decimal place")?;
                return self.say(format!("«{term}» has at most {} decimal places", places + 1));
            }
            self.take("with|has|have")?;
            self.relation();
            let places = self.number()?;
            self.take(
                "digits after the decimal point|digits after the decimal|decimal places|decimal digits|decimals",
            )?;
            format!("«{term}» has at most {places} decimal places")
        };
        self.say(draft)
    }

    pub(super) fn permutation(&mut self) -> Option<()> {
        self.take("forms|form");
        self.take("a");
        self.take("permutations|permutation")?;
        let (field, rest) = (self.subject.field?, std::mem::take(&mut self.rest).trim());
        let list = if field.depth() == 2 { format!("{}[i]", field.name) } else { field.name.clone() };
        let sized = phrase!(r"^of (?:size|length) (.+)$").captures(rest).and_then(|it| it.get(1));
        let (low, high) = sized.map(|it| ("1", it.as_str())).or_else(|| runs::range(rest.strip_prefix("of ")?))?;
        self.say(format!("{list} is a permutation of {low} to «{high}»"))
    }
}
