//! 48. Rotate Image.

/// The turn takes (row, column) to (column, n - 1 - row). Reversing the order of the rows and then transposing does
/// just that, and both need only swaps.
///
/// Time O(n^2), space O(1).
pub mod flip_and_transpose {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        matrix.reverse();
        for row in 1..matrix.len() {
            let (above, rest) = matrix.split_at_mut(row);
            for (column, mirror) in above.iter_mut().enumerate() {
                std::mem::swap(&mut rest[0][column], &mut mirror[row]);
            }
        }
    }
}

/// The cells move in cycles of four, and each cycle has one cell in the top left quarter. Carry a value round each
/// cycle.
///
/// Time O(n^2), space O(1).
pub mod four_at_a_time {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        let n = matrix.len();
        for top in 0..n / 2 {
            for left in 0..n.div_ceil(2) {
                let (mut row, mut column, mut carried) = (top, left, matrix[top][left]);
                for _ in 0..4 {
                    (row, column) = (column, n - 1 - row);
                    std::mem::swap(&mut matrix[row][column], &mut carried);
                }
            }
        }
    }
}

pub mod anticlockwise {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        *matrix = (0..matrix.len()).map(|column| matrix.iter().map(|row| row[column]).collect()).collect();
        matrix.reverse(); // Wrong: after transposing, each row is to be reversed.
    }
}

pub mod swapped_twice {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        let n = matrix.len();
        // Wrong: only the cells on one side of the diagonal are to be visited.
        for (i, j) in (0..n * n).map(|cell| (cell / n, cell % n)) {
            (matrix[i][j], matrix[j][i]) = (matrix[j][i], matrix[i][j]);
        }
        matrix.iter_mut().for_each(|row| row.reverse());
    }
}

pub mod only_transposed {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        // Wrong: the new rows are still to be reversed.
        *matrix = (0..matrix.len()).map(|column| matrix.iter().map(|row| row[column]).collect()).collect();
    }
}

pub mod middle_skipped {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        let n = matrix.len();
        for top in 0..n / 2 {
            // Wrong: this half must be rounded up.
            for left in 0..n / 2 {
                let (mut row, mut column, mut carried) = (top, left, matrix[top][left]);
                for _ in 0..4 {
                    (row, column) = (column, n - 1 - row);
                    std::mem::swap(&mut matrix[row][column], &mut carried);
                }
            }
        }
    }
}
