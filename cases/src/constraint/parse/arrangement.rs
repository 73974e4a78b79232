//! What a sentence says of a whole list: distinct, sorted, a permutation, a tree.

use super::arithmetic::Term;
use super::chain::Link;
use super::parser::{Parser, Rules, for_each};
use super::predicate::about;
use super::simplify::{binary, compare};
use super::subject::Subject;
use crate::Type;
use crate::constraint::{Expr, Graph, Index, Operator, Order, Place, Relation, Rule};

pub(super) const ASCENDING: Order = Order { descending: false, strict: false };
const DESCENDING: Order = Order { descending: true, strict: false };

/// "Increasing" may or may not allow ties. Without them an input is valid on either reading.
const DIRECTIONS: [(&str, Order); 8] = [
    ("non -? decreasing|descending", ASCENDING),
    ("non -? increasing|ascending", DESCENDING),
    ("nondecreasing|ascending", ASCENDING),
    ("nonincreasing|descending", DESCENDING),
    ("strictly|strict ascending", Order { strict: true, ..ASCENDING }),
    ("strictly|strict descending", Order { strict: true, ..DESCENDING }),
    ("strictly|strict? increasing", Order { strict: true, ..ASCENDING }),
    ("strictly|strict? decreasing", Order { strict: true, ..DESCENDING }),
];

impl Parser<'_> {
    pub fn distinct(&mut self, subjects: &[Subject]) -> Rules {
        self.says("pairwise|mutually");
        self.says_any(&["unique|distinct|different", "not equal", ",? with no duplicates"]).then_some(())?;
        if self.sees(|parser| parser.expect("from|to")) {
            return None;
        }
        let is_single = |subject: &Subject| {
            let is_list = |place| matches!(self.scope.type_of(place), Some(Type::List(_)));
            subject.term.place().is_some_and(|place| place.indices.is_empty() && !is_list(place))
        };
        match subjects {
            [subject] => self.no_repeats(subject).map(|rule| vec![rule]),
            // Of several lists it is unclear whether one may repeat a value of another.
            _ if !subjects.iter().all(is_single) => None,
            _ => for_each(subjects.iter().enumerate(), |(position, a)| {
                for_each(&subjects[position + 1..], |b| self.relate(&a.term, Link::UNEQUAL, &b.term))
            }),
        }
    }

    pub fn no_repeats(&self, subject: &Subject) -> Option<Rule> {
        let place = subject.term.place()?;
        // "The values of rows[i]" may be the rows themselves, or what each holds.
        if subject.items_of.as_ref().is_some_and(|list| list.free_indices().next().is_some()) {
            return None;
        }
        match self.scope.type_of(place)? {
            _ if place.free_indices().next().is_some() => Some(Rule::Distinct(place.clone())),
            Type::List(_) => Some(Rule::Distinct(place.each())),
            _ => None,
        }
    }

    pub fn sorted(&mut self, subjects: &[Subject]) -> Rules {
        self.says("a|an");
        let is_rotation = self.says("rotation of a|an");
        let says_sorted = self.says("sorted|ordered");
        let key = self.attempt(Parser::sort_key);
        let order = self.direction().or_else(|| {
            self.says("in a|an?");
            self.says("order|array|sequence");
            says_sorted.then_some(ASCENDING)
        })?;
        if let Some(key) = key.or_else(|| self.attempt(Parser::sort_key)) {
            let is_own = matches!(subjects, [rows] if rows.term.place().is_some_and(|p| p.parameter == key.parameter));
            return self.in_order(&key.into(), order, false).filter(|_| is_own).map(|rule| vec![rule]);
        }
        let rotated = is_rotation || self.says(",? and|that? is? then|possibly? rotated");
        if rotated {
            self.says("at some|an unknown? pivot|index");
            self.attempt(|parser| parser.range().and_then(|_| parser.expect("times")));
        }
        subjects.iter().map(|subject| self.in_order(subject, order, rotated)).collect()
    }

    /// "in ascending order".
    pub fn direction(&mut self) -> Option<Order> {
        self.attempt(|parser| {
            parser.says("in a|an?");
            let order = parser.choose(&DIRECTIONS)?;
            parser.says("order|array|sequence");
            Some(order)
        })
    }

    /// "by starti".
    fn sort_key(&mut self) -> Option<Place> {
        let key = self.expect("by").and_then(|()| self.term())?.place()?.clone();
        let is_column = matches!(key.indices[..], [Index::Free(..), Index::At(_)]);
        (is_column && self.scope.item_type(&key).is_none()).then_some(key)
    }

    fn in_order(&self, subject: &Subject, order: Order, rotated: bool) -> Option<Rule> {
        let place = subject.term.place()?;
        let list = subject.items_of.as_ref().unwrap_or(place);
        match self.scope.type_of(list)? {
            // The key by which rows are sorted is anyone's guess.
            Type::TreeNode => None,
            Type::List(item) if matches!(**item, Type::List(_)) => None,
            ty if ty.item().is_some() && rotated => Some(Rule::Rotated(list.clone(), order)),
            ty if ty.item().is_some() => Some(Rule::Sorted(list.clone(), order)),
            _ if rotated => None,
            _ => {
                let (this, next) =
                    (Expr::Value(place.clone()), super::finish::shift_indices(Expr::Value(place.clone()), 1)?);
                let (low, high) = if order.descending { (next, this) } else { (this, next) };
                (place.free_indices().count() == 1)
                    .then(|| compare(low, if order.strict { Relation::Less } else { Relation::AtMost }, high))
            }
        }
    }

    pub fn permutation(&mut self, subjects: &[Subject]) -> Rules {
        self.expect("a|an? permutation|permutations|anagram|anagrams|rearrangement of")?;
        if let Some(other) =
            self.attempt(|parser| parser.term()?.place().filter(|p| parser.scope.item_type(p).is_some()).cloned())
        {
            let same_type = |place: &Place| self.scope.type_of(place) == self.scope.type_of(&other);
            return about(subjects, |place| same_type(place).then(|| Rule::Rearranges(place.clone(), other.clone())));
        }
        self.says("all? the? integers|numbers|values?");
        self.each_once(subjects)
    }

    /// The range of integers that each subject holds once each.
    pub fn each_once(&mut self, subjects: &[Subject]) -> Rules {
        let (Term::Number(Expr::Int(first)), last, link) =
            self.attempt(Parser::range).or_else(|| self.listed_range())?
        else {
            return None;
        };
        let shortfall = first - i128::from(link == Link::AT_MOST);
        let length = match (self.numeric(&last)?, shortfall) {
            (last, 0) => last,
            (last, ..0) => binary(last, Operator::Add, Expr::Int(shortfall.checked_neg()?)),
            (last, _) => binary(last, Operator::Subtract, Expr::Int(shortfall)),
        };
        for_each(subjects, |subject| {
            let list = subject.term.place().filter(|list| self.scope.item_type(list).is_some_and(Type::is_integer))?;
            let has_length = compare(Expr::Length(list.clone()), Relation::Equal, length.clone());
            Some(vec![Rule::Permutation(list.clone(), first.try_into().ok()?), has_length])
        })
    }

    /// `[1, 2, ..., n]` or `1..n`.
    fn listed_range(&mut self) -> Option<(Term, Term, Link)> {
        let bracketed = self.says("[|(|{");
        let Expr::Int(first @ 0..=1) = self.number()? else { return None };
        let mut next = first + 1;
        while self
            .attempt(|parser| parser.expect(",").and_then(|()| parser.number()).filter(|n| *n == Expr::Int(next)))
            .is_some()
        {
            next += 1;
        }
        let last = self.expect(",? ..|to ,?").and_then(|()| self.term())?;
        (!bracketed || self.says("]|)|}")).then_some((Term::Number(Expr::Int(first)), last, Link::AT_MOST))
    }

    /// "a valid binary search tree", "a tree", "a directed acyclic graph".
    pub fn structure(&mut self, subjects: &[Subject]) -> Rules {
        self.says("a|an? valid?");
        if self.says_any(&["binary search tree|trees", "BST|BSTs"]) {
            return about(subjects, |tree| {
                (*self.scope.type_of(tree)? == Type::TreeNode).then(|| Rule::SearchTree(tree.clone()))
            });
        }
        let graph = self.graph()?;
        about(subjects, |list| match self.scope.item_type(list)? {
            Type::List(_) => self.scope.is_edge_list(list).then(|| Rule::Edges(list.clone(), graph)),
            item => (item.is_integer() && graph == Graph::Tree).then(|| Rule::Parents(list.clone())),
        })
    }

    pub fn graph(&mut self) -> Option<Graph> {
        self.choose(&[
            ("undirected? tree", Graph::Tree),
            ("directed and? acyclic graph?", Graph::Acyclic),
            ("DAG", Graph::Acyclic),
        ])
    }

    /// "in nums", "an element of nums", "a valid index in nums".
    pub fn member(&mut self, subjects: &[Subject]) -> Rules {
        if self.says("a? valid? index of|in|into") {
            let length = self.term().and_then(|list| self.length(&list))?.into();
            let bounds = |s: &Subject| {
                Some(
                    [
                        self.relate(&s.term, Link::AT_LEAST, &Expr::Int(0).into())?,
                        self.relate(&s.term, Link::LESS, &length)?,
                    ]
                    .concat(),
                )
            };
            return for_each(subjects, bounds);
        }
        let introductions =
            ["a|an|one of? the? element|elements|value|values|node|character|integer of|in|from", "present? in"];
        self.says_any(&introductions).then_some(())?;
        let list = self.attempt(|parser| parser.linked()?.pop()).or_else(|| self.term()?.place().cloned())?;
        let item = self.scope.item_type(&list).filter(|_| list.indices.is_empty())?;
        about(subjects, |place| (self.scope.type_of(place)? == item).then(|| Rule::Member(place.clone(), list.clone())))
    }
}
