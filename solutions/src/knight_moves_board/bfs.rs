//! Breadth-first search: every move costs the same, so the first level that holds the target is the answer.

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

/// The fewest knight moves from (`sr`, `sc`) to (`tr`, `tc`) on an `m`×`n` board, or -1, in O(m·n) time and space.
///
/// Both squares must be on the board, and `m * n` must fit in an `i32`.
///
/// ```
/// assert_eq!(judge_solutions::knight_moves_board::bfs::min_knight_moves_on_board(3, 3, 0, 0, 1, 1), -1);
/// ```
pub fn min_knight_moves_on_board(m: i32, n: i32, sr: i32, sc: i32, tr: i32, tc: i32) -> i32 {
    search(m, n, (sr, sc), (tr, tc), || ())
}

/// Calls `on_visit` whenever a move marks a new square, so that a benchmark can count them.
#[doc(hidden)]
pub fn search(m: i32, n: i32, start: (i32, i32), target: (i32, i32), mut on_visit: impl FnMut()) -> i32 {
    let index = |(r, c): (i32, i32)| (r * n + c) as usize;
    let mut seen = vec![false; (m * n) as usize];
    seen[index(start)] = true;
    let (mut level, mut next_level) = (vec![start], Vec::new());
    let mut moves = 0;
    while !level.is_empty() {
        if seen[index(target)] {
            return moves;
        }
        for (r, c) in level.drain(..) {
            for next in MOVES.map(|(dr, dc)| (r + dr, c + dc)) {
                if (0..m).contains(&next.0) && (0..n).contains(&next.1) && !seen[index(next)] {
                    seen[index(next)] = true;
                    next_level.push(next);
                    on_visit();
                }
            }
        }
        std::mem::swap(&mut level, &mut next_level);
        moves += 1;
    }
    -1
}
