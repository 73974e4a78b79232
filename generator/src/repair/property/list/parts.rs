//! One list as a part of another, which stays as it is.

use std::collections::BTreeMap;

use judge_cases::constraint::ListProperty;

use super::items_of;
use crate::chance::Chance;
use crate::draft::Draft;
use crate::model::flat::Path;
use crate::repair::fresh::{assign, bare};
use crate::repair::{Mending, Repair};

impl Repair<'_> {
    pub(super) fn make_part(&mut self, kind: &ListProperty, part: &Path, whole: &Path, drafts: &mut [Draft]) {
        let whole: Vec<Draft> = self.translated(&items_of(whole), part, drafts).iter().map(bare).collect();
        for part in drafts[part.argument].select(&part.indices).into_iter().filter_map(Draft::list_mut) {
            part.truncate(whole.len());
            let own: Vec<Draft> = part.iter().map(bare).collect();
            let positions = match kind {
                ListProperty::Subset => self.subset(&own, &whole),
                ListProperty::Subsequence => self.subsequence(&own, &whole),
                _ => self.substring(&own, &whole),
            };
            part.iter_mut().zip(positions).for_each(|(item, position)| assign(item, &whole[position]));
        }
    }

    /// Like the next two, gives the position in `whole` from which each item of `part` is taken.
    fn subset(&mut self, part: &[Draft], whole: &[Draft]) -> Vec<usize> {
        let mut unused: BTreeMap<&Draft, Vec<usize>> = BTreeMap::new();
        whole.iter().enumerate().for_each(|(position, item)| unused.entry(item).or_default().push(position));
        let found: Vec<Option<usize>> = part.iter().map(|item| unused.get_mut(item)?.pop()).collect();
        let mut unused: Vec<usize> = unused.into_values().flatten().collect();
        self.random.shuffle(&mut unused);
        found.into_iter().filter_map(|position| position.or_else(|| unused.pop())).collect()
    }

    /// The items stay for as long as they are found with room for the rest.
    fn subsequence(&mut self, part: &[Draft], whole: &[Draft]) -> Vec<usize> {
        let mut rest = 0..whole.len();
        let mut find = |(done, item): (usize, &Draft)| {
            rest.find(|&position| whole[position] == *item)
                .filter(|position| whole.len() - position >= part.len() - done)
        };
        let mut positions: Vec<usize> = part.iter().enumerate().map_while(&mut find).collect();
        let mut later = Vec::from_iter(positions.last().map_or(0, |last| last + 1)..whole.len());
        self.random.shuffle(&mut later);
        positions.extend(later.into_iter().take(part.len() - positions.len()));
        positions.sort_unstable();
        positions
    }

    fn substring(&mut self, part: &[Draft], whole: &[Draft]) -> Vec<usize> {
        let starts = whole.len() - part.len() + 1;
        let start = match self.mending {
            Mending::Nearest => (0..starts).find(|&start| whole.get(start) == part.first()).unwrap_or(0),
            Mending::Scattered => self.random.below(starts),
        };
        (start..start + part.len()).collect()
    }
}
