//! 300. Longest Increasing Subsequence.

/// For each length, keep the smallest value that ends an increasing subsequence of that length. These tails rise, so
/// binary search finds the first one that is not below the new value. The value replaces it, or adds a length.
///
/// Time O(n log n), space O(n).
pub mod smallest_tails {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut tails = Vec::new();
        for value in nums {
            let place = tails.partition_point(|&tail| tail < value);
            if place == tails.len() { tails.push(value) } else { tails[place] = value }
        }
        tails.len() as i32
    }
}

/// The longest subsequence that ends at an element extends the longest that ends at some earlier, smaller one.
///
/// Time O(n^2), space O(n).
pub mod best_ending_here {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut longest = vec![1; nums.len()];
        for last in 0..nums.len() {
            for before in 0..last {
                if nums[before] < nums[last] {
                    longest[last] = longest[last].max(longest[before] + 1);
                }
            }
        }
        longest.into_iter().max().unwrap_or(0)
    }
}

/// Try keeping and crossing out each element, and remember nothing.
///
/// Time O(2^n), space O(n).
pub mod plain_recursion {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        longest(&nums, i32::MIN)
    }

    fn longest(nums: &[i32], floor: i32) -> i32 {
        let [first, rest @ ..] = nums else { return 0 };
        let kept = if *first > floor { 1 + longest(rest, *first) } else { 0 };
        kept.max(longest(rest, floor))
    }
}

pub mod equal_values_allowed {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut tails = Vec::new();
        for value in nums {
            let place = tails.partition_point(|&tail| tail <= value); // Wrong: the rise must be strict.
            if place == tails.len() { tails.push(value) } else { tails[place] = value }
        }
        tails.len() as i32
    }
}

pub mod ends_at_the_last {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut longest = vec![1; nums.len()];
        for i in 0..nums.len() {
            longest[i] += (0..i).filter(|&j| nums[j] < nums[i]).map(|j| longest[j]).max().unwrap_or(0);
        }
        longest[nums.len() - 1] // Wrong: the answer is the greatest entry.
    }
}

pub mod nearest_smaller {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut longest = vec![1; nums.len()];
        for i in 0..nums.len() {
            // Wrong: every smaller element must be tried.
            longest[i] += (0..i).rfind(|&j| nums[j] < nums[i]).map_or(0, |j| longest[j]);
        }
        longest.into_iter().max().unwrap()
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>,)> {
        vec![("rising, with noise", ((0..2500).map(|i| 7 * i - 9000 + dice.int(0..=60)).collect(),))]
    }
}
