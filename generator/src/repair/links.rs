//! Applies a link at each value of its indices, and moves one of its leaves wherever it is broken.

use judge_cases::constraint::{Fold, Index, Relation};

use super::{Mending, Repair};
use crate::chance::Chance;
use crate::draft::{Draft, position};
use crate::model::flat::Path;
use crate::model::{Kind, Leaf, Link, Logic};
use crate::solver::{Bounds, Condition, Interval, System, Values};

/// The value of each free index that is bound so far.
type Binding = Vec<(u8, usize)>;

impl Repair<'_> {
    pub(super) fn link(&mut self, link: &Link, drafts: &mut [Draft]) {
        let folds: Values = link.leaves.iter().map(|leaf| self.fold(leaf, drafts).unwrap_or(0)).collect();
        self.bind(link, &folds, &mut Binding::new(), drafts);
    }

    /// The columns of a typed row bound each other, so they are mended together.
    pub(super) fn typed_rows(&mut self, drafts: &mut [Draft]) {
        let forms = self.model.row_forms_within(&self.frame);
        let Some(first) = forms.first() else { return };
        for row in drafts[first.argument].items_mut() {
            let atom = |column: usize| row.items().get(column).map(Draft::number);
            let own = forms.iter().find(|form| atom(form.tag.0) == Some(form.tag.1)).unwrap_or(first);
            let mended = own.row(|column, range| match atom(column) {
                Some(value) if range.contains(value) => value,
                _ if self.mending == Mending::Scattered => self.random.among(range),
                value => value.unwrap_or(0),
            });
            if let Some(mended) = mended {
                *row = mended;
            }
        }
    }

    fn fold(&self, leaf: &Leaf, drafts: &mut [Draft]) -> Option<i64> {
        let Leaf::Fold(fold, path) = leaf else { return None };
        let numbers = drafts[path.argument].select(&path.indices).into_iter().map(|part| self.number(path, part));
        numbers.reduce(match fold {
            Fold::Sum => i64::saturating_add,
            Fold::Product => i64::saturating_mul,
            Fold::Min => i64::min,
            Fold::Max => i64::max,
        })
    }

    fn bind(&mut self, link: &Link, folds: &Values, binding: &mut Binding, drafts: &mut [Draft]) {
        let Some((free, list)) = link.ranges.get(binding.len()) else {
            self.apply(link, folds, binding, drafts);
            return;
        };
        for index in 0..find(list, binding, drafts).map_or(0, |(list, _)| list.items().len()) {
            binding.push((*free, index));
            self.bind(link, folds, binding, drafts);
            binding.pop();
        }
    }

    fn apply(&mut self, link: &Link, folds: &Values, binding: &Binding, drafts: &mut [Draft]) -> Option<()> {
        let mut values = Values::from_slice(folds);
        for (leaf, value) in link.leaves.iter().zip(&mut values) {
            match leaf {
                Leaf::Atom(path) | Leaf::Length(path) => *value = self.number(path, find(path, binding, drafts)?.0),
                Leaf::Index(free) => *value = bound(*free, binding)?,
                Leaf::Fold(..) => {}
            }
        }
        if link.logic.holds(&values) {
            return Some(());
        }
        let condition = self.broken(&link.logic);
        let mut movable: Vec<Movable> = Vec::new();
        for (variable, leaf) in
            link.leaves.iter().enumerate().rev().filter(|(variable, _)| condition.mentions(*variable))
        {
            if let Leaf::Atom(path) | Leaf::Length(path) = leaf {
                movable.push(self.movable(variable, path, find(path, binding, drafts)?.1));
            }
        }
        // Items give way before dimensions, and later items before earlier ones, which are already in order.
        movable.sort_by_key(|leaf| (leaf.is_dimension, -offset(leaf.path)));
        for (leaf, atom) in self.moves(condition, &movable, values)? {
            find(leaf.path, binding, drafts)?.0.set(atom);
        }
        Some(())
    }

    /// A comparison which, if it is made to hold, mends `logic`.
    fn broken<'l>(&mut self, logic: &'l Logic) -> &'l Condition {
        match logic {
            Logic::Test(condition) => condition,
            Logic::Implies(_, consequence) => self.broken(consequence),
            Logic::Either(options) => {
                let choice = self.random.below(options.len());
                self.broken(&options[choice])
            }
        }
    }

    fn movable<'l>(&self, variable: usize, path: &'l Path, last_index: usize) -> Movable<'l> {
        let argument = &self.model.arguments[path.argument];
        let level = argument.levels.get(path.indices.len());
        let class = level.map_or(argument.class(last_index), |level| level.length);
        let is_dimension = class < self.model.dimensions();
        let range = if is_dimension { self.model.hull[class] } else { self.frame[class] };
        Movable { variable, path, range, is_dimension, is_table: level.is_none() && !argument.kind.is_integer() }
    }

    /// New atoms that make `condition` hold: two swapped, one moved, or failing that all of them moved.
    fn moves<'m>(
        &mut self,
        condition: &Condition,
        movable: &'m [Movable<'m>],
        mut values: Values,
    ) -> Option<Vec<(&'m Movable<'m>, i64)>> {
        if let [a, b] = movable
            && condition.1 != Relation::Equal
            && !(a.is_table || b.is_table || a.is_dimension || b.is_dimension)
            && a.range.contains(values[b.variable])
            && b.range.contains(values[a.variable])
        {
            values.swap(a.variable, b.variable);
            if condition.holds(&values) {
                return Some(vec![(a, values[a.variable]), (b, values[b.variable])]);
            }
            values.swap(a.variable, b.variable);
        }
        if let Some(leaf) = movable.iter().find(|leaf| leaf.is_table) {
            return self.other_entry(condition, leaf, values).map(|atom| vec![(leaf, atom)]);
        }
        let system = System { bounds: Bounds::new(), conditions: vec![condition.clone()] };
        movable.chunks(1).chain([movable]).find_map(|moved| {
            let mut bounds: Bounds = values.iter().map(|&value| Interval::point(value)).collect();
            moved.iter().for_each(|leaf| bounds[leaf.variable] = leaf.range);
            system.narrow(&mut bounds).then_some(())?;
            let solution = system.solve(bounds, 0..values.len(), |variable, range, _| {
                let is_hole = range.contains(values[variable]);
                if self.mending == Mending::Scattered && !is_hole { self.random.among(range) } else { values[variable] }
            })?;
            Some(moved.iter().map(|leaf| (leaf, solution[leaf.variable])).collect())
        })
    }

    fn other_entry(&mut self, condition: &Condition, leaf: &Movable, mut values: Values) -> Option<i64> {
        let (kind, count): (&Kind, _) = (&self.model.arguments[leaf.path.argument].kind, leaf.range.count() as usize);
        let start = if self.mending == Mending::Scattered { self.random.below(count) } else { 0 };
        (start..count).chain(0..start).map(|atom| atom as i64).find(|&atom| {
            values[leaf.variable] = kind.number(atom);
            condition.holds(&values)
        })
    }

    fn number(&self, path: &Path, part: &Draft) -> i64 {
        match part {
            Draft::Atom { value, .. } => self.model.arguments[path.argument].kind.number(*value),
            list => list.number(),
        }
    }
}

/// A leaf that may be changed.
struct Movable<'a> {
    variable: usize,
    path: &'a Path,
    range: Interval,
    is_dimension: bool,
    is_table: bool,
}

/// How far `path` looks ahead of its free indices.
fn offset(path: &Path) -> i64 {
    path.indices.iter().map(|index| if let Index::Free(_, offset) = index { *offset } else { 0 }).sum()
}

fn bound(free: u8, binding: &Binding) -> Option<i64> {
    binding.iter().find(|(known, _)| *known == free).map(|(_, index)| *index as i64)
}

/// The part at `path`, and its position in its list.
fn find<'d>(path: &Path, binding: &Binding, drafts: &'d mut [Draft]) -> Option<(&'d mut Draft, usize)> {
    path.indices.iter().try_fold((&mut drafts[path.argument], 0), |(list, _), index| {
        let at = match *index {
            Index::At(at) => position(at, list.items().len())?,
            Index::Free(free, offset) => usize::try_from(bound(free, binding)? + offset).ok()?,
        };
        Some((list.items_mut().get_mut(at)?, at))
    })
}
