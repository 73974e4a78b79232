//! Wrong: a square keeps its step when the search backs out of it, so it is never tried again.

const MOVES: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
    let mut board = vec![vec![-1; n as usize]; m as usize];
    let mut path = vec![(r, c)];
    while let Some(&(r, c)) = path.last() {
        board[r as usize][c as usize] = path.len() as i32 - 1;
        let mut neighbours = MOVES.iter().map(|(dr, dc)| (r + dr, c + dc));
        match neighbours.find(|(r, c)| (0..m).contains(r) && (0..n).contains(c) && board[*r as usize][*c as usize] < 0)
        {
            Some(next) => path.push(next),
            None => path.truncate(path.len() - 1),
        }
    }
    board
}
