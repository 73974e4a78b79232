//! What the structures imply for lengths and ranges, stated so that the dimensions are chosen to allow them.

use judge_cases::Signature;
use judge_cases::constraint::{Graph, ListProperty, Operator, Property, PropertyKind, Relation};

use super::flat::{self, Path};
use super::{Model, Structure, Tally};
use crate::solver::{Condition, Interval, Term};

impl Model {
    pub(super) fn add_implied(&mut self, signature: &Signature) {
        for structure in self.structures.clone() {
            match structure {
                Structure::Rearranges(first, second) => {
                    if let (Some(a), Some(b)) = (self.length(&first), self.length(&second)) {
                        self.system.add(Condition(a, Relation::Equal, b));
                    }
                    if let (Some(a), Some(b)) = (self.item_class(&first), self.item_class(&second)) {
                        self.limits.push(Condition(a, Relation::Equal, b));
                    }
                }
                Structure::Permutation(list, from) => {
                    if let (Some(items), Some(length)) = (self.item_class(&list), self.length(&list)) {
                        let from = Term::Constant(from.into());
                        self.limits.push(Condition(
                            items.clone(),
                            Relation::Less,
                            length.join(Operator::Add, from.clone()),
                        ));
                        self.limits.push(Condition(from, Relation::AtMost, items));
                    }
                }
                Structure::Edges(argument, graph) => self.add_implied_by_edges(argument, graph),
                Structure::Tally(tally) => self.add_implied_by_tally(&tally, signature),
                Structure::Property(ref property) if let PropertyKind::List(kind) = &property.kind => {
                    self.add_implied_by_list(kind, property, signature);
                }
                _ => {}
            }
        }
    }

    /// There must be as many items as are to be counted.
    fn add_implied_by_tally(&mut self, tally: &Tally, signature: &Signature) {
        let levels = self.arguments[tally.items.argument].levels.iter().take(tally.items.indices.len());
        let lengths = levels.map(|level| level.uniform.then_some(Term::Variable(level.length)));
        let items = lengths.reduce(|a, b| Some(a?.join(Operator::Multiply, b?))).flatten();
        if let Some((items, bound)) = items.zip(self.term(&tally.bound, signature))
            && tally.surplus.low >= 0
        {
            let least = bound.join(Operator::Add, Term::Constant(tally.surplus.low));
            self.system.add(Condition(least, Relation::AtMost, items));
        }
    }

    fn add_implied_by_list(&mut self, kind: &ListProperty, property: &Property, signature: &Signature) {
        let lengths = property.places.iter().map(|list| self.length(&flat::locate(signature, list)));
        let numbers = property.numbers.iter().map(|number| self.term(number, signature));
        let Some(terms) = lengths.chain(numbers).collect::<Option<Vec<Term>>>() else { return };
        let at_most = |a: &Term, b: &Term| Condition(a.clone(), Relation::AtMost, b.clone());
        let conditions = match (kind, &terms[..]) {
            (ListProperty::Majority, [length]) => vec![at_most(&Term::Constant(1), length)],
            (ListProperty::Mountain, [length]) => vec![at_most(&Term::Constant(3), length)],
            (ListProperty::Subsequence | ListProperty::Substring | ListProperty::Subset, [part, whole]) => {
                vec![at_most(part, whole)]
            }
            (ListProperty::Frequencies, [length, least, most, exceptions, fewest, oftenest]) => {
                let exceptional = exceptions.clone().join(Operator::Multiply, fewest.clone());
                let usual = length.clone().join(Operator::Subtract, exceptional.clone());
                let divides =
                    Condition(usual.join(Operator::Remainder, least.clone()), Relation::Equal, Term::Constant(0));
                let is_exact = least == most && fewest == oftenest;
                [at_most(&exceptional, length)].into_iter().chain(is_exact.then_some(divides)).collect()
            }
            _ => Vec::new(),
        };
        for condition in conditions {
            self.system.add(condition);
        }
    }

    /// A value that points into a list, and has no bounds of its own, takes the list's.
    pub(super) fn lend_ranges(&mut self) {
        for structure in self.structures.clone() {
            if let Structure::Member(item, list) = structure
                && let (Some(item), Some(items)) = (self.atom_class(&item), self.item_class(&list))
            {
                self.confine(item, items.range(&self.hull));
            }
        }
    }

    /// The range of a list's items must not be empty, and must be as wide as the list is long if they are distinct.
    pub(super) fn leave_room(&mut self) {
        for (position, argument) in self.arguments.clone().iter().enumerate() {
            let Some(outer) = argument.levels.first() else { continue };
            for &class in argument.columns.iter().chain([&argument.atoms]) {
                let needed = match self.is_distinct(position, class) {
                    true => Term::Variable(outer.length),
                    false if self.hull[outer.length].low > 0 => Term::Constant(1),
                    false => continue,
                };
                let (floors, ceilings) = self.bounds_of(class);
                for (floor, ceiling) in floors.iter().flat_map(|floor| ceilings.iter().map(move |each| (floor, each))) {
                    let end =
                        floor.clone().join(Operator::Add, needed.clone()).join(Operator::Subtract, Term::Constant(1));
                    self.system.add(Condition(end, Relation::AtMost, ceiling.clone()));
                }
            }
        }
        self.refresh();
    }

    /// Whether `class` has one atom for each item of the argument at `position`, no two of them equal.
    fn is_distinct(&self, position: usize, class: usize) -> bool {
        let argument = &self.arguments[position];
        let is_class = |items: &Path| {
            let is_one_each = argument.levels.len() == 1 + usize::from(items.column().is_some());
            items.argument == position && is_one_each && argument.class_at(items) == class
        };
        self.structures.iter().any(|structure| match structure {
            Structure::Sorted(items, order) | Structure::LinedUp(items, order) => order.strict && is_class(items),
            Structure::Distinct(items) => is_class(items),
            _ => false,
        })
    }

    /// The terms over the dimensions that `class` is at least, and those that it is at most.
    fn bounds_of(&self, class: usize) -> (Vec<Term>, Vec<Term>) {
        let (own, range) = (Term::Variable(class), self.hull[class]);
        let is_known = |term: &Term| (self.dimensions()..self.hull.len()).all(|other| !term.mentions(other));
        let (mut floors, mut ceilings) = (vec![Term::Constant(range.low)], vec![Term::Constant(range.high)]);
        for Condition(left, relation, right) in self.limits.iter().filter(|limit| limit.1 != Relation::Unequal) {
            let gap = Term::Constant((*relation == Relation::Less).into());
            if *right == own && is_known(left) {
                floors.push(left.clone().join(Operator::Add, gap));
            } else if *left == own && is_known(right) {
                ceilings.push(right.clone().join(Operator::Subtract, gap));
            }
        }
        (floors, ceilings)
    }

    fn add_implied_by_edges(&mut self, argument: usize, graph: Graph) {
        let [edges, ends] = self.arguments[argument].levels[..] else { return };
        if ends.uniform {
            self.system.confine(&Term::Variable(ends.length), Interval::at_least(2));
        }
        let first_end = Term::Variable(self.arguments[argument].class(0));
        if graph == Graph::Tree && self.limits.iter().all(|limit| limit.0 != first_end) {
            self.guessed = true;
            let labels = Term::Variable(self.arguments[argument].atoms);
            let nodes = Term::Variable(edges.length).join(Operator::Add, Term::Constant(1));
            self.limits.push(Condition(labels, Relation::AtMost, nodes));
        }
    }

    /// The dimension that is the length of the lists at `path`.
    fn length(&self, path: &Path) -> Option<Term> {
        let level = self.arguments.get(path.argument)?.levels.get(path.indices.len())?;
        level.uniform.then_some(Term::Variable(level.length))
    }

    /// The class of the integers in the lists at `path`.
    fn item_class(&self, path: &Path) -> Option<Term> {
        let argument = self.arguments.get(path.argument)?;
        let is_whole = path.is_whole() && argument.levels.len() == path.indices.len() + 1;
        (is_whole && argument.kind.is_integer()).then_some(Term::Variable(argument.atoms))
    }
}
