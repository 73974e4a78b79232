//! Wrong: 0 marks an unvisited square, but it is also the start's step, so the knight can return there.

const MOVES: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
    let mut board = vec![vec![0; n as usize]; m as usize];
    move_on(&mut board, (m, n), (r, c), 1);
    board
}

fn move_on(board: &mut [Vec<i32>], (m, n): (i32, i32), from: (i32, i32), step: i32) -> bool {
    for (r, c) in MOVES.map(|(dr, dc)| (from.0 + dr, from.1 + dc)) {
        if step < m * n && r >= 0 && r < m && c >= 0 && c < n && board[r as usize][c as usize] == 0 {
            board[r as usize][c as usize] = step;
            if move_on(board, (m, n), (r, c), step + 1) {
                return true;
            }
            board[r as usize][c as usize] = 0;
        }
    }
    step == m * n
}
