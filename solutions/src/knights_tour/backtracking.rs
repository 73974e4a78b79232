//! Depth-first search: try each move in turn, and take it back when the rest of the board cannot be covered.
//!
//! It tries every path, so it finds a tour whenever there is one.

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
const UNVISITED: i32 = -1;

/// The step at which a tour from (`r`, `c`) visits each square of an `m`×`n` board; -1 everywhere if there is no tour.
///
/// It takes O(8^(m·n)) time, which suits boards up to 5×5, and O(m·n) space.
///
/// # Panics
/// If a side is negative.
///
/// ```
/// let tour = judge_solutions::knights_tour::backtracking::tour_of_knight(3, 4, 0, 0);
/// assert_eq!(tour[0], [0, 3, 6, 9]);
/// ```
pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
    let mut board = vec![vec![UNVISITED; n as usize]; m as usize];
    extend(&mut board, (r, c), 0, m * n - 1);
    board
}

/// Makes the square step `step` and finishes the tour, or leaves the board as it was and returns false.
fn extend(board: &mut [Vec<i32>], (r, c): (i32, i32), step: i32, last_step: i32) -> bool {
    // A negative coordinate becomes a huge index, which is off the board too.
    let (row, column) = (r as usize, c as usize);
    if board.get(row).and_then(|squares| squares.get(column)) != Some(&UNVISITED) {
        return false;
    }
    board[row][column] = step;
    if step == last_step || MOVES.iter().any(|(dr, dc)| extend(board, (r + dr, c + dc), step + 1, last_step)) {
        return true;
    }
    board[row][column] = UNVISITED;
    false
}
