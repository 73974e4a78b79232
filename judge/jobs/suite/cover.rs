//! Chooses the fewest cases that catch every wrong answer: a smallest hitting set.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use judge_cases::sorting::Arrange;

use crate::policy::COVER_STEPS;

/// The chosen cases.
pub struct Cover {
    pub cases: BTreeSet<usize>,
    /// Whether no smaller set exists.
    pub is_proved: bool,
}

/// A smallest set with a member of each of `catchers` that has any. Of cases that do the same, the first is chosen.
pub fn smallest(catchers: &[BTreeSet<usize>]) -> Cover {
    let mut caught: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (answer, cases) in catchers.iter().enumerate() {
        cases.iter().for_each(|&case| caught.entry(case).or_default().push(answer));
    }
    let mut kinds = BTreeSet::new();
    let useful: BTreeSet<usize> = caught.keys().copied().filter(|case| kinds.insert(&caught[case])).collect();
    let mut open: Vec<BTreeSet<usize>> = catchers.iter().map(|cases| cases & &useful).collect();
    open.retain(|cases| !cases.is_empty());
    open.arrange_by_key(BTreeSet::len);
    let mut search = Search { best: None, chosen: Vec::new(), steps: 0 };
    search.extend(&open.iter().collect::<Vec<_>>());
    Cover { cases: search.best.into_iter().flatten().collect(), is_proved: search.steps < COVER_STEPS }
}

struct Search {
    best: Option<Vec<usize>>,
    chosen: Vec<usize>,
    steps: u32,
}

impl Search {
    /// Branches on the answer that fewest cases catch, trying first the cases that catch most.
    fn extend(&mut self, open: &[&BTreeSet<usize>]) {
        let Some(hardest) = open.first() else {
            self.best = Some(self.chosen.clone());
            return;
        };
        let mut candidates: Vec<usize> = hardest.iter().copied().collect();
        candidates.arrange_by_key(|case| Reverse(open.iter().filter(|cases| cases.contains(case)).count()));
        for case in candidates {
            if self.steps >= COVER_STEPS || self.best.as_ref().is_some_and(|best| self.chosen.len() + 1 >= best.len()) {
                return;
            }
            self.steps += 1;
            self.chosen.push(case);
            self.extend(&open.iter().copied().filter(|cases| !cases.contains(&case)).collect::<Vec<_>>());
            self.chosen.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn it_matches_trying_every_subset() {
        let mut random = judge_generator::Random::seed_from_u64(0);
        for _ in 0..300 {
            let masks: Vec<u8> = (0..9).map(|_| random.random::<u8>() & random.random::<u8>()).collect();
            let cases_in = |mask: &u8| (0..8).filter(|case| mask >> case & 1 == 1).collect();
            let hits_all = |subset: &u8| masks.iter().all(|&mask| mask == 0 || mask & subset != 0);
            let cover = smallest(&masks.iter().map(cases_in).collect::<Vec<_>>());
            let fewest = (0..=u8::MAX).filter(hits_all).map(u8::count_ones).min();
            assert!(cover.is_proved && hits_all(&cover.cases.iter().map(|case| 1 << case).sum()));
            assert_eq!(Some(cover.cases.len() as u32), fewest, "{masks:?}");
        }
    }
}
