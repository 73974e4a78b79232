//! 136. Single Number.

/// XOR all the values. The order makes no difference and a value cancels its copy, so only the single one is left.
///
/// Time O(n), space O(1).
pub mod xor {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        nums.into_iter().fold(0, |rest, value| rest ^ value)
    }
}

/// In sorted order the values come in equal pairs up to the single one, which starts the first pair that differs or is
/// left over at the end.
///
/// Time O(n log n), space O(1).
pub mod sorted_pairs {
    pub fn single_number(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        nums.chunks(2).find(|pair| pair.len() == 1 || pair[0] != pair[1]).unwrap()[0]
    }
}

pub mod last_value_missed {
    pub fn single_number(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        // Wrong: if every pair is equal, the last value is the single one.
        (1..nums.len()).step_by(2).find(|&i| nums[i - 1] != nums[i]).map_or(nums[0], |i| nums[i - 1])
    }
}

pub mod pairs_assumed_adjacent {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        // Wrong: the list is not sorted.
        nums.chunks(2).find(|pair| pair.len() == 1 || pair[0] != pair[1]).unwrap()[0]
    }
}
