//! Wrong: it takes any start with a zero to be stuck, but only (0, 0) is.

pub fn min_moves(sx: i32, sy: i32, tx: i32, ty: i32) -> i32 {
    count((sx, sy), (tx, ty)).unwrap_or(-1)
}

fn count((sx, sy): (i32, i32), (tx, ty): (i32, i32)) -> Option<i32> {
    match () {
        _ if (sx, sy) == (tx, ty) => Some(0),
        _ if sx == 0 || sy == 0 || tx < sx || ty < sy => None,
        _ if tx < ty => count((sy, sx), (ty, tx)),
        _ if tx < 2 * ty => Some(1 + count((sx, sy), (tx - ty, ty))?),
        _ if tx % 2 == 0 => Some(1 + count((sx, sy), (tx / 2, ty))?),
        _ => None,
    }
}
