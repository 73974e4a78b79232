//! How often each value appears.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::chance::Chance;
use crate::draft::Draft;
use crate::model::flat::Path;
use crate::repair::Repair;
use crate::repair::fresh::{assign, bare};

/// A value, and the positions that hold it.
type Group = (Draft, Vec<usize>);

/// The most frequent first.
fn groups(list: &[Draft]) -> Vec<Group> {
    let mut groups: BTreeMap<Draft, Vec<usize>> = BTreeMap::new();
    list.iter().enumerate().for_each(|(position, item)| groups.entry(bare(item)).or_default().push(position));
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, positions)| (Reverse(positions.len()), positions[0]));
    groups
}

impl Repair<'_> {
    /// The most frequent value gets the barest majority.
    pub(super) fn elect(&mut self, list: &mut [Draft]) {
        let groups = groups(list);
        let Some(((winner, votes), others)) = groups.split_first() else { return };
        let mut others: Vec<usize> = others.iter().flat_map(|(_, positions)| positions).copied().collect();
        self.random.shuffle(&mut others);
        others.truncate((list.len() / 2 + 1).saturating_sub(votes.len()));
        others.into_iter().for_each(|position| assign(&mut list[position], winner));
    }

    /// `usual` and `unusual` are the least and the most times that a value appears, and that one of the `exceptions` does.
    pub(super) fn set_frequencies(
        &mut self,
        items: &Path,
        list: &mut Vec<Draft>,
        usual: [usize; 2],
        exceptions: usize,
        unusual: [usize; 2],
    ) {
        let fitted = |count: usize, [least, most]: [usize; 2]| count.min(most).max(least).max(1);
        let mut groups = groups(list);
        groups.sort_by_key(|(_, positions)| positions.len().abs_diff(fitted(positions.len(), unusual)));
        let (mut fresh, mut groups) = (self.fresh(items, list.iter()), groups.into_iter());
        let (mut room, mut vacant, mut newcomers) = (list.len(), Vec::new(), Vec::new());
        for rank in 0.. {
            let times = if rank < exceptions { unusual } else { usual };
            let reserved = exceptions.saturating_sub(rank + 1).saturating_mul(unusual[0]);
            if room.saturating_sub(reserved) < times[0].max(1) {
                break;
            }
            let (value, mut positions) = match groups.next() {
                Some(group) => group,
                None => {
                    let mut value = bare(&list[rank % list.len()]);
                    if !self.renew(&mut value, &mut fresh) {
                        break;
                    }
                    (value, Vec::new())
                }
            };
            let count = fitted(positions.len(), times).min(room - reserved);
            self.random.shuffle(&mut positions);
            newcomers.extend(std::iter::repeat_n(value, count.saturating_sub(positions.len())));
            vacant.extend(positions.into_iter().skip(count));
            room -= count;
        }
        vacant.extend(groups.flat_map(|(_, positions)| positions));
        self.random.shuffle(&mut vacant);
        vacant.iter().zip(&newcomers).for_each(|(&position, value)| assign(&mut list[position], value));
        let mut is_kept = vec![true; list.len()];
        vacant.iter().skip(newcomers.len()).for_each(|&position| is_kept[position] = false);
        let mut is_kept = is_kept.into_iter();
        list.retain(|_| is_kept.next() == Some(true));
    }
}
