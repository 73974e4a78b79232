//! Wrong: it undoes moves only while both coordinates exceed the start's, but one may get there long before the other.

pub fn min_moves(sx: i32, sy: i32, tx: i32, ty: i32) -> i32 {
    let mut point = [tx, ty];
    let mut moves = 0;
    while point[0] > sx && point[1] > sy {
        let changed = usize::from(point[0] < point[1] || (point[0] == point[1] && sx != 0));
        let (larger, smaller) = (point[changed], point[1 - changed]);
        if larger >= 2 * smaller && larger % 2 == 1 {
            return -1;
        }
        point[changed] -= smaller.max(larger / 2);
        moves += 1;
    }
    if point == [sx, sy] { moves } else { -1 }
}
