//! A tour of any board in linear time: search one small block around the start, and splice copies of pieces into it.
//!
//! A corner of a block has only two moves within it, so a path that passes through the corner uses both. Either can be
//! replaced by a detour through a whole neighbouring block, whose own far corner leads on to the next: an *arm*. Arms
//! first make the start's block into a full-height spine, and then make each block of the spine into a full-width band.

use std::collections::HashMap;
use std::ops::Range;

type Square = (i32, i32);

const MOVES: [Square; 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
/// Far more than the search needs on any block that has a tour.
const ATTEMPTS: usize = 10_000;
const TURNS_PER_SQUARE: usize = 8;

/// The step at which a tour from (`r`, `c`) visits each square of an `m`×`n` board, in O(m·n) time and space.
///
/// # Panics
/// If no tour starts there; or, where overflow is checked, if `m * n` does not fit in an `i32`.
///
/// ```
/// use judge_solutions::knights_tour::{check, spliced_blocks};
///
/// assert_eq!(check(3, 100, 1, 50, &spliced_blocks::tour_of_knight(3, 100, 1, 50)), Ok(()));
/// ```
pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
    let (rows, columns) = (Axis::new(m, r, block_length(n)), Axis::new(n, c, block_length(m)));
    let first_block = squares(rows.first.clone(), columns.first.clone());
    let needs_both_moves =
        |(r, c): Square| Arm::beside((r, c), &rows, &columns).or(Arm::beside((c, r), &columns, &rows)).is_some();
    let path = search(&first_block, (r, c), |path| !needs_both_moves(path[path.len() - 1]));

    let transposed: Vec<Square> = path.iter().map(|&(r, c)| (c, r)).collect();
    let mut spine = Vec::new();
    widen(&transposed, &columns, &rows, |(c, r)| spine.push((r, c)));

    let mut board = vec![vec![0; n as usize]; m as usize];
    let mut step = 0;
    widen(&spine, &rows, &columns, |(r, c)| {
        board[r as usize][c as usize] = step;
        step += 1;
    });
    board
}

/// The length of the blocks in an arm of this breadth. Narrow ones need other lengths for a [`Piece`] to exist.
fn block_length(breadth: i32) -> i32 {
    match breadth {
        3 => 8,
        4 => 4,
        _ => 6,
    }
}

/// How a side of the board is cut: into equal blocks, except for a longer first one around the start.
struct Axis {
    side: i32,
    block: i32,
    first: Range<i32>,
}

impl Axis {
    /// The start is never on a cut, so a corner that must carry an arm is never the start.
    fn new(side: i32, start: i32, block: i32) -> Axis {
        let outside_first = (side - block - 2).max(0) / block * block;
        let before = ((start - 1) / block * block).clamp(0, outside_first);
        Axis { side, block, first: before..side - (outside_first - before) }
    }

    /// If `at` is an end of the first block with more blocks beyond it: their direction, and how many there are.
    fn blocks_beyond(&self, at: i32) -> Option<(i32, i32)> {
        let (direction, length) = match at {
            _ if at == self.first.start => (-1, at),
            _ if at == self.first.end - 1 => (1, self.side - self.first.end),
            _ => return None,
        };
        (length > 0).then(|| (direction, length / self.block))
    }

    /// The length of the block that begins at `at`, if one does.
    fn block_from(&self, at: i32) -> Option<i32> {
        let gap = if at < self.first.end { self.first.start - at } else { at - self.first.end };
        let length = if at == self.first.start { self.first.len() as i32 } else { self.block };
        (gap >= 0 && gap % self.block == 0).then_some(length)
    }
}

/// Visits a path that lies within the first block of `columns`, and the arms that take it to the left and right edges.
fn widen(path: &[Square], rows: &Axis, columns: &Axis, mut visit: impl FnMut(Square)) {
    let mut pieces = HashMap::new();
    let replacing = |corner, other| Arm::beside(corner, rows, columns).filter(|arm| arm.rejoins_at() == other);
    visit(path[0]);
    for (&from, &to) in path.iter().zip(&path[1..]) {
        let forwards = replacing(from, to);
        if let Some(arm) = forwards.or_else(|| replacing(to, from)) {
            let squares = arm.squares(pieces.entry(arm.breadth).or_insert_with(|| Piece::new(arm.breadth)));
            if forwards.is_some() { squares.for_each(&mut visit) } else { squares.rev().for_each(&mut visit) }
        }
        visit(to);
    }
}

/// A row of blocks beside a corner.
#[derive(Clone, Copy)]
struct Arm {
    corner: Square,
    /// The signs that turn a piece's rows and columns into the board's.
    direction: (i32, i32),
    breadth: i32,
    blocks: i32,
}

impl Arm {
    /// The arm that a square carries, if it is a top corner of a block and the board goes on beside it.
    ///
    /// A piece covers only half of a block that is 4 high, so there the bottom corners carry mirrored arms as well.
    fn beside(corner: Square, rows: &Axis, columns: &Axis) -> Option<Arm> {
        let (outwards, blocks) = columns.blocks_beyond(corner.1)?;
        let (downwards, breadth) =
            if rows.side == 4 && corner.0 == 3 { (-1, 4) } else { (1, rows.block_from(corner.0)?) };
        Some(Arm { corner, direction: (downwards, outwards), breadth, blocks })
    }

    /// The other end of the corner's move that this arm replaces.
    fn rejoins_at(&self) -> Square {
        (self.corner.0 + 2 * self.direction.0, self.corner.1 - self.direction.1)
    }

    /// Out through the first part of every piece, and back through the rest.
    fn squares(self, piece: &Piece) -> impl DoubleEndedIterator<Item = Square> + '_ {
        let (Arm { corner, direction, .. }, length) = (self, block_length(self.breadth));
        let place = move |block: i32| {
            move |&(r, c): &Square| (corner.0 + direction.0 * r, corner.1 + direction.1 * (1 + block * length + c))
        };
        let out = (0..self.blocks).flat_map(move |block| piece.out.iter().map(place(block)));
        let back = (0..self.blocks).rev().flat_map(move |block| piece.back.iter().map(place(block)));
        out.chain(back)
    }
}

/// A detour through a block that replaces the move from (0, -1) to (2, -2) of the block on its left.
///
/// It is cut in two at the same move of its own, where the next piece goes.
struct Piece {
    out: Vec<Square>,
    back: Vec<Square>,
}

impl Piece {
    fn new(breadth: i32) -> Piece {
        let length = block_length(breadth);
        let mut block = squares(0..breadth, 0..length);
        if breadth == 4 {
            // A detour must alternate between outer and inner rows, which keeps it to this half of the squares.
            block.retain(|&(r, c)| (r < 2) == (c % 2 == 1));
        }
        let exit = if breadth == 3 { (1, 0) } else { (3, 0) };
        let cut = |path: &[Square]| path.windows(2).position(|step| step == [(0, length - 1), (2, length - 2)]);
        let mut out = search(&block, (2, 0), |path| path.ends_with(&[exit]) && cut(path).is_some());
        let back = out.split_off(cut(&out).map_or(0, |corner| corner + 1));
        Piece { out, back }
    }
}

fn squares(rows: Range<i32>, columns: Range<i32>) -> Vec<Square> {
    rows.flat_map(|r| columns.clone().map(move |c| (r, c))).collect()
}

/// A path from `start` through all of a small, sorted `block`, of a kind that is `wanted`.
///
/// It follows Warnsdorff's rule, with a little noise. When stuck, it joins the end to an earlier square and reverses
/// what lay between (Pósa's rotation), and now and then it starts afresh. Its random choices never vary between runs.
fn search(block: &[Square], start: Square, wanted: impl Fn(&[Square]) -> bool) -> Vec<Square> {
    let index = |square: Square| block.binary_search(&square).ok();
    let moves_from = |&(r, c): &Square| MOVES.iter().filter_map(|(dr, dc)| index((r + dr, c + dc))).collect();
    let neighbours: Vec<Vec<usize>> = block.iter().map(moves_from).collect();
    let mut random = pseudo_random();
    for _ in 0..ATTEMPTS {
        let mut path = vec![index(start).expect("the start is on the board")];
        let mut free: Vec<bool> = block.iter().map(|&square| square != start).collect();
        for _ in 0..TURNS_PER_SQUARE * block.len() {
            if path.len() == block.len() {
                let found: Vec<Square> = path.iter().map(|&square| block[square]).collect();
                if wanted(&found) {
                    return found;
                }
            }
            let end = path[path.len() - 1];
            let exits = |square: usize| neighbours[square].iter().copied().filter(|&next| free[next]);
            if let Some(next) = exits(end).min_by_key(|&next| 8 * exits(next).count() + random() % 10) {
                free[next] = false;
                path.push(next);
            } else if let Some(pivot) = neighbours[end].iter().min_by_key(|_| random()) {
                let kept = path.iter().position(|square| square == pivot).map_or(0, |at| at + 1);
                path[kept..].reverse();
            }
        }
    }
    panic!("no tour starts at ({}, {})", start.0, start.1)
}

/// A linear congruential generator with a fixed seed.
fn pseudo_random() -> impl FnMut() -> usize {
    let mut state = 1u64;
    move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize
    }
}
