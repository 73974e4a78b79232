//! 51. N-Queens.

/// Each row holds exactly one queen. Fill the rows from the top, trying each column that no earlier queen attacks. Two
/// queens share a diagonal if they are as many columns apart as rows.
///
/// Time O(n^2 * n!), space O(n).
pub mod backtracking {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        place(n as usize, &mut Vec::new(), &mut boards);
        boards
    }

    fn place(n: usize, queens: &mut Vec<usize>, boards: &mut Vec<Vec<String>>) {
        let row = queens.len();
        if row == n {
            return boards
                .push(queens.iter().map(|&column| ".".repeat(column) + "Q" + &".".repeat(n - 1 - column)).collect());
        }
        for column in 0..n {
            if (0..row).all(|above| queens[above] != column && queens[above].abs_diff(column) != row - above) {
                queens.push(column);
                place(n, queens, boards);
                queens.pop();
            }
        }
    }
}

/// Keep all the ways to fill the rows so far, each with bit masks of the squares that it attacks in the next row: along
/// columns and along both kinds of diagonal. The masks of the diagonals shift by one with each row.
///
/// Time O(n^2 * n!), space O(n * n!).
pub mod attack_masks {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut partial = vec![(Vec::new(), 0, 0, 0)];
        for _ in 0..n {
            for (rows, down, left, right) in std::mem::take(&mut partial) {
                for queen in (0..n).map(|column| 1 << column).filter(|queen| queen & (down | left | right) == 0) {
                    partial.push((
                        [&rows[..], &[queen]].concat(),
                        down | queen,
                        (left | queen) >> 1,
                        (right | queen) << 1,
                    ));
                }
            }
        }
        let draw = |queen: i32| (0..n).map(|column| if queen == 1 << column { 'Q' } else { '.' }).collect();
        partial.into_iter().map(|(rows, ..)| rows.into_iter().map(draw).collect()).collect()
    }
}

pub mod one_diagonal {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        place(n as usize, &mut Vec::new(), &mut boards);
        boards
    }

    fn place(n: usize, queens: &mut Vec<usize>, boards: &mut Vec<Vec<String>>) {
        let row = queens.len();
        if row == n {
            return boards
                .push(queens.iter().map(|&column| ".".repeat(column) + "Q" + &".".repeat(n - 1 - column)).collect());
        }
        for column in 0..n {
            // Wrong: the diagonal up to the right is not checked.
            if (0..row).all(|above| queens[above] != column && queens[above] + row != column + above) {
                queens.push(column);
                place(n, queens, boards);
                queens.pop();
            }
        }
    }
}

pub mod first_board_only {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        place(n as usize, &mut Vec::new(), &mut boards);
        boards
    }

    fn place(n: usize, queens: &mut Vec<usize>, boards: &mut Vec<Vec<String>>) {
        let row = queens.len();
        if row == n {
            return boards
                .push(queens.iter().map(|&column| ".".repeat(column) + "Q" + &".".repeat(n - 1 - column)).collect());
        }
        for column in 0..n {
            if (0..row).all(|above| queens[above] != column && queens[above].abs_diff(column) != row - above) {
                queens.push(column);
                place(n, queens, boards);
                if !boards.is_empty() {
                    return; // Wrong: all boards are due.
                }
                queens.pop();
            }
        }
    }
}

pub mod board_not_copied {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        place(n as usize, &mut Vec::new(), &mut boards);
        boards
    }

    fn place(n: usize, queens: &mut Vec<usize>, boards: &mut Vec<Vec<String>>) {
        let row = queens.len();
        if row == n {
            // Wrong: all are one shared board, from which each queen is taken back.
            return boards.push(vec![".".repeat(n); n]);
        }
        for column in 0..n {
            if (0..row).all(|above| queens[above] != column && queens[above].abs_diff(column) != row - above) {
                queens.push(column);
                place(n, queens, boards);
                queens.pop();
            }
        }
    }
}
