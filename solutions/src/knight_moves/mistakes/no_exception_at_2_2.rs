//! Wrong: the formula gives 2 at (2, 2), which takes four moves.

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    let (x, y) = (x.abs(), y.abs());
    if x + y == 1 {
        return 3;
    }
    let at_least = ((x.max(y) + 1) / 2).max((x + y + 2) / 3);
    at_least + ((at_least ^ x ^ y) & 1)
}
