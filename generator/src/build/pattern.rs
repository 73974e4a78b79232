//! The arrangements of values in a list that programs most often get wrong.

use super::palette::Palette;
use crate::Random;
use crate::chance::Chance;
use crate::draft::Draft;

const LONG: u64 = 500;

/// An arrangement of values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Random,
    Constant,
    Ascending,
    Descending,
    /// Up and then down, or the reverse.
    Mountain,
    /// Stretches of equal values.
    Runs,
    /// A short block, repeated.
    Periodic,
    /// The first two values in turn.
    Alternating,
    /// One value, with others scattered over it.
    Sparse,
    /// One value, with another in one to three places.
    Outliers,
    /// Two to five long stretches of equal values.
    Plateaus,
    /// One value, with another at the end.
    LastDiffers,
    Palindrome,
    /// Equal values paired up like brackets.
    Nested,
    /// Groups that have the same sum.
    EqualGroups,
    /// Equal steps, perhaps shuffled.
    Progression,
    /// 0, 1, 2 and so on, as far as the range allows.
    Counting,
    /// Small steps up and down.
    Walk,
    /// The Thue–Morse sequence, whose halves collide under polynomial hashes modulo a power of two.
    ThueMorse,
}

impl Pattern {
    /// Any pattern that suits a list of `length` items. The longer it is, the less a random one differs from the next.
    pub fn any(length: u64, random: &mut Random) -> Pattern {
        use Pattern::*;
        if length > LONG && random.one_in(3) {
            return random.choose([Outliers, Outliers, Plateaus, Plateaus, Plateaus, Progression, Counting, ThueMorse]);
        }
        if random.below(5) < if length > LONG { 1 } else { 2 } {
            return Random;
        }
        random.choose([
            Constant,
            Ascending,
            Ascending,
            Descending,
            Mountain,
            Runs,
            Runs,
            Runs,
            Periodic,
            Periodic,
            Alternating,
            Sparse,
            Outliers,
            Plateaus,
            LastDiffers,
            Palindrome,
            Nested,
            EqualGroups,
            Progression,
            Progression,
            Walk,
            ThueMorse,
        ])
    }

    pub fn fill(self, length: usize, palette: &Palette, random: &mut Random) -> Vec<i64> {
        let pair = [palette.nth(0, random), palette.nth(1, random)];
        let mut drawn = |length: usize| (0..length).map(|_| palette.draw(random)).collect::<Vec<i64>>();
        match self {
            Pattern::Random => drawn(length),
            Pattern::Constant => vec![pair[0]; length],
            Pattern::Ascending => sorted(drawn(length)),
            Pattern::Descending => sorted(drawn(length)).into_iter().rev().collect(),
            Pattern::Mountain => mountain(sorted(drawn(length)), random),
            Pattern::Runs => runs(length, palette, random),
            Pattern::Periodic => {
                let block = Pattern::Random.fill(1 + random.length(length / 2), palette, random);
                block.into_iter().cycle().take(length).collect()
            }
            Pattern::Alternating => (0..length).map(|position| pair[position % 2]).collect(),
            Pattern::Plateaus => plateaus(length, pair, palette, random),
            Pattern::Sparse | Pattern::Outliers => {
                let mut values = vec![pair[0]; length];
                let others = if self == Pattern::Sparse { random.length(length / 2) } else { 1 + random.below(3) };
                for other in 0..others.min(length) {
                    values[random.below(length)] =
                        if other == 0 || self == Pattern::Outliers { pair[1] } else { palette.draw(random) };
                }
                values
            }
            Pattern::LastDiffers => (1..=length).map(|count| pair[usize::from(count == length)]).collect(),
            Pattern::Palindrome => {
                let half = drawn(length.div_ceil(2));
                half.iter().chain(half[..length / 2].iter().rev()).copied().collect()
            }
            Pattern::Nested => nested(length, |random| [palette.draw(random); 2], random),
            Pattern::EqualGroups => equal_groups(drawn(length), random),
            Pattern::Progression => progression(length, palette, random),
            Pattern::Counting => {
                let first = i128::from(palette.range.simplest());
                (0..length).map(|position| palette.range.nearest(first + position as i128) * palette.grain).collect()
            }
            Pattern::Walk => {
                let (mut value, stride) = (pair[0] / palette.grain, random.length(4));
                let step = |_| {
                    value = palette
                        .range
                        .nearest(i128::from(value) + random.below(2 * stride + 1) as i128 - stride as i128);
                    value * palette.grain
                };
                (0..length).map(step).collect()
            }
            Pattern::ThueMorse => (0..length).map(|position| pair[position.count_ones() as usize % 2]).collect(),
        }
    }
}

fn sorted(mut values: Vec<i64>) -> Vec<i64> {
    values.sort_unstable();
    values
}

fn mountain(mut values: Vec<i64>, random: &mut Random) -> Vec<i64> {
    if random.one_in(2) {
        values.reverse();
    }
    let (rise, fall): (Vec<i64>, Vec<i64>) = values.into_iter().partition(|_| random.one_in(2));
    rise.into_iter().chain(fall.into_iter().rev()).collect()
}

fn runs(length: usize, palette: &Palette, random: &mut Random) -> Vec<i64> {
    let longest = if random.one_in(2) { length } else { 1 + random.length(length) };
    let mut values = Vec::with_capacity(length);
    while values.len() < length {
        let run = if random.one_in(2) { 1 + random.below(longest) } else { random.length(longest) };
        values.resize(length.min(values.len() + run), palette.draw(random));
    }
    values
}

fn plateaus(length: usize, pair: [i64; 2], palette: &Palette, random: &mut Random) -> Vec<i64> {
    let cuts = (0..1 + random.below(4)).map(|_| random.below(length) as i64);
    let mut values = Vec::with_capacity(length);
    for (turn, end) in sorted(cuts.chain([length as i64]).collect()).into_iter().enumerate() {
        values.resize(end as usize, if turn > 1 && random.one_in(2) { palette.draw(random) } else { pair[turn % 2] });
    }
    values
}

/// Well-nested pairs, each an opening and a closing value from `pair`. An odd length leaves one open.
pub fn nested(length: usize, mut pair: impl FnMut(&mut Random) -> [i64; 2], random: &mut Random) -> Vec<i64> {
    let (mut values, mut open) = (Vec::with_capacity(length), Vec::new());
    let closing = random.choose([1, 2, 2, 2, 3, 50]);
    while values.len() < length {
        let must_close = open.len() >= length - values.len();
        values.push(open.pop_if(|_| must_close || random.one_in(closing)).unwrap_or_else(|| {
            let [opening, closing] = pair(random);
            open.push(closing);
            opening
        }));
    }
    values
}

fn progression(length: usize, palette: &Palette, random: &mut Random) -> Vec<i64> {
    let width = palette.range.count() as i128;
    let widest = (width / length.max(1) as i128) as usize;
    let step = match random.below(6) {
        0 => random.length(widest),
        1 => widest.max(1),
        _ => 1,
    } as i128;
    let start = if random.one_in(2) { palette.range.simplest() } else { random.among(palette.range) };
    let offset = (i128::from(start) - palette.range.low).min(width - 1 - step * (length as i128 - 1)).max(0);
    let term =
        |position: usize| (palette.range.low + (offset + step * position as i128) % width) as i64 * palette.grain;
    let mut values: Vec<i64> = (0..length).map(term).collect();
    match random.below(5) {
        3 => values.iter_mut().for_each(|value| *value = value.saturating_add(random.choose([-1, 0, 1]))),
        0 => random.shuffle(&mut values),
        1 => values.reverse(),
        2 => (0..random.length(4).min(length)).for_each(|_| values.swap(random.below(length), random.below(length))),
        _ => {}
    }
    values
}

/// If `items` start as the Thue–Morse sequence, makes them the complement of its longest block, which hashes alike.
pub fn complement(items: &mut Vec<Draft>) -> bool {
    let term = |position: usize| &items[position.count_ones() as usize % 2];
    let is_thue_morse =
        items.len() >= 16 && items[0] != items[1] && (0..16).all(|position| items[position] == *term(position));
    if is_thue_morse {
        *items = (0..1 << items.len().ilog2()).map(|position| term(2 * position + 1).clone()).collect();
    }
    is_thue_morse
}

/// Two to four groups of values with the same sum, shuffled.
fn equal_groups(mut values: Vec<i64>, random: &mut Random) -> Vec<i64> {
    let size = values.len().div_ceil(2 + random.below(3)).max(1);
    let sum = |group: &[i64]| group.iter().copied().fold(0, i64::saturating_add);
    let goal = values.chunks(size).map(sum).max().unwrap_or(0);
    for group in values.chunks_mut(size) {
        let mut lacking = goal.saturating_sub(sum(group));
        for (left, value) in (1..=group.len() as i64).rev().zip(group) {
            *value = value.saturating_add(lacking / left);
            lacking -= lacking / left;
        }
    }
    random.shuffle(&mut values);
    values
}
