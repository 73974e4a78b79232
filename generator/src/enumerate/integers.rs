//! Walks the solutions of a system in order of rank, without storing any.

use crate::solver::{Condition, Interval, System};

/// How many dead ends may come between two solutions.
pub const MOST_STEPS: u32 = 2_000_000;

/// What the variables from one position on can add up to.
#[derive(Clone, Copy, Default)]
struct Tail {
    least: i128,
    most: i128,
    may_be_negative: usize,
}

/// The choice at one position, and what it and the later ones must share out.
#[derive(Clone, Copy, Default)]
struct Wheel {
    /// Counts through 0, 1, -1, 2, -2, ...
    step: i128,
    last_step: i128,
    /// Whether only one sign is left to take, so that every other step is skipped.
    has_one_sign: bool,
    sum: i128,
    negatives: usize,
}

/// For each sum of absolute values and each number of negatives, an odometer over the ways to share them out.
pub struct Odometer {
    bounds: Vec<Interval>,
    /// The conditions that can be decided once each variable is set.
    due: Vec<Vec<Condition>>,
    tails: Vec<Tail>,
    wheels: Vec<Wheel>,
    values: Vec<i64>,
    position: usize,
    pub finished: bool,
}

impl Odometer {
    /// `system` must have at least one variable.
    pub fn new(system: &System) -> Odometer {
        let count = system.bounds.len();
        let mut tails = vec![Tail::default(); count + 1];
        for (position, range) in system.bounds.iter().enumerate().rev() {
            let after = tails[position + 1];
            tails[position] = Tail {
                least: after.least + range.abs().low,
                most: after.most + range.abs().high,
                may_be_negative: after.may_be_negative + usize::from(range.low < 0),
            };
        }
        let mut due = vec![Vec::new(); count];
        for condition in &system.conditions {
            due[(0..count).rfind(|&variable| condition.mentions(variable)).unwrap_or(0)].push(condition.clone());
        }
        let (bounds, wheels, values) = (system.bounds.to_vec(), vec![Wheel::default(); count], vec![0; count]);
        let least = tails[0].least;
        let mut odometer = Odometer { bounds, due, tails, wheels, values, position: 0, finished: false };
        odometer.enter(0, least, 0);
        odometer
    }

    /// The next solution; none at the end, or once `steps_left` runs out.
    #[inline]
    pub fn advance(&mut self, steps_left: &mut u32) -> Option<&[i64]> {
        while !self.finished {
            *steps_left = steps_left.checked_sub(1)?;
            let position = self.position;
            let Wheel { step, last_step, has_one_sign, sum, negatives } = self.wheels[position];
            if step > last_step {
                self.leave();
                continue;
            }
            self.wheels[position].step += 1 + i128::from(has_one_sign && step > 0);
            let value = if step & 1 == 1 { (step + 1) >> 1 } else { -(step >> 1) };
            let left = negatives.wrapping_sub(usize::from(value < 0));
            if left > self.tails[position + 1].may_be_negative || !self.bounds[position].contains(value) {
                continue;
            }
            self.values[position] = value as i64;
            if !self.due[position].iter().all(|condition| condition.holds(&self.values)) {
                continue;
            }
            if position + 1 == self.values.len() {
                return Some(&self.values);
            }
            self.enter(position + 1, sum - value.abs(), left);
        }
        None
    }

    #[inline(always)]
    fn enter(&mut self, position: usize, sum: i128, negatives: usize) {
        let after = self.tails[position + 1];
        let size = self.bounds[position].abs().meet(Interval::new(sum - after.most, sum - after.least));
        let must_be_negative = negatives > after.may_be_negative;
        let has_one_sign = must_be_negative || negatives == 0 || self.bounds[position].low >= 0;
        let step = if must_be_negative { 2 * size.low.max(1) } else { (2 * size.low - 1).max(0) };
        self.wheels[position] = Wheel { step, last_step: 2 * size.high, has_one_sign, sum, negatives };
        self.position = position;
    }

    #[inline]
    fn leave(&mut self) {
        let (Wheel { sum, negatives, .. }, all) = (self.wheels[0], self.tails[0]);
        if self.position > 0 {
            self.position -= 1;
        } else if negatives < all.may_be_negative {
            self.enter(0, sum, negatives + 1);
        } else if sum < all.most {
            self.enter(0, sum + 1, 0);
        } else {
            self.finished = true;
        }
    }
}
