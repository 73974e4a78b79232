//! Wrong: Warnsdorff's rule is only a heuristic, and without backtracking it sometimes gets stuck.

const MOVES: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
    let mut board = vec![vec![-1; n as usize]; m as usize];
    let mut square = Some((r, c));
    for step in 0..m * n {
        let Some((r, c)) = square else { break };
        board[r as usize][c as usize] = step;
        square = exits(&board, (r, c)).min_by_key(|&next| exits(&board, next).count());
    }
    board
}

fn exits(board: &[Vec<i32>], (r, c): (i32, i32)) -> impl Iterator<Item = (i32, i32)> + '_ {
    let is_free = move |&(r, c): &(i32, i32)| board.get(r as usize).and_then(|row| row.get(c as usize)) == Some(&-1);
    MOVES.iter().map(move |(dr, dc)| (r + dr, c + dc)).filter(is_free)
}
