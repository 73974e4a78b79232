//! Whether an input obeys a rule.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::HashSet;

use super::evaluate::{Binding, Evaluator, UNBOUND};
use super::number::compare_values;
use super::{Expr, Place, Relation, Rule, shape, walk};
use crate::{Signature, Value};

impl Rule {
    /// Whether the conformed `input` obeys this rule.
    pub fn holds(&self, signature: &Signature, input: &[Value]) -> bool {
        if let Rule::Precondition(precondition) = self {
            return precondition.holds(signature, input);
        }
        let (mut open_places, mut method) = (Vec::new(), None);
        self.visit(&mut |place, folded| {
            open_places.extend(walk::open(place, folded));
            method = method.max(place.member);
        });
        // The deepest place binds the most indices, so that the others are only looked up.
        open_places.sort_by_key(|place| std::cmp::Reverse(place.free_indices().count()));
        let mut test = |evaluator: &mut Evaluator, binding: &Binding| evaluator.test(self, binding) != Some(false);
        let mut holds = |evaluator: &mut Evaluator| {
            evaluator.sweep(self, &open_places).unwrap_or_else(|| evaluator.all(&open_places, UNBOUND, &mut test))
        };
        let mut evaluator = Evaluator::new(signature, input);
        match (signature, method) {
            (Signature::Design(design), Some(method @ 1..)) => {
                let name = design.members().nth(method).map(|method| &method.name);
                design.calls(input).filter(|(called, _)| Some(&called.name) == name).all(|call| {
                    evaluator.enter(call);
                    holds(&mut evaluator)
                })
            }
            _ => holds(&mut evaluator),
        }
    }
}

impl<'a> Evaluator<'a> {
    /// Whether `rule` holds at one binding; none if one of its places does not exist there.
    pub(super) fn test(&mut self, rule: &Rule, binding: &Binding) -> Option<bool> {
        let mut value = |place: &Place| self.find(place, binding).map(|found| found.value);
        Some(match rule {
            Rule::Compare(Expr::Value(a), relation, Expr::Value(b)) => {
                relation.admits(compare_values(&*value(a)?, &*value(b)?))
            }
            Rule::Compare(a, relation, b) => {
                relation.admits(self.number(a, binding)?.compare(self.number(b, binding)?))
            }
            Rule::OneOf(place, allowed) => allowed.contains(&*value(place)?),
            Rule::Distinct(place) => self.distinct(place),
            Rule::Sorted(place, order) => shape::is_sorted(&*value(place)?, *order),
            Rule::Rotated(place, order) => shape::is_rotated(&*value(place)?, *order),
            Rule::Permutation(place, first) => shape::is_permutation(&*value(place)?, *first),
            Rule::Rearranges(a, b) => shape::rearranges(&*value(a)?, &*value(b)?),
            Rule::Decimals(place, most) => match *value(place)? {
                Value::Double(x) => x.to_string().split_once('.').is_none_or(|(_, tail)| tail.len() <= *most as usize),
                _ => true,
            },
            Rule::SearchTree(place) => shape::is_search_tree(value(place)?.as_list()?),
            Rule::Parents(place) => shape::is_parent_array(value(place)?.as_list()?),
            Rule::Edges(place, graph) => shape::forms(value(place)?.as_list()?, *graph),
            Rule::Member(item, container) => {
                let (item, Cow::Borrowed(container)) = (value(item)?, value(container)?) else { return None };
                self.contains(container, &item)
            }
            Rule::Either(rules) => rules.iter().any(|rule| self.test(rule, binding) != Some(false)),
            Rule::Implies(premise, rule) => !self.test(premise, binding)? || self.test(rule, binding)?,
            Rule::Property(property) => {
                let values = property.places.iter().map(value).collect::<Option<Vec<_>>>()?;
                let numbers = property.numbers.iter().map(|number| Some(self.number(number, binding)?.to_f64() as i64));
                let numbers = numbers.collect::<Option<Vec<_>>>()?;
                property.holds(&values.iter().map(AsRef::as_ref).collect::<Vec<_>>(), &numbers)
            }
            Rule::Precondition(_) | Rule::Promise(_) => true,
        })
    }

    fn distinct(&mut self, place: &Place) -> bool {
        let mut seen = HashSet::new();
        self.all(&[place], UNBOUND, &mut |evaluator, binding| {
            evaluator.find(place, binding).is_none_or(|found| seen.insert(found.value))
        })
    }
}

impl Relation {
    pub(super) fn admits(self, ordering: Option<Ordering>) -> bool {
        match self {
            Relation::Less => ordering.is_some_and(Ordering::is_lt),
            Relation::AtMost => ordering.is_some_and(Ordering::is_le),
            Relation::Equal => ordering.is_some_and(Ordering::is_eq),
            Relation::Unequal => ordering.is_none_or(Ordering::is_ne),
        }
    }
}
