//! Clauses about the input as a whole, which need not name anything in it.

use super::translation::quoted;
use super::{Lines, Reader, token};
use crate::statement::contest::format::{Field, Kind};
use crate::statement::contest::phrase::phrase;

impl Reader<'_> {
    pub(super) fn of_the_whole(&self, text: &str) -> Lines {
        self.all_numbers(text)
            .or_else(|| rules_out_nothing(text).then(Vec::new))
            .or_else(|| self.sum_over_tests(text))
            .or_else(|| self.unnamed_are_distinct(text))
            .or_else(|| self.occurs(text))
            .or_else(|| self.cells_are_free(text))
            .or_else(|| self.some_exist(text))
            .or_else(|| self.each_appears(text))
            .or_else(|| self.of_one_word(text))
    }

    /// "S does not begin with `0`", "T is an anagram of S", "X has at most three decimal places".
    fn of_one_word(&self, text: &str) -> Lines {
        let form = phrase!(
            r"^(\S+) (?:does not (?<end>begin|start|end) with `(?<character>.)`
              |is (?:an anagram|a permutation|a rearrangement) of (?<other>[A-Za-z])
              |(?:is a (?:real|decimal) number )?(?:representable using|representable with|with|has) at most[ ]
              (?<places>one|two|three|four|\d) (?:decimal places|digits after the decimal point))$"
        );
        let found = form.captures(text)?;
        let (term, part) = (&found[1], |name: &str| found.name(name).map(|it| it.as_str()));
        self.fit_one(match (part("end"), part("other")) {
            (Some(end), _) => {
                format!("«{term}@{}» != {}", if end == "end" { -1 } else { 0 }, quoted(part("character")?)?)
            }
            (_, Some(other)) => {
                let [own, other] = [term, other].map(|it| Some(&self.name(it)?.field(self.shape)?.name));
                format!("{} is an anagram of {}", own?, other?)
            }
            _ => {
                let spelt = ["one", "two", "three", "four"].iter().position(|word| Some(*word) == part("places"));
                format!(
                    "«{term}» has at most {} decimal places",
                    spelt.map(|at| at + 1).or(part("places")?.parse().ok())?
                )
            }
        })
    }

    /// "All input values are integers", perhaps with their bounds.
    fn all_numbers(&self, text: &str) -> Lines {
        let all = phrase!(
            r"(?i)^(?:(?:all|the|every|each|of|in|as|given|other|inputs?|values?|numbers?|numerical|coordinates?
              |elements|through|from|standard) )+(?:(?:except|other than) [\w{}, ]+? )?
              (?:are|is|consists of) (?:all |an |given as )?(?:integers?|integral)(?: (between .+))?$"
        );
        let Some(bounds) = all.captures(text)?.get(1) else { return Some(Vec::new()) };
        let numbers = self.shape.fields.iter().filter(|field| field.kind == Kind::Integer);
        let subjects: Option<Vec<_>> = numbers.map(|field| self.subject(field.stem.clone())).collect();
        self.predicates(&subjects?, bounds.as_str(), 0)
    }

    fn sum_over_tests(&self, text: &str) -> Lines {
        let tests = phrase!(
            r",? ?\b(?:over|across|for|in|among|of|within|on) (?:all |each |a |an |one |the |of |single |T )*
              (?:test ?cases|tests|cases|input files?|inputs?|files?|test file|sets of input data|test$)
              (?: (?:contained )?in (?:a single|an?|each|one|the) (?:input|test)(?: file)?)?\b,?"
        );
        tests.find(text)?;
        let text = tests.replace_all(text, "");
        let sum = phrase!(
            r"^ ?(?:the )?(?:total )?(?:sums?|total) (?:of )?(?:the )?(?:all )?(?:values (?:of )?)?
              (.+?) (?:(?:is|are) (?:each |both )?(?:at most|not greater than|no more than|less than or equal to)
              |(?:does not|doesn't|do not|don't|will not|won't) exceed|<=) (.+?)(?: each|,? respectively)?$"
        );
        let found = sum.captures(&text)?;
        let bound = |term: &str| {
            let term = phrase!(r"^(?:the )?sum of ").replace(term, "");
            let term = phrase!(r"^(?:the )?lengths? of (?:all )?(?:the )?(?:strings? )?(.+)").replace(&term, "|$1|");
            let (total, sum) = (format!("total(«{term}»)"), format!("sum(«{term}»)"));
            let sums = if self.shape.counter.is_some() { vec![total, format!("total({sum})")] } else { vec![sum] };
            sums.into_iter().find_map(|sum| self.fit_one(format!("{sum} <= «{}»", &found[2])))
        };
        phrase!(r",? and |, ").split(&found[1]).map(bound).collect::<Option<Vec<_>>>().map(|lines| lines.concat())
    }

    /// "The given points are distinct", "No two cities are at the same position".
    fn unnamed_are_distinct(&self, text: &str) -> Lines {
        let named = phrase!(
            r"^(?:the|all) [\w ,]*?(\([^()]*,[^()]*\)),? (?:[\w ]* )?are (?:all |pairwise )*(?:distinct|different)$"
        );
        if let Some(found) = named.captures(text) {
            return self.distinct(&self.subjects(&found[1])?);
        }
        let unnamed = phrase!(
            r"^(?:(?:all|the|given|these|of|[A-Za-z]) )*(?:points|coordinates|positions|locations|pairs|strings
              |words|names) (?:of [\w ]+ |in the input )?are (?:all |pairwise )*(?:distinct|different|unique)$
              |^no two (?:given )?\w+ (?:(?:are (?:at|in|on|located at)|have|share|occupy) the same (?:position
              |location|coordinates|point|place)|coincide)$"
        );
        unnamed.find(text)?;
        if phrase!(r"strings|words|names").is_match(text) {
            self.distinct(&self.subjects("the strings")?)
        } else {
            self.distinct_points()
        }
    }

    /// "There is exactly one `S` in the grid", "`S` and `G` each occur exactly once".
    fn occurs(&self, text: &str) -> Lines {
        let forms = [
            phrase!(
                r"^(?:there (?:is|are|exists?)|the (?:given )?grid (?:has|contains)) (?<relation>exactly|at least
                  |at most) (?<times>\S+) (?:occurrences? of |(?:cell|square)s? (?:with|containing) |characters? )?
                  (?<characters>(?:`.`|[^a-z ])(?: and (?:exactly one |one )?(?:`.`|[^a-z ]))?)s?
                  (?: (?:in|among) (?<place>.+))?$"
            ),
            phrase!(
                r"^(?:each of )?(?:the characters? )?(?<characters>(?:`.`|[^a-z ])
                  (?:(?:,? and |, )(?:`.`|[^a-z ]))*) (?:each )?(?:occurs?|appears?) (?<relation>exactly|at least
                  |at most) (?<times>once|twice|\S+ times)(?: each)?(?: (?:in|among) (?<place>.+))?$"
            ),
            phrase!(
                r"^(?:there (?:is|exists) )?(?<relation>exactly|at least|at most) (?<times>\S+) (?:of |
                  (?:pair |cell |square )?\(i, ?j\) such that )(?<place>\S+) (?:is|=) (?<characters>`.`|[^a-z ])$"
            ),
        ];
        let found = forms.into_iter().find_map(|form| form.captures(text))?;
        let texts: Vec<&Field> =
            self.shape.fields.iter().filter(|it| it.is_text() || it.kind == Kind::Char && it.depth() > 0).collect();
        let place = found.name("place").map_or("", |it| it.as_str());
        let is_meant =
            |field: &&&Field| texts.len() == 1 || self.name(place).is_some_and(|name| name.stem == field.stem);
        let field = texts.iter().find(is_meant).filter(|_| !phrase!(r"each|every|row|column").is_match(place))?;
        let relation = match &found["relation"] {
            "exactly" => "==",
            "at least" => ">=",
            _ => "<=",
        };
        let times = match found["times"].trim_end_matches(" times") {
            "one" | "once" => "1",
            "two" | "twice" => "2",
            other => other,
        };
        token::all(times, self.shape)?;
        let count = |character: regex::Captures| {
            let character = quoted(character.get(1).or(character.get(2))?.as_str())?;
            Some(format!("count({} == {character}) {relation} «{times}»", field.character()))
        };
        self.fit(
            &phrase!(r"`(.)`|([^a-z ,])").captures_iter(&found["characters"]).map(count).collect::<Option<Vec<_>>>()?,
        )
    }

    /// "Squares (1, 1) and (H, W) are empty", where the samples have a dot in each.
    fn cells_are_free(&self, text: &str) -> Lines {
        let form = phrase!(
            r"^(?:both )?(?:the )?(?:(?:cell|square)s? )?\([^()]+\)(?:,? and (?:the )?(?:cell |square )?\([^()]+\))?[ ]
              (?:is|are) (?:both )?(?:an? )?(?:empty|white|passable|free|open|road|`\.`|not (?:an? )?(?:wall|obstacle
              |blocked)s?)(?: (?:cell|square)s?)?$"
        );
        form.find(text)?;
        let mut grids = self
            .shape
            .fields
            .iter()
            .filter(|it| it.character().ends_with("[i][j]") && (it.is_text() || it.kind == Kind::Char));
        let grid = grids.next().filter(|_| grids.next().is_none())?;
        let line = |cell: regex::Captures| format!("«{}_{{{}}}» == '.'", grid.stem, &cell[1]);
        self.fit(&Vec::from_iter(phrase!(r"\(([^()]+)\)").captures_iter(text).map(line)))
    }

    /// "Each of 1, 2, ..., N appears exactly twice in A."
    fn each_appears(&self, text: &str) -> Lines {
        let found = phrase!(
            r"^each (?:of |integer |number )(.+) (?:appears|occurs) exactly (once|twice|\S+ times) (?:in
              |among) (.+)$"
        )
        .captures(text)?;
        let ((low, high), list) = (super::runs::range(&found[1])?, self.subjects(&found[3])?.pop()?.field?);
        let (name, item, times) = (&list.name, list.item(), found[2].replace("three", "3"));
        self.fit(&[
            format!("{low} <= {item} <= «{high}»"),
            format!("distinct({name}) == «{high}» - {low} + 1"),
            format!("Every value of {name} appears {times}"),
        ])
    }
}

/// Sentences that allow something, or that are no constraint.
fn rules_out_nothing(text: &str) -> bool {
    let allows = phrase!(
        r"^([\w ,{}]*?) (?:(?:may|might) (?:not |NOT |also )?(?:be|contain|have|connect|coincide|repeat|appear
          |overlap)\b|(?:can|could) be (?:multiple|equal|the same|duplicate|empty|negative)\b
          |(?:is|are) not necessarily )[\w ,-]*$"
    );
    let has_more = |subject: &str| phrase!(r"\b(?:is|are|has|have|contains?|consists?|forms?)\b").is_match(subject);
    let limits = phrase!(
        r"\b(?:but|only|no|never|most|least|however|except|cannot|and (?:is|are|has|does)|may not (?:contain|have
          |be (?:equal|the same|empty)))\b"
    );
    allows.captures(text).is_some_and(|found| !has_more(&found[1])) && !limits.is_match(text)
}
