//! 217. Contains Duplicate.

/// Put the values into a set one by one. A value that is there already has occurred before.
///
/// Time O(n), space O(n).
pub mod hash_set {
    use std::collections::HashSet;

    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        let mut seen = HashSet::new();
        nums.into_iter().any(|value| !seen.insert(value))
    }
}

/// Sorting brings equal values together, so only neighbours need comparing.
///
/// Time O(n log n), space O(1).
pub mod sorting {
    pub fn contains_duplicate(mut nums: Vec<i32>) -> bool {
        nums.sort_unstable();
        nums.windows(2).any(|pair| pair[0] == pair[1])
    }
}

/// Compare every pair of positions.
///
/// Time O(n^2), space O(1).
pub mod every_pair {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        for i in 0..nums.len() {
            for j in 0..i {
                if nums[i] == nums[j] {
                    return true;
                }
            }
        }
        false
    }
}

pub mod neighbours_only {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        // Wrong: the list has not been sorted.
        nums.windows(2).any(|pair| pair[0] == pair[1])
    }
}

pub mod exactly_twice {
    pub fn contains_duplicate(mut nums: Vec<i32>) -> bool {
        nums.sort_unstable();
        // Wrong: more than two count as well.
        nums.chunk_by(|a, b| a == b).any(|run| run.len() == 2)
    }
}

pub mod last_pair_skipped {
    pub fn contains_duplicate(mut nums: Vec<i32>) -> bool {
        nums.sort_unstable();
        // Wrong: the range ends one short.
        (1..nums.len() - 1).any(|i| nums[i - 1] == nums[i])
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>,) {
        let length = dice.size(1..=100_000);
        let reach = dice.pick(&[length as i32, (length * length) as i32, 1_000_000_000]);
        let mut nums = dice.ints(length, -reach..=reach);
        if dice.one_in(3) {
            nums[0] = nums[length - 1];
        }
        (dice.shuffled(nums),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>,)> {
        let distinct = dice.shuffled((0..100_000).map(|i| 19_997 * i - 1_000_000_000));
        let mut repeated = distinct.clone();
        repeated[99_999] = repeated[99_998];
        vec![("all different", (distinct,)), ("only the last two are equal", (repeated,))]
    }
}
