//! Values, pairs and points that differ from each other.

use super::subject::Subject;
use super::token::{self, ANY_ITEM, ANY_ROW, Name, Token, is_letter};
use super::{Lines, Reader};
use crate::statement::contest::format::Field;
use crate::statement::contest::phrase::phrase;

impl<'a> Reader<'a> {
    /// `A_i != A_j`, `(x_i, y_i) != (x_j, y_j)`, `x_i != x_j or y_i != y_j`, `(a, b) != (1, N)`.
    pub(super) fn pairwise(&self, text: &str) -> Lines {
        let mut pairs = Vec::new();
        for formula in text.trim_start_matches("either ").split(" or ") {
            let (left, right) = formula.split_once(" != ")?;
            let is_tuple = phrase!(r"^[({].*,.*[)}]$").is_match(left);
            let [left, right] = [left, right].map(|side| if is_tuple { parts(side) } else { vec![side] });
            (left.len() == right.len()).then_some(())?;
            pairs.extend(left.into_iter().zip(right));
        }
        let names: Option<Vec<(Name, Name)>> = pairs.iter().map(|(a, b)| self.name(a).zip(self.name(b))).collect();
        let is_other = |a: &Name, b: &Name| {
            let differences = || a.subscripts.iter().zip(&b.subscripts).filter(|(a, b)| a != b);
            a.stem == b.stem
                && differences().count() > 0
                && differences().all(|(a, b)| is_letter(a) && is_letter(b) && !["s", "t"].contains(&&**a))
        };
        match names.as_deref() {
            Some([(a, b)]) if is_other(a, b) && a.subscripts.len() == 2 && a.subscripts[0] == b.subscripts[0] => {
                self.distinct_within_rows(a.field(self.shape)?)
            }
            Some([(a, b)]) if is_other(a, b) => self.distinct(&self.subjects(pairs[0].0)?),
            Some([(a, b), (c, d)]) if is_other(a, b) && is_other(c, d) && text.starts_with('{') => {
                self.unordered_pairs(a, c)
            }
            Some(names) if names.iter().all(|(a, b)| is_other(a, b)) && !text.starts_with('{') => {
                self.distinct_rows(&names.iter().map(|(a, _)| a.field(self.shape)).collect::<Option<Vec<_>>>()?)
            }
            Some([(a, b), (c, d)]) if is_other(a, d) && is_other(c, b) => self.unordered_pairs(a, c),
            Some([(a, b)]) if a.subscripts.len() == 1 && is_other(a, &Name { stem: a.stem.clone(), ..b.clone() }) => {
                self.fit_one(format!(
                    "{} and {} have no value in common",
                    a.field(self.shape)?.name,
                    b.field(self.shape)?.name
                ))
            }
            _ if pairs.len() > 1 && !text.starts_with('{') => {
                self.fit_one(Vec::from_iter(pairs.iter().map(|(a, b)| format!("«{a} != {b}»"))).join(" or "))
            }
            _ => None,
        }
    }

    fn unordered_pairs(&self, first: &Name, second: &Name) -> Lines {
        let [first, second] = [first.field(self.shape)?, second.field(self.shape)?];
        self.fit_one(format!("the edge list ({}, {}) has no repeated edges", first.name, second.name))
    }

    pub(super) fn name(&self, text: &str) -> Option<Name> {
        match &token::all(text, self.shape)?[..] {
            [Token::Name(name)] => Some(name.clone()),
            _ => None,
        }
    }

    pub(super) fn distinct(&self, subjects: &[Subject]) -> Lines {
        match subjects {
            [one] if one.columns.len() > 1 => self.distinct_rows(&one.columns),
            [one] => {
                let (field, is_of_row) = (one.field?, one.term.contains(ANY_ITEM) && !one.term.contains(ANY_ROW));
                match field.depth() {
                    0 => self.fit_one(format!("All the characters of {} are distinct", field.name)),
                    1 if !is_of_row => self.fit_one(format!("All the values of {} are distinct", field.name)),
                    _ if is_of_row => self.distinct_within_rows(field),
                    _ => self.fit_one(format!("All the values of {}[i][j] are distinct", field.name)),
                }
            }
            // Whole lists, as in `a_1, ..., a_N, b_1, ..., b_N`.
            [first, rest @ ..] if subjects.iter().all(|it| it.term.contains(ANY_ROW)) => {
                let apart = |other: &Subject| {
                    Some(format!("{} and {} have no value in common", first.field?.name, other.field?.name))
                };
                let apart = self.fit(&rest.iter().map(apart).collect::<Option<Vec<_>>>()?)?;
                Some([self.distinct(&subjects[..1])?, self.distinct(rest)?, apart].concat())
            }
            _ if subjects.iter().any(|it| it.term.contains(ANY_ROW)) => None,
            [a, b] if a.term.starts_with('(') => self.pairwise(&format!("{} != {}", a.term, b.term)),
            _ => self.fit_one(format!("«{}»", Vec::from_iter(subjects.iter().map(|it| &*it.term)).join(" != "))),
        }
    }

    fn distinct_within_rows(&self, field: &Field) -> Lines {
        self.fit_one(format!("The values within each {}[i] are distinct", field.name))
    }

    pub(super) fn distinct_rows(&self, columns: &[&Field]) -> Lines {
        let noun = if columns.len() == 2 { "pairs" } else { "tuples" };
        ["", "[i]"].into_iter().find_map(|index| {
            let names = Vec::from_iter(columns.iter().map(|field| format!("{}{index}", field.name))).join(", ");
            self.fit_one(format!("All the {noun} ({names}) are distinct"))
        })
    }

    /// For "the points are distinct", which names nothing: the only table of coordinates, or the only list.
    pub(super) fn distinct_points(&self) -> Lines {
        let lists: Vec<&'a Field> = self.shape.fields.iter().filter(|field| field.depth() == 1).collect();
        let named = |stems: &str| {
            Vec::from_iter(
                lists.iter().copied().filter(|it| it.stem.len() == 1 && stems.contains(&it.stem.to_lowercase())),
            )
        };
        let columns = [named("xyz"), lists.clone()]
            .into_iter()
            .find(|it| !it.is_empty() && it.iter().all(|own| own.line == it[0].line))?;
        match columns[..] {
            [only] => self.fit_one(format!("All the values of {} are distinct", only.name)),
            // Otherwise one column might be the position, and the other a weight.
            [first, second, ..] => {
                let point = format!("({}_{{i}},{}_{{i}}", first.stem, second.stem);
                let mut sentences = self.page.description.iter().chain(self.page.input_sentences());
                let is_point = sentences
                    .any(|it| it.replace(' ', "").contains(&point) || first.stem == "x" && it.contains("coordinates"));
                self.distinct_rows(&columns)
                    .filter(|_| is_point && (columns.len() == 2 || columns.len() == named("xyz").len()))
            }
            [] => None,
        }
    }
}

/// The items of `(a, b)`.
pub fn parts(tuple: &str) -> Vec<&str> {
    let inner = tuple.strip_prefix(['(', '{']).and_then(|it| it.strip_suffix([')', '}'])).unwrap_or(tuple);
    let mut depth = 0;
    let is_comma = |c: char| {
        depth += i32::from("({".contains(c)) - i32::from(")}".contains(c));
        c == ',' && depth == 0
    };
    inner.split(is_comma).map(str::trim).collect()
}
