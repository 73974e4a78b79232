//! Inputs in order, smallest first.

mod integers;
mod lists;
mod skeleton;

use integers::{MOST_STEPS, Odometer};
use judge_cases::Input;
use lists::Layers;

use crate::Space;

/// How many times more candidates than valid inputs are worth trying, to count the valid ones.
const CANDIDATES_PER_INPUT: u64 = 4;
/// A rejected input costs about as much as this many dead ends.
const REJECTION: u32 = 20;

/// Valid inputs in ascending [`rank`](crate::rank), without repeats.
///
/// Where lists make the domain too large to finish, it takes only the simplest inputs of each length, and ends after
/// about ten lengths.
pub struct Enumeration {
    space: Space,
    walk: Walk,
}

enum Walk {
    Integers(Odometer),
    Lists(Layers),
    Ended { complete: bool },
}

impl Space {
    /// The valid inputs, smallest first.
    pub fn enumerate(&self) -> Enumeration {
        let model = &self.model;
        let walk = if model.is_integers() {
            Walk::Integers(Odometer::new(&model.system))
        } else {
            Walk::Lists(Layers::new(model))
        };
        Enumeration { space: self.clone(), walk }
    }

    /// The number of valid inputs, if it is at most `most` and can be found quickly.
    pub fn count(&self, most: u64) -> Option<u64> {
        let model = &self.model;
        if model.guessed || self.has_batches() {
            return None;
        }
        if model.is_integers() && model.exact && self.validator.is_none() {
            return model.system.count(most);
        }
        let most_candidates = most.saturating_mul(CANDIDATES_PER_INPUT).max(10_000);
        if model.is_integers() {
            model.system.count(most_candidates)
        } else {
            lists::candidates(model, most_candidates)
        }?;
        let mut inputs = self.enumerate();
        let count = inputs.by_ref().count() as u64;
        (inputs.is_complete() && count <= most).then_some(count)
    }
}

impl Enumeration {
    /// Whether it has ended, having yielded every valid input.
    pub fn is_complete(&self) -> bool {
        matches!(self.walk, Walk::Ended { complete: true })
    }
}

impl Iterator for Enumeration {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        loop {
            let test = self.next_test()?;
            if let Some(input) = self.space.framed(test) {
                return Some(input);
            }
        }
    }
}

impl Enumeration {
    #[inline]
    fn next_test(&mut self) -> Option<Input> {
        let is_whole = match &mut self.walk {
            Walk::Integers(odometer) => {
                let mut steps_left = MOST_STEPS;
                while let Some(solution) = odometer.advance(&mut steps_left) {
                    if let Some(input) = self.space.integers(solution) {
                        return Some(input);
                    }
                    steps_left = steps_left.saturating_sub(REJECTION);
                }
                odometer.finished
            }
            Walk::Lists(layers) => match layers.next(&self.space) {
                None => layers.is_complete(),
                input => return input,
            },
            Walk::Ended { .. } => return None,
        };
        self.walk = Walk::Ended { complete: is_whole && !self.space.model.guessed && !self.space.has_batches() };
        None
    }
}
