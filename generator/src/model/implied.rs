//! What the structures imply for lengths and ranges, stated so that the dimensions are chosen to allow them.

use judge_cases::constraint::{Graph, Operator, Relation};

use super::flat::Path;
use super::{Model, Structure};
use crate::solver::{Condition, Interval, Term};

impl Model {
    pub(super) fn add_implied(&mut self) {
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
                _ => {}
            }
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
