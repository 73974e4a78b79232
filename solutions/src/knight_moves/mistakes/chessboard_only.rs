//! Wrong: the search stays on an 8×8 board, but this board has no edges.

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    let mut unseen: Vec<(i32, i32)> = (1..64).map(|square| (square / 8, square % 8)).collect();
    let mut level = vec![(0, 0)];
    let mut moves = 0;
    while !level.contains(&(x.abs(), y.abs())) {
        if level.is_empty() {
            return -1;
        }
        (level, unseen) = unseen.iter().partition(|to| level.iter().any(|from| is_knight_move(from, to)));
        moves += 1;
    }
    moves
}

fn is_knight_move(from: &(i32, i32), to: &(i32, i32)) -> bool {
    ((from.0 - to.0) * (from.1 - to.1)).abs() == 2
}
