//! Wrong: it gives up at equal coordinates, which one move reaches from a point on an axis.

pub fn min_moves(sx: i32, sy: i32, mut tx: i32, mut ty: i32) -> i32 {
    let mut moves = 0;
    while (tx, ty) != (sx, sy) {
        let (larger, smaller) = if tx > ty { (&mut tx, ty) } else { (&mut ty, tx) };
        match *larger {
            tied if tied == smaller => return -1,
            sum if sum < 2 * smaller => *larger -= smaller,
            odd if odd % 2 == 1 => return -1,
            _ => *larger /= 2,
        }
        moves += 1;
    }
    moves
}
