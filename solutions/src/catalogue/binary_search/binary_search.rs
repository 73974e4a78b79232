//! 704. Binary Search.

/// If the target is there, it is between `low` and `high`, both included. The list is sorted, so comparing the middle
/// value with the target rules out that value and everything on one side of it.
///
/// Time O(log n), space O(1).
pub mod halving {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        while low <= high {
            let middle = low + (high - low) / 2;
            let value = nums[middle as usize];
            if value == target {
                return middle;
            }
            if value < target { low = middle + 1 } else { high = middle - 1 }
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
            if value < target { low = middle + 1 } else { high = middle - 1 }
        }
        -1
    }
}

pub mod returns_insertion_point {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        while low <= high {
            let middle = low + (high - low) / 2;
            let value = nums[middle as usize];
            if value == target {
                return middle;
            }
            if value < target { low = middle + 1 } else { high = middle - 1 }
        }
        low // Wrong: the target is not there.
    }
}

pub mod starts_past_the_end {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len() as i32); // Wrong: the last index is one less.
        while low <= high {
            let middle = low + (high - low) / 2;
            let value = nums[middle as usize];
            if value == target {
                return middle;
            }
            if value < target { low = middle + 1 } else { high = middle - 1 }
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
        let target = dice.pick(&nums) + dice.pick(&[0, 0, 0, -1, 1]);
        (nums, target)
    }
}
