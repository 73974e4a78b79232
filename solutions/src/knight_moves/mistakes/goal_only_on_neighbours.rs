//! Wrong: only the squares that a move reaches are compared with the target, never the start.

use std::collections::{HashSet, VecDeque};

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    let mut seen = HashSet::from([(0, 0)]);
    let mut queue = VecDeque::from([(0, 0, 0)]);
    while let Some((a, b, moves)) = queue.pop_front() {
        for (a, b) in MOVES.map(|(da, db)| (a + da, b + db)) {
            if (a, b) == (x.abs(), y.abs()) {
                return moves + 1;
            }
            if a >= -2 && b >= -2 && seen.insert((a, b)) {
                queue.push_back((a, b, moves + 1));
            }
        }
    }
    -1
}
