//! 130. Surrounded Regions.

/// A region survives exactly if it can be reached from the border. So fill from the border through the 'O' cells, and
/// make every other cell 'X'.
///
/// Time O(m * n), space O(m * n).
pub mod fill_from_the_border {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, cols) = (board.len(), board[0].len());
        let mut result = vec![vec!['X'; cols]; rows];
        let mut stack = Vec::new();
        for row in 0..rows {
            stack.extend([(row, 0), (row, cols - 1)]);
        }
        for col in 0..cols {
            stack.extend([(0, col), (rows - 1, col)]);
        }
        while let Some((row, col)) = stack.pop() {
            if row < rows && col < cols && board[row][col] == 'O' && result[row][col] == 'X' {
                result[row][col] = 'O';
                stack.extend([(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]);
            }
        }
        *board = result;
    }
}

/// Collect the cells of each region, and capture them if none lies on the border.
///
/// Time O(m * n), space O(m * n).
pub mod region_by_region {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, cols) = (board.len(), board[0].len());
        let mut unseen = std::mem::replace(board, vec![vec!['X'; cols]; rows]);
        for start in 0..rows * cols {
            let (mut stack, mut region) = (vec![(start / cols, start % cols)], Vec::new());
            while let Some((row, col)) = stack.pop() {
                if row < rows && col < cols && unseen[row][col] == 'O' {
                    unseen[row][col] = 'X';
                    region.push((row, col));
                    stack.extend([
                        (row.wrapping_sub(1), col),
                        (row + 1, col),
                        (row, col.wrapping_sub(1)),
                        (row, col + 1),
                    ]);
                }
            }
            if region.iter().any(|&(row, col)| row == 0 || col == 0 || row == rows - 1 || col == cols - 1) {
                for (row, col) in region {
                    board[row][col] = 'O';
                }
            }
        }
    }
}

pub mod only_the_border_kept {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, cols) = (board.len(), board[0].len());
        let mut result = vec![vec!['X'; cols]; rows];
        let mut stack = Vec::new();
        for row in 0..rows {
            stack.extend([(row, 0), (row, cols - 1)]);
        }
        for col in 0..cols {
            stack.extend([(0, col), (rows - 1, col)]);
        }
        while let Some((row, col)) = stack.pop() {
            if row < rows && col < cols && board[row][col] == 'O' && result[row][col] == 'X' {
                result[row][col] = 'O'; // Wrong: its neighbours are safe too.
            }
        }
        *board = result;
    }
}

pub mod two_sides_searched {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, cols) = (board.len(), board[0].len());
        let mut result = vec![vec!['X'; cols]; rows];
        let mut stack = Vec::new();
        // Wrong: the last row and column are border too.
        for i in 0..rows.max(cols) {
            stack.extend([(i, 0), (0, i)]);
        }
        while let Some((row, col)) = stack.pop() {
            if row < rows && col < cols && board[row][col] == 'O' && result[row][col] == 'X' {
                result[row][col] = 'O';
                stack.extend([(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]);
            }
        }
        *board = result;
    }
}

pub mod corners_join {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, cols) = (board.len(), board[0].len());
        let mut result = vec![vec!['X'; cols]; rows];
        let mut stack = Vec::new();
        for row in 0..rows {
            stack.extend([(row, 0), (row, cols - 1)]);
        }
        for col in 0..cols {
            stack.extend([(0, col), (rows - 1, col)]);
        }
        while let Some((row, col)) = stack.pop() {
            if row < rows && col < cols && board[row][col] == 'O' && result[row][col] == 'X' {
                result[row][col] = 'O';
                // Wrong: these are eight neighbours, not four.
                stack.extend((0..9).map(|i| ((row + i / 3).wrapping_sub(1), (col + i % 3).wrapping_sub(1))));
            }
        }
        *board = result;
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<char>>,) {
        let (rows, cols) = (dice.size(3..=12), dice.size(3..=12));
        let open = 3 + dice.below(4);
        ((0..rows).map(|_| (0..cols).map(|_| if dice.below(10) < open { 'O' } else { 'X' }).collect()).collect(),)
    }
}
