//! 416. Partition Equal Subset Sum.

/// The groups are equal exactly when some of the elements add up to half the total. Mark the sums that can be made, one
/// element at a time. Going downwards keeps an element from building on a sum that already holds it.
///
/// Time O(n * total), space O(total).
pub mod reachable_sums {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total = nums.iter().sum::<i32>() as usize;
        if total % 2 == 1 {
            return false;
        }
        let half = total / 2;
        let mut reachable = vec![false; half + 1];
        reachable[0] = true;
        for value in nums {
            for sum in (value as usize..=half).rev() {
                reachable[sum] |= reachable[sum - value as usize];
            }
        }
        reachable[half]
    }
}

/// Try each element in both groups, keep the difference of their totals, and remember nothing.
///
/// Time O(2^n), space O(n).
pub mod plain_recursion {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        balances(&nums, 0)
    }

    fn balances(nums: &[i32], difference: i32) -> bool {
        let [first, rest @ ..] = nums else { return difference == 0 };
        balances(rest, difference + first) || balances(rest, difference - first)
    }
}

pub mod odd_total_halved {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let half = nums.iter().sum::<i32>() as usize / 2; // Wrong: the total may be odd.
        let mut made = vec![false; half + 1];
        made[0] = true;
        for value in nums {
            for sum in (value as usize..=half).rev() {
                made[sum] |= made[sum - value as usize];
            }
        }
        made[half]
    }
}

pub mod element_reused {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total = nums.iter().sum::<i32>() as usize;
        let mut made = vec![false; total / 2 + 1];
        made[0] = true;
        for value in nums {
            // Wrong: this must go downwards.
            for sum in value as usize..=total / 2 {
                made[sum] |= made[sum - value as usize];
            }
        }
        total & 1 == 0 && made[total / 2]
    }
}

pub mod lighter_group_first {
    pub fn can_partition(mut nums: Vec<i32>) -> bool {
        nums.sort_unstable();
        // Wrong: an element may belong in the heavier group.
        nums.iter().rev().fold(0, |gap, value| i32::abs(gap - value)) == 0
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>,) {
        let (length, highest) = (dice.size(2..=200), dice.pick(&[8, 25, 100]));
        let mut nums = dice.ints(length, 1..=highest);
        if nums.iter().sum::<i32>() % 2 == 1 {
            nums[0] += if nums[0] == 1 { 1 } else { -1 };
        }
        (nums,)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>,)> {
        let mut fours: Vec<i32> = (0..199).map(|_| 4 * dice.int(1..=25)).collect();
        fours.push(2);
        vec![
            ("heavy elements, and no split", ([vec![100; 198], vec![98, 94]].concat(),)),
            ("varied even elements, and an odd half", (fours,)),
        ]
    }
}
