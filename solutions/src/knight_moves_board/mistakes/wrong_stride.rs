//! Wrong: a square's key is r * m + c, but a row has n squares, so on a wide board different squares share a key.

use std::collections::HashSet;

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

pub fn min_knight_moves_on_board(m: i32, n: i32, sr: i32, sc: i32, tr: i32, tc: i32) -> i32 {
    let mut keys = HashSet::from([sr * m + sc]);
    let mut is_new = |&(r, c): &(i32, i32)| r.min(c) >= 0 && r < m && c < n && keys.insert(r * m + c);
    let levels = std::iter::successors(Some(vec![(sr, sc)]), |level| {
        let reached = level.iter().flat_map(|(r, c)| MOVES.map(|(dr, dc)| (r + dr, c + dc)));
        Some(reached.filter(&mut is_new).collect())
    });
    let moves = levels.take_while(|level| !level.is_empty()).position(|level| level.contains(&(tr, tc)));
    moves.map_or(-1, |moves| moves as i32)
}
