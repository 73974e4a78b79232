//! 695. Max Area of Island.

/// From each cell, sink all the land joined to it and count the cells sunk. A sunk cell is water, so each is counted
/// once, with its own island.
///
/// Time O(m * n), space O(m * n).
pub mod flood_fill {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut largest = 0;
        for row in 0..grid.len() {
            for col in 0..grid[0].len() {
                largest = largest.max(sink(&mut grid, row, col));
            }
        }
        largest
    }

    fn sink(grid: &mut [Vec<i32>], row: usize, col: usize) -> i32 {
        if row >= grid.len() || col >= grid[0].len() || grid[row][col] == 0 {
            return 0;
        }
        grid[row][col] = 0;
        let mut area = 1;
        for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
            area += sink(grid, r, c);
        }
        area
    }
}

/// Join each land cell to the land above it and to its left, and keep the area of each set at its root.
///
/// Time O(m * n * log(m * n)), space O(m * n).
pub mod union_find {
    pub fn max_area_of_island(grid: Vec<Vec<i32>>) -> i32 {
        let (cols, cells) = (grid[0].len(), grid.concat());
        let mut parent: Vec<usize> = (0..cells.len()).collect();
        let mut area = cells.clone();
        for cell in (0..cells.len()).filter(|&cell| cells[cell] == 1) {
            for (exists, step) in [(cell >= cols, cols), (cell % cols > 0, 1)] {
                if exists && cells[cell - step] == 1 {
                    let (a, b) = (find(&mut parent, cell), find(&mut parent, cell - step));
                    if a != b {
                        parent[a] = b;
                        area[b] += area[a];
                    }
                }
            }
        }
        area.into_iter().max().unwrap_or(0)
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
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut largest = 0;
        for row in 0..grid.len() {
            for col in 0..grid[0].len() {
                largest = largest.max(sink(&mut grid, row, col));
            }
        }
        largest
    }

    fn sink(grid: &mut [Vec<i32>], row: usize, col: usize) -> i32 {
        if row >= grid.len() || col >= grid[0].len() || grid[row][col] == 0 {
            return 0;
        }
        grid[row][col] = 0;
        let mut area = 1;
        // Wrong: these are eight neighbours, not four.
        for (r, c) in (0..9).map(|i| ((row + i / 3).wrapping_sub(1), (col + i % 3).wrapping_sub(1))) {
            area += sink(grid, r, c);
        }
        area
    }
}

pub mod depth_for_area {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut largest = 0;
        for row in 0..grid.len() {
            for col in 0..grid[0].len() {
                largest = largest.max(sink(&mut grid, row, col));
            }
        }
        largest
    }

    fn sink(grid: &mut [Vec<i32>], row: usize, col: usize) -> i32 {
        if row >= grid.len() || col >= grid[0].len() || grid[row][col] == 0 {
            return 0;
        }
        grid[row][col] = 0;
        let mut area = 1;
        for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
            area = area.max(1 + sink(grid, r, c)); // Wrong: the branches add up.
        }
        area
    }
}

pub mod only_right_and_down {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut largest = 0;
        for row in 0..grid.len() {
            for col in 0..grid[0].len() {
                largest = largest.max(sink(&mut grid, row, col));
            }
        }
        largest
    }

    fn sink(grid: &mut [Vec<i32>], row: usize, col: usize) -> i32 {
        if row >= grid.len() || col >= grid[0].len() || grid[row][col] == 0 {
            return 0;
        }
        grid[row][col] = 0;
        let mut area = 1;
        // Wrong: an island may also go on upwards or to the left.
        for (r, c) in [(row + 1, col), (row, col + 1)] {
            area += sink(grid, r, c);
        }
        area
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>,) {
        let (rows, cols) = (dice.size(1..=10), dice.size(1..=10));
        let land = 3 + dice.below(5);
        ((0..rows).map(|_| (0..cols).map(|_| i32::from(dice.below(10) < land)).collect()).collect(),)
    }
}
