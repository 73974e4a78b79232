//! Two sequences with one polynomial hash.
//!
//! Their difference is a row of small digits whose weighted sum is a multiple of the modulus. Short rows are listed with
//! their sums, and lists are joined in pairs, keeping the joins whose sums nearly cancel, until one is zero.

use rustc_hash::FxHashMap;

use crate::Random;
use crate::chance::Chance;

/// The rows in a list. Each join then removes about eleven bits from the sums, and the last twice as many.
const KEPT: usize = 2048;
/// With so many short rows a 64-bit modulus is within reach.
const MOST_PARTS: usize = 64;
const NEIGHBOURS: usize = 3;
/// There are 183 million sorted words of so many letters.
const SORTED_LENGTH: usize = 10;

/// `h = h * base + item`, modulo `modulus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Polynomial {
    pub base: u128,
    pub modulus: u128,
}

/// The magnitude of a sum, and digits that give it.
type Row = (u128, Vec<i8>);

impl Polynomial {
    /// Two sequences of numbers from 0 to `greatest` that collide. If `are_mirrored`, each is the other reversed.
    pub fn twins(self, greatest: i8, are_mirrored: bool, random: &mut Random) -> Option<[Vec<i64>; 2]> {
        let choices = 2 * greatest as usize + 1;
        let width = (1..).find(|&width| choices.pow(width) > KEPT)? as usize;
        let fewest = 1 << (self.modulus.ilog2() / KEPT.ilog2()).saturating_sub(1);
        let lengths =
            std::iter::successors(Some(fewest), |parts| Some(2 * parts)).take_while(|parts| *parts <= MOST_PARTS);
        let digits = lengths.take(3).find_map(|parts| {
            let weights = self.weights(parts * width, are_mirrored);
            let mut lists: Vec<Vec<Row>> = weights.chunks(width).map(|it| self.rows(it, greatest, random)).collect();
            while lists.len() > 1 {
                lists = lists.chunks(2).map(|pair| joined(&pair[0], &pair[1])).collect();
            }
            lists.pop()?.into_iter().find(|(sum, _)| *sum == 0).map(|(_, digits)| digits)
        })?;
        let [first, second] = [1, -1].map(|sign| Vec::from_iter(digits.iter().map(|&it| i64::from(sign * it).max(0))));
        let mirrored = |a: &[i64], b: &[i64]| a.iter().chain(b.iter().rev()).copied().collect();
        let twins = if are_mirrored { [mirrored(&first, &second), mirrored(&second, &first)] } else { [first, second] };
        (self.hash(&twins[0]) == self.hash(&twins[1])).then_some(twins)
    }

    /// Two that are both in ascending order. They are drawn until two collide, so the modulus must be of about 32 bits or fewer.
    pub fn sorted_twins(self, greatest: i8, random: &mut Random) -> Option<[Vec<i64>; 2]> {
        let mut seen = FxHashMap::default();
        (0..4 * self.modulus.isqrt()).find_map(|_| {
            let mut items = [0; SORTED_LENGTH].map(|_| random.below(greatest as usize + 1) as i64);
            items.sort_unstable();
            let earlier = seen.insert(self.hash(&items), items).filter(|earlier| *earlier != items)?;
            Some([earlier.to_vec(), items.to_vec()])
        })
    }

    fn hash(self, items: &[i64]) -> u128 {
        items.iter().fold(0, |hash, &item| (hash * self.base + item as u128) % self.modulus)
    }

    /// They are scrambled by one factor, since the low powers of a small base are far from evenly spread.
    fn weights(self, count: usize, are_mirrored: bool) -> Vec<u128> {
        let Polynomial { base, modulus } = self;
        let powers = std::iter::successors(Some(0x9e37_79b9_7f4a_7c55 % modulus), |power| Some(power * base % modulus));
        let powers: Vec<u128> = powers.take(2 * count).collect();
        let weight = |at: usize| match are_mirrored {
            true => (powers[2 * count - 1 - at] + modulus - powers[at]) % modulus,
            false => powers[count - 1 - at],
        };
        (0..count).map(weight).collect()
    }

    fn rows(self, weights: &[u128], greatest: i8, random: &mut Random) -> Vec<Row> {
        let modulus = self.modulus as i128;
        let row = |_| {
            let digits =
                Vec::from_iter(weights.iter().map(|_| random.below(2 * greatest as usize + 1) as i8 - greatest));
            let sum =
                weights.iter().zip(&digits).map(|(&weight, &digit)| weight as i128 * i128::from(digit)).sum::<i128>();
            let sum = (sum + modulus / 2).rem_euclid(modulus) - modulus / 2;
            (
                sum.unsigned_abs(),
                digits.into_iter().map(|digit| if sum < 0 { -digit } else { digit }).collect::<Vec<_>>(),
            )
        };
        let mut rows: Vec<Row> =
            (0..2 * KEPT).map(row).filter(|(_, digits)| digits.iter().any(|it| *it != 0)).collect();
        rows.sort_unstable_by_key(|(sum, _)| *sum);
        rows.dedup_by_key(|(sum, _)| *sum);
        rows
    }
}

/// The rows that are one of `first` less one of `second` and have the least sums, in order.
fn joined(first: &[Row], second: &[Row]) -> Vec<Row> {
    let mut pairs = Vec::new();
    for (a, (sum, _)) in first.iter().enumerate() {
        let nearest = second.partition_point(|(other, _)| other < sum);
        let near = nearest.saturating_sub(NEIGHBOURS)..second.len().min(nearest + NEIGHBOURS);
        pairs.extend(near.map(|b| (sum.abs_diff(second[b].0), a, b)));
    }
    pairs.sort_unstable();
    pairs.dedup_by_key(|(sum, ..)| *sum);
    let row = |(sum, a, b): (u128, usize, usize)| {
        let sign = if first[a].0 < second[b].0 { -1 } else { 1 };
        (sum, first[a].1.iter().map(|it| sign * it).chain(second[b].1.iter().map(|it| -sign * it)).collect())
    };
    pairs.into_iter().take(KEPT).map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::stream;

    #[test]
    fn usual_hashes_have_short_collisions() {
        let hashes = [
            (26, 1_000_000_007, 25, 16),
            (31, 1 << 32, 25, 16),
            (131, (1 << 61) - 1, 25, 128),
            (31, 998_244_353, 1, 56),
        ];
        for (base, modulus, greatest, longest) in hashes {
            let value = |items: &[i64]| items.iter().fold(0u128, |hash, &it| (hash * base + it as u128 + 97) % modulus);
            for are_mirrored in [false, true] {
                let [a, b] = Polynomial { base, modulus }.twins(greatest, are_mirrored, &mut stream(0, 0)).unwrap();
                assert!(
                    a != b && value(&a) == value(&b) && a.len() <= longest << u8::from(are_mirrored),
                    "{a:?} {b:?}"
                );
                assert!(a.iter().chain(&b).all(|it| (0..=greatest.into()).contains(it)));
                assert_eq!(a.iter().eq(b.iter().rev()), are_mirrored);
            }
        }
    }
}
