//! 73. Set Matrix Zeroes.

/// Record each zero at the head of its row and of its column, cells that are to be cleared anyway. The corner cannot
/// speak for both the first row and the first column, so the row gets a flag. Clear the cells that hold the marks last.
///
/// Time O(m n), space O(1).
pub mod marks_in_the_border {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let (top, rest) = matrix.split_first_mut().unwrap();
        let clear_top = top.contains(&0);
        for row in rest.iter_mut() {
            for column in 0..top.len() {
                if row[column] == 0 {
                    (row[0], top[column]) = (0, 0);
                }
            }
        }
        for row in rest {
            for column in (0..top.len()).rev() {
                if row[0] == 0 || top[column] == 0 {
                    row[column] = 0;
                }
            }
        }
        if clear_top {
            top.fill(0);
        }
    }
}

/// First note which columns have a zero. Then clear each row that has one, and those columns in the other rows.
///
/// Time O(m n), space O(n).
pub mod rows_and_columns {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let columns: Vec<usize> =
            (0..matrix[0].len()).filter(|&column| matrix.iter().any(|row| row[column] == 0)).collect();
        for row in matrix {
            if row.contains(&0) {
                row.fill(0);
            } else {
                columns.iter().for_each(|&column| row[column] = 0);
            }
        }
    }
}

pub mod new_zeros_spread {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        for i in 0..matrix.len() {
            for j in 0..matrix[0].len() {
                // Wrong: this zero may be a new one.
                if matrix[i][j] == 0 {
                    matrix[i].fill(0);
                    matrix.iter_mut().for_each(|row| row[j] = 0);
                }
            }
        }
    }
}

pub mod corner_marks_both {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let cells = (0..rows * columns).map(|cell| (cell / columns, cell % columns));
        for (i, j) in cells.clone() {
            if matrix[i][j] == 0 {
                (matrix[i][0], matrix[0][j]) = (0, 0); // Wrong: row 0 and column 0 share a mark.
            }
        }
        for (i, j) in cells.rev() {
            if matrix[i][0] == 0 || matrix[0][j] == 0 {
                matrix[i][j] = 0;
            }
        }
    }
}

pub mod minus_one_as_mark {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let mark = |cell: &mut i32| *cell = if *cell == 0 { 0 } else { -1 };
        for i in 0..matrix.len() {
            for j in 0..matrix[0].len() {
                if matrix[i][j] == 0 {
                    matrix[i].iter_mut().for_each(mark);
                    matrix.iter_mut().for_each(|row| mark(&mut row[j]));
                }
            }
        }
        // Wrong: some of these were -1 all along.
        matrix.iter_mut().flatten().filter(|cell| **cell == -1).for_each(|cell| *cell = 0);
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>,) {
        let (rows, columns) = (dice.size(1..=30), dice.size(1..=30));
        let values =
            dice.pick(&[1..=9, 1..=9, -9..=-1, i32::MIN..=i32::MIN + 1, i32::MAX - 1..=i32::MAX, i32::MIN..=i32::MAX]);
        let mut matrix: Vec<_> = (0..rows).map(|_| dice.ints(columns, values.clone())).collect();
        for _ in 0..=dice.below(rows.min(columns)) {
            matrix[dice.below(rows)][dice.below(columns)] = 0;
        }
        (matrix,)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<Vec<i32>>,)> {
        let mut matrix: Vec<_> = (0..200).map(|_| dice.ints(200, i32::MIN..=i32::MAX)).collect();
        for _ in 0..100 {
            matrix[dice.below(200)][dice.below(200)] = 0;
        }
        vec![("scattered zeros", (matrix,))]
    }
}
