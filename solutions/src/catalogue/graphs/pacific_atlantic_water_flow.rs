//! 417. Pacific Atlantic Water Flow.

/// Follow the water backwards: from the shore of an ocean, step to any neighbour that is at least as high. That finds
/// exactly the cells which drain into that ocean. Keep the cells found from both.
///
/// Time O(m * n), space O(m * n).
pub mod climb_from_the_shores {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let (pacific, atlantic) = (climb(&heights, 0, 0), climb(&heights, rows - 1, cols - 1));
        let mut cells = Vec::new();
        for cell in 0..rows * cols {
            if pacific[cell] && atlantic[cell] {
                cells.push(vec![(cell / cols) as i32, (cell % cols) as i32]);
            }
        }
        cells
    }

    fn climb(heights: &[Vec<i32>], shore_row: usize, shore_col: usize) -> Vec<bool> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let mut drains = vec![false; rows * cols];
        let mut stack: Vec<_> = (0..cols).map(|col| (shore_row, col)).collect();
        stack.extend((0..rows).map(|row| (row, shore_col)));
        while let Some((row, col)) = stack.pop() {
            if drains[row * cols + col] {
                continue;
            }
            drains[row * cols + col] = true;
            for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                if r < rows && c < cols && heights[r][c] >= heights[row][col] {
                    stack.push((r, c));
                }
            }
        }
        drains
    }
}

/// Let water run from each cell in turn, and see which shores it wets.
///
/// Time O((m * n)^2), space O(m * n).
pub mod flow_from_each_cell {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let mut cells = Vec::new();
        for start in 0..rows * cols {
            let mut wet = vec![false; rows * cols];
            let mut stack = vec![(start / cols, start % cols)];
            let (mut pacific, mut atlantic) = (false, false);
            while let Some((row, col)) = stack.pop() {
                pacific |= row == 0 || col == 0;
                atlantic |= row == rows - 1 || col == cols - 1;
                for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                    if r < rows && c < cols && !wet[r * cols + c] && heights[r][c] <= heights[row][col] {
                        wet[r * cols + c] = true;
                        stack.push((r, c));
                    }
                }
            }
            if pacific && atlantic {
                cells.push(vec![(start / cols) as i32, (start % cols) as i32]);
            }
        }
        cells
    }
}

pub mod level_ground_blocks {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let (pacific, atlantic) = (climb(&heights, 0, 0), climb(&heights, rows - 1, cols - 1));
        let mut cells = Vec::new();
        for cell in 0..rows * cols {
            if pacific[cell] && atlantic[cell] {
                cells.push(vec![(cell / cols) as i32, (cell % cols) as i32]);
            }
        }
        cells
    }

    fn climb(heights: &[Vec<i32>], shore_row: usize, shore_col: usize) -> Vec<bool> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let mut drains = vec![false; rows * cols];
        let mut stack: Vec<_> = (0..cols).map(|col| (shore_row, col)).collect();
        stack.extend((0..rows).map(|row| (row, shore_col)));
        while let Some((row, col)) = stack.pop() {
            if drains[row * cols + col] {
                continue;
            }
            drains[row * cols + col] = true;
            for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                // Wrong: an equal height will do.
                if r < rows && c < cols && heights[r][c] > heights[row][col] {
                    stack.push((r, c));
                }
            }
        }
        drains
    }
}

pub mod descends_from_the_shores {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let (pacific, atlantic) = (climb(&heights, 0, 0), climb(&heights, rows - 1, cols - 1));
        let mut cells = Vec::new();
        for cell in 0..rows * cols {
            if pacific[cell] && atlantic[cell] {
                cells.push(vec![(cell / cols) as i32, (cell % cols) as i32]);
            }
        }
        cells
    }

    fn climb(heights: &[Vec<i32>], shore_row: usize, shore_col: usize) -> Vec<bool> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let mut drains = vec![false; rows * cols];
        let mut stack: Vec<_> = (0..cols).map(|col| (shore_row, col)).collect();
        stack.extend((0..rows).map(|row| (row, shore_col)));
        while let Some((row, col)) = stack.pop() {
            if drains[row * cols + col] {
                continue;
            }
            drains[row * cols + col] = true;
            for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                // Wrong: water comes from higher cells.
                if r < rows && c < cols && heights[r][c] <= heights[row][col] {
                    stack.push((r, c));
                }
            }
        }
        drains
    }
}

pub mod two_directions {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let (pacific, atlantic) = (climb(&heights, 0, 0), climb(&heights, rows - 1, cols - 1));
        let mut cells = Vec::new();
        for cell in 0..rows * cols {
            if pacific[cell] && atlantic[cell] {
                cells.push(vec![(cell / cols) as i32, (cell % cols) as i32]);
            }
        }
        cells
    }

    fn climb(heights: &[Vec<i32>], shore_row: usize, shore_col: usize) -> Vec<bool> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let mut drains = vec![false; rows * cols];
        let mut stack: Vec<_> = (0..cols).map(|col| (shore_row, col)).collect();
        stack.extend((0..rows).map(|row| (row, shore_col)));
        while let Some((row, col)) = stack.pop() {
            if drains[row * cols + col] {
                continue;
            }
            drains[row * cols + col] = true;
            // Wrong: all four directions count for each ocean.
            let step = if shore_row + shore_col == 0 { 1 } else { -1 };
            for (r, c) in [(row.wrapping_add_signed(step), col), (row, col.wrapping_add_signed(step))] {
                if r < rows && c < cols && heights[r][c] >= heights[row][col] {
                    stack.push((r, c));
                }
            }
        }
        drains
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>,) {
        let (rows, cols) = (dice.size(1..=10), dice.size(1..=10));
        let highest = dice.pick(&[1, 3, 9, 100_000]);
        ((0..rows).map(|_| (0..cols).map(|_| dice.int(0..=highest)).collect()).collect(),)
    }
}
