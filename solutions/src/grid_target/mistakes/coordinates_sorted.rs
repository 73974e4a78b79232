//! Wrong: it sorts each point's coordinates, and so confuses the start with its mirror image.

pub fn min_moves(sx: i32, sy: i32, tx: i32, ty: i32) -> i32 {
    let sorted = |a: i32, b: i32| (a.min(b), a.max(b));
    let mut point = sorted(tx, ty);
    let mut moves = 0;
    while point != sorted(sx, sy) {
        point = match point {
            (low, high) if high < 2 * low => sorted(low, high - low),
            (low, high) if high > 0 && high % 2 == 0 => sorted(low, high / 2),
            _ => return -1,
        };
        moves += 1;
    }
    moves
}
