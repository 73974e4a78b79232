//! Wrong: the steps are numbered from 1, but the start is step 0.

const MOVES: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
    let mut board = vec![vec![0; n as usize]; m as usize];
    let (mut square, mut step) = (Some((r, c)), 1);
    while let Some((r, c)) = square {
        board[r as usize][c as usize] = step;
        step += 1;
        let is_free = |&(r, c): &(i32, i32)| r >= 0 && c >= 0 && r < m && c < n && board[r as usize][c as usize] == 0;
        let exits = |(r, c): (i32, i32)| MOVES.iter().map(move |(dr, dc)| (r + dr, c + dc)).filter(is_free);
        let off_centre = |(r, c): (i32, i32)| (2 * r + 1 - m).pow(2) + (2 * c + 1 - n).pow(2);
        square = exits((r, c)).min_by_key(|&next| (exits(next).count(), -off_centre(next)));
    }
    board
}
