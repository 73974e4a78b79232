//! 312. Burst Balloons.

/// Put a 1 at each end. Of the balloons between two that stay, choose the one to burst last: its neighbours are then
/// those two, and until then it keeps the two sides apart, so they are solved on their own.
///
/// Time O(n^3), space O(n^2).
pub mod last_to_burst {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let values = [&[1], &nums[..], &[1]].concat();
        let n = values.len();
        let mut best = vec![vec![0; n]; n];
        for left in (0..n).rev() {
            for right in left + 2..n {
                for last in left + 1..right {
                    let coins = values[left] * values[last] * values[right];
                    best[left][right] = best[left][right].max(best[left][last] + coins + best[last][right]);
                }
            }
        }
        best[0][n - 1]
    }
}

/// Try each balloon as the next to burst, and remember nothing.
///
/// Time O(n! * n), space O(n^2).
pub mod every_order {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let value = |i: usize| nums.get(i).unwrap_or(&1);
        let burst_first = |i: usize| {
            let rest = [&nums[..i], &nums[i + 1..]].concat();
            value(i.wrapping_sub(1)) * nums[i] * value(i + 1) + max_coins(rest)
        };
        (0..nums.len()).map(burst_first).max().unwrap_or(0)
    }
}

pub mod original_neighbours {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let values = [&[1], &nums[..], &[1]].concat();
        let n = values.len();
        let mut best = vec![vec![0; n]; n];
        for left in (0..n).rev() {
            for right in left + 2..n {
                for last in left + 1..right {
                    // Wrong: its neighbours are now `left` and `right`.
                    let coins = values[last - 1] * values[last] * values[last + 1];
                    best[left][right] = best[left][right].max(best[left][last] + coins + best[last][right]);
                }
            }
        }
        best[0][n - 1]
    }
}

pub mod table_in_the_wrong_order {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let values = [&[1], &nums[..], &[1]].concat();
        let n = values.len();
        let mut best = vec![vec![0; n]; n];
        // Wrong: best[last][right] is still 0.
        for left in 0..n {
            for right in left + 2..n {
                for last in left + 1..right {
                    let coins = values[left] * values[last] * values[right];
                    best[left][right] = best[left][right].max(best[left][last] + coins + best[last][right]);
                }
            }
        }
        best[0][n - 1]
    }
}

pub mod smallest_first {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let (mut row, mut total) = ([&[1], &nums[..], &[1]].concat(), 0);
        // Wrong: no such rule finds the best order.
        while let Some(i) = (1..row.len() - 1).min_by_key(|&i| row[i]) {
            total += row[i - 1] * row[i] * row[i + 1];
            row.remove(i);
        }
        total
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>,)> {
        vec![("random values", (dice.ints(300, 1..=100),))]
    }
}
