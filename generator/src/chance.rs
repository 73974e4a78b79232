//! Random choices, made only from raw 64-bit words so that a seed means the same everywhere.

use std::ops::Range;

use rand::{Rng, SeedableRng};

use crate::Random;
use crate::solver::Interval;

/// The generator for one numbered draw of a seed.
pub fn stream(seed: u64, index: u64) -> Random {
    let base = Random::seed_from_u64(seed).next_u64();
    Random::seed_from_u64(base ^ index.wrapping_mul(0xd1b5_4a32_d192_ed03))
}

/// The choices that generation is made of.
pub trait Chance: Rng {
    /// One of `0..count`; 0 if there is none.
    fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.next_u64()) * count as u128) >> 64) as usize
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// Any member of `range`, which must lie within 64 bits.
    fn among(&mut self, range: Interval) -> i64 {
        let offset = (u128::from(self.next_u64()) * range.count().min(1 << 64)) >> 64;
        range.nearest(range.low + offset as i128)
    }

    /// One of `0..=most`, with every number of binary digits equally likely.
    fn scaled(&mut self, most: u64) -> u64 {
        let digits = self.below((u64::BITS - most.leading_zeros()) as usize + 1);
        let range = Interval::new((1i128 << digits) / 2, (1i128 << digits) - 1).meet(Interval::at_most(most));
        self.among(range) as u64
    }

    /// One of `1..=most`, as likely to have few digits as many; 1 if `most` is 0.
    fn length(&mut self, most: usize) -> usize {
        1 + self.scaled(most.saturating_sub(1) as u64) as usize
    }

    /// A stretch of `0..length`, often short, and empty only if that is.
    fn span(&mut self, length: usize) -> Range<usize> {
        let size = if self.one_in(2) { self.length(length) } else { 1 + self.below(length) }.min(length);
        let start = self.below(length - size + 1);
        start..start + size
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    fn choose<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.below(N)]
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A large power or square up to `most`, where logarithms, roots and shifts go wrong.
    fn landmark(&mut self, most: u64) -> i128 {
        let other = 3 + self.below(5) as u64;
        let base = self.choose([2, 2, 2, 10, other, other]);
        if self.one_in(4) {
            let root = most.isqrt();
            return i128::from(root - self.scaled(root / 2)).pow(2);
        }
        base.pow(most.ilog(base)).into()
    }

    /// A member of `range`, mostly within `reach` of its simplest, and often one that programs treat specially: an
    /// end, a power, one of the sorted `constants`, or a near match, double or half of `related`.
    fn telling(&mut self, range: Interval, reach: u64, constants: &[i64], related: Option<i64>) -> i64 {
        let near = range.within(reach);
        let nudge = i128::from(self.choose([0, 0, 0, 0, 1, -1, 1, -1, 2, -2]));
        let wished = match (self.below(24), related.map(i128::from)) {
            (0, _) => self.choose([range.low, range.high]) + nudge,
            (11, _) => {
                let inset = i128::from(self.scaled(1000));
                self.choose([range.low + inset, range.high - inset])
            }
            (1, _) => i128::from(range.simplest()) + nudge,
            (2 | 10, _) => {
                let power = self.landmark(near.abs().high.max(1) as u64);
                nudge + if range.contains(-power) && self.one_in(2) { -power } else { power }
            }
            (3 | 4, _) if let Some(constant) = self.pick(between(constants, range)) => (*constant).into(),
            (5..=8, Some(other)) => self.choose([other, other, other, -other, 2 * other, other / 2]) + nudge,
            (9, _) => {
                let reach = self.scaled(reach);
                return self.among(range.within(reach));
            }
            _ => return self.among(near),
        };
        if range.contains(wished) { wished as i64 } else { self.among(near) }
    }
}

impl Chance for Random {}

/// The part of `sorted` that lies in `range`.
pub fn between(sorted: &[i64], range: Interval) -> &[i64] {
    let from = &sorted[sorted.partition_point(|&n| i128::from(n) < range.low)..];
    &from[..from.partition_point(|&n| i128::from(n) <= range.high)]
}
