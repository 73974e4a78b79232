//! Turns a formula for the knight's distance into a shortest path.

type Square = (i64, i64);

const MOVES: [Square; 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

/// The squares from `start` on, each one move nearer to the target. `moves_left` is none where the knight cannot go.
pub fn descend(start: Square, moves_left: impl Fn(Square) -> Option<u64>) -> impl Iterator<Item = Square> {
    std::iter::successors(Some(start), move |&(x, y)| {
        let one_fewer = moves_left((x, y))?.checked_sub(1)?;
        let mut neighbours = MOVES.iter().filter_map(|&(dx, dy)| x.checked_add(dx).zip(y.checked_add(dy)));
        neighbours.find(|&next| moves_left(next) == Some(one_fewer))
    })
}
