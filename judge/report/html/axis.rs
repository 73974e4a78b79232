//! Scales with round ticks. A place on one is a share of its length, from 0 to 1.

use std::ops::RangeInclusive;

use crate::report::map::width;
use crate::report::units;

/// The most gaps between the ticks of a scale.
const MOST_GAPS: i32 = 7;
/// The room that a character of a label takes, at the size that it has on a narrow screen.
pub const CHARACTER: f64 = 8.5;

pub struct Axis {
    pub title: String,
    pub length: f64,
    /// Places, with their labels.
    pub ticks: Vec<(f64, String)>,
}

/// Round numbers that grow geometrically.
#[derive(Clone, Copy)]
pub enum Series {
    /// 1, 2, 5, 10, 20…
    Decimal,
    /// 1, 2, 4, 8, 16…
    Binary,
}

impl Series {
    fn nth(self, n: i32) -> f64 {
        match self {
            Series::Decimal => [1.0, 2.0, 5.0][n.rem_euclid(3) as usize] * 10f64.powi(n.div_euclid(3)),
            Series::Binary => 2f64.powi(n),
        }
    }

    /// The steps through the series that keep its numbers round.
    fn strides(self) -> [i32; 5] {
        match self {
            Series::Decimal => [1, 3, 6, 9, 18],
            Series::Binary => [1, 2, 3, 5, 10],
        }
    }
}

/// A logarithmic scale that begins and ends on a tick.
pub struct Logarithmic(Vec<f64>);

impl Logarithmic {
    /// The finest that holds all of `values`, which are positive; none if there are none.
    pub fn over(values: impl Iterator<Item = f64> + Clone, series: Series) -> Option<Logarithmic> {
        let (least, most) = (values.clone().reduce(f64::min)?, values.reduce(f64::max)?);
        let first = (-64..64).rfind(|&n| series.nth(n) <= least)?;
        let last = (first + 1..=64).find(|&n| series.nth(n) >= most)?;
        series.strides().into_iter().find_map(|stride| {
            let (first, last) = (first.div_euclid(stride), (last + stride - 1).div_euclid(stride));
            (last - first <= MOST_GAPS).then(|| Logarithmic((first..=last).map(|n| series.nth(n * stride)).collect()))
        })
    }

    pub fn place(&self, value: f64) -> f64 {
        let (first, last) = (self.0[0], self.0[self.0.len() - 1]);
        (value / first).log(last / first)
    }

    pub fn axis(&self, title: String, length: f64, label: impl Fn(f64) -> String) -> Axis {
        Axis { title, length, ticks: self.0.iter().map(|&tick| (self.place(tick), label(tick))).collect() }
    }
}

/// A linear scale on which each integer has an equal band.
pub struct Bands {
    pub range: RangeInclusive<i64>,
    pub is_reversed: bool,
}

impl Bands {
    /// The middle of the band of `value`.
    pub fn place(&self, value: i64) -> f64 {
        let place = (value.abs_diff(*self.range.start()) as f64 + 0.5) / width(&self.range) as f64;
        if self.is_reversed { 1.0 - place } else { place }
    }

    /// With as many round ticks as there is room for.
    pub fn axis(&self, title: &str, length: f64) -> Axis {
        let (first, last) = (i128::from(*self.range.start()), i128::from(*self.range.end()));
        let ticks = (0..64).map(|n| Series::Decimal.nth(n) as i128).find_map(|step| {
            let multiples = (first + step - 1).div_euclid(step)..=last.div_euclid(step);
            let ticks = multiples.map(|multiple| (multiple * step) as i64).take(12);
            let ticks: Vec<_> = ticks.map(|tick| (self.place(tick), compact(tick, step))).collect();
            let widest = ticks.iter().map(|(_, label)| label.chars().count()).max().unwrap_or(0);
            let gap = length * step as f64 / width(&self.range) as f64;
            (ticks.len() < 12 && gap >= (widest + 2) as f64 * CHARACTER).then_some(ticks)
        });
        Axis { title: title.to_owned(), length, ticks: ticks.unwrap_or_default() }
    }
}

/// `−500M` for `number`, where it and its neighbours are multiples of `step`.
pub fn compact(number: i64, step: i128) -> String {
    let units = [(1_000_000_000_000, "T"), (1_000_000_000, "G"), (1_000_000, "M"), (1000, "k")];
    let unit = units.into_iter().find(|(unit, _)| number != 0 && step % i128::from(*unit) == 0);
    let (unit, suffix): (u64, &str) = unit.unwrap_or((1, ""));
    format!("{}{}{suffix}", if number < 0 { "−" } else { "" }, units::count(number.unsigned_abs() / unit))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: Axis) -> String {
        axis.ticks.into_iter().map(|(_, label)| label).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn logarithmic_ticks_are_round_and_few() {
        let over = |values: [f64; 2], series| Logarithmic::over(values.into_iter(), series).unwrap();
        let times = |values| labels(over(values, Series::Decimal).axis(String::new(), 1.0, units::seconds));
        assert_eq!(times([3e-6, 4e-5]), "2 µs|5 µs|10 µs|20 µs|50 µs");
        assert_eq!(times([4e-9, 0.3]), "0.1 ns|10 ns|1 µs|100 µs|10 ms|1 s");
        assert_eq!(over([8.0, 8.0], Series::Binary).0, [8.0, 16.0]);
        assert!((over([1.0, 1e4], Series::Decimal).place(10.0) - 0.25).abs() < 1e-9);
    }

    #[test]
    fn linear_ticks_leave_room_for_their_labels() {
        let ticks = |range| labels(Bands { range, is_reversed: false }.axis("x", 300.0));
        assert_eq!(ticks(0..=4), "0|1|2|3|4");
        assert_eq!(ticks(-1_000_000_000..=1_000_000_000), "−1G|0|1G");
        assert_eq!(ticks(16_777_205..=16_777_229), "16,777,210|16,777,220");
    }
}
