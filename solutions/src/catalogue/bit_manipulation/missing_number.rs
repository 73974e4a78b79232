//! 268. Missing Number.

/// The numbers from 0 to n add up to n (n + 1) / 2, and the list falls short of that by the missing one.
///
/// Time O(n), space O(1).
pub mod sum {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        let n = nums.len() as i32;
        n * (n + 1) / 2 - nums.iter().sum::<i32>()
    }
}

/// Search the list for each number in turn.
///
/// Time O(n^2), space O(1).
pub mod look_for_each {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        (0..=nums.len() as i32).find(|number| !nums.contains(number)).unwrap()
    }
}

pub mod n_never_tried {
    pub fn missing_number(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        // Wrong: if every value is in its place, `n` is missing.
        (0..nums.len() as i32).find(|&number| nums[number as usize] != number).unwrap_or(-1)
    }
}

pub mod range_ends_at_maximum {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        let n = *nums.iter().max().unwrap(); // Wrong: `n` is the length.
        n * (n + 1) / 2 - nums.iter().sum::<i32>()
    }
}

pub mod only_gaps_between_values {
    pub fn missing_number(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        // Wrong: the gap may come before the first value.
        nums.windows(2).find(|pair| pair[1] != pair[0] + 1).map_or(nums.len() as i32, |pair| pair[0] + 1)
    }
}
