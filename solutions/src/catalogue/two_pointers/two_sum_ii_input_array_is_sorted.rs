//! 167. Two Sum II - Input Array Is Sorted.

/// Start at both ends. If their sum is too small, the low value is too small for every partner that is left, so drop
/// it. If it is too large, drop the high value likewise.
///
/// Time O(n), space O(1).
pub mod two_pointers {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        let (mut low, mut high) = (0, numbers.len() - 1);
        while numbers[low] + numbers[high] != target {
            if numbers[low] + numbers[high] < target { low += 1 } else { high -= 1 }
        }
        vec![low as i32 + 1, high as i32 + 1]
    }
}

/// For each value, search the sorted rest of the list for its partner.
///
/// Time O(n log n), space O(1).
pub mod binary_search {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        for (i, value) in numbers.iter().enumerate() {
            if let Ok(offset) = numbers[i + 1..].binary_search(&(target - value)) {
                return vec![i as i32 + 1, (i + offset) as i32 + 2];
            }
        }
        Vec::new()
    }
}

/// Try every pair of positions.
///
/// Time O(n^2), space O(1).
pub mod every_pair {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        for i in 0..numbers.len() {
            for j in i + 1..numbers.len() {
                if numbers[i] + numbers[j] == target {
                    return vec![i as i32 + 1, j as i32 + 1];
                }
            }
        }
        Vec::new()
    }
}

pub mod counted_from_zero {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        let (mut low, mut high) = (0, numbers.len() - 1);
        while numbers[low] + numbers[high] != target {
            if numbers[low] + numbers[high] < target { low += 1 } else { high -= 1 }
        }
        vec![low as i32, high as i32] // Wrong: each needs 1 added.
    }
}

pub mod pairs_with_itself {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        for (position, value) in (1..).zip(&numbers) {
            // Wrong: the search must start after this position.
            let partner = numbers.partition_point(|&other| other < target - value);
            if numbers.get(partner) == Some(&(target - value)) {
                return vec![position, partner as i32 + 1];
            }
        }
        Vec::new()
    }
}

pub mod stops_at_larger {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        // Wrong: this assumes that no value is negative.
        let (mut low, mut high) = (0, numbers.partition_point(|&value| value <= target).saturating_sub(1));
        while low < high && numbers[low] + numbers[high] != target {
            if numbers[low] + numbers[high] < target { low += 1 } else { high -= 1 }
        }
        vec![low as i32 + 1, high as i32 + 1]
    }
}

pub mod validator {
    pub fn validate(numbers: Vec<i32>, target: i32) -> Result<(), String> {
        let partners = |i: usize| {
            let (later, wanted) = (&numbers[i + 1..], target - numbers[i]);
            later.partition_point(|&value| value <= wanted) - later.partition_point(|&value| value < wanted)
        };
        match (0..numbers.len()).map(partners).sum() {
            1usize => Ok(()),
            pairs => Err(format!("exactly one pair must add up to the target, and {pairs} do")),
        }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>, i32) {
        let (length, reach) = (dice.size(2..=30_000), dice.pick(&[5, 20, 100, 1000]));
        let first = dice.int(-reach..=reach);
        let target = (first + dice.int(-reach..=reach)).clamp(-1000, 1000);
        let mut numbers = vec![first, target - first];
        for value in dice.ints(length - 2, -reach..=reach) {
            if !numbers.contains(&(target - value)) {
                numbers.push(value);
            }
        }
        numbers.sort_unstable();
        (numbers, target)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>, i32)> {
        let mut last = dice.ints(29_998, -1000..=400);
        last.sort_unstable();
        last.extend([499, 501]);
        let middle = [vec![-7; 14_999], vec![10, 11], vec![900; 14_999]].concat();
        vec![("the pair comes last", (last, 1000)), ("the pair is in the middle", (middle, 21))]
    }
}
