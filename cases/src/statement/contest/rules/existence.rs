//! Clauses that ask for some item of a kind, and not for all.

use super::{Lines, Reader, translation};
use crate::statement::contest::format::Item;
use crate::statement::contest::phrase::phrase;

impl Reader<'_> {
    pub(super) fn some_exist(&self, text: &str) -> Lines {
        self.has_a_query(text).or_else(|| self.some_item(text)).or_else(|| self.not_all_equal(text))
    }

    /// "There is at least one query of type 2", "There exists an event in the third format".
    fn has_a_query(&self, text: &str) -> Lines {
        let form = phrase!(
            r"^(?:(?:there (?:is|exists|will be)|the input (?:has|contains)) (?:at least one|an?|one or more)
              |at least one(?: of the)?) (?:(?:quer(?:y|ies)|events?|operations?) (?:is )?(?:of|in|with) (?:the )?)?
              (?:(?:type|kind|format|form).`?([1-9])(?: [a-z])*`?|(first|second|third|fourth) (?:type|kind|format|form))
              (?: query)?(?: is given| exists| in (?:the|each) (?:input|test case))?$"
        );
        let found = form.captures(text)?;
        let kind = found.get(1).or(found.get(2))?.as_str();
        if let Some(types) = self.types_of_queries(&format!("type {kind}")) {
            return self.fit_one(format!("count(kind[i] == {}) >= 1", types.first()?));
        }
        // All queries have one form, whose first number is the type.
        let row = self.shape.rows.last().filter(|row| row.times.is_some())?;
        let Item::Field(first) = row.alternatives.first()?.first()? else { return None };
        let first = Some(&self.shape.fields[*first]).filter(|field| field.stem.eq_ignore_ascii_case("t"))?;
        self.fit_one(format!("count({} == {}) >= 1", first.item(), kind.parse::<u8>().ok()?))
    }

    /// "There exists i such that T_i = 3", "There are exactly two pairs (i, j) such that S_{i,j} = `o`".
    fn some_item(&self, text: &str) -> Lines {
        let forms = [
            phrase!(
                r"^there (?:is|are|exists?) (?:(?<relation>exactly|at least|at most) (?<times>one|two|three|\d+) |an? |some )?
                  (?:(?:pairs?|of|integers?|index|indices) )*(?<indices>\(?[ijk](?:, ?j\))?(?: ?\([^()]*\))?|1 <= [ijk] <= [^a-z]*(?:j <= \S+)?)
                  ,? (?:such that|with|satisfying|for which) (?<test>.+)$"
            ),
            phrase!(
                r"^(?<relation>exactly|at least|at most) (?<times>one|two|three|\d+) (?:of (?:the )?)?(?<test>\S+_\{[ijk]\} .+)$"
            ),
        ];
        let found = forms.into_iter().find_map(|form| form.captures(text))?;
        let test = match phrase!(r"^(\S+) is (even|odd)$").captures(&found["test"]) {
            Some(parity) => format!("«{}» is {}", &parity[1], &parity[2]),
            None => format!("«{}»", found["test"].replacen(" is ", " = ", 1)),
        };
        let [test] = &translation::lines(&test, self.shape)?[..] else { return None };
        let relation = match found.name("relation").map(|it| it.as_str()) {
            Some("exactly") => "==",
            Some("at most") => "<=",
            _ => ">=",
        };
        let times = found.name("times").map_or("one", |it| it.as_str());
        let spelt = ["one", "two", "three"].iter().position(|word| *word == times).map(|at| (at + 1).to_string());
        // A range that leaves out some indices would make the count another one.
        let is_whole = |indices: regex::Match| !phrase!(r"[-+]|\b[02-9] <|[^<]< ").is_match(indices.as_str());
        // In "for each j, there is an i such that …" one count would not do.
        let letters = || phrase!(r"\b[ijk]\b").find_iter(&found["test"]).map(|letter| letter.as_str());
        let is_own = |letter: &str| {
            found.name("indices").map_or(letters().next() == Some(letter), |it| it.as_str().contains(letter))
        };
        (found.name("indices").is_none_or(is_whole) && letters().all(is_own)).then_some(())?;
        self.fit_one(format!("count({test}) {relation} {}", spelt.as_deref().unwrap_or(times)))
    }

    /// "Not all of A, B and C are the same", "A_1, ..., A_N are not all equal".
    fn not_all_equal(&self, text: &str) -> Lines {
        let form = phrase!(r"^(?:not all (?:of )?(.+) are|(.+) (?:are|is) not all) (?:the same|equal)$");
        let found = form.captures(text)?;
        match &self.subjects(found.get(1).or(found.get(2))?.as_str())?[..] {
            [list] => self.fit_one(format!("distinct({}) >= 2", list.field.filter(|it| it.depth() == 1)?.name)),
            [first, others @ ..] if first.field?.depth() == 0 => {
                let differences = others.iter().map(|other| format!("«{} != {}»", first.term, other.term));
                self.fit_one(Vec::from_iter(differences).join(" or "))
            }
            _ => None,
        }
    }
}
