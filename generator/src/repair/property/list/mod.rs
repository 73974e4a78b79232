//! Meeting the properties of lists. A list for which no more values can be found is cut short.

mod frequencies;
mod parts;

use judge_cases::constraint::{Index, ListProperty, Order, Property, Rule};
use rustc_hash::FxHashSet;

use crate::chance::Chance;
use crate::draft::Draft;
use crate::model::Kind;
use crate::model::flat::{self, Path};
use crate::repair::Repair;
use crate::repair::order::sort_values;
use crate::solver::Interval;

/// How often a part of a repeated tuple is drawn again, each time from a wider range.
const TUPLE_ATTEMPTS: usize = 24;

impl Repair<'_> {
    pub(super) fn meet_list(&mut self, kind: &ListProperty, property: &Property, drafts: &mut [Draft]) {
        if self.input(drafts).is_none_or(|input| Rule::Property(property.clone()).holds(self.signature, &input)) {
            return;
        }
        let paths: Vec<Path> = property.places.iter().map(|place| flat::locate(self.signature, place)).collect();
        let numbers: Vec<usize> =
            property.numbers.iter().filter_map(|number| Some(self.evaluate(number, drafts)?.max(0) as usize)).collect();
        match (kind, &paths[..]) {
            (ListProperty::DistinctTuples(columns), _) => self.distinct_tuples(&paths, columns, drafts),
            (ListProperty::Absent, [item, list]) => self.keep_out(item, list, drafts),
            (ListProperty::Disjoint, [first, second]) => self.keep_out(&items_of(second), first, drafts),
            (_, [part, whole]) => self.make_part(kind, part, whole, drafts),
            (_, [path]) => {
                for list in drafts[path.argument].select(&path.indices).into_iter().filter_map(Draft::list_mut) {
                    self.meet_in(kind, &numbers, &items_of(path), list);
                }
            }
            _ => {}
        }
    }

    fn meet_in(&mut self, kind: &ListProperty, numbers: &[usize], items: &Path, list: &mut Vec<Draft>) {
        let argument = &self.model.arguments[items.argument];
        let range = self.frame[argument.atoms];
        match (kind, numbers) {
            (ListProperty::Distinct, _) => {
                let (mut fresh, mut seen) = (self.fresh(items, list.iter()), self.fresh(items, []));
                list.retain_mut(|item| seen.take(item) || self.renew(item, &mut fresh));
            }
            (ListProperty::Frequencies, &[least, most, exceptions, fewest, oftenest]) => {
                self.set_frequencies(items, list, [least, most], exceptions, [fewest, oftenest]);
            }
            (ListProperty::Majority, _) => self.elect(list),
            (ListProperty::Mountain, _) if list.len() >= 3 => raise_mountain(list, range),
            (ListProperty::SortedPrefix(order), &[length]) => {
                sort_values(list.iter_mut().take(length).collect(), *order, &argument.kind, range);
            }
            (ListProperty::Apart, _) => {
                let mut rows: Vec<&mut Draft> = list.iter_mut().collect();
                rows.sort();
                self.chain(items.argument, rows, [0, 1], true);
            }
            _ => {}
        }
    }

    /// Replaces the values at `items` that are in `list`.
    fn keep_out(&mut self, items: &Path, list: &Path, drafts: &mut [Draft]) {
        let banned = self.translated(&items_of(list), items, drafts);
        let own = drafts[items.argument].select(&items.indices);
        let mut fresh = self.fresh(items, banned.iter().chain(own.iter().map(|item| &**item)));
        let banned = self.fresh(items, &banned);
        for item in own.into_iter().filter(|item| banned.is_used(item)) {
            self.renew(item, &mut fresh);
        }
    }

    fn distinct_tuples(&mut self, lists: &[Path], columns: &[Option<usize>], drafts: &mut [Draft]) {
        let mut seen = FxHashSet::default();
        for position in 0..lists.iter().map(|list| drafts[list.argument].number()).min().unwrap_or(0) {
            let part = |(list, column): (&Path, &Option<usize>)| {
                let indices = [Some(position), column.map(|column| column as i64)].into_iter().flatten().map(Index::At);
                Path { argument: list.argument, indices: list.indices.iter().copied().chain(indices).collect() }
            };
            let parts: Vec<Path> = lists.iter().zip(columns).map(part).collect();
            let tuple = |drafts: &mut [Draft]| -> Vec<Option<Draft>> {
                parts.iter().map(|part| drafts[part.argument].select(&part.indices).pop().cloned()).collect()
            };
            for attempt in 0..TUPLE_ATTEMPTS {
                if seen.insert(tuple(drafts)) {
                    break;
                }
                let (changed, column) = (&parts[attempt % parts.len()], columns[attempt % parts.len()]);
                let argument = &self.model.arguments[changed.argument];
                let range = self.frame[column.map_or(argument.atoms, |column| argument.class(column))];
                let range = range.within(2 * position + (1 << attempt));
                for part in drafts[changed.argument].select(&changed.indices) {
                    part.visit(&mut |_, atom| *atom = self.random.among(range));
                }
            }
        }
    }
}

/// Every item of the lists at `path`.
fn items_of(path: &Path) -> Path {
    let unused = Index::Free(u8::MAX - 1, 0);
    Path { argument: path.argument, indices: path.indices.iter().copied().chain([unused]).collect() }
}

/// The greatest item that is not at an end becomes the peak.
fn raise_mountain(list: &mut [Draft], range: Interval) {
    let top = (1..list.len() - 1).max_by_key(|&position| list[position].number()).unwrap_or(1);
    let (left, rest) = list.split_at_mut(top);
    let (peak, right) = rest.split_at_mut(1);
    for (slope, descending) in [(left, false), (right, true)] {
        sort_values(
            slope.iter_mut().collect(),
            Order { descending, strict: true },
            &Kind::Long,
            Interval::new(range.low, range.high - 1),
        );
        let highest = slope.iter().map(Draft::number).max().unwrap_or(0);
        peak[0].set(peak[0].number().max(highest.saturating_add(1)));
    }
}
