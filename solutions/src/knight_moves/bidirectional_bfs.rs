//! Breadth-first search from both ends, a level from each in turn, until one side steps on a square of the other.
//!
//! Until then the two sides are disjoint, so the distance exceeds the number of levels grown; the level that makes
//! them touch therefore completes a shortest path. Both stay within two squares of the rectangle between the ends.

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
const MARGIN: i32 = 2;

/// The fewest knight moves from (0, 0) to (`x`, `y`), in O(|x| · |y|) time and space.
///
/// The rectangle, with its margin, must have at most `i32::MAX` squares.
///
/// ```
/// assert_eq!(judge_solutions::knight_moves::bidirectional_bfs::min_knight_moves(-1, 0), 3);
/// ```
pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    if (x, y) == (0, 0) {
        return 0;
    }
    let (height, width) = (x.abs() + 1 + 2 * MARGIN, y.abs() + 1 + 2 * MARGIN);
    let index = |(a, b): (i32, i32)| (a * width + b) as usize;
    let ends = [(MARGIN, MARGIN), (MARGIN + x.abs(), MARGIN + y.abs())];
    let mut reached_by = vec![None; (height * width) as usize];
    reached_by[index(ends[0])] = Some(0u8);
    reached_by[index(ends[1])] = Some(1);

    let mut levels = ends.map(|end| vec![end]);
    let mut moves = 0;
    loop {
        moves += 1;
        let side = (moves % 2) as u8;
        let level = &mut levels[usize::from(side)];
        for (a, b) in std::mem::take(level) {
            for next in MOVES.map(|(da, db)| (a + da, b + db)) {
                if !(0..height).contains(&next.0) || !(0..width).contains(&next.1) {
                    continue;
                }
                match reached_by[index(next)].replace(side) {
                    None => level.push(next),
                    Some(other) if other != side => return moves,
                    Some(_) => {}
                }
            }
        }
    }
}
