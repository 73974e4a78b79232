//! Lists whose rows are of several types, as in `queries[i] = [1, l, r] or [2, x]`.

use std::ops::RangeInclusive;

use super::{Constraint, Constraints, Expr, Index, Place, Relation, Rule};
use crate::{Signature, Value};

/// The numbers that a type may have. A column that may reach either end holds something else.
const TAGS: RangeInclusive<i64> = -1..=10;

/// One type of the rows of a list, which a small number in each row tells from the others.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RowType {
    /// The position of the parameter.
    pub parameter: usize,
    /// The column that holds the type's number.
    pub column: usize,
    /// That number.
    pub tag: i64,
    /// The constraints as they would be if every row were of this type.
    pub constraints: Constraints,
}

impl Constraints {
    /// The types of the rows of the first list that has any.
    pub fn row_types(&self, signature: &Signature) -> Vec<RowType> {
        let tags = self.rules().filter_map(|rule| match rule {
            Rule::Implies(premise, _) => tag_of(premise),
            _ => None,
        });
        tags.filter_map(|(place, column)| self.types_by(place, column, signature)).next().unwrap_or_default()
    }

    fn types_by(&self, place: &Place, column: usize, signature: &Signature) -> Option<Vec<RowType>> {
        let is_about_tag = |rule: &Rule| {
            let mut places = Vec::new();
            rule.visit(&mut |place, _| places.push(place));
            !places.is_empty() && places.iter().all(|own| *own == place)
        };
        let holds = |rule: &Rule, tag: i64| {
            let rows = Value::List(vec![Value::List(vec![Value::Int(tag); column + 1])]);
            rule.holds(signature, &vec![rows; place.parameter + 1])
        };
        let tags: Vec<i64> =
            TAGS.filter(|&tag| self.rules().filter(|rule| is_about_tag(rule)).all(|rule| holds(rule, tag))).collect();
        let row_type = |&tag: &i64| {
            let unguarded = |rule: &Rule| match rule {
                Rule::Implies(premise, rule) if is_about_tag(premise) => holds(premise, tag).then(|| (**rule).clone()),
                _ => Some(rule.clone()),
            };
            let line = |line: &Constraint| Constraint {
                text: line.text.clone(),
                rules: line.rules.as_ref().map(|rules| rules.iter().filter_map(unguarded).collect()),
            };
            let constraints = Constraints { lines: self.lines.iter().map(line).collect() };
            RowType { parameter: place.parameter, column, tag, constraints }
        };
        (tags.first()? > TAGS.start() && tags.last()? < TAGS.end()).then(|| tags.iter().map(row_type).collect())
    }
}

/// The column, and its position, that `premise` equates with a number.
pub(super) fn tag_of(premise: &Rule) -> Option<(&Place, usize)> {
    let Rule::Compare(Expr::Value(place), Relation::Equal, Expr::Int(_)) = premise else { return None };
    match (place.member, &place.indices[..]) {
        (None, [Index::Free(_, 0), Index::At(column @ 0..8)]) => Some((place, *column as usize)),
        _ => None,
    }
}
