//! Wrong: the memo's key joins the coordinates with nothing between, so (1, 12) and (11, 2) share an entry.

use std::collections::HashMap;

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    distance(x.abs(), y.abs(), &mut HashMap::new())
}

fn distance(x: i32, y: i32, memo: &mut HashMap<String, i32>) -> i32 {
    if x + y == 0 || x + y == 2 {
        return x + y;
    }
    let key = format!("{x}{y}");
    if let Some(&moves) = memo.get(&key) {
        return moves;
    }
    let moves = 1 + distance((x - 2).abs(), (y - 1).abs(), memo).min(distance((x - 1).abs(), (y - 2).abs(), memo));
    memo.insert(key, moves);
    moves
}
