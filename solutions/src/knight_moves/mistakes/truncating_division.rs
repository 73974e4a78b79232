//! Wrong: this formula needs division that rounds down, but `/` rounds a negative quotient up.

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    let (long, short) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    let gap = long - short;
    match (long, short) {
        (1, 0) => 3,
        (2, 2) => 4,
        _ if short > gap => gap - 2 * ((gap - short) / 3),
        _ => gap - 2 * ((gap - short) / 4),
    }
}
