//! 36. Valid Sudoku.

/// Keep the digits met so far in each row, column and box as a set of bits. A clash shows at the later of its two
/// cells, whose digit is then in one of its three sets already.
///
/// Time O(n^2) for a side of n, space O(n).
pub mod bit_masks {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let (mut rows, mut columns, mut boxes) = ([0; 9], [0; 9], [0; 9]);
        for (row, cells) in board.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let Some(digit) = cell.to_digit(10) else { continue };
                let (bit, square) = (1 << digit, row / 3 * 3 + column / 3);
                if (rows[row] | columns[column] | boxes[square]) & bit != 0 {
                    return false;
                }
                rows[row] |= bit;
                columns[column] |= bit;
                boxes[square] |= bit;
            }
        }
        true
    }
}

/// For every two cells with the same digit, see whether they share a row, a column or a box.
///
/// Time O(n^4) for a side of n, space O(1).
pub mod every_pair {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        for first in 0..81 {
            for second in 0..first {
                let (r1, c1, r2, c2) = (first / 9, first % 9, second / 9, second % 9);
                let related = r1 == r2 || c1 == c2 || (r1 / 3, c1 / 3) == (r2 / 3, c2 / 3);
                if related && board[r1][c1] != '.' && board[r1][c1] == board[r2][c2] {
                    return false;
                }
            }
        }
        true
    }
}

pub mod boxes_unchecked {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut seen = [[false; 128]; 27];
        for (row, column) in (0..81).map(|cell| (cell / 9, cell % 9)) {
            let digit = board[row][column];
            // Wrong: the box is missing.
            for unit in [row, 9 + column] {
                if digit != '.' && std::mem::replace(&mut seen[unit][digit as usize], true) {
                    return false;
                }
            }
        }
        true
    }
}

pub mod columns_unchecked {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut seen = [[false; 128]; 27];
        for (row, column) in (0..81).map(|cell| (cell / 9, cell % 9)) {
            let digit = board[row][column];
            // Wrong: the column is missing.
            for unit in [row, 18 + row / 3 * 3 + column / 3] {
                if digit != '.' && std::mem::replace(&mut seen[unit][digit as usize], true) {
                    return false;
                }
            }
        }
        true
    }
}

pub mod boxes_share_a_number {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut seen = [[false; 128]; 27];
        for (row, column) in (0..81).map(|cell| (cell / 9, cell % 9)) {
            let digit = board[row][column];
            // Wrong: row / 3 must be multiplied by 3.
            for unit in [row, 9 + column, 18 + row / 3 + column / 3] {
                if digit != '.' && std::mem::replace(&mut seen[unit][digit as usize], true) {
                    return false;
                }
            }
        }
        true
    }
}

pub mod generator {
    use crate::inputs::Dice;

    /// Part of a solved board, half the time with one digit copied within its row, its column or its box.
    pub fn generate(dice: &mut Dice) -> (Vec<Vec<char>>,) {
        let (digits, rows, columns) = (dice.shuffled('1'..='9'), lines(dice), lines(dice));
        let mut board = vec![vec!['.'; 9]; 9];
        let filled = dice.pick(&[2, 6, 12, 25, 40, 200]);
        for _ in 0..filled {
            let (row, column) = (dice.below(9), dice.below(9));
            board[row][column] = digits[(rows[row] * 3 + rows[row] / 3 + columns[column]) % 9];
        }
        if dice.one_in(2) {
            let (row, column) = (dice.below(9), dice.below(9));
            let (r, c) = match dice.below(3) {
                0 => (row, dice.below(9)),
                1 => (dice.below(9), column),
                _ => (row / 3 * 3 + dice.below(3), column / 3 * 3 + dice.below(3)),
            };
            // The digit is cleared elsewhere, so that this clash is the only one.
            let digit = digits[0];
            board.iter_mut().flatten().filter(|cell| **cell == digit).for_each(|cell| *cell = '.');
            (board[row][column], board[r][c]) = (digit, digit);
        }
        (board,)
    }

    /// An order of the nine rows or columns that keeps each three of a box together.
    fn lines(dice: &mut Dice) -> Vec<usize> {
        dice.shuffled(0..3).into_iter().flat_map(|band| dice.shuffled(3 * band..3 * band + 3)).collect()
    }
}
