//! 55. Jump Game.

/// Since a jump may be cut short, the reachable indices form a prefix. Walk along it and let each index extend it. The
/// walk fails only if it steps past the prefix's end.
///
/// Time O(n), space O(1).
pub mod farthest_reach {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut reach = 0;
        for (index, length) in (0..).zip(nums) {
            if index > reach {
                return false;
            }
            reach = reach.max(index + length);
        }
        true
    }
}

/// Work from the end: an index leads to the last one if it can jump to an index that does.
///
/// Time O(n^2), space O(n).
pub mod table {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let last = nums.len() - 1;
        let mut leads_to_end = vec![true; nums.len()];
        for from in (0..last).rev() {
            let farthest = last.min(from + nums[from] as usize);
            leads_to_end[from] = leads_to_end[from + 1..farthest + 1].contains(&true);
        }
        leads_to_end[0]
    }
}

/// Try every jump from the first index, and go on in the same way from where it lands.
///
/// Time O(2^n), space O(n).
pub mod every_path {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        reaches_end(&nums)
    }

    fn reaches_end(nums: &[i32]) -> bool {
        nums.len() == 1 || (1..nums.len()).take(nums[0] as usize).any(|to| reaches_end(&nums[to..]))
    }
}

pub mod always_the_longest_jump {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut at = 0;
        while at < nums.len() - 1 && nums[at] > 0 {
            at += nums[at] as usize; // Wrong: shorter jumps are never tried.
        }
        at >= nums.len() - 1
    }
}

pub mod jumps_from_unreached {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let last = nums.len() - 1;
        // Wrong: `from` may be out of reach itself.
        last == 0 || (0..last).any(|from| from + nums[from] as usize >= last)
    }
}

pub mod must_pass_the_end {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut reach = 0;
        for (index, &length) in nums.iter().enumerate() {
            if index <= reach {
                reach = reach.max(index + length as usize);
            }
        }
        reach >= nums.len() // Wrong: the last index is one less.
    }
}

pub mod reach_overwritten {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut reach = 0;
        for (index, length) in (0..).zip(nums) {
            if index > reach {
                return false;
            }
            reach = index + length; // Wrong: the old reach may be greater.
        }
        true
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>,) {
        let (length, longest) = (dice.size(1..=10_000), dice.int(1..=6));
        ((0..length).map(|_| if dice.one_in(4) { 0 } else { dice.int(0..=longest) }).collect(),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<i32>,)> {
        let dead_end = |length: i32| (0..length - 1).rev().chain([0]).collect();
        vec![("every path ends one short", (dead_end(5000),)), ("single steps", (vec![1; 10_000],))]
    }
}
