//! Undo moves from the target: there is never a choice, so the only path is the shortest.
//!
//! A move leaves the coordinate that it changed as the larger one. If that is at least twice the other it was doubled,
//! and otherwise the other was added to it. Equal coordinates come from a point on an axis, and the start says which.

use std::cmp::Ordering;

/// The fewest moves from (`sx`, `sy`) to (`tx`, `ty`), or -1, in O(log max(`tx`, `ty`)) time and O(1) space.
///
/// No coordinate may be negative.
///
/// ```
/// use judge_solutions::grid_target::reverse_reduction::min_moves;
///
/// assert_eq!(min_moves(0, 1, 2, 3), 3);
/// assert_eq!(min_moves(1, 1, 2, 2), -1);
/// ```
pub fn min_moves(sx: i32, sy: i32, tx: i32, ty: i32) -> i32 {
    let (start, target) = ((sx as u64, sy as u64), (tx as u64, ty as u64));
    walk_back(start, target).position(|point| point == start).map_or(-1, |moves| moves as i32)
}

/// The target and then every point before it, latest first. They include `start` if it leads to the target.
pub(crate) fn walk_back(start: (u64, u64), target: (u64, u64)) -> impl Iterator<Item = (u64, u64)> {
    std::iter::successors(Some(target), move |&(x, y)| match x.cmp(&y) {
        Ordering::Greater => Some((undo(x, y)?, y)),
        Ordering::Less => Some((x, undo(y, x)?)),
        Ordering::Equal if x == 0 => None,
        Ordering::Equal if start.0 == 0 => Some((0, y)),
        Ordering::Equal => Some((x, 0)),
    })
}

/// What the larger coordinate was before the last move; none if it must have been doubled but is odd.
fn undo(larger: u64, smaller: u64) -> Option<u64> {
    if larger / 2 < smaller { Some(larger - smaller) } else { (larger & 1 == 0).then_some(larger / 2) }
}
