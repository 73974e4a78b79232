//! 494. Target Sum.

/// If the elements with a plus add up to p, the result is p - (total - p). So count the subsets whose sum is (total +
/// target) / 2. Going downwards uses each element once, and a 0 doubles every count, as it should.
///
/// Time O(n * total), space O(total).
pub mod subset_sums {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let total: i32 = nums.iter().sum();
        if target.abs() > total || (total + target) % 2 != 0 {
            return 0;
        }
        let wanted = (total + target) as usize / 2;
        let mut ways = vec![0; wanted + 1];
        ways[0] = 1;
        for value in nums {
            for sum in (value as usize..=wanted).rev() {
                ways[sum] += ways[sum - value as usize];
            }
        }
        ways[wanted]
    }
}

/// Try both signs for each element.
///
/// Time O(2^n), space O(n).
pub mod every_choice {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        count(&nums, target)
    }

    fn count(nums: &[i32], target: i32) -> i32 {
        let [first, rest @ ..] = nums else { return i32::from(target == 0) };
        count(rest, target - first) + count(rest, target + first)
    }
}

pub mod parity_ignored {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let twice = nums.iter().sum::<i32>() + target;
        // Wrong: an odd value has no half.
        if twice < 0 {
            return 0;
        }
        let mut ways = vec![0i32; twice as usize / 2 + 1];
        ways[0] = 1;
        for value in nums {
            for sum in (value as usize..ways.len()).rev() {
                ways[sum] = ways[sum].wrapping_add(ways[sum - value as usize]);
            }
        }
        ways[twice as usize / 2]
    }
}

pub mod zeros_counted_once {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let twice = nums.iter().sum::<i32>() + target;
        if twice < 0 || twice % 2 == 1 {
            return 0;
        }
        let mut ways = vec![0i32; twice as usize / 2 + 1];
        ways[0] = 1;
        // Wrong: each 0 doubles the count.
        for value in nums.into_iter().filter(|&value| value > 0) {
            for sum in (value as usize..ways.len()).rev() {
                ways[sum] = ways[sum].wrapping_add(ways[sum - value as usize]);
            }
        }
        ways[twice as usize / 2]
    }
}

pub mod element_reused {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let twice = nums.iter().sum::<i32>() + target;
        if twice < 0 || twice % 2 == 1 {
            return 0;
        }
        let mut ways = vec![0i32; twice as usize / 2 + 1];
        ways[0] = 1;
        // Wrong: the inner loop must go downwards.
        for value in nums {
            for sum in value as usize..ways.len() {
                ways[sum] = ways[sum].wrapping_add(ways[sum - value as usize]);
            }
        }
        ways[twice as usize / 2]
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>, i32) {
        let (length, highest) = (dice.size(1..=16), dice.pick(&[2, 6, 50]));
        let nums = dice.ints(length, 0..=highest);
        let reached: i32 = nums.iter().map(|value| value * dice.pick(&[-1, 1])).sum();
        (nums, reached + i32::from(dice.one_in(6)))
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>, i32)> {
        let nums = dice.ints(20, 0..=50);
        let target = nums.iter().map(|value| value * dice.pick(&[-1, 1])).sum();
        vec![("twenty varied elements", (nums, target)), ("every choice works", (vec![0; 20], 0))]
    }
}
