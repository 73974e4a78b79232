//! Inputs in order, smallest first.

mod integers;

use integers::{Odometer, PATIENCE};
use judge_cases::Input;

use crate::Space;

/// How many times more candidates than valid inputs are worth trying, to count the valid ones.
const CANDIDATES_PER_INPUT: u64 = 4;
/// A rejected input costs about as much as this many dead ends.
const REJECTION: u32 = 20;

/// Valid inputs in ascending [`rank`](crate::rank), without repeats.
pub struct Enumeration {
    space: Space,
    odometer: Option<Odometer>,
    complete: bool,
}

impl Space {
    /// The valid inputs, smallest first.
    pub fn enumerate(&self) -> Enumeration {
        let system = &self.model.system;
        let odometer = (!system.bounds.is_empty()).then(|| Odometer::new(system));
        Enumeration { space: self.clone(), odometer, complete: false }
    }

    /// The number of valid inputs, if it is at most `most` and can be found quickly.
    pub fn count(&self, most: u64) -> Option<u64> {
        if self.model.guessed || self.model.system.bounds.is_empty() {
            return None;
        }
        if self.model.exact && self.validator.is_none() {
            return self.model.system.count(most);
        }
        self.model.system.count(most.saturating_mul(CANDIDATES_PER_INPUT).max(10_000))?;
        let mut inputs = self.enumerate();
        let count = inputs.by_ref().count() as u64;
        (inputs.is_complete() && count <= most).then_some(count)
    }
}

impl Enumeration {
    /// Whether it has ended, having yielded every valid input.
    pub fn is_complete(&self) -> bool {
        self.complete
    }
}

impl Iterator for Enumeration {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        let odometer = self.odometer.as_mut()?;
        let mut patience = PATIENCE;
        while let Some(solution) = odometer.advance(&mut patience) {
            if let Some(input) = self.space.integers(solution) {
                return Some(input);
            }
            patience = patience.saturating_sub(REJECTION);
        }
        self.complete = odometer.finished && !self.space.model.guessed;
        self.odometer = None;
        None
    }
}
