//! 33. Search in Rotated Sorted Array.

/// The values drop at most once, so at least one side of the middle is sorted. The two ends of that side tell whether
/// the target can be in it. If it cannot, it can only be in the other side.
///
/// Time O(log n), space O(1).
pub mod sorted_half {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        while low <= high {
            let middle = low + (high - low) / 2;
            let value = nums[middle as usize];
            if value == target {
                return middle;
            }
            let (first, last) = (nums[low as usize], nums[high as usize]);
            let go_left =
                if first <= value { first <= target && target < value } else { target < value || last < target };
            if go_left { high = middle - 1 } else { low = middle + 1 }
        }
        -1
    }
}

/// Look at every element.
///
/// Time O(n), space O(1).
pub mod scan {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        nums.iter().position(|&value| value == target).map_or(-1, |index| index as i32)
    }
}

pub mod rotation_ignored {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        while low <= high {
            let middle = low + (high - low) / 2;
            let value = nums[middle as usize];
            if value == target {
                return middle;
            }
            // Wrong: smaller values may lie on the right too.
            if value < target { low = middle + 1 } else { high = middle - 1 }
        }
        -1
    }
}

pub mod single_value_half {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        while low <= high {
            let middle = low + (high - low) / 2;
            let value = nums[middle as usize];
            if value == target {
                return middle;
            }
            let (first, last) = (nums[low as usize], nums[high as usize]);
            // Wrong: the first value may be the middle one.
            let go_left =
                if first < value { first <= target && target < value } else { target < value || last < target };
            if go_left { high = middle - 1 } else { low = middle + 1 }
        }
        -1
    }
}

pub mod end_of_half_excluded {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        while low <= high {
            let middle = low + (high - low) / 2;
            let value = nums[middle as usize];
            if value == target {
                return middle;
            }
            let (first, last) = (nums[low as usize], nums[high as usize]);
            // Wrong: the target may equal `first`.
            let go_left =
                if first <= value { first < target && target < value } else { target < value || last < target };
            if go_left { high = middle - 1 } else { low = middle + 1 }
        }
        -1
    }
}

pub mod last_candidate_skipped {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        // Wrong: the range includes both ends.
        while low < high {
            let middle = low + (high - low) / 2;
            let value = nums[middle as usize];
            if value == target {
                return middle;
            }
            let (first, last) = (nums[low as usize], nums[high as usize]);
            let go_left =
                if first <= value { first <= target && target < value } else { target < value || last < target };
            if go_left { high = middle - 1 } else { low = middle + 1 }
        }
        -1
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>, i32) {
        let (length, reach) = (dice.size(1..=5000), dice.pick(&[10, 600, 9998]));
        let mut nums = dice.ints(length, -reach..=reach);
        nums.sort_unstable();
        nums.dedup();
        let moved = dice.below(nums.len());
        nums.rotate_left(moved);
        let target = dice.pick(&nums) + dice.pick(&[0, 0, 0, -1, 1]);
        (nums, target)
    }
}
