//! Breadth-first search from both ends, a level from each in turn, until one side steps on a square of the other.
//!
//! Until then the two sides are disjoint, so the distance exceeds the number of levels grown; the level that makes
//! them touch therefore completes a shortest path. Each side goes only half as deep as a search from one end.
//!
//! Mirroring puts the target in the first quadrant, where some shortest path stays within two squares of the rectangle
//! between the ends. That box is one flat array inside a wall, so a move is one addition.

const MOVES: [(isize, isize); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
/// How far the search may stray outside the rectangle.
const MARGIN: usize = 2;
/// Thick enough that no move jumps over it.
const WALL: usize = 2;

// A square has a bit for each side that has seen it. The wall has both, so neither side enters it.
const NEITHER: u8 = 0;
const FORWARD: u8 = 1;
const BACKWARD: u8 = 2;

/// The fewest knight moves from (0, 0) to (`x`, `y`), in O(|x| · |y|) time and space.
///
/// The box takes a byte a square, and must fit in memory.
///
/// ```
/// assert_eq!(judge_solutions::knight_moves::bidirectional_bfs::min_knight_moves(-1, 0), 3);
/// ```
pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    search(x, y, || ())
}

/// Calls `on_visit` whenever a move marks a new square, so that a benchmark can count them.
#[doc(hidden)]
pub fn search(x: i32, y: i32, mut on_visit: impl FnMut()) -> i32 {
    if (x, y) == (0, 0) {
        return 0;
    }
    let (x, y) = (x.unsigned_abs() as usize, y.unsigned_abs() as usize);
    let border = MARGIN + WALL;
    let (height, width) = (x + 1 + 2 * border, y + 1 + 2 * border);
    let mut seen_by = vec![FORWARD | BACKWARD; height * width];
    for row in seen_by.chunks_mut(width).take(height - WALL).skip(WALL) {
        row[WALL..width - WALL].fill(NEITHER);
    }
    let offsets = MOVES.map(|(dx, dy)| dx * width as isize + dy);
    let origin = border * width + border;
    let target = origin + x * width + y;

    (seen_by[origin], seen_by[target]) = (FORWARD, BACKWARD);
    let (mut level, mut other_level, mut next_level) = (vec![origin], vec![target], Vec::new());
    let (mut side, mut other_side) = (FORWARD, BACKWARD);
    let mut moves = 0;
    loop {
        moves += 1;
        for square in level.drain(..) {
            for offset in offsets {
                let next = square.wrapping_add_signed(offset);
                if seen_by[next] & side == 0 {
                    if seen_by[next] == other_side {
                        return moves;
                    }
                    seen_by[next] = side;
                    next_level.push(next);
                    on_visit();
                }
            }
        }
        (level, other_level, next_level) = (other_level, next_level, level);
        (side, other_side) = (other_side, side);
    }
}
