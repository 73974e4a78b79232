impl Solution {
    pub fn min_knight_moves(x: i32, y: i32) -> i32 {
        match (x.abs().max(y.abs()), x.abs().min(y.abs())) {
            (1, 0) => 3,
            (2, 2) => 4,
            (high, low) => {
                let moves = ((high + 1) / 2).max((high + low + 2) / 3);
                moves + (moves + high + low) % 2
            }
        }
    }
}
