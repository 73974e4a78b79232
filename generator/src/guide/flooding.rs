//! Keys that make a standard hash table search thousands of slots for each.

use super::family::{Extent, Family};
use super::{Bench, Lead, Tactic};
use crate::draft::Draft;
use crate::repair::Mending;
use crate::solver::Interval;

/// The numbers of buckets that libstdc++ grows through. It hashes an integer to itself.
const BUCKET_COUNTS: [i128; 6] = [5087, 10_273, 20_753, 42_043, 85_229, 172_933];

pub struct Flooding {
    has_buckets: bool,
}

impl Flooding {
    pub fn new(code: &str) -> Flooding {
        Flooding { has_buckets: code.contains("unordered_") }
    }
}

impl Tactic for Flooding {
    fn round(&mut self, bench: &mut Bench<'_>) -> Option<()> {
        let (space, model) = (bench.space, &*bench.space.model);
        let typical = Family::typical(space)?.drafts(space, Extent::Power(1.0))?;
        let lists = model.arguments.iter().enumerate().filter(|(_, it)| it.kind.is_integer() && it.levels.len() == 1);
        for (position, argument) in lists {
            let (range, length) = (model.hull[argument.rest], typical[position].items().len());
            let keys = if self.has_buckets { one_bucket(range, length) } else { one_probe_sequence(range, length) };
            let Some(keys) = keys else { continue };
            let mut drafts = typical.clone();
            drafts[position] = Draft::from_iter(keys);
            space
                .repair(drafts, position, Mending::Nearest, bench.random)
                .into_iter()
                .for_each(|it| bench.propose(it, Lead::Flood));
        }
        None
    }
}

/// Multiples of the number of buckets that so many keys get, over and over.
fn one_bucket(range: Interval, length: usize) -> Option<Vec<i64>> {
    let multiples = |buckets: i128| range.meet(Interval::at_least(0)).over(Interval::point(buckets));
    let count = |buckets: i128| (multiples(buckets).count() as i128).min(buckets).min(length as i128 * 2 / 3);
    let buckets = BUCKET_COUNTS.into_iter().rfind(|&buckets| count(buckets) > buckets / 2)?;
    let keys = (0..count(buckets)).map(|position| ((multiples(buckets).low + position) * buckets) as i64);
    Some(keys.cycle().take(length).collect())
}

/// Keys that fill the slots where CPython's dictionary looks for the key 1, and then that key.
fn one_probe_sequence(range: Interval, length: usize) -> Option<Vec<i64>> {
    let fits = |slots: &usize| range.contains(1) && range.contains(*slots as i128 + 1) && slots / 2 <= length;
    let slots = (12..20).map(|digits| 1usize << digits).rfind(fits)?;
    let sequence = std::iter::successors(Some(6), |slot| Some((5 * slot + 1) % slots)).filter(|slot| *slot > 1);
    let keys = [slots + 1].into_iter().chain(sequence).take(slots / 3 + slots / 32);
    Some(keys.chain(std::iter::repeat(1)).take(length).map(|key| key as i64).collect())
}
