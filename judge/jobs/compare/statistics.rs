//! Medians with intervals that assume nothing about the noise.

use judge_cases::sorting::Arrange;

/// A median, and a range that holds the true one at least 19 times in 20 (given six or more values).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub median: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    pub fn of(values: &[f64]) -> Option<Estimate> {
        let mut sorted = values.to_vec();
        sorted.arrange_by(f64::total_cmp);
        let last = sorted.len().checked_sub(1)?;
        let outside = droppable(sorted.len());
        Some(Estimate {
            median: sorted[last / 2].midpoint(sorted[last.div_ceil(2)]),
            low: sorted[outside],
            high: sorted[last - outside],
        })
    }

    /// Of `a` over `b`, taken in pairs, so that a slow spell of the machine cancels out.
    pub fn of_ratio(a: &[f64], b: &[f64]) -> Option<Estimate> {
        Estimate::of(&a.iter().zip(b).map(|(a, b)| a / b).collect::<Vec<_>>())
    }

    /// Whether this ratio is below one or above it; none if it is not clear of one by the factor `margin`.
    pub fn is_below_one(&self, margin: f64) -> Option<bool> {
        (self.high * margin < 1.0 || self.low > margin).then_some(self.median < 1.0)
    }
}

/// How many of `count` values may lie outside the interval at each end, by the sign test.
fn droppable(count: usize) -> usize {
    let mut term = 0.5f64.powi(count as i32);
    let mut tail = term;
    let is_rare = |below: &usize| {
        term *= (count + 1 - below) as f64 / *below as f64;
        tail += term;
        tail <= 0.025
    };
    (1..count / 2).take_while(is_rare).count()
}

/// The size from which the leader at the last size leads, if the other clearly led at a smaller one.
pub fn crossover(ratios: &[(u64, Estimate)], margin: f64) -> Option<u64> {
    let leader = ratios.last()?.1.is_below_one(margin)?;
    let behind = ratios.iter().rposition(|(_, ratio)| ratio.is_below_one(margin) == Some(!leader))?;
    let [(small, before), (large, after)] = ratios[behind..]
        .windows(2)
        .map(|pair| [pair[0], pair[1]])
        .find(|[_, (_, ratio)]| (ratio.median < 1.0) == leader)?;
    let share = before.median.ln() / (before.median.ln() - after.median.ln());
    Some((small.max(1) as f64 * (large as f64 / small.max(1) as f64).powf(share)).round() as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_follow_the_sign_test() {
        assert_eq!([1, 6, 8, 9, 12, 20].map(droppable), [0, 0, 0, 1, 2, 5]);
        let values = [5.0, 1.0, 900.0, 3.0, 4.0, 2.0, 7.0, 6.0, 8.0];
        assert_eq!(Estimate::of(&values), Some(Estimate { median: 5.0, low: 2.0, high: 8.0 }));
        assert_eq!(Estimate::of(&[]), None);
    }

    #[test]
    fn a_difference_is_clear_only_beyond_the_margin() {
        let clear = |low, high| Estimate { median: f64::midpoint(low, high), low, high }.is_below_one(1.06);
        assert_eq!(
            [clear(0.5, 0.9), clear(0.5, 0.99), clear(1.01, 1.02), clear(1.1, 3.0)],
            [Some(true), None, None, Some(false)]
        );
    }

    #[test]
    fn lines_cross_where_the_ratio_passes_one() {
        let exactly = |ratio| Estimate { median: ratio, low: ratio, high: ratio };
        let ratios = [10, 100, 1000].map(|size| (size, exactly(size as f64 / 250.0)));
        assert_eq!(crossover(&ratios, 1.06), Some(250));
        assert_eq!(crossover(&ratios[..2], 1.06), None);
    }
}
