//! Rules about how many items meet a condition, and about the item that other arguments pick.

use judge_cases::Signature;
use judge_cases::constraint::{Expr, Relation, Rule};

use super::flat::{self, Path};
use super::survey::leaves;
use crate::solver::Interval;

/// A comparison of a count with a bound.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub items: Path,
    /// What an item must obey to be counted; none if different values are counted.
    pub condition: Option<Vec<Rule>>,
    pub bound: Expr,
    /// By how much the count may exceed the bound.
    pub surplus: Interval,
}

impl Tally {
    pub(super) fn of(rule: &Rule, signature: &Signature) -> Option<Tally> {
        let Rule::Compare(left, relation, right) = rule else { return None };
        let below = match relation {
            Relation::Less => Interval::at_most(-1),
            Relation::AtMost => Interval::at_most(0),
            Relation::Equal => Interval::point(0),
            Relation::Unequal => return None,
        };
        [(left, right, below), (right, left, below.negated())].into_iter().find_map(|(count, bound, surplus)| {
            let (items, condition) = match count {
                Expr::Count(items, condition) => (items, Some(condition.clone())),
                Expr::Variety(items) => (items, None),
                _ => return None,
            };
            Some(Tally { items: flat::locate(signature, items), condition, bound: bound.clone(), surplus })
        })
    }
}

/// The first [`Expr::Item`] that `rule` compares.
pub fn picked(rule: &Rule) -> Option<&Expr> {
    match rule {
        Rule::Compare(left, _, right) => {
            leaves(left).into_iter().chain(leaves(right)).find(|leaf| matches!(leaf, Expr::Item(..)))
        }
        Rule::Either(rules) => rules.iter().find_map(picked),
        _ => None,
    }
}
