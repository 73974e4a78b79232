//! Wrong: the exceptions are tested before the signs are dropped, so their mirror images miss them.

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    match (x, y) {
        (1, 0) | (0, 1) => 3,
        (2, 2) => 4,
        _ => formula(x.unsigned_abs(), y.unsigned_abs()) as i32,
    }
}

fn formula(x: u32, y: u32) -> u32 {
    let at_least = x.max(y).div_ceil(2).max((x + y).div_ceil(3));
    at_least + (at_least + x + y) % 2
}
