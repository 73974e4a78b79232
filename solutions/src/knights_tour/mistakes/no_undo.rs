//! Wrong: a square keeps its step when the search backs out of it, so it is never tried again.

const MOVES: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
    let mut board = vec![vec![-1; n as usize]; m as usize];
    let mut stack = vec![(r, c, 0)];
    while let Some((r, c, step)) = stack.pop() {
        if (0..m).contains(&r) && (0..n).contains(&c) && board[r as usize][c as usize] == -1 {
            board[r as usize][c as usize] = step;
            stack.extend(MOVES.iter().rev().map(|(dr, dc)| (r + dr, c + dc, step + 1)));
        }
    }
    board
}
