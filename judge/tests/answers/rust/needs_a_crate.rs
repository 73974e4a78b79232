// expect: error
use num::Integer;

fn min_knight_moves(x: i32, y: i32) -> i32 {
    x.gcd(&y)
}
