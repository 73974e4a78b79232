//! Wrong: a corner's diagonal neighbour is the only exception on a chessboard, but narrow boards have more.

pub fn min_knight_moves_on_board(m: i32, n: i32, sr: i32, sc: i32, tr: i32, tc: i32) -> i32 {
    let gap = [(sr - tr).abs(), (sc - tc).abs()];
    let in_corner = [(sr, sc), (tr, tc)].iter().any(|(r, c)| [0, m - 1].contains(r) && [0, n - 1].contains(c));
    let (long, sum) = (gap[0].max(gap[1]), gap[0] + gap[1]);
    match gap {
        [0, 1] | [1, 0] => 3,
        [2, 2] => 4,
        [1, 1] if in_corner => 4,
        _ => sum - (sum - ((long + 1) / 2).max((sum + 2) / 3)) / 2 * 2,
    }
}
