//! Wrong: this is the distance on a board with no edges, whose shortest paths may leave this one.

pub fn min_knight_moves_on_board(_m: i32, _n: i32, sr: i32, sc: i32, tr: i32, tc: i32) -> i32 {
    let (dr, dc) = ((sr - tr).abs(), (sc - tc).abs());
    let within_reach = |moves: &i32| 2 * moves >= dr.max(dc) && 3 * moves >= dr + dc && (moves + dr + dc) % 2 == 0;
    let least = if dr + dc == 1 || (dr, dc) == (2, 2) { 3 } else { 0 };
    (least..).find(within_reach).unwrap_or(-1)
}
