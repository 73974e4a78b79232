//! 53. Maximum Subarray.

/// The best subarray that ends at an element is that element, joined to the best one that ends just before it if that
/// one adds anything. The answer is the best of these over all ends.
///
/// Time O(n), space O(1).
pub mod kadane {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut ending_here, mut best) = (0, i32::MIN);
        for value in nums {
            ending_here = ending_here.max(0) + value;
            best = best.max(ending_here);
        }
        best
    }
}

/// The best subarray lies in one half or crosses the middle. One that crosses is the best suffix of the left half
/// followed by the best prefix of the right half.
///
/// Time O(n log n), space O(log n).
pub mod divide_and_conquer {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        best(&nums)
    }

    fn best(nums: &[i32]) -> i32 {
        if let [only] = nums {
            return *only;
        }
        let (left, right) = nums.split_at(nums.len() / 2);
        let crossing = best_prefix(left.iter().rev()) + best_prefix(right.iter());
        crossing.max(best(left)).max(best(right))
    }

    fn best_prefix<'a>(values: impl Iterator<Item = &'a i32>) -> i32 {
        let (mut sum, mut best) = (0, i32::MIN);
        for value in values {
            sum += value;
            best = best.max(sum);
        }
        best
    }
}

/// From every start, extend the subarray one element at a time.
///
/// Time O(n^2), space O(1).
pub mod every_subarray {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let mut best = i32::MIN;
        for start in 0..nums.len() {
            let mut sum = 0;
            for value in &nums[start..] {
                sum += value;
                best = best.max(sum);
            }
        }
        best
    }
}

pub mod empty_subarray {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut sum, mut best) = (0, 0); // Wrong: the best may be below 0.
        for value in nums {
            sum = sum.max(0) + value;
            best = best.max(sum);
        }
        best
    }
}

pub mod restarts_at_every_negative {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut sum, mut best) = (0, i32::MIN);
        for value in nums {
            sum += value;
            best = best.max(sum);
            // Wrong: only a negative sum is a reason to restart.
            if value < 0 {
                sum = 0;
            }
        }
        best
    }
}

pub mod last_sum_returned {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        // Wrong: the earlier sums are forgotten.
        nums.iter().fold(0, |sum, value| sum.max(0) + value)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>,)> {
        vec![("the sum drifts upwards", (dice.ints(100_000, -9900..=10_000),))]
    }
}
