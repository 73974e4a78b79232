//! 994. Rotting Oranges.

/// Search breadth first from all the rotten oranges at once. Each orange is then reached at the minute when it rots,
/// and the last one reached gives the answer.
///
/// Time O(m * n), space O(m * n).
pub mod breadth_first {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut queue = std::collections::VecDeque::new();
        for cell in 0..rows * cols {
            if grid[cell / cols][cell % cols] == 2 {
                queue.push_back((cell / cols, cell % cols, 0));
            }
        }
        let mut minutes = 0;
        while let Some((row, col, minute)) = queue.pop_front() {
            minutes = minute;
            for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                if r < rows && c < cols && grid[r][c] == 1 {
                    grid[r][c] = 2;
                    queue.push_back((r, c, minute + 1));
                }
            }
        }
        if grid.concat().contains(&1) { -1 } else { minutes }
    }
}

/// Play out each minute from a copy of the grid, until nothing is fresh or nothing changes.
///
/// Time O((m * n)^2), space O(m * n).
pub mod minute_by_minute {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut minutes = 0;
        while grid.concat().contains(&1) {
            let before = grid.clone();
            for cell in 0..rows * cols {
                let (row, col) = (cell / cols, cell % cols);
                for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                    if r < rows && c < cols && before[r][c] == 2 && grid[row][col] == 1 {
                        grid[row][col] = 2;
                    }
                }
            }
            if grid == before {
                return -1;
            }
            minutes += 1;
        }
        minutes
    }
}

pub mod one_minute_too_many {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut queue = std::collections::VecDeque::new();
        for cell in 0..rows * cols {
            if grid[cell / cols][cell % cols] == 2 {
                queue.push_back((cell / cols, cell % cols, 0));
            }
        }
        let mut minutes = 0;
        while let Some((row, col, minute)) = queue.pop_front() {
            minutes = minute + 1; // Wrong: this counts the rounds of the search.
            for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                if r < rows && c < cols && grid[r][c] == 1 {
                    grid[r][c] = 2;
                    queue.push_back((r, c, minute + 1));
                }
            }
        }
        if grid.concat().contains(&1) { -1 } else { minutes }
    }
}

pub mod fresh_ones_overlooked {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut queue = std::collections::VecDeque::new();
        for cell in 0..rows * cols {
            if grid[cell / cols][cell % cols] == 2 {
                queue.push_back((cell / cols, cell % cols, 0));
            }
        }
        let mut minutes = 0;
        while let Some((row, col, minute)) = queue.pop_front() {
            minutes = minute;
            for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                if r < rows && c < cols && grid[r][c] == 1 {
                    grid[r][c] = 2;
                    queue.push_back((r, c, minute + 1));
                }
            }
        }
        minutes // Wrong: some oranges may not have been reached.
    }
}

pub mod spreads_within_a_minute {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut minutes = 0;
        while grid.concat().contains(&1) {
            let before = grid.clone();
            for cell in 0..rows * cols {
                let (row, col) = (cell / cols, cell % cols);
                for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                    // Wrong: the neighbour may have rotted in this very minute.
                    if r < rows && c < cols && grid[r][c] == 2 && grid[row][col] == 1 {
                        grid[row][col] = 2;
                    }
                }
            }
            if grid == before {
                return -1;
            }
            minutes += 1;
        }
        minutes
    }
}

pub mod nothing_rotten_fails {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut queue = std::collections::VecDeque::new();
        for cell in 0..rows * cols {
            if grid[cell / cols][cell % cols] == 2 {
                queue.push_back((cell / cols, cell % cols, 0));
            }
        }
        let mut minutes = -1; // Wrong: this stays if the queue is empty.
        while let Some((row, col, minute)) = queue.pop_front() {
            minutes = minute;
            for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                if r < rows && c < cols && grid[r][c] == 1 {
                    grid[r][c] = 2;
                    queue.push_back((r, c, minute + 1));
                }
            }
        }
        if grid.concat().contains(&1) { -1 } else { minutes }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>,) {
        let (rows, cols) = (dice.size(1..=10), dice.size(1..=10));
        let (rotten, empty) = (dice.pick(&[5, 10, 20]), dice.pick(&[4, 8, 20]));
        ((0..rows)
            .map(|_| (0..cols).map(|_| if dice.one_in(rotten) { 2 } else { i32::from(!dice.one_in(empty)) }).collect())
            .collect(),)
    }
}
