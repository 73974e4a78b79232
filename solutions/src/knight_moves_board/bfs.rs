//! Breadth-first search: squares leave the queue in order of distance, so the target does so by a shortest path.

use std::collections::VecDeque;

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

/// The fewest knight moves from (`sr`, `sc`) to (`tr`, `tc`) on an `m`×`n` board, or -1, in O(m·n) time and space.
///
/// Both squares must be on the board, and `m * n` must fit in an `i32`.
///
/// ```
/// assert_eq!(judge_solutions::knight_moves_board::bfs::min_knight_moves_on_board(3, 3, 0, 0, 1, 1), -1);
/// ```
pub fn min_knight_moves_on_board(m: i32, n: i32, sr: i32, sc: i32, tr: i32, tc: i32) -> i32 {
    let mut seen = vec![false; (m * n) as usize];
    seen[(sr * n + sc) as usize] = true;
    let mut queue = VecDeque::from([(sr, sc, 0)]);
    while let Some((r, c, moves)) = queue.pop_front() {
        if (r, c) == (tr, tc) {
            return moves;
        }
        for (r, c) in MOVES.map(|(dr, dc)| (r + dr, c + dc)) {
            if (0..m).contains(&r) && (0..n).contains(&c) && !seen[(r * n + c) as usize] {
                seen[(r * n + c) as usize] = true;
                queue.push_back((r, c, moves + 1));
            }
        }
    }
    -1
}
