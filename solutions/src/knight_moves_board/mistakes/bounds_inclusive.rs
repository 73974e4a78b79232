//! Wrong: row m and column n pass the test of the bounds, but they are just off the board.

use std::collections::{BTreeSet, VecDeque};

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

pub fn min_knight_moves_on_board(m: i32, n: i32, sr: i32, sc: i32, tr: i32, tc: i32) -> i32 {
    let mut seen = BTreeSet::from([(sr, sc)]);
    let mut queue = VecDeque::from([((sr, sc), 0)]);
    while let Some(((r, c), moves)) = queue.pop_front() {
        if r == tr && c == tc {
            return moves;
        }
        let squares = MOVES.iter().map(|(dr, dc)| (r + dr, c + dc));
        let on_board = squares.filter(|(r, c)| (0..=m).contains(r) && (0..=n).contains(c));
        queue.extend(on_board.filter(|&next| seen.insert(next)).map(|next| (next, moves + 1)));
    }
    -1
}
