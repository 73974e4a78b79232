//! Recursion on the last move, with a table of the answers found so far.
//!
//! In the first quadrant some shortest path ends with (2, 1) or (1, 2), and a square across an axis is as far away as
//! its mirror image. Undoing either move lowers x + y, except next to the origin, which the base cases cover.

/// The fewest knight moves from (0, 0) to (`x`, `y`), in O(|x| · |y|) time and space.
///
/// The recursion goes about |x| + |y| calls deep, which suits targets up to a few thousand squares away.
///
/// ```
/// assert_eq!(judge_solutions::knight_moves::memoised_recursion::min_knight_moves(2, 2), 4);
/// ```
pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    let (x, y) = (x.unsigned_abs() as usize, y.unsigned_abs() as usize);
    // Mirroring can raise a coordinate from 0 to 2.
    let mut known = vec![vec![None; y.max(2) + 1]; x.max(2) + 1];
    distance(x, y, &mut known)
}

fn distance(x: usize, y: usize, known: &mut [Vec<Option<i32>>]) -> i32 {
    match (x + y, known[x][y]) {
        (0, _) => 0,
        (2, _) => 2,
        (_, Some(moves)) => moves,
        (_, None) => {
            let long_in_x = distance(x.abs_diff(2), y.abs_diff(1), known);
            let long_in_y = distance(x.abs_diff(1), y.abs_diff(2), known);
            *known[x][y].insert(1 + long_in_x.min(long_in_y))
        }
    }
}
