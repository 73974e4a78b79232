//! 287. Find the Duplicate Number.

/// Read each position i as a node that links to nums[i]. Nothing links to 0, so the walk from 0 runs into a cycle from
/// outside, and the entrance has two links to it: it is the repeated value. A slow and a fast walker meet after a whole
/// number of laps, so walkers from there and from 0 at equal speed meet at the entrance.
///
/// Time O(n), space O(1).
pub mod cycle_entrance {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        let next = |position: i32| nums[position as usize];
        let (mut slow, mut fast) = (next(0), next(next(0)));
        while slow != fast {
            (slow, fast) = (next(slow), next(next(fast)));
        }
        let mut from_start = 0;
        while from_start != slow {
            (from_start, slow) = (next(from_start), next(slow));
        }
        slow
    }
}

/// More than v of the elements are at most v exactly when v is at least the repeated value. Binary search for the least
/// such v.
///
/// Time O(n log n), space O(1).
pub mod search_on_value {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        let (mut low, mut high) = (1, nums.len() as i32 - 1);
        while low < high {
            let middle = (low + high) / 2;
            let at_most = nums.iter().filter(|&&value| value <= middle).count() as i32;
            if at_most > middle { high = middle } else { low = middle + 1 }
        }
        low
    }
}

/// Compare every pair of positions.
///
/// Time O(n^2), space O(1).
pub mod every_pair {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        for i in 0..nums.len() {
            for j in i + 1..nums.len() {
                if nums[i] == nums[j] {
                    return nums[i];
                }
            }
        }
        0
    }
}

pub mod difference_of_sums {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        // Wrong: some of 1 to n may be missing.
        (0..).zip(nums).fold(0i32, |total, (i, value)| total.wrapping_add(value - i))
    }
}

pub mod xor_with_range {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        (0..).zip(nums).fold(0, |total, (i, value)| total ^ i ^ value) // Wrong: some of 1 to n may be missing.
    }
}

pub mod meeting_point {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        let next = |position: i32| nums[position as usize];
        let (mut slow, mut fast) = (next(0), next(next(0)));
        while slow != fast {
            (slow, fast) = (next(slow), next(next(fast)));
        }
        slow // Wrong: this is only some node of the cycle.
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>,) {
        let n = dice.size(1..=100_000);
        let mut nums = dice.shuffled(1..=n as i32);
        let distinct = if dice.one_in(2) { n } else { 1 + dice.below(n) };
        nums.truncate(distinct);
        nums.resize(n + 1, nums[0]);
        (dice.shuffled(nums),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>,)> {
        let mut shuffled = dice.shuffled(1..100_000);
        shuffled.extend([100_000; 2]);
        vec![("the greatest value, twice at the end", (shuffled,))]
    }
}
