//! Breadth-first search from both ends, always growing the smaller frontier, until one steps on the other's ground.
//!
//! Until then the two sides are disjoint, so the distance exceeds the number of levels grown; the level that makes
//! them touch therefore completes a shortest path. If either side runs out of squares, nothing joins them.

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

#[derive(Clone, Copy, PartialEq)]
enum SeenBy {
    Neither,
    Forward,
    Backward,
}

/// The fewest knight moves from (`sr`, `sc`) to (`tr`, `tc`) on an `m`×`n` board, or -1, in O(m·n) time and space.
///
/// Both squares must be on the board, and `m * n` must fit in an `i32`.
///
/// ```
/// use judge_solutions::knight_moves_board::bidirectional_bfs::min_knight_moves_on_board;
///
/// assert_eq!(min_knight_moves_on_board(8, 8, 0, 0, 1, 1), 4);
/// ```
pub fn min_knight_moves_on_board(m: i32, n: i32, sr: i32, sc: i32, tr: i32, tc: i32) -> i32 {
    search(m, n, (sr, sc), (tr, tc), || ())
}

/// Calls `on_visit` whenever a move marks a new square, so that a benchmark can count them.
#[doc(hidden)]
pub fn search(m: i32, n: i32, start: (i32, i32), target: (i32, i32), mut on_visit: impl FnMut()) -> i32 {
    if start == target {
        return 0;
    }
    let index = |(r, c): (i32, i32)| (r * n + c) as usize;
    let mut seen_by = vec![SeenBy::Neither; (m * n) as usize];
    (seen_by[index(start)], seen_by[index(target)]) = (SeenBy::Forward, SeenBy::Backward);
    let (mut level, mut other_level, mut next_level) = (vec![start], vec![target], Vec::new());
    let (mut side, mut other_side) = (SeenBy::Forward, SeenBy::Backward);
    let mut moves = 0;
    while !level.is_empty() {
        moves += 1;
        for (r, c) in level.drain(..) {
            for next in MOVES.map(|(dr, dc)| (r + dr, c + dc)) {
                if (0..m).contains(&next.0) && (0..n).contains(&next.1) && seen_by[index(next)] != side {
                    if seen_by[index(next)] == other_side {
                        return moves;
                    }
                    seen_by[index(next)] = side;
                    next_level.push(next);
                    on_visit();
                }
            }
        }
        std::mem::swap(&mut level, &mut next_level);
        if level.len() > other_level.len() {
            std::mem::swap(&mut level, &mut other_level);
            std::mem::swap(&mut side, &mut other_side);
        }
    }
    -1
}
