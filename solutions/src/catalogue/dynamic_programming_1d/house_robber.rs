//! 198. House Robber.

/// The best haul up to a house either skips it, and is the best up to its neighbour, or takes it on top of the best up
/// to two houses back. So two running values are enough.
///
/// Time O(n), space O(1).
pub mod take_or_skip {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let (mut two_back, mut best) = (0, 0);
        for cash in nums {
            (two_back, best) = (best, best.max(two_back + cash));
        }
        best
    }
}

/// Try taking and skipping the first house, and remember nothing.
///
/// Time O(2^n), space O(n).
pub mod plain_recursion {
    pub fn rob(nums: Vec<i32>) -> i32 {
        best(&nums)
    }

    fn best(houses: &[i32]) -> i32 {
        match houses {
            [] => 0,
            [only] => *only,
            [first, _, rest @ ..] => best(&houses[1..]).max(first + best(rest)),
        }
    }
}

pub mod every_other_house {
    pub fn rob(nums: Vec<i32>) -> i32 {
        // Wrong: the houses taken need not alternate.
        let from = |first| nums.iter().skip(first).step_by(2).sum::<i32>();
        from(0).max(from(1))
    }
}

pub mod second_house_forced {
    pub fn rob(nums: Vec<i32>) -> i32 {
        if nums.len() == 1 {
            return nums[0];
        }
        let (mut a, mut b) = (nums[0], nums[1]); // Wrong: the first house may be the better one.
        for cash in &nums[2..] {
            (a, b) = (b, b.max(a + cash));
        }
        a.max(b)
    }
}

pub mod richest_first {
    pub fn rob(nums: Vec<i32>) -> i32 {
        // Wrong: the richest house need not be taken.
        let Some(i) = (0..nums.len()).max_by_key(|&i| nums[i]) else { return 0 };
        nums[i] + rob(nums[..i.saturating_sub(1)].to_vec()) + rob(nums[nums.len().min(i + 2)..].to_vec())
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>,)> {
        vec![("random cash", (dice.ints(100, 0..=400),)), ("empty houses", (vec![0; 100],))]
    }
}
