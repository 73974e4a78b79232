//! Wrong: a stack makes the search depth-first, which finds a path but not the shortest.

use std::collections::HashSet;

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    let target = (x.abs(), y.abs());
    let in_box = |&(a, b): &(i32, i32)| a.min(b) >= -2 && a <= target.0 + 2 && b <= target.1 + 2;
    let mut visited = HashSet::from([(0, 0)]);
    let mut stack = vec![((0, 0), 0)];
    while let Some((square, moves)) = stack.pop() {
        if square == target {
            return moves;
        }
        let neighbours = MOVES.iter().map(|(dx, dy)| (square.0 + dx, square.1 + dy)).filter(in_box);
        stack.extend(neighbours.filter(|&next| visited.insert(next)).map(|next| (next, moves + 1)));
    }
    -1
}
