//! Breadth-first search forwards from the start, exactly as the statement describes the moves.
//!
//! Coordinates only grow, so a point past the target is dropped, and no point is met twice.

/// The fewest moves from (`sx`, `sy`) to (`tx`, `ty`), or -1. No coordinate may be negative.
///
/// Time and space grow a little faster than max(`tx`, `ty`), which suits targets up to about a million.
///
/// ```
/// assert_eq!(judge_solutions::grid_target::bfs::min_moves(1, 2, 5, 4), 2);
/// ```
pub fn min_moves(sx: i32, sy: i32, tx: i32, ty: i32) -> i32 {
    let target = (i64::from(tx), i64::from(ty));
    let mut level = vec![(i64::from(sx), i64::from(sy))];
    let mut moves = 0;
    while !level.is_empty() {
        if level.contains(&target) {
            return moves;
        }
        level = level
            .into_iter()
            .filter(|&point| point != (0, 0)) // The origin moves only to itself.
            .flat_map(|(x, y)| [(x + x.max(y), y), (x, y + x.max(y))])
            .filter(|&(x, y)| x <= target.0 && y <= target.1)
            .collect();
        moves += 1;
    }
    -1
}
