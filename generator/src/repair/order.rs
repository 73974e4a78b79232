//! Distinct, sorted, rotated and rearranged lists, and values that point into them.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use judge_cases::constraint::Order;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::fresh::{assign, bare};
use super::{Mending, Repair};
use crate::chance::Chance;
use crate::draft::Draft;
use crate::model::flat::Path;
use crate::model::{Argument, Kind, Structure};
use crate::solver::Interval;

/// How often a repeated row is altered before it is dropped.
const ALTERATIONS: usize = 12;
const MOST_FAILURES: usize = 50;

impl Repair<'_> {
    pub(super) fn distinct(&mut self, path: &Path, drafts: &mut [Draft]) {
        let (argument, draft) = (&self.model.arguments[path.argument], &mut drafts[path.argument]);
        if path.indices.len() >= argument.levels.len() {
            spread(&mut draft.select(&path.indices), self.frame[argument.class_at(path)]);
        } else if let Some((_, outer)) = path.indices.split_last() {
            let mut seen = FxHashSet::default();
            for rows in draft.select(outer).into_iter().filter_map(Draft::list_mut) {
                rows.retain_mut(|row| self.make_new(argument, row, |row| seen.insert(FxBuildHasher.hash_one(row))));
            }
        }
    }

    /// Alters `row` until `is_new` accepts it. False if that fails.
    pub(super) fn make_new(
        &mut self,
        argument: &Argument,
        row: &mut Draft,
        mut is_new: impl FnMut(&Draft) -> bool,
    ) -> bool {
        let is_made = (0..if self.failures < MOST_FAILURES { ALTERATIONS } else { 1 }).any(|attempt| {
            if attempt > 0 {
                let (target, mut count) = (self.random.below(row.atoms().len()), 0);
                row.visit(&mut |position, atom| {
                    if count == target || attempt > 3 {
                        let reach =
                            if self.mending == Mending::Nearest && attempt < 8 { attempt as u64 } else { u64::MAX };
                        *atom = self.random.among(self.frame[argument.class(position)].within(reach));
                    }
                    count += 1;
                });
            }
            is_new(row)
        });
        self.failures += usize::from(!is_made);
        is_made
    }

    pub(super) fn sort(&mut self, path: &Path, order: Order, may_rotate: bool, drafts: &mut [Draft]) {
        let argument = &self.model.arguments[path.argument];
        for list in drafts[path.argument].select(&path.indices) {
            let items = list.items_mut();
            let key =
                |item: &Draft| i128::from(argument.kind.number(item.number())) * if order.descending { -1 } else { 1 };
            let descents = (1..items.len()).filter(|&at| may_rotate && key(&items[at - 1]) > key(&items[at]));
            let turn = descents.min_by_key(|&at| key(&items[at]));
            if argument.levels.len() == path.indices.len() + 1 {
                sort_values(items.iter_mut().collect(), order, &argument.kind, self.frame[argument.atoms]);
            } else {
                items.sort_by_cached_key(|row| {
                    Vec::from_iter(row.atoms().into_iter().map(|atom| argument.kind.number(atom)))
                });
                if order.descending {
                    items.reverse();
                }
            }
            items.rotate_right(turn.unwrap_or(0));
        }
    }

    /// Sorts the atoms at `path` among themselves, whichever lists they are in.
    pub(super) fn line_up(&self, path: &Path, order: Order, drafts: &mut [Draft]) {
        let argument = &self.model.arguments[path.argument];
        let is_key = |other: &&Structure| matches!(other, Structure::LinedUp(key, _) if key.argument == path.argument);
        // Rows move whole where they can, which keeps what holds within each.
        if let (Some(column), 1) = (path.column(), self.model.structures.iter().filter(is_key).count()) {
            let sign = if order.descending { -1 } else { 1 };
            let key =
                |row: &Draft| row.items().get(column).map(|key| sign * i128::from(argument.kind.number(key.number())));
            drafts[path.argument].items_mut().sort_by_key(key);
        }
        sort_values(
            drafts[path.argument].select(&path.indices),
            order,
            &argument.kind,
            self.frame[argument.class_at(path)],
        );
    }

    /// Gives the second list the items of the first, in the pattern of its own.
    pub(super) fn rearrange(&mut self, first: &Path, second: &Path, drafts: &mut [Draft]) {
        let Some(mut items) = self.translated(first, second, drafts).into_iter().next() else { return };
        items.items_mut().sort_unstable();
        for list in drafts[second.argument].select(&second.indices) {
            list.set(items.number());
            let mut own: Vec<&mut Draft> = list.items_mut().iter_mut().collect();
            own.sort();
            own.into_iter().zip(items.items()).for_each(|(own, item)| assign(own, item));
        }
    }

    pub(super) fn point_into(&mut self, item: &Path, list: &Path, drafts: &mut [Draft]) {
        let lists = self.translated(list, item, drafts);
        let members: Vec<Draft> =
            lists.iter().flat_map(Draft::items).map(bare).collect::<BTreeSet<_>>().into_iter().collect();
        if item.indices.len() == 1 && self.model.structures.contains(&Structure::Distinct(item.clone())) {
            return self.choose_distinct(members, &mut drafts[item.argument]);
        }
        let is_list = self.model.arguments[item.argument].levels.len() > item.indices.len();
        for own in drafts[item.argument].select(&item.indices) {
            let Err(above) = members.binary_search(&bare(own)) else { continue };
            let position =
                if self.mending == Mending::Scattered { self.random.below(members.len()) } else { above.max(1) - 1 };
            match members.get(position) {
                Some(Draft::Atom { value, .. }) if is_list => *own = Draft::from_iter([*value]),
                Some(Draft::Atom { value, .. }) => own.set(*value),
                Some(row) if is_list => *own = row.clone(),
                _ => {}
            }
        }
    }

    /// Makes `list` a choice from `members` without repeats, shorter if they run out.
    fn choose_distinct(&mut self, members: Vec<Draft>, list: &mut Draft) {
        let Some(items) = list.list_mut() else { return };
        let mut unused = BTreeSet::from_iter(members);
        let kept: Vec<bool> = items.iter().map(|item| unused.remove(item)).collect();
        let mut unused = Vec::from_iter(unused);
        self.random.shuffle(&mut unused);
        *items =
            items.drain(..).zip(kept).filter_map(|(item, kept)| if kept { Some(item) } else { unused.pop() }).collect();
    }

    /// Copies of the parts at `from`, with atoms that mean the same in the argument of `to`.
    pub(super) fn translated(&self, from: &Path, to: &Path, drafts: &mut [Draft]) -> Vec<Draft> {
        let [source, target]: [&Kind; 2] = [from, to].map(|path| &self.model.arguments[path.argument].kind);
        let mut parts: Vec<Draft> =
            drafts[from.argument].select(&from.indices).into_iter().map(|part| part.clone()).collect();
        if source != target {
            parts.iter_mut().for_each(|part| part.visit(&mut |_, atom| *atom = target.atom(&source.value(*atom))));
        }
        parts
    }
}

pub fn permute(path: &Path, from: i64, drafts: &mut [Draft]) {
    for list in drafts[path.argument].select(&path.indices) {
        let range = Interval::new(from, from + list.number() - 1);
        spread(&mut list.items_mut().iter_mut().collect::<Vec<_>>(), range);
    }
}

/// Only the values move, so that a tree keeps its shape.
pub fn sort_values(mut atoms: Vec<&mut Draft>, order: Order, kind: &Kind, range: Interval) {
    let mut values: Vec<Draft> = atoms.iter().map(|atom| atom.number().into()).collect();
    if order.strict {
        spread(&mut values.iter_mut().collect::<Vec<_>>(), range);
    }
    values.sort_unstable_by_key(|atom| kind.number(atom.number()));
    if order.descending {
        values.reverse();
    }
    atoms.iter_mut().zip(values).for_each(|(atom, value)| atom.set(value.number()));
}

/// Makes `atoms` distinct within `range` while keeping their order. Distinct ones stay as they are.
pub fn spread(atoms: &mut [&mut Draft], range: Interval) {
    atoms.sort_by_key(|atom| atom.number());
    let mut floor = range.low;
    let count = atoms.len();
    for (position, atom) in atoms.iter_mut().enumerate() {
        let value = Interval::new(floor, range.high - (count - 1 - position) as i128).nearest(atom.number());
        atom.set(value);
        floor = i128::from(value) + 1;
    }
}
