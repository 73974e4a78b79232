//! A knight's path that visits every square of a board once.

pub mod backtracking;
pub mod checker;
pub mod existence;
#[doc(hidden)]
pub mod mistakes;
pub mod spliced_blocks;
pub mod warnsdorff;

use std::fmt;

pub use checker::check;
pub use existence::{NoTour, exists};

sources!(backtracking, checker, existence, spliced_blocks, warnsdorff);

/// The step, from 0, at which a tour from (`r`, `c`) visits each square of an `m`×`n` board.
///
/// It takes O(m·n) time and space on every board, gives the same tour every time, and never panics.
///
/// # Errors
/// If there is no such tour, or the board has more than `i32::MAX` squares.
///
/// ```
/// use judge_solutions::knights_tour::{NoTour, TourError, check, tour};
///
/// assert_eq!(check(40, 50, 3, 4, &tour(40, 50, 3, 4)?), Ok(()));
/// assert_eq!(tour(4, 50, 1, 0), Err(TourError::NoTour(NoTour::InnerLine)));
/// # Ok::<(), TourError>(())
/// ```
pub fn tour(m: i32, n: i32, r: i32, c: i32) -> Result<Vec<Vec<i32>>, TourError> {
    exists(m, n, r, c).map_err(TourError::NoTour)?;
    m.checked_mul(n).ok_or(TourError::TooManySquares)?;
    Ok(spliced_blocks::tour_of_knight(m, n, r, c))
}

/// Why [`tour`] gives no tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TourError {
    /// There is none.
    NoTour(NoTour),
    /// There is one, but its steps do not fit in an `i32`.
    TooManySquares,
}

impl fmt::Display for TourError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TourError::NoTour(reason) => write!(f, "there is no tour: {reason}"),
            TourError::TooManySquares => write!(f, "the board has more than {} squares", i32::MAX),
        }
    }
}

impl std::error::Error for TourError {}
