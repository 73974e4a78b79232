//! Paths and boards, and how the terminal shows them.

use super::style::{BAD, QUIET, paint};

const LONGEST_SIDE: i64 = 12;
const MOST_STEPS: usize = 9;

/// A walk over squares, as data that the terminal and the HTML report both draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The squares in the order visited: `(x, y)` on the plane, `(row, column)` on a board.
    pub path: Vec<(i64, i64)>,
    /// The rows and columns of the board; none for the unbounded plane.
    pub board: Option<(i64, i64)>,
    /// The position in `path` of the first square that is reached by a bad step.
    pub first_bad_step: Option<usize>,
}

/// The path in one line, with its middle left out if it is long.
pub fn path(picture: &Picture) -> String {
    let mut steps: Vec<String> = picture.path.iter().map(|(a, b)| format!("({a},{b})")).collect();
    if steps.len() > MOST_STEPS {
        steps.splice(MOST_STEPS / 2..steps.len() - MOST_STEPS / 3, ["…".to_owned()]);
    }
    steps.join(" → ")
}

/// The board with each square's step on it; nothing for the plane, or a board that is too large.
pub fn board(picture: &Picture) -> Vec<String> {
    let Some((rows, columns)) = picture.board.filter(|(rows, columns)| *rows.max(columns) <= LONGEST_SIDE) else {
        return Vec::new();
    };
    let width = picture.path.len().saturating_sub(1).to_string().len();
    let square = |row, column| match picture.path.iter().position(|square| *square == (row, column)) {
        Some(step) if Some(step) == picture.first_bad_step => paint(BAD, format!("{step:>width$}!")),
        Some(step) => format!("{step:>width$} "),
        None => paint(QUIET, format!("{:>width$} ", "·")),
    };
    (0..rows).map(|row| (0..columns).map(|column| square(row, column)).collect::<Vec<_>>().join(" ")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_marks_its_first_bad_step() {
        let picture = Picture { path: vec![(0, 0), (1, 2), (0, 1)], board: Some((2, 3)), first_bad_step: Some(2) };
        assert_eq!(anstream::adapter::strip_str(&board(&picture).join("|")).to_string(), "0  2! · |·  ·  1 ");
        assert_eq!(path(&picture), "(0,0) → (1,2) → (0,1)");
    }
}
