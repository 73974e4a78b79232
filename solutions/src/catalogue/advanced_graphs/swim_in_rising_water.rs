//! 778. Swim in Rising Water.

/// Grow the area that can be reached from the start, always by the lowest cell next to it. Every way out passes a cell
/// at least that high, so the water never rises further than it must.
///
/// Time O(n^2 log n), space O(n^2).
pub mod lowest_cell_first {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut seen = vec![vec![false; n]; n];
        seen[0][0] = true;
        let mut frontier = BinaryHeap::from([Reverse((grid[0][0], 0usize, 0usize))]);
        let mut level = 0;
        while let Some(Reverse((height, row, col))) = frontier.pop() {
            level = level.max(height);
            if (row, col) == (n - 1, n - 1) {
                break;
            }
            for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                if r < n && c < n && !seen[r][c] {
                    seen[r][c] = true;
                    frontier.push(Reverse((grid[r][c], r, c)));
                }
            }
        }
        level
    }
}

/// A way that is open stays open as the water rises. So search for the lowest level at which a flood fill gets through.
///
/// Time O(n^2 log n), space O(n^2).
pub mod binary_search {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let (mut low, mut high) = (grid[0][0], (n * n - 1) as i32);
        while low < high {
            let level = (low + high) / 2;
            let (mut seen, mut stack) = (vec![false; n * n], vec![(0usize, 0usize)]);
            while let Some((row, col)) = stack.pop() {
                for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                    if r < n && c < n && grid[r][c] <= level && !seen[r * n + c] {
                        seen[r * n + c] = true;
                        stack.push((r, c));
                    }
                }
            }
            if seen[n * n - 1] { high = level } else { low = level + 1 }
        }
        low
    }
}

pub mod only_right_and_down {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let (mut low, mut high) = (grid[0][0], (n * n - 1) as i32);
        while low < high {
            let level = (low + high) / 2;
            let (mut seen, mut stack) = (vec![false; n * n], vec![(0usize, 0usize)]);
            while let Some((row, col)) = stack.pop() {
                // Wrong: up and left are allowed too.
                for (r, c) in [(row + 1, col), (row, col + 1)] {
                    if r < n && c < n && grid[r][c] <= level && !seen[r * n + c] {
                        seen[r * n + c] = true;
                        stack.push((r, c));
                    }
                }
            }
            if seen[n * n - 1] { high = level } else { low = level + 1 }
        }
        low
    }
}

pub mod start_ignored {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let (mut low, mut high) = (0, (n * n - 1) as i32); // Wrong: the start must be covered too.
        while low < high {
            let level = (low + high) / 2;
            let (mut seen, mut stack) = (vec![false; n * n], vec![(0usize, 0usize)]);
            while let Some((row, col)) = stack.pop() {
                for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                    if r < n && c < n && grid[r][c] <= level && !seen[r * n + c] {
                        seen[r * n + c] = true;
                        stack.push((r, c));
                    }
                }
            }
            if seen[n * n - 1] { high = level } else { low = level + 1 }
        }
        low
    }
}

pub mod level_must_exceed {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let (mut low, mut high) = (grid[0][0], (n * n - 1) as i32);
        while low < high {
            let level = (low + high) / 2;
            let (mut seen, mut stack) = (vec![false; n * n], vec![(0usize, 0usize)]);
            while let Some((row, col)) = stack.pop() {
                for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                    // Wrong: a cell at the level of the water is covered.
                    if r < n && c < n && grid[r][c] < level && !seen[r * n + c] {
                        seen[r * n + c] = true;
                        stack.push((r, c));
                    }
                }
            }
            if seen[n * n - 1] { high = level } else { low = level + 1 }
        }
        low
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>,) {
        let n = dice.size(2..=20);
        let mut heights = dice.shuffled(0..(n * n) as i32);
        // With both ends low, the answer depends on the way between them.
        for (end, low) in [(0, 0), (n * n - 1, 1)] {
            if let Some(at) = heights.iter().position(|&height| height == low) {
                heights.swap(end, at);
            }
        }
        (heights.chunks(n).map(<[i32]>::to_vec).collect(),)
    }
}
