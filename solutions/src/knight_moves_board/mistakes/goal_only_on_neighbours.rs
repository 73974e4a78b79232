//! Wrong: only the squares that a move reaches are compared with the target, never the start.

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

pub fn min_knight_moves_on_board(m: i32, n: i32, sr: i32, sc: i32, tr: i32, tc: i32) -> i32 {
    let mut queued = vec![vec![false; n as usize]; m as usize];
    let mut queue = vec![((sr, sc), 1)];
    let mut head = 0;
    while let Some(&(from, moves)) = queue.get(head) {
        head += 1;
        for to in MOVES.map(|by| (from.0 + by.0, from.1 + by.1)) {
            match queued.get_mut(to.0 as usize).and_then(|row| row.get_mut(to.1 as usize)) {
                _ if to == (tr, tc) => return moves,
                Some(flag @ false) => *flag = true,
                _ => continue,
            }
            queue.push((to, moves + 1));
        }
    }
    -1
}
