//! The fewest knight moves between two squares of an unbounded board.

pub mod bfs;
pub mod bidirectional_bfs;
pub mod closed_form;
pub mod greedy_then_bfs;
pub mod memoised_recursion;
#[doc(hidden)]
pub mod mistakes;

pub use closed_form::distance;

sources!(bfs, bidirectional_bfs, closed_form, greedy_then_bfs, memoised_recursion);

/// The squares of a shortest path from (0, 0) to (`x`, `y`), both included.
///
/// They are made on demand, each in O(1) time, so any target will do. It never panics.
///
/// ```
/// let squares: Vec<_> = judge_solutions::knight_moves::path(2, 2).collect();
/// assert_eq!(squares, [(0, 0), (2, 1), (4, 2), (3, 4), (2, 2)]);
/// ```
pub fn path(x: i64, y: i64) -> impl Iterator<Item = (i64, i64)> {
    crate::descent::descend((0, 0), move |(a, b)| Some(distance(x.checked_sub(a)?, y.checked_sub(b)?)))
}
