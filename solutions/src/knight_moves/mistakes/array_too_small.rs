//! Wrong: the array covers the targets, but a search for the farthest ones steps beyond them.

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
const REACH: i32 = 300;
const SIDE: usize = 2 * REACH as usize + 1;

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    let index = |coordinate: i32| (coordinate + REACH) as usize;
    let mut seen = vec![[false; SIDE]; SIDE];
    seen[index(0)][index(0)] = true;
    let mut frontier = vec![(0, 0)];
    let mut moves = 0;
    while !seen[index(x)][index(y)] {
        frontier = frontier
            .into_iter()
            .flat_map(|(a, b)| MOVES.map(|(da, db)| (a + da, b + db)))
            .filter(|&(a, b)| !std::mem::replace(&mut seen[index(a)][index(b)], true))
            .collect();
        moves += 1;
    }
    moves
}
