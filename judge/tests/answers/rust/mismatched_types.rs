// expect: compile-error line 4
impl Solution {
    pub fn min_knight_moves(x: i32, y: i32) -> i32 {
        x.unsigned_abs() + y.unsigned_abs()
    }
}
