//! 200. Number of Islands.

/// Scan the grid. At each land cell, count an island and turn all the land joined to it into water, so that no island
/// is counted twice.
///
/// Time O(m * n), space O(m * n).
pub mod flood_fill {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let mut islands = 0;
        for row in 0..grid.len() {
            for col in 0..grid[0].len() {
                if grid[row][col] == '1' {
                    islands += 1;
                    sink(&mut grid, row, col);
                }
            }
        }
        islands
    }

    fn sink(grid: &mut [Vec<char>], row: usize, col: usize) {
        grid[row][col] = '0';
        let mut stack = vec![(row, col)];
        while let Some((row, col)) = stack.pop() {
            for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                if r < grid.len() && c < grid[0].len() && grid[r][c] == '1' {
                    grid[r][c] = '0';
                    stack.push((r, c));
                }
            }
        }
    }
}

/// Every land cell starts as an island of its own. Join it to the land above and to the left: each join of two
/// different islands leaves one fewer.
///
/// Time O(m * n * log(m * n)), space O(m * n).
pub mod union_find {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let (cols, cells) = (grid[0].len(), grid.concat());
        let mut parent: Vec<usize> = (0..cells.len()).collect();
        let mut islands = 0;
        for cell in (0..cells.len()).filter(|&cell| cells[cell] == '1') {
            islands += 1;
            for (exists, step) in [(cell >= cols, cols), (cell % cols > 0, 1)] {
                if exists && cells[cell - step] == '1' {
                    let (a, b) = (find(&mut parent, cell), find(&mut parent, cell - step));
                    parent[a] = b;
                    islands -= i32::from(a != b);
                }
            }
        }
        islands
    }

    fn find(parent: &mut [usize], mut node: usize) -> usize {
        while parent[node] != node {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        node
    }
}

pub mod corners_join {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let mut islands = 0;
        for row in 0..grid.len() {
            for col in 0..grid[0].len() {
                if grid[row][col] == '1' {
                    islands += 1;
                    sink(&mut grid, row, col);
                }
            }
        }
        islands
    }

    fn sink(grid: &mut [Vec<char>], row: usize, col: usize) {
        grid[row][col] = '0';
        let mut stack = vec![(row, col)];
        while let Some((row, col)) = stack.pop() {
            // Wrong: these are eight neighbours, not four.
            for (r, c) in (0..9).map(|i| ((row + i / 3).wrapping_sub(1), (col + i % 3).wrapping_sub(1))) {
                if r < grid.len() && c < grid[0].len() && grid[r][c] == '1' {
                    grid[r][c] = '0';
                    stack.push((r, c));
                }
            }
        }
    }
}

pub mod only_right_and_down {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let mut islands = 0;
        for row in 0..grid.len() {
            for col in 0..grid[0].len() {
                if grid[row][col] == '1' {
                    islands += 1;
                    sink(&mut grid, row, col);
                }
            }
        }
        islands
    }

    fn sink(grid: &mut [Vec<char>], row: usize, col: usize) {
        grid[row][col] = '0';
        let mut stack = vec![(row, col)];
        while let Some((row, col)) = stack.pop() {
            // Wrong: an island may also go on upwards or to the left.
            for (r, c) in [(row + 1, col), (row, col + 1)] {
                if r < grid.len() && c < grid[0].len() && grid[r][c] == '1' {
                    grid[r][c] = '0';
                    stack.push((r, c));
                }
            }
        }
    }
}

pub mod counts_top_left_corners {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let mut islands = 0;
        for r in 0..grid.len() {
            for c in 0..grid[0].len() {
                // Wrong: the cell may be joined to earlier land by way of later cells.
                let is_new = (r == 0 || grid[r - 1][c] == '0') && (c == 0 || grid[r][c - 1] == '0');
                islands += i32::from(grid[r][c] == '1' && is_new);
            }
        }
        islands
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<char>>,) {
        let (rows, cols) = (dice.size(1..=10), dice.size(1..=10));
        let land = 3 + dice.below(5);
        ((0..rows).map(|_| (0..cols).map(|_| if dice.below(10) < land { '1' } else { '0' }).collect()).collect(),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<Vec<char>>,)> {
        let chessboard = (0..300).map(|r| (0..300).map(|c| ['1', '0'][(r + c) % 2]).collect()).collect();
        vec![("all land", (vec![vec!['1'; 300]; 300],)), ("a chessboard", (chessboard,))]
    }
}
