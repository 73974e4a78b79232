//! 153. Find Minimum in Rotated Sorted Array.

/// If the middle value is above the last one in the range, the values drop somewhere after it, and the least is there.
/// Otherwise they rise from the middle on, so the least is the middle one or comes before it.
///
/// Time O(log n), space O(1).
pub mod compare_with_the_end {
    pub fn find_min(nums: Vec<i32>) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            if nums[middle] > nums[high] { low = middle + 1 } else { high = middle }
        }
        nums[low]
    }
}

/// Look at every element.
///
/// Time O(n), space O(1).
pub mod scan {
    pub fn find_min(nums: Vec<i32>) -> i32 {
        nums.into_iter().min().unwrap()
    }
}

pub mod middle_discarded {
    pub fn find_min(nums: Vec<i32>) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            // Wrong: the middle must stay in the range.
            if nums[middle] > nums[high] { low = middle + 1 } else { high = middle.saturating_sub(1) }
        }
        nums[low]
    }
}

pub mod compares_with_the_start {
    pub fn find_min(nums: Vec<i32>) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            // Wrong: the range may have no drop.
            if nums[middle] >= nums[low] { low = middle + 1 } else { high = middle }
        }
        nums[low]
    }
}

pub mod assumes_a_drop {
    pub fn find_min(nums: Vec<i32>) -> i32 {
        // Wrong: without a drop, the first value is the least.
        nums.windows(2).find(|pair| pair[0] > pair[1]).map_or(nums[nums.len() - 1], |pair| pair[1])
    }
}
