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

    /// A list of distinct items is no longer than their range is wide.
    pub(super) fn limit_distinct_lengths(&mut self) {
        for structure in self.structures.clone() {
            let (argument, class) = match &structure {
                Structure::Sorted(list, order) if order.strict && list.indices.is_empty() => (list.argument, None),
                Structure::LinedUp(items, order) if order.strict => (items.argument, items.column()),
                Structure::Distinct(items) if items.indices.len() == 1 => (items.argument, None),
                Structure::Distinct(items) if items.indices.len() == 2 => (items.argument, items.column()),
                _ => continue,
            };
            let argument = &self.arguments[argument];
            if argument.levels.len() == 1 + usize::from(class.is_some()) {
                let width = self.hull[class.map_or(argument.atoms, |column| argument.class(column))].count();
                self.confine(argument.levels[0].length, Interval::at_most(width as i128));
            }
        }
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
