//! 45. Jump Game II.

/// The indices that need exactly k jumps form a range, and the next range ends at the farthest index that any of them
/// reaches. This is a breadth-first search without a queue: count a jump each time a range is used up.
///
/// Time O(n), space O(1).
pub mod levels {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut jumps, mut level_end, mut farthest) = (0, 0, 0);
        for (index, &length) in (0..).zip(&nums[..nums.len() - 1]) {
            farthest = farthest.max(index + length);
            if index == level_end {
                jumps += 1;
                level_end = farthest;
            }
        }
        jumps
    }
}

/// Work from the end: an index needs one jump more than the best index that it can jump to.
///
/// Time O(n^2), space O(n).
pub mod table {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let mut fewest = vec![0; nums.len()];
        for from in (0..nums.len() - 1).rev() {
            let landings = fewest[from + 1..].iter().take(nums[from] as usize);
            fewest[from] = 1 + landings.fold(nums.len() as i32, |best, &jumps| best.min(jumps));
        }
        fewest[0]
    }
}

/// Try every jump from the first index, and go on in the same way from where it lands.
///
/// Time O(2^n), space O(n).
pub mod every_path {
    pub fn jump(nums: Vec<i32>) -> i32 {
        fewest(&nums).unwrap()
    }

    fn fewest(nums: &[i32]) -> Option<i32> {
        if nums.len() == 1 {
            return Some(0);
        }
        (1..nums.len()).take(nums[0] as usize).filter_map(|to| fewest(&nums[to..])).min().map(|jumps| jumps + 1)
    }
}

pub mod always_the_longest_jump {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut at, mut jumps) = (0, 0);
        while at < nums.len() - 1 && nums[at] > 0 {
            at += nums[at] as usize; // Wrong: shorter jumps are never tried.
            jumps += 1;
        }
        jumps
    }
}

pub mod jumps_from_the_last {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut jumps, mut level_end, mut farthest) = (0, 0, 0);
        // Wrong: the loop must stop before the last index.
        for (index, length) in (0..).zip(nums) {
            farthest = farthest.max(index + length);
            if index == level_end {
                jumps += 1;
                level_end = farthest;
            }
        }
        jumps
    }
}

pub mod counts_every_extension {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut jumps, mut farthest) = (0, 0);
        for (index, &length) in nums.iter().enumerate() {
            if farthest < nums.len() - 1 && index + length as usize > farthest {
                farthest = index + length as usize;
                jumps += 1; // Wrong: this may only improve on the jump before.
            }
        }
        jumps
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>,) {
        let (length, longest) = (dice.size(1..=10_000), dice.int(1..=6));
        let mut nums = dice.ints(length, 0..=longest);
        let mut reach = 0;
        for (index, value) in (0..).zip(&mut nums[..length - 1]) {
            if reach == index && *value == 0 {
                *value = dice.int(1..=longest);
            }
            reach = reach.max(index + *value);
        }
        (nums,)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>,)> {
        vec![("single steps", (vec![1; 10_000],)), ("many short jumps", (dice.ints(10_000, 1..=9),))]
    }
}
