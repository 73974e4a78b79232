//! The fewest knight moves between two squares of a finite board.

pub mod bfs;
pub mod bidirectional_bfs;
pub mod closed_form;
#[doc(hidden)]
pub mod mistakes;

use std::fmt;

use crate::descent::descend;

sources!(bfs, bidirectional_bfs, closed_form);

/// A row and a column, each counted from 0.
pub type Square = (i32, i32);

/// A rectangle of at least one square. None of its methods panics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    rows: i32,
    columns: i32,
}

impl Board {
    /// A board of any size, in O(1).
    ///
    /// # Errors
    /// If a side is zero or negative.
    ///
    /// ```
    /// use judge_solutions::knight_moves_board::{Board, BoardError};
    ///
    /// assert_eq!(Board::new(0, 8), Err(BoardError::EmptyBoard));
    /// ```
    pub fn new(rows: i32, columns: i32) -> Result<Board, BoardError> {
        if rows > 0 && columns > 0 { Ok(Board { rows, columns }) } else { Err(BoardError::EmptyBoard) }
    }

    /// The fewest moves between two squares, or none if no moves join them, in O(1).
    ///
    /// # Errors
    /// If either square is off the board.
    ///
    /// ```
    /// use judge_solutions::knight_moves_board::{Board, BoardError};
    ///
    /// let board = Board::new(3, 3)?;
    /// assert_eq!(board.distance((0, 0), (2, 2)), Ok(Some(4)));
    /// assert_eq!(board.distance((0, 0), (1, 1)), Ok(None));
    /// assert_eq!(board.distance((0, 0), (3, 0)), Err(BoardError::OffBoard((3, 0))));
    /// # Ok::<(), BoardError>(())
    /// ```
    pub fn distance(self, from: Square, to: Square) -> Result<Option<u32>, BoardError> {
        let is_off = |(r, c): &Square| !(0..self.rows).contains(r) || !(0..self.columns).contains(c);
        if let Some(square) = [from, to].into_iter().find(is_off) {
            return Err(BoardError::OffBoard(square));
        }
        let moves = closed_form::min_knight_moves_on_board(self.rows, self.columns, from.0, from.1, to.0, to.1);
        Ok(moves.try_into().ok())
    }

    /// The squares of a shortest path, both ends included, or none if no moves join them.
    ///
    /// They are made on demand, each in O(1) time.
    ///
    /// # Errors
    /// If either square is off the board.
    ///
    /// ```
    /// use judge_solutions::knight_moves_board::{Board, BoardError};
    ///
    /// let path = Board::new(2, 9)?.path((0, 0), (0, 4))?;
    /// assert_eq!(path.map(Vec::from_iter), Some(vec![(0, 0), (1, 2), (0, 4)]));
    /// # Ok::<(), BoardError>(())
    /// ```
    pub fn path(self, from: Square, to: Square) -> Result<Option<impl Iterator<Item = Square>>, BoardError> {
        let narrow = |(r, c): (i64, i64)| r.try_into().ok().zip(c.try_into().ok());
        let moves_left = move |square| self.distance(narrow(square)?, to).ok()?.map(u64::from);
        Ok(self.distance(from, to)?.map(|_| descend((from.0.into(), from.1.into()), moves_left).map_while(narrow)))
    }
}

/// Why a question about a board makes no sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is zero or negative.
    EmptyBoard,
    /// This square is not on the board.
    OffBoard(Square),
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BoardError::EmptyBoard => f.write_str("each side must be at least 1"),
            BoardError::OffBoard(square) => write!(f, "{square:?} is off the board"),
        }
    }
}

impl std::error::Error for BoardError {}
