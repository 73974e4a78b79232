//! Wrong: the formula gives 1 at (1, 0), which takes three moves.

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    match (x.abs().max(y.abs()), x.abs() + y.abs()) {
        (2, 4) => 4,
        (long, sum) => {
            let at_least = ((long + 1) / 2).max((sum + 2) / 3);
            at_least + (sum - at_least) % 2
        }
    }
}
