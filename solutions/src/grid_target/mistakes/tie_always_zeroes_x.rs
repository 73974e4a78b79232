//! Wrong: at equal coordinates it always undoes x, even when the start lies on the other axis.

pub fn min_moves(sx: i32, sy: i32, tx: i32, ty: i32) -> i32 {
    let earlier = |&(x, y): &(i32, i32)| if x >= y { Some((undo(x, y)?, y)) } else { Some((x, undo(y, x)?)) };
    let moves = std::iter::successors(Some((tx, ty)), earlier).position(|point| point == (sx, sy));
    moves.map_or(-1, |moves| moves as i32)
}

fn undo(larger: i32, smaller: i32) -> Option<i32> {
    if larger < 2 * smaller { Some(larger - smaller) } else { (larger > 0 && larger % 2 == 0).then_some(larger / 2) }
}
