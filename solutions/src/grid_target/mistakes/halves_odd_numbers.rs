//! Wrong: it halves an odd coordinate, which no doubling can have made.

pub fn min_moves(sx: i32, sy: i32, mut tx: i32, mut ty: i32) -> i32 {
    let undo = |larger: i32, smaller: i32| if larger >= 2 * smaller { larger / 2 } else { larger - smaller };
    let mut moves = 0;
    while tx >= sx && ty >= sy {
        if (tx, ty) == (sx, sy) {
            return moves;
        } else if tx > ty || (tx == ty && sx == 0) {
            tx = undo(tx, ty);
        } else {
            ty = undo(ty, tx);
        }
        moves += 1;
    }
    -1
}
