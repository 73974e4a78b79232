//! Stride towards the origin while it is far, then search the last few moves.
//!
//! Far away, the move that points most nearly at the origin always lies on a shortest path. It stays the same until
//! the knight meets an axis or a diagonal, which it then follows in pairs of moves, so each leg is one division.

const MOVES: [(i64, i64); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
/// Striding never comes closer than this, because the greedy move can be wrong there.
const NEAR: i64 = 5;
const LONGEST_STRIDE: i64 = 4;
/// How far the search may stray outside the rectangle from the origin to its target.
const MARGIN: i64 = 2;
const BOX_SIDE: usize = (NEAR + LONGEST_STRIDE + 2 * MARGIN) as usize;

/// The fewest knight moves from (0, 0) to (`x`, `y`), in O(1). It is right for every pair of `i32`.
///
/// ```
/// use judge_solutions::knight_moves::greedy_then_bfs::min_knight_moves;
///
/// assert_eq!(min_knight_moves(1_000_000_000, 0), 500_000_000);
/// ```
pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    let (x, y) = (i64::from(x).abs(), i64::from(y).abs());
    let (mut long, mut short) = (x.max(y), x.min(y));
    let mut moves = 0;
    while long >= NEAR + LONGEST_STRIDE {
        let room = long - NEAR;
        let (stride, cost, times) = match short {
            0 => ((4, 0), 2, room / 4),
            _ if short == long => ((3, 3), 2, room / 3),
            _ => ((2, 1), 1, (room / 2).min(short).min(long - short)),
        };
        long -= stride.0 * times;
        short -= stride.1 * times;
        moves += cost * times;
    }
    (moves + search((long, short))) as i32
}

fn search(target: (i64, i64)) -> i64 {
    let in_box = |x, y| (-MARGIN..=target.0 + MARGIN).contains(&x) && (-MARGIN..=target.1 + MARGIN).contains(&y);
    let index = |(x, y): (i64, i64)| (x + MARGIN) as usize * BOX_SIDE + (y + MARGIN) as usize;
    let mut seen = [false; BOX_SIDE * BOX_SIDE];
    seen[index((0, 0))] = true;
    let (mut level, mut next_level) = (vec![(0, 0)], Vec::new());
    let mut moves = 0;
    while !seen[index(target)] {
        for (x, y) in level.drain(..) {
            for next in MOVES.map(|(dx, dy)| (x + dx, y + dy)) {
                if in_box(next.0, next.1) && !seen[index(next)] {
                    seen[index(next)] = true;
                    next_level.push(next);
                }
            }
        }
        std::mem::swap(&mut level, &mut next_level);
        moves += 1;
    }
    moves
}
