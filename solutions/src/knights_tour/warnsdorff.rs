//! Warnsdorff's rule: go to the square with the fewest ways on, so that awkward squares are visited while they can be.
//!
//! Ties go to the square farthest from the centre (Roth's refinement). The rule is only a heuristic, so it merely
//! orders the moves of a depth-first search, which backtracks at a dead end and is therefore always right.

const MOVES: [(isize, isize); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
/// The board sits inside a wall of closed squares, thick enough that no move jumps over it.
const WALL: usize = 2;
/// Added to a square's count of exits while it cannot be entered.
const CLOSED: u8 = 64;

/// The step at which a tour from (`r`, `c`) visits each square of an `m`×`n` board; -1 everywhere if there is no tour.
///
/// It takes O(m·n) space, and O(m·n) time when the rule needs no help, but exponential time when it errs early, as it
/// does on long narrow boards. The start must be on the board.
///
/// ```
/// use judge_solutions::knights_tour::{check, warnsdorff};
///
/// assert_eq!(check(8, 8, 3, 4, &warnsdorff::tour_of_knight(8, 8, 3, 4)), Ok(()));
/// ```
pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
    let (m, n) = (m as usize, n as usize);
    let mut board = Board::new(m, n);
    let mut tour = vec![vec![-1; n]; m];
    let mut path = Vec::with_capacity(m * n);
    let mut next = Some((r, c));
    let mut tried = None;
    loop {
        if let Some(square) = next {
            board.enter(square);
            tour[square.0 as usize][square.1 as usize] = path.len() as i32;
            path.push(square);
            tried = None;
        } else if let Some(square) = path.pop() {
            board.leave(square);
            tour[square.0 as usize][square.1 as usize] = -1;
            tried = Some(board.rank(square));
        }
        match path.last() {
            Some(&square) if path.len() < m * n => next = board.best_move(square, tried),
            _ => return tour,
        }
    }
}

type Square = (i32, i32);
/// Lower is better: the exits, then the nearness to the centre, then the square itself.
type Rank = (u8, i64, Square);

struct Board {
    rows: usize,
    columns: usize,
    /// For each square, walls included, how many open squares are a move away, plus `CLOSED` unless it is open itself.
    exits: Vec<u8>,
    offsets: [isize; 8],
}

impl Board {
    fn new(rows: usize, columns: usize) -> Board {
        let width = columns + 2 * WALL;
        let offsets = MOVES.map(|(dr, dc)| dr * width as isize + dc);
        let mut board = Board { rows, columns, exits: vec![CLOSED; (rows + 2 * WALL) * width], offsets };
        for r in 0..rows as i32 {
            (0..columns as i32).for_each(|c| board.leave((r, c)));
        }
        board
    }

    fn index(&self, (r, c): Square) -> usize {
        (r + WALL as i32) as usize * (self.columns + 2 * WALL) + (c + WALL as i32) as usize
    }

    fn enter(&mut self, square: Square) {
        let index = self.index(square);
        self.exits[index] += CLOSED;
        self.offsets.iter().for_each(|&offset| self.exits[index.wrapping_add_signed(offset)] -= 1);
    }

    fn leave(&mut self, square: Square) {
        let index = self.index(square);
        self.exits[index] -= CLOSED;
        self.offsets.iter().for_each(|&offset| self.exits[index.wrapping_add_signed(offset)] += 1);
    }

    fn rank(&self, (r, c): Square) -> Rank {
        let off_centre = |at: i32, side: usize| (2 * i64::from(at) + 1 - side as i64).pow(2);
        (self.exits[self.index((r, c))], -off_centre(r, self.rows) - off_centre(c, self.columns), (r, c))
    }

    /// The best open square a move away, among those that rank after the one last `tried`.
    fn best_move(&self, (r, c): Square, tried: Option<Rank>) -> Option<Square> {
        let ranks = MOVES.iter().map(|&(dr, dc)| self.rank((r + dr as i32, c + dc as i32)));
        ranks.filter(|&rank| rank.0 < CLOSED && Some(rank) > tried).min().map(|rank| rank.2)
    }
}
