//! 329. Longest Increasing Path in a Matrix.

/// The longest path from a cell is one more than the longest from its greater neighbours. Values rise along a path, so
/// it never comes back to a cell, and the result does not depend on how the cell was reached. So work it out once.
///
/// Time O(m * n), space O(m * n).
pub mod memoised_search {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let mut known = vec![vec![0; matrix[0].len()]; matrix.len()];
        let mut best = 0;
        for row in 0..matrix.len() {
            for column in 0..matrix[0].len() {
                best = best.max(longest_from(&matrix, &mut known, row, column));
            }
        }
        best
    }

    fn longest_from(matrix: &[Vec<i32>], known: &mut [Vec<i32>], row: usize, column: usize) -> i32 {
        if known[row][column] == 0 {
            let mut onwards = 0;
            for (r, c) in
                [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            {
                if r < matrix.len() && c < matrix[r].len() && matrix[r][c] > matrix[row][column] {
                    onwards = onwards.max(longest_from(matrix, known, r, c));
                }
            }
            known[row][column] = 1 + onwards;
        }
        known[row][column]
    }
}

/// Visit the cells in order of value. By a cell's turn, the longest path that ends at each smaller neighbour is final,
/// and the cell extends the best of them.
///
/// Time O(m * n * log(m * n)), space O(m * n).
pub mod lowest_cells_first {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut cells = Vec::from_iter(0..rows * columns);
        cells.sort_by_key(|cell| matrix[cell / columns][cell % columns]);
        let mut longest = vec![1; rows * columns];
        for cell in cells {
            let (r, c) = (cell / columns, cell % columns);
            for (y, x) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
                if y < rows && x < columns && matrix[y][x] < matrix[r][c] {
                    longest[cell] = longest[cell].max(longest[y * columns + x] + 1);
                }
            }
        }
        longest.into_iter().max().unwrap()
    }
}

/// Follow every path from every cell, and remember nothing.
///
/// Time O(m * n * 3^(m * n)), space O(m * n).
pub mod plain_recursion {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let columns = matrix[0].len();
        (0..matrix.len() * columns).map(|cell| longest_from(&matrix, cell / columns, cell % columns)).max().unwrap_or(0)
    }

    fn longest_from(matrix: &[Vec<i32>], row: usize, column: usize) -> i32 {
        let mut onwards = 0;
        for (r, c) in
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
        {
            if r < matrix.len() && c < matrix[r].len() && matrix[r][c] > matrix[row][column] {
                onwards = onwards.max(longest_from(matrix, r, c));
            }
        }
        1 + onwards
    }
}

pub mod moves_counted {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut cells = Vec::from_iter(0..rows * columns);
        cells.sort_by_key(|cell| matrix[cell / columns][cell % columns]);
        let mut longest = vec![0; rows * columns]; // Wrong: a lone cell is a path of length 1.
        for cell in cells {
            let (r, c) = (cell / columns, cell % columns);
            for (y, x) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
                if y < rows && x < columns && matrix[y][x] < matrix[r][c] {
                    longest[cell] = longest[cell].max(longest[y * columns + x] + 1);
                }
            }
        }
        longest.into_iter().max().unwrap()
    }
}

pub mod right_and_down_only {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut longest = vec![1; rows * columns];
        for cell in 0..rows * columns {
            let (r, c) = (cell / columns, cell % columns);
            // Wrong: a cell can also be entered from below and from the right.
            for (y, x) in [(r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
                if y < rows && x < columns && matrix[y][x] < matrix[r][c] {
                    longest[cell] = longest[cell].max(longest[y * columns + x] + 1);
                }
            }
        }
        longest.into_iter().max().unwrap()
    }
}

pub mod one_pass_in_reading_order {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut longest = vec![1; rows * columns];
        // Wrong: smaller cells must come first.
        for cell in 0..rows * columns {
            let (r, c) = (cell / columns, cell % columns);
            for (y, x) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
                if y < rows && x < columns && matrix[y][x] < matrix[r][c] {
                    longest[cell] = longest[cell].max(longest[y * columns + x] + 1);
                }
            }
        }
        longest.into_iter().max().unwrap()
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>,) {
        let (rows, columns) = (dice.size(1..=12), dice.size(1..=12));
        let (down, across, noise) = (dice.int(-2..=2), dice.int(-2..=2), dice.pick(&[2, 6, 100]));
        let mut cell =
            |row: usize, column: usize| 50 + down * row as i32 + across * column as i32 + dice.int(0..=noise);
        ((0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect(),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<Vec<i32>>,)> {
        let grid = |value: fn(i32, i32) -> i32| (0..200).map(|r| (0..200).map(|c| value(r, c)).collect()).collect();
        vec![
            ("a slope", (grid(|r, c| r + c),)),
            ("a peak in the middle", (grid(|r, c| 200 - (r - 100).abs() - (c - 100).abs()),)),
        ]
    }
}
