//! Wrong: Euclid's remainders undo moves that add the other coordinate, but here a move adds the larger one.

pub fn min_moves(sx: i32, sy: i32, mut tx: i32, mut ty: i32) -> i32 {
    let mut moves = 0;
    while tx > sx && ty > sy {
        let (larger, smaller) = if tx > ty { (&mut tx, ty) } else { (&mut ty, tx) };
        moves += *larger / smaller;
        *larger %= smaller;
    }
    let finish = |gap: i32, step: i32| if gap > 0 && step > 0 && gap % step == 0 { moves + gap / step } else { -1 };
    match (tx == sx, ty == sy) {
        (true, true) => moves,
        (true, false) => finish(ty - sy, sx),
        (false, true) => finish(tx - sx, sy),
        (false, false) => -1,
    }
}
