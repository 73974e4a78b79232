//! Which starts have a knight's tour. Colour and the shape of narrow boards rule some out; all the others have one.

use std::fmt;

/// Why there is no tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoTour {
    /// A side is zero or negative.
    EmptyBoard,
    /// The start is not on the board.
    StartOffBoard,
    /// A side is 1 or 2, so some squares cannot be reached at all.
    TooNarrow,
    /// The board is 3×3, 3×5, 3×6 or 4×4, which have no tour from any square.
    BoardTooSmall,
    /// Both sides are odd, and the start is not the colour of the corners.
    MinorityColour,
    /// A side is 4, and the start is on one of the two inner lines.
    InnerLine,
    /// The start is the centre of 3×7, or the third square from either end of the middle line of 3×8.
    ExceptionalStart,
}

impl fmt::Display for NoTour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            NoTour::EmptyBoard => "each side must be at least 1",
            NoTour::StartOffBoard => "the start is off the board",
            NoTour::TooNarrow => "a knight cannot reach every square when a side is 1 or 2",
            NoTour::BoardTooSmall => "3×3, 3×5, 3×6 and 4×4 boards have no tour from any square",
            NoTour::MinorityColour => "when both sides are odd, a tour must start where r + c is even",
            NoTour::InnerLine => "when a side is 4, a tour must start at one of the two ends of that side",
            NoTour::ExceptionalStart => "every path from this square of the middle line gets stuck",
        })
    }
}

impl std::error::Error for NoTour {}

/// Whether a tour of an `m`×`n` board starts at (`r`, `c`), in O(1). It takes any arguments and never panics.
///
/// # Errors
/// The reason why there is none.
///
/// ```
/// use judge_solutions::knights_tour::{NoTour, exists};
///
/// assert_eq!(exists(5, 5, 2, 2), Ok(()));
/// assert_eq!(exists(5, 5, 0, 1), Err(NoTour::MinorityColour));
/// ```
pub fn exists(m: i32, n: i32, r: i32, c: i32) -> Result<(), NoTour> {
    if m > n {
        return exists(n, m, c, r);
    }
    match (m, n, r, c) {
        (..=0, ..) => Err(NoTour::EmptyBoard),
        _ if !(0..m).contains(&r) || !(0..n).contains(&c) => Err(NoTour::StartOffBoard),
        (1, 1, ..) => Ok(()),
        (1 | 2, ..) => Err(NoTour::TooNarrow),
        (3, 3 | 5 | 6, ..) | (4, 4, ..) => Err(NoTour::BoardTooSmall),
        _ if m % 2 == 1 && n % 2 == 1 && r % 2 != c % 2 => Err(NoTour::MinorityColour),
        (4, _, 1 | 2, _) | (3, 4, _, 1 | 2) => Err(NoTour::InnerLine),
        (3, 7, 1, 3) | (3, 8, 1, 2 | 5) => Err(NoTour::ExceptionalStart),
        _ => Ok(()),
    }
}

/// [`exists`] as an input validator, in O(1). It never panics.
///
/// # Errors
/// A sentence that names the board, the start and the reason.
///
/// ```
/// assert!(judge_solutions::knights_tour::existence::validate(4, 4, 0, 0).is_err());
/// ```
pub fn validate(m: i32, n: i32, r: i32, c: i32) -> Result<(), String> {
    exists(m, n, r, c).map_err(|reason| format!("no tour of the {m}×{n} board starts at ({r}, {c}): {reason}"))
}
