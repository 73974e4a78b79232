//! Wrong: a 32-bit float cannot hold every integer above 2^24, so far targets are rounded.

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    let (a, b) = ((x as f32).abs(), (y as f32).abs());
    let at_least = (a.max(b) / 2.0).max((a + b) / 3.0).ceil() as i32;
    let exception = a + b == 1.0 || (a == 2.0 && b == 2.0);
    at_least + ((at_least ^ x ^ y) & 1) + if exception { 2 } else { 0 }
}
