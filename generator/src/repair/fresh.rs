//! Values that a list does not hold yet, whether its items are atoms, words or rows.

use rustc_hash::FxHashSet;

use super::{Mending, Repair};
use crate::chance::Chance;
use crate::draft::Draft;
use crate::model::flat::Path;
use crate::solver::Interval;

/// A supply of unused values.
pub struct Fresh {
    argument: usize,
    range: Interval,
    used: FxHashSet<Draft>,
    /// Every atom in this interval is used, so that the search for a new one never starts again.
    searched: Interval,
}

impl Fresh {
    /// Marks the value of `item` as used. False if it already was.
    pub fn take(&mut self, item: &Draft) -> bool {
        self.used.insert(bare(item))
    }

    pub fn is_used(&self, item: &Draft) -> bool {
        self.used.contains(&bare(item))
    }

    /// The unused atom next to the first that was replaced.
    fn atom(&mut self, old: i64) -> Option<i64> {
        if self.searched.is_empty() {
            self.searched = Interval::point(old);
        }
        loop {
            let Interval { low, high } = self.searched;
            let sides = [high + 1, low - 1].into_iter().filter(|&side| self.range.contains(side));
            let next = sides.min_by_key(|side| side.abs())?;
            self.searched = Interval::spanning([low, high, next]);
            let atom = self.range.nearest(next);
            if self.take(&atom.into()) {
                return Some(atom);
            }
        }
    }
}

impl Repair<'_> {
    /// A supply for the items at `path` that avoids the `used`.
    pub(super) fn fresh<'d>(&self, path: &Path, used: impl IntoIterator<Item = &'d Draft>) -> Fresh {
        let class = self.model.arguments[path.argument].class_at(path);
        let range = if class < self.model.dimensions() { self.model.hull[class] } else { self.frame[class] };
        Fresh {
            argument: path.argument,
            range,
            used: used.into_iter().map(bare).collect(),
            searched: Interval::new(1, 0),
        }
    }

    /// Gives `item`, whose value is used, one that is not. False if none is found.
    pub(super) fn renew(&mut self, item: &mut Draft, fresh: &mut Fresh) -> bool {
        let Draft::Atom { value, .. } = item else {
            return self.make_new(&self.model.arguments[fresh.argument], item, |row| fresh.take(row));
        };
        let near = fresh.range.within(2 * (i128::from(value.unsigned_abs()) + fresh.used.len() as i128));
        let drawn = (self.mending == Mending::Scattered).then(|| self.random.among(near));
        let new = drawn.filter(|&atom| fresh.take(&atom.into())).or_else(|| fresh.atom(*value));
        new.map(|new| *value = new).is_some()
    }
}

/// The value of `item`, without its place in a tree.
pub fn bare(item: &Draft) -> Draft {
    if let Draft::Atom { value, .. } = item { Draft::from(*value) } else { item.clone() }
}

/// Gives `item` the value of `other`, and leaves its place in a tree.
pub fn assign(item: &mut Draft, other: &Draft) {
    match other {
        Draft::Atom { value, .. } => item.set(*value),
        row => *item = row.clone(),
    }
}
