//! Warnsdorff's rule: go to the square with the fewest ways on, so that awkward squares are visited while they can be.
//!
//! Ties go to the square farthest from the centre (Roth's refinement). The rule is only a heuristic, so it merely
//! orders the moves of a depth-first search, which backtracks at a dead end and is therefore always right.

type Square = (isize, isize);

const MOVES: [Square; 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
/// The board sits inside a wall of closed squares, thick enough that no move jumps over it.
const WALL: isize = 2;
/// Added to a square's count of exits while it cannot be entered.
const CLOSED: u8 = 64;
/// The weight of one exit in a move's rank, which no tie-break outweighs.
const PER_EXIT: i64 = 1 << 40;

/// The step at which a tour from (`r`, `c`) visits each square of an `m`×`n` board; -1 everywhere if there is no tour.
///
/// It takes O(m·n) space, and O(m·n) time when the rule needs no help, but exponential time when it errs early, as it
/// does on long narrow boards. `m * n` must fit in an `i32`.
///
/// # Panics
/// If the start is off the board.
///
/// ```
/// use judge_solutions::knights_tour::{check, warnsdorff};
///
/// assert_eq!(check(8, 8, 3, 4, &warnsdorff::tour_of_knight(8, 8, 3, 4)), Ok(()));
/// ```
pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
    let mut tour = vec![vec![-1; n as usize]; m as usize];
    let mut board = Board::new(m as isize, n as isize);
    let (mut r, mut c) = (r as isize, c as isize);
    let mut moves: Vec<u8> = Vec::new();
    let mut tried = i64::MIN;
    board.close((r, c));
    tour[r as usize][c as usize] = 0;
    while moves.len() as i32 + 1 < m * n {
        if let Some(choice) = board.best_move((r, c), tried) {
            (r, c) = (r + MOVES[choice].0, c + MOVES[choice].1);
            moves.push(choice as u8);
            board.close((r, c));
            tour[r as usize][c as usize] = moves.len() as i32;
            tried = i64::MIN;
        } else {
            board.open((r, c));
            tour[r as usize][c as usize] = -1;
            let Some(choice) = moves.pop().map(usize::from) else { break };
            (r, c) = (r - MOVES[choice].0, c - MOVES[choice].1);
            tried = board.rank((r, c), choice);
        }
    }
    tour
}

struct Board {
    rows: isize,
    columns: isize,
    /// For each square, walls included, how many open squares are a move away, plus `CLOSED` unless it is open itself.
    exits: Vec<u8>,
}

impl Board {
    fn new(rows: isize, columns: isize) -> Board {
        let exits = vec![CLOSED; ((rows + 2 * WALL) * (columns + 2 * WALL)) as usize];
        let mut board = Board { rows, columns, exits };
        for r in 0..rows {
            (0..columns).for_each(|c| board.open((r, c)));
        }
        board
    }

    fn index(&self, (r, c): Square) -> usize {
        ((r + WALL) * (self.columns + 2 * WALL) + c + WALL) as usize
    }

    fn open(&mut self, square: Square) {
        self.update(square, |exits| exits - CLOSED, |exits| exits + 1);
    }

    fn close(&mut self, square: Square) {
        self.update(square, |exits| exits + CLOSED, |exits| exits - 1);
    }

    fn update(&mut self, (r, c): Square, itself: impl Fn(u8) -> u8, neighbour: impl Fn(u8) -> u8) {
        let (at, around) = (self.index((r, c)), MOVES.map(|(dr, dc)| self.index((r + dr, c + dc))));
        let exits = self.exits.as_mut_slice();
        exits[at] = itself(exits[at]);
        for next in around {
            exits[next] = neighbour(exits[next]);
        }
    }

    /// Lower is better. From the top, its bits hold the exits, how far the move goes inwards, and the move's number.
    fn rank(&self, (r, c): Square, choice: usize) -> i64 {
        let (dr, dc) = MOVES[choice];
        let inwards = dr * (self.rows - 1 - 2 * r) + dc * (self.columns - 1 - 2 * c);
        i64::from(self.exits[self.index((r + dr, c + dc))]) * PER_EXIT + inwards as i64 * 8 + choice as i64
    }

    /// The best move to an open square, among those that rank after the one last `tried`.
    fn best_move(&self, square: Square, tried: i64) -> Option<usize> {
        let untried = |rank| if rank > tried { rank } else { i64::MAX };
        let best = (0..MOVES.len()).map(|choice| untried(self.rank(square, choice))).min()?;
        (best < i64::from(CLOSED / 2) * PER_EXIT).then_some(best.rem_euclid(8) as usize)
    }
}
