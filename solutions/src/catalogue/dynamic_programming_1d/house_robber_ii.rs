//! 213. House Robber II.

/// The first and last houses cannot both be taken, and leaving out either one opens the ring into a row. In a row, the
/// best haul up to a house skips it, or takes it on top of the best up to two houses back.
///
/// Time O(n), space O(1).
pub mod two_rows {
    pub fn rob(nums: Vec<i32>) -> i32 {
        if let [only] = nums[..] {
            return only;
        }
        best_in_row(&nums[1..]).max(best_in_row(&nums[..nums.len() - 1]))
    }

    fn best_in_row(houses: &[i32]) -> i32 {
        let (mut two_back, mut best) = (0, 0);
        for cash in houses {
            (two_back, best) = (best, best.max(two_back + cash));
        }
        best
    }
}

/// Try taking and skipping each house, and remember nothing. Taking the first rules out the last as well as the second.
///
/// Time O(2^n), space O(n).
pub mod plain_recursion {
    pub fn rob(nums: Vec<i32>) -> i32 {
        best(&nums, 1).max(nums[0] + best(&nums[..nums.len() - 1], 2))
    }

    fn best(houses: &[i32], from: usize) -> i32 {
        houses.get(from).map_or(0, |cash| best(houses, from + 1).max(cash + best(houses, from + 2)))
    }
}

pub mod lone_house_lost {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let row = |houses: &[i32]| houses.iter().fold((0, 0), |(a, b), cash| (b, i32::max(b, a + cash))).1;
        row(&nums[1..]).max(row(&nums[..nums.len() - 1])) // Wrong: one house is a case of its own.
    }
}

pub mod poorer_end_dropped {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let row = |houses: &[i32]| houses.iter().fold((0, 0), |(a, b), cash| (b, i32::max(b, a + cash))).1;
        let last = nums.len() - 1;
        // Wrong: both rows must be tried.
        if nums[0] < nums[last] { row(&nums[1..]) } else { row(&nums[..last.max(1)]) }
    }
}

pub mod every_other_house {
    pub fn rob(nums: Vec<i32>) -> i32 {
        // Wrong: the houses taken need not alternate.
        let from = |first, end| nums[..end].iter().skip(first).step_by(2).sum::<i32>();
        nums[0].max(from(0, nums.len() - 1)).max(from(1, nums.len())).max(from(2, nums.len()))
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>,)> {
        vec![("random cash", (dice.ints(100, 0..=1000),)), ("empty houses", (vec![0; 100],))]
    }
}
