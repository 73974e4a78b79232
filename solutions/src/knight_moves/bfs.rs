//! Breadth-first search: every move costs the same, so the first level that holds the target is the answer.
//!
//! Mirroring puts the target in the first quadrant, where some shortest path stays within two squares of the rectangle
//! from the origin to the target. That box is one flat array inside a wall of seen squares, so a move is one addition.

const MOVES: [(isize, isize); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
/// How far the search may stray outside the rectangle.
const MARGIN: usize = 2;
/// Thick enough that no move jumps over it.
const WALL: usize = 2;

/// The fewest knight moves from (0, 0) to (`x`, `y`), in O(|x| · |y|) time and space.
///
/// The box takes a byte a square, and must fit in memory.
///
/// ```
/// assert_eq!(judge_solutions::knight_moves::bfs::min_knight_moves(5, 5), 4);
/// ```
pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    search(x, y, || ())
}

/// Calls `on_visit` whenever a move marks a new square, so that a benchmark can count them.
#[doc(hidden)]
pub fn search(x: i32, y: i32, mut on_visit: impl FnMut()) -> i32 {
    let (x, y) = (x.unsigned_abs() as usize, y.unsigned_abs() as usize);
    let border = MARGIN + WALL;
    let (height, width) = (x + 1 + 2 * border, y + 1 + 2 * border);
    let mut seen = vec![true; height * width];
    for row in seen.chunks_mut(width).take(height - WALL).skip(WALL) {
        row[WALL..width - WALL].fill(false);
    }
    let offsets = MOVES.map(|(dx, dy)| dx * width as isize + dy);
    let origin = border * width + border;
    let target = origin + x * width + y;

    seen[origin] = true;
    let (mut level, mut next_level) = (vec![origin], Vec::new());
    let mut moves = 0;
    while !seen[target] {
        for square in level.drain(..) {
            for offset in offsets {
                let next = square.wrapping_add_signed(offset);
                if !seen[next] {
                    seen[next] = true;
                    next_level.push(next);
                    on_visit();
                }
            }
        }
        std::mem::swap(&mut level, &mut next_level);
        moves += 1;
    }
    moves
}
