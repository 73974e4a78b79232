//! A formula. A move gains at most 2 along one axis and 3 along both together, and it changes the square's colour.
//!
//! The least count that respects all three can be reached everywhere except at (1, 0), (2, 2) and their mirror images.

/// The fewest knight moves from (0, 0) to (`x`, `y`), in O(1). It is right for every pair of `i32`.
///
/// ```
/// assert_eq!(judge_solutions::knight_moves::closed_form::min_knight_moves(299, 0), 151);
/// ```
pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    distance(x.into(), y.into()) as i32
}

/// The fewest knight moves from (0, 0) to (`x`, `y`), in O(1). It is right for every pair of `i64` and never panics.
///
/// ```
/// use judge_solutions::knight_moves::distance;
///
/// assert_eq!(distance(2, 2), 4);
/// assert_eq!(distance(i64::MIN, 0), 1 << 62);
/// ```
pub fn distance(x: i64, y: i64) -> u64 {
    let (x, y) = (x.unsigned_abs(), y.unsigned_abs());
    match (x.max(y), x.min(y)) {
        (1, 0) => 3,
        (2, 2) => 4,
        (long, short) => {
            // This is ⌈(long + short) / 3⌉ without the sum, which can overflow.
            let both_axes = long / 3 + (long % 3 + short).div_ceil(3);
            let at_least = long.div_ceil(2).max(both_axes);
            let wrong_colour = (at_least ^ long ^ short) & 1;
            at_least + wrong_colour
        }
    }
}
