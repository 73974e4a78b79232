//! Wrong: greedy moves go on until both coordinates are at most 3, which from (4, 3) lands on the awkward (2, 2).

const NEAR_THE_ORIGIN: [[i32; 4]; 4] = [[0, 3, 2, 3], [3, 2, 1, 2], [2, 1, 4, 3], [3, 2, 3, 2]];

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    let (mut x, mut y) = (x.unsigned_abs() as usize, y.unsigned_abs() as usize);
    let mut moves = 0;
    while x.max(y) > 3 {
        (x, y) = (x.max(y) - 2, x.min(y).abs_diff(1));
        moves += 1;
    }
    moves + NEAR_THE_ORIGIN[x][y]
}
