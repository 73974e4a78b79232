//! Breadth-first search from both ends, always growing the smaller frontier, until one steps on the other's ground.
//!
//! Until then the two sides are disjoint, so the distance exceeds the number of levels grown; the level that makes
//! them touch therefore completes a shortest path. If either side runs out of squares, nothing joins them.

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

struct Side {
    frontier: Vec<(i32, i32)>,
    seen: Vec<bool>,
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
    if (sr, sc) == (tr, tc) {
        return 0;
    }
    let index = |(r, c): (i32, i32)| ((0..m).contains(&r) && (0..n).contains(&c)).then(|| (r * n + c) as usize);
    let [mut near, mut far] = [(sr, sc), (tr, tc)].map(|(r, c)| {
        let mut seen = vec![false; (m * n) as usize];
        seen[(r * n + c) as usize] = true;
        Side { frontier: vec![(r, c)], seen }
    });
    let mut moves = 0;
    while !near.frontier.is_empty() {
        moves += 1;
        for (r, c) in std::mem::take(&mut near.frontier) {
            for next in MOVES.map(|(dr, dc)| (r + dr, c + dc)) {
                let Some(at) = index(next).filter(|&at| !near.seen[at]) else { continue };
                if far.seen[at] {
                    return moves;
                }
                near.seen[at] = true;
                near.frontier.push(next);
            }
        }
        if near.frontier.len() > far.frontier.len() {
            std::mem::swap(&mut near, &mut far);
        }
    }
    -1
}
