//! Hints.

use super::{Clue, Family, Guess};

pub(super) const FAMILY: Family = Family { hinted, noticed };

fn hinted(_clue: &Clue) -> Vec<Guess> {
    Vec::new()
}

fn noticed(_clue: &Clue) -> Vec<Guess> {
    Vec::new()
}
