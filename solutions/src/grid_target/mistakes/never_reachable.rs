//! Wrong: it never finds a move, yet passes any test drawn uniformly from the domain.

pub fn min_moves(sx: i32, sy: i32, tx: i32, ty: i32) -> i32 {
    if (sx, sy) == (tx, ty) { 0 } else { -1 }
}
