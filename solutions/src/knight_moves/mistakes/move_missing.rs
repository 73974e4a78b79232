//! Wrong: the list of moves has (-2, 1) twice and lacks (-2, -1).

use std::collections::HashSet;

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, 1), (-1, -2), (1, -2), (2, -1)];

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    let mut seen = HashSet::from([(0, 0)]);
    let mut level = vec![(0, 0)];
    let mut moves = 0;
    while !level.contains(&(x, y)) {
        for (a, b) in std::mem::take(&mut level) {
            level.extend(MOVES.iter().map(|(da, db)| (a + da, b + db)).filter(|&next| seen.insert(next)));
        }
        moves += 1;
    }
    moves
}
