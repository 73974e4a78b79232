//! Wrong: the search never leaves the first quadrant, but the short way to (1, 1) does.

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    let (x, y) = (x.unsigned_abs() as usize, y.unsigned_abs() as usize);
    let mut seen = vec![vec![false; y + 5]; x + 5];
    seen[0][0] = true;
    let mut level = vec![(0, 0)];
    let mut moves = 0;
    while !seen[x][y] {
        level = level.iter().flat_map(|&(a, b)| MOVES.map(|(da, db)| (a + da, b + db))).collect();
        level.retain(|&(a, b)| {
            let inside = a >= 0 && b >= 0 && (a as usize) < x + 5 && (b as usize) < y + 5;
            inside && !std::mem::replace(&mut seen[a as usize][b as usize], true)
        });
        moves += 1;
    }
    moves
}
