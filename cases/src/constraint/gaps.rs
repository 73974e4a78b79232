//! What the constraints leave open.

use super::{Constraints, Expr, Fold, Index, Operator, Place, Relation, Rule};
use crate::{Signature, Type};

const INDEX_NAMES: [&str; 3] = ["i", "j", "k"];

impl Constraints {
    /// Why a generated input may be invalid: each unread line, and each argument, length or element that nothing
    /// bounds. It is empty when the constraints are complete.
    pub fn gaps(&self, signature: &Signature) -> Vec<String> {
        let of_rows: Vec<_> = self.row_types(signature).iter().map(|row| row.constraints.own_gaps(signature)).collect();
        if of_rows.is_empty() {
            return self.own_gaps(signature);
        }
        let mut gaps = of_rows.concat();
        let mut seen = std::collections::HashSet::new();
        gaps.retain(|gap| seen.insert(gap.clone()));
        gaps
    }

    /// The gaps, with no regard to the types of rows.
    fn own_gaps(&self, signature: &Signature) -> Vec<String> {
        let mut gaps: Vec<String> = self.unread().map(|line| format!("not understood: {line}")).collect();
        let bounds = Bounds::of(self);
        for (number, function) in signature.members().enumerate() {
            let member = matches!(signature, Signature::Design(_)).then_some(number);
            for (position, parameter) in function.parameters.iter().enumerate() {
                let owner = member.map(|_| format!("{}'s ", function.name)).unwrap_or_default();
                let place = Place { member, ..Place::of(position) };
                bounds.report(&place, &parameter.ty, &format!("{owner}{}", parameter.name), &mut gaps);
            }
        }
        gaps
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Below,
    Above,
}

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Value,
    Length,
}

/// The quantities that are known to be bounded, and from which side.
#[derive(Clone)]
struct Bounds<'a> {
    known: Vec<(&'a Place, Measure, Side)>,
    /// Places whose whole content is settled, such as a choice among given strings.
    settled: Vec<Place>,
    rules: Vec<&'a Rule>,
}

impl<'a> Bounds<'a> {
    fn of(constraints: &'a Constraints) -> Bounds<'a> {
        let mut bounds = Bounds { known: Vec::new(), settled: Vec::new(), rules: constraints.rules().collect() };
        loop {
            let before = bounds.known.len() + bounds.settled.len();
            constraints.rules().for_each(|rule| bounds.learn(rule));
            if bounds.known.len() + bounds.settled.len() == before {
                return bounds;
            }
        }
    }

    fn learn(&mut self, rule: &'a Rule) {
        match rule {
            Rule::Compare(low, relation @ (Relation::Less | Relation::AtMost | Relation::Equal), high) => {
                self.learn_order(low, high);
                if *relation == Relation::Equal {
                    self.learn_order(high, low);
                    self.learn_growth(low, high);
                }
            }
            Rule::OneOf(place, _) | Rule::Member(place, _) | Rule::Rearranges(place, _) => self.settle(place.clone()),
            Rule::Permutation(place, _) | Rule::Parents(place) => self.settle(place.each()),
            Rule::Property(property) => property.settled().into_iter().for_each(|place| self.settle(place)),
            Rule::Precondition(precondition) => {
                precondition.settled().into_iter().for_each(|place| self.settle(place));
                let capped = precondition.capped().filter(|place| !self.has(place, Measure::Value, Side::Above));
                self.known.extend(capped.map(|place| (place, Measure::Value, Side::Above)));
            }
            Rule::Either(rules) => self.learn_common(rules),
            Rule::Implies(premise, rule) => match reach(premise) {
                Reach::All => self.learn(rule),
                Reach::AllButFirst => self.learn_of_later_items(rule),
                Reach::Some => {}
            },
            _ => {}
        }
    }

    /// What would be known if `rule` always held.
    fn given(&self, rule: &'a Rule) -> Bounds<'a> {
        let mut bounds = self.clone();
        bounds.learn(rule);
        bounds
    }

    /// Alternatives bound only what each of them bounds.
    fn learn_common(&mut self, rules: &'a [Rule]) {
        let alternatives: Vec<Bounds> = rules.iter().map(|rule| self.given(rule)).collect();
        let (known, settled) = (self.known.len(), self.settled.len());
        for alternative in &alternatives {
            for &(place, measure, side) in &alternative.known[known..] {
                if alternatives.iter().all(|other| other.has(place, measure, side)) {
                    self.known.push((place, measure, side));
                }
            }
            for place in &alternative.settled[settled..] {
                if alternatives.iter().all(|other| other.is_settled(place)) {
                    self.settle(place.clone());
                }
            }
        }
    }

    /// A rule on all items but the first bounds them all if another bounds the first, as `parent[0] == -1` does.
    fn learn_of_later_items(&mut self, rule: &'a Rule) {
        let first = |place: &Place| {
            let pin = |index: &Index| if let Index::Free(0, _) = index { Index::At(0) } else { *index };
            Place { indices: place.indices.iter().map(pin).collect(), ..*place }
        };
        let Bounds { mut known, mut settled, .. } = self.given(rule);
        known.drain(..self.known.len());
        known.retain(|&(place, measure, side)| self.has(&first(place), measure, side));
        settled.retain(|place| self.is_settled(&first(place)));
        self.known.extend(known);
        settled.into_iter().for_each(|place| self.settle(place));
    }

    fn is_settled(&self, place: &Place) -> bool {
        self.settled.iter().any(|settled| covers(settled, place))
    }

    fn settle(&mut self, place: Place) {
        if !self.settled.contains(&place) {
            self.settled.push(place);
        }
    }

    /// Rows that grow by a fixed step, as a triangle's do, are bounded if the first is.
    fn learn_growth(&mut self, later: &'a Expr, earlier: &'a Expr) {
        let (Expr::Length(row), Expr::Binary(before, Operator::Add, step)) = (later, earlier) else { return };
        let (Expr::Length(before), Expr::Int(_)) = (&**before, &**step) else { return };
        let ([Index::Free(i, ahead)], [Index::Free(j, behind)]) = (&row.indices[..], &before.indices[..]) else {
            return;
        };
        let first = Place { indices: vec![Index::At(0)], ..*row };
        let follows = i == j && *ahead == behind + 1 && covers(before, &first);
        if follows && self.has(&first, Measure::Length, Side::Above) {
            self.bound(later, Side::Above);
        }
    }

    fn learn_order(&mut self, low: &'a Expr, high: &'a Expr) {
        if self.is_bounded(high, Side::Above) {
            self.bound(low, Side::Above);
        }
        if self.is_bounded(low, Side::Below) {
            self.bound(high, Side::Below);
        }
    }

    fn bound(&mut self, expr: &'a Expr, side: Side) {
        match expr {
            Expr::Value(place) if !self.has(place, Measure::Value, side) => {
                self.known.push((place, Measure::Value, side))
            }
            Expr::Length(place) if !self.has(place, Measure::Length, side) => {
                self.known.push((place, Measure::Length, side))
            }
            Expr::Abs(inner) if side == Side::Above => {
                [Side::Below, Side::Above].into_iter().for_each(|side| self.bound(inner, side))
            }
            Expr::Binary(left, Operator::Subtract | Operator::Divide, right) if self.is_bounded(right, side) => {
                self.bound(left, side)
            }
            Expr::Binary(left, Operator::Add | Operator::Multiply | Operator::Max, right) if side == Side::Above => {
                [left, right].into_iter().for_each(|part| self.bound(part, side));
            }
            Expr::Binary(left, Operator::Min, right) if side == Side::Below => {
                [left, right].into_iter().for_each(|part| self.bound(part, side));
            }
            Expr::Fold(Fold::Sum | Fold::Product | Fold::Max, inner) if side == Side::Above => self.bound(inner, side),
            _ => {}
        }
    }

    fn is_bounded(&self, expr: &Expr, side: Side) -> bool {
        match expr {
            Expr::Value(place) => self.has(place, Measure::Value, side),
            Expr::Length(place) => side == Side::Below || self.has(place, Measure::Length, side),
            Expr::Abs(inner) => {
                side == Side::Below || self.is_bounded(inner, Side::Below) && self.is_bounded(inner, side)
            }
            Expr::Binary(left, Operator::Min, right) if side == Side::Above => {
                self.is_bounded(left, side) || self.is_bounded(right, side)
            }
            Expr::Binary(left, _, right) => self.is_bounded(left, side) && self.is_bounded(right, side),
            Expr::Fold(_, inner) => self.is_bounded(inner, side),
            Expr::RoundDown(_, inner) => side == Side::Below || self.is_bounded(inner, side),
            Expr::Item(list, positions) => {
                self.has(&positions.iter().fold(list.clone(), |list, _| list.each()), Measure::Value, side)
            }
            // Like an index, a count is bounded by a length, and an open length is a gap of its own.
            Expr::Count(..) | Expr::Variety(_) => true,
            Expr::Int(_) | Expr::Double(_) | Expr::Index(_) | Expr::Calls(_) => true,
        }
    }

    fn has(&self, place: &Place, measure: Measure, side: Side) -> bool {
        let same = |known: &Place| known.indices.len() == place.indices.len() && covers(known, place);
        self.is_settled(place) || self.known.iter().any(|&(known, m, s)| (m, s) == (measure, side) && same(known))
    }

    fn report(&self, place: &Place, ty: &Type, name: &str, gaps: &mut Vec<String>) {
        let Some(item) = ty.item() else {
            match [Side::Below, Side::Above].map(|side| *ty == Type::Bool || self.has(place, Measure::Value, side)) {
                [true, true] => {}
                [false, false] => gaps.push(format!("nothing bounds {name}")),
                [false, true] => gaps.push(format!("nothing bounds {name} from below")),
                [true, false] => gaps.push(format!("nothing bounds {name} from above")),
            }
            return;
        };
        if !self.has(place, Measure::Length, Side::Above) {
            gaps.push(format!("nothing bounds the length of {name}"));
        }
        let index = INDEX_NAMES[place.indices.len().min(INDEX_NAMES.len() - 1)];
        let mut of_all_items = Vec::new();
        self.report(&place.each(), item, &format!("{name}[{index}]"), &mut of_all_items);
        match self.tuple_length(place) {
            Some(length) if !of_all_items.is_empty() => {
                (0..length).for_each(|i| self.report(&place.at(Index::At(i)), item, &format!("{name}[{i}]"), gaps));
            }
            _ => gaps.append(&mut of_all_items),
        }
    }

    /// The length of a short list of fixed length, whose items may be bounded one by one.
    fn tuple_length(&self, place: &Place) -> Option<i64> {
        self.rules.iter().find_map(|rule| match rule {
            Rule::Compare(Expr::Length(list), Relation::Equal, Expr::Int(length @ 0..=8))
            | Rule::Compare(Expr::Int(length @ 0..=8), Relation::Equal, Expr::Length(list))
                if list.indices.len() == place.indices.len() && covers(list, place) =>
            {
                Some(*length as i64)
            }
            _ => None,
        })
    }
}

/// Where a premise holds.
enum Reach {
    All,
    AllButFirst,
    /// On some inputs or at some indices only.
    Some,
}

fn reach(premise: &Rule) -> Reach {
    let is_last = |end: &Expr| matches!(end, Expr::Binary(length, Operator::Subtract, one) if matches!((&**length, &**one), (Expr::Length(_), Expr::Int(1))));
    match premise {
        Rule::Compare(Expr::Index(_), Relation::Less | Relation::AtMost, Expr::Length(_)) => Reach::All,
        Rule::Compare(Expr::Index(_), Relation::AtMost, end) if is_last(end) => Reach::All,
        Rule::Compare(Expr::Index(0), Relation::Unequal, Expr::Int(0))
        | Rule::Compare(Expr::Int(0), Relation::Less | Relation::Unequal, Expr::Index(0))
        | Rule::Compare(Expr::Int(1), Relation::AtMost, Expr::Index(0)) => Reach::AllButFirst,
        _ => Reach::Some,
    }
}

/// Whether `inner` is one of the values that `outer` ranges over, or a part of one.
fn covers(outer: &Place, inner: &Place) -> bool {
    // `grid[i][i]` is only the diagonal.
    let is_diagonal =
        outer.free_indices().enumerate().any(|(n, id)| outer.free_indices().take(n).any(|other| other == id));
    (!is_diagonal || outer == inner)
        && (outer.member, outer.parameter) == (inner.member, inner.parameter)
        && outer.indices.len() <= inner.indices.len()
        && outer.indices.iter().zip(&inner.indices).all(|(a, b)| matches!(a, Index::Free(..)) || a == b)
}
