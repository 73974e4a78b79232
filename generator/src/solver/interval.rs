//! Closed ranges of integers, and arithmetic on them.

/// Every integer from `low` to `high`; empty if `low > high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

/// Stands for "no bound": beyond any argument, yet safe to add and negate.
pub const HUGE: i128 = 1 << 100;

impl Interval {
    pub const ALL: Interval = Interval { low: -HUGE, high: HUGE };

    #[inline]
    pub fn new(low: impl Into<i128>, high: impl Into<i128>) -> Interval {
        Interval { low: low.into(), high: high.into() }
    }

    pub fn point(value: impl Into<i128>) -> Interval {
        let value = value.into();
        Interval { low: value, high: value }
    }

    pub fn at_least(low: impl Into<i128>) -> Interval {
        Interval::new(low, HUGE)
    }

    pub fn at_most(high: impl Into<i128>) -> Interval {
        Interval::new(-HUGE, high)
    }

    /// The least interval that holds all of `values`.
    pub fn spanning(values: impl IntoIterator<Item = i128>) -> Interval {
        let widen = |span: Interval, value: i128| Interval::new(span.low.min(value), span.high.max(value));
        let span = values.into_iter().fold(Interval::new(i128::MAX, i128::MIN), widen);
        Interval::new(span.low.clamp(-HUGE, HUGE), span.high.clamp(-HUGE, HUGE))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn is_point(self) -> bool {
        self.low == self.high
    }

    pub fn count(self) -> u128 {
        (self.high - self.low + 1).max(0) as u128
    }

    pub fn contains(self, value: impl Into<i128>) -> bool {
        (self.low..=self.high).contains(&value.into())
    }

    #[inline]
    pub fn meet(self, other: Interval) -> Interval {
        Interval::new(self.low.max(other.low), self.high.min(other.high))
    }

    /// The member nearest to `value`.
    pub fn nearest(self, value: impl Into<i128>) -> i64 {
        value.into().min(self.high).max(self.low).clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    /// The member nearest to zero.
    pub fn simplest(self) -> i64 {
        self.nearest(0)
    }

    /// The members within `distance` of the simplest.
    pub fn within(self, distance: impl Into<i128>) -> Interval {
        let (centre, distance) = (i128::from(self.simplest()), distance.into());
        self.meet(Interval::new(centre - distance, centre + distance))
    }

    pub fn negated(self) -> Interval {
        Interval::new(-self.high, -self.low)
    }

    #[inline]
    pub fn abs(self) -> Interval {
        Interval::new(self.low.max(-self.high).max(0), self.high.max(-self.low))
    }

    pub fn plus(self, other: Interval) -> Interval {
        Interval::new((self.low + other.low).clamp(-HUGE, HUGE), (self.high + other.high).clamp(-HUGE, HUGE))
    }

    pub fn minus(self, other: Interval) -> Interval {
        self.plus(other.negated())
    }

    pub fn times(self, other: Interval) -> Interval {
        let products = |a: i128| [a.saturating_mul(other.low), a.saturating_mul(other.high)];
        Interval::spanning([self.low, self.high].into_iter().flat_map(products))
    }

    /// Holds every integer that gives a member of this interval when multiplied by a member of `factor`.
    pub fn over(self, factor: Interval) -> Interval {
        if factor.low <= 0 {
            return Interval::ALL;
        }
        let ceiling = |divisor: i128| -(-self.low).div_euclid(divisor);
        let low = if self.low <= -HUGE { -HUGE } else { ceiling(factor.low).min(ceiling(factor.high)) };
        let floor = |divisor: i128| self.high.div_euclid(divisor);
        Interval::new(low, if self.high >= HUGE { HUGE } else { floor(factor.low).max(floor(factor.high)) })
    }
}
