//! Wrong: every move changes the square's colour, so the lower bound is sometimes one too few.

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    match (x.abs(), y.abs()) {
        (1, 0) | (0, 1) => 3,
        (2, 2) => 4,
        (x, y) => ((x + 1) / 2).max((y + 1) / 2).max((x + y + 2) / 3),
    }
}
