//! 1. Two Sum.

/// Walk the list once, and remember where each value was seen. The pair is found at its later position: by then the
/// earlier one is in the map, and the current one is not, so nothing pairs with itself.
///
/// Time O(n), space O(n).
pub mod hash_map {
    use std::collections::HashMap;

    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut seen = HashMap::new();
        for (position, &value) in (0..).zip(&nums) {
            if let Some(&earlier) = seen.get(&(target - value)) {
                return vec![earlier, position];
            }
            seen.insert(value, position);
        }
        Vec::new()
    }
}

/// Try every pair of positions.
///
/// Time O(n^2), space O(1).
pub mod every_pair {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        for i in 0..nums.len() {
            for j in i + 1..nums.len() {
                if nums[i] + nums[j] == target {
                    return vec![i as i32, j as i32];
                }
            }
        }
        Vec::new()
    }
}

pub mod pairs_with_itself {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut seen = std::collections::HashMap::new();
        for (position, &value) in (0..).zip(&nums) {
            seen.insert(value, position); // Wrong: this comes before the search.
            if let Some(&earlier) = seen.get(&(target - value)) {
                return vec![earlier, position];
            }
        }
        Vec::new()
    }
}

pub mod sorted_positions {
    pub fn two_sum(mut nums: Vec<i32>, target: i32) -> Vec<i32> {
        nums.sort_unstable(); // Wrong: the positions are lost.
        let (mut low, mut high) = (0, nums.len() - 1);
        while nums[low] + nums[high] != target {
            if nums[low] + nums[high] < target { low += 1 } else { high -= 1 }
        }
        vec![low as i32, high as i32]
    }
}

pub mod stops_at_larger {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut seen = std::collections::HashMap::new();
        // Wrong: the filter assumes that no value is negative.
        for (position, &value) in (0..).zip(&nums).filter(|(_, value)| **value <= target) {
            if let Some(&earlier) = seen.get(&(target - value)) {
                return vec![earlier, position];
            }
            seen.insert(value, position);
        }
        Vec::new()
    }
}

pub mod validator {
    pub fn validate(mut nums: Vec<i32>, target: i32) -> Result<(), String> {
        nums.sort_unstable();
        let partners = |i: usize| {
            let (later, wanted) = (&nums[i + 1..], target - nums[i]);
            later.partition_point(|&value| value <= wanted) - later.partition_point(|&value| value < wanted)
        };
        match (0..nums.len()).map(partners).sum() {
            1usize => Ok(()),
            pairs => Err(format!("exactly one pair must add up to the target, and {pairs} do")),
        }
    }
}

pub mod checker {
    pub fn check(nums: Vec<i32>, target: i32, output: Vec<i32>) -> Result<(), String> {
        let [i, j] = output[..] else { return Err(format!("two indices are due, not {}", output.len())) };
        let value = |index: i32| nums.get(index as usize).ok_or(format!("{index} is no index of nums"));
        match value(i)? + value(j)? {
            _ if i == j => Err("the two indices must differ".to_owned()),
            sum if sum != target => Err(format!("the values there add up to {sum}")),
            _ => Ok(()),
        }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>, i32) {
        let length = dice.size(2..=10_000);
        let reach = dice.pick(&[length as i32, (length * length) as i32, 500_000_000]);
        let nums = dice.ints(length, -reach..=reach);
        let target = nums[0] + nums[1];
        (dice.shuffled(nums), target)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>, i32)> {
        let mut scattered = dice.shuffled((1..=9998).map(|i| 100_000 * i - 500_000_000));
        scattered.extend([1, 2]);
        vec![("the pair comes last", ((1..=10_000).collect(), 19_999)), ("scattered, the pair last", (scattered, 3))]
    }
}
