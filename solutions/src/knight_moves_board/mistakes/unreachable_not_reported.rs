//! Wrong: when the search runs out of squares it returns its count of levels, not -1.

use std::collections::HashSet;

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

pub fn min_knight_moves_on_board(m: i32, n: i32, sr: i32, sc: i32, tr: i32, tc: i32) -> i32 {
    let mut seen = HashSet::from([(sr, sc)]);
    let mut ring = vec![(sr, sc)];
    let mut levels = 0;
    while !ring.is_empty() && !seen.contains(&(tr, tc)) {
        ring = ring.iter().flat_map(|from| MOVES.map(|by| (from.0 + by.0, from.1 + by.1))).collect();
        ring.retain(|&(r, c)| r >= 0 && c >= 0 && r < m && c < n && seen.insert((r, c)));
        levels += 1;
    }
    levels
}
