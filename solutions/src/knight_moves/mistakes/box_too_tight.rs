//! Wrong: the search may go only one square past the target, and some short paths need two.

use std::collections::{HashMap, VecDeque};

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    let (rows, columns) = (-1..=x.abs() + 1, -1..=y.abs() + 1);
    let mut distances = HashMap::from([((0, 0), 0)]);
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some(square) = queue.pop_front() {
        for next in MOVES.map(|(dx, dy)| (square.0 + dx, square.1 + dy)) {
            if rows.contains(&next.0) && columns.contains(&next.1) && !distances.contains_key(&next) {
                distances.insert(next, distances[&square] + 1);
                queue.push_back(next);
            }
        }
    }
    distances.get(&(x.abs(), y.abs())).copied().unwrap_or(-1)
}
