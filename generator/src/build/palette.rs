//! The values that a list is filled from.

use crate::Random;
use crate::chance::{Chance, between};
use crate::solver::Interval;

/// A family of palettes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A handful of telling values, so that there are many ties.
    Few,
    /// Everything near zero.
    Small,
    /// A short stretch somewhere else: at an end, or at a constant.
    Window,
    /// The whole range.
    Wide,
    /// Ends, powers and constants among ordinary values.
    Telling,
    /// The least value, then the greatest.
    Ends,
    /// The greatest value, then the least.
    EndsReversed,
    /// The two simplest values.
    Pair,
}

impl Tone {
    pub fn any(random: &mut Random) -> Tone {
        use Tone::*;
        random.choose([
            Few,
            Few,
            Few,
            Few,
            Small,
            Small,
            Small,
            Small,
            Small,
            Small,
            Window,
            Window,
            Wide,
            Wide,
            Telling,
            Telling,
            Ends,
            EndsReversed,
            Pair,
            Pair,
        ])
    }
}

/// A source of atoms within one range.
pub struct Palette<'a> {
    /// In units of `grain`.
    pub range: Interval,
    /// What every atom is a multiple of; more than 1 for doubles that are round.
    pub grain: i64,
    /// The only values used, if there are any; the first is the commonest.
    values: Vec<i64>,
    constants: Option<&'a [i64]>,
}

impl<'a> Palette<'a> {
    /// `reach` is how far from zero ordinary values go.
    pub fn new(
        tone: Tone,
        range: Interval,
        grain: i64,
        reach: u64,
        constants: &'a [i64],
        random: &mut Random,
    ) -> Palette<'a> {
        let coarse = range.over(Interval::point(grain));
        let (range, grain) = if coarse.is_empty() { (range, 1) } else { (coarse, grain) };
        let plain = |range: Interval, values: &[i128]| Palette {
            range,
            grain,
            values: values.iter().map(|&value| range.nearest(value)).collect(),
            constants: None,
        };
        let simplest = i128::from(range.simplest());
        match tone {
            Tone::Few => {
                let mut values: Vec<i64> = Vec::new();
                for _ in 0..2 + random.scaled(3) {
                    values.push(random.telling(range, reach, constants, values.last().copied()));
                }
                Palette { values, ..plain(range, &[]) }
            }
            Tone::Small => {
                let positive = range.meet(Interval::at_least(random.choose([0, 1])));
                plain(if positive.is_empty() || random.one_in(2) { range } else { positive }.within(reach), &[])
            }
            Tone::Window => {
                let constant = random.pick(between(constants, range)).map_or(simplest, |&constant| constant.into());
                let anywhere = random.among(range).into();
                let centre = random.choose([range.low, range.high, range.high, constant, constant, anywhere]);
                let width = i128::from(random.scaled(reach) + 1);
                plain(range.meet(Interval::new(centre - width, centre + width)), &[])
            }
            Tone::Wide => plain(range, &[]),
            Tone::Telling => Palette { constants: Some(constants), ..plain(range, &[]) },
            Tone::Ends => plain(range, &[range.low, range.high]),
            Tone::EndsReversed => plain(range, &[range.high, range.low]),
            Tone::Pair => plain(range, &[simplest, if simplest < range.high { simplest + 1 } else { simplest - 1 }]),
        }
    }

    pub fn draw(&self, random: &mut Random) -> i64 {
        let value = match self.constants {
            Some(constants) => random.telling(self.range, 12, constants, None),
            None => random.pick(&self.values).copied().unwrap_or_else(|| random.among(self.range)),
        };
        value * self.grain
    }

    /// The palette's own value number `position`, or any if it has no list of values.
    pub fn nth(&self, position: usize, random: &mut Random) -> i64 {
        self.values.get(position).map_or_else(|| self.draw(random), |value| value * self.grain)
    }
}
