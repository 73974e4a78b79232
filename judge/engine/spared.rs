//! The inputs that a slow answer is let off, where it is to be measured as far as it reaches.

use std::sync::{Mutex, PoisonError};

use judge_cases::Input;

use super::Candidate;
use super::oracle::{Effort, Reach};

#[derive(Default)]
pub struct Spared {
    reach: Reach,
    smallest: Mutex<Option<Candidate>>,
}

impl Spared {
    /// Whether `candidate` gets only a short time. Even a brute force must finish the examples and the tiniest inputs.
    pub(super) fn applies_to(candidate: &Candidate) -> bool {
        !candidate.is_written() && !Effort::of(&candidate.input).is_trivial()
    }

    pub(super) fn covers(&self, candidate: &Candidate) -> bool {
        self.reach.covers(&candidate.input) || !Spared::applies_to(candidate)
    }

    /// Notes that the answer did not finish `candidate` in that time.
    pub(super) fn add(&self, candidate: &Candidate) {
        self.reach.give_up_at(Effort::of(&candidate.input));
        let mut smallest = self.smallest.lock().unwrap_or_else(PoisonError::into_inner);
        if smallest.as_ref().is_none_or(|known| candidate.elements < known.elements) {
            *smallest = Some(candidate.clone());
        }
    }

    pub fn smallest(&self) -> Option<Input> {
        self.smallest.lock().unwrap_or_else(PoisonError::into_inner).as_ref().map(|candidate| candidate.input.clone())
    }
}
