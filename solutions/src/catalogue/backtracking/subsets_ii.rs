//! 90. Subsets II.

/// Sort, so that equal values stand together. Record the values chosen so far, then try each later value as the next
/// one, but of equal values only the first: the others would lead to subsets that it leads to as well.
///
/// Time O(n * 2^n), space O(n).
pub mod backtracking {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut found = Vec::new();
        extend(&nums, &mut Vec::new(), &mut found);
        found
    }

    fn extend(rest: &[i32], chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        found.push(chosen.clone());
        for (i, &value) in rest.iter().enumerate() {
            if i > 0 && value == rest[i - 1] {
                continue;
            }
            chosen.push(value);
            extend(&rest[i + 1..], chosen, found);
            chosen.pop();
        }
    }
}

/// List the subsets of positions by bit masks, sort each, and drop the repeats.
///
/// Time O(n^2 * 2^n), space O(n * 2^n).
pub mod masks_without_repeats {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let subset = |mask: usize| (0..nums.len()).filter(|i| mask >> i & 1 == 1).map(|i| nums[i]).collect();
        let mut found: Vec<Vec<i32>> = (0..1 << nums.len()).map(subset).collect();
        found.sort_unstable();
        found.dedup();
        found
    }
}

pub mod not_sorted {
    pub fn subsets_with_dup(nums: Vec<i32>) -> Vec<Vec<i32>> {
        // Wrong: nums is not sorted first.
        let mut found = Vec::new();
        extend(&nums, &mut Vec::new(), &mut found);
        found
    }

    fn extend(rest: &[i32], chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        found.push(chosen.clone());
        for (i, &value) in rest.iter().enumerate() {
            if i > 0 && value == rest[i - 1] {
                continue;
            }
            chosen.push(value);
            extend(&rest[i + 1..], chosen, found);
            chosen.pop();
        }
    }
}

pub mod repeats_kept {
    pub fn subsets_with_dup(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        extend(&nums, &mut Vec::new(), &mut found);
        found
    }

    fn extend(rest: &[i32], chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        found.push(chosen.clone());
        for (i, &value) in rest.iter().enumerate() {
            // Wrong: an equal value may have been tried here already.
            chosen.push(value);
            extend(&rest[i + 1..], chosen, found);
            chosen.pop();
        }
    }
}

pub mod each_value_once {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        nums.dedup(); // Wrong: a subset may hold several copies.
        let mut found = Vec::new();
        extend(&nums, &mut Vec::new(), &mut found);
        found
    }

    fn extend(rest: &[i32], chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        found.push(chosen.clone());
        for (i, &value) in rest.iter().enumerate() {
            chosen.push(value);
            extend(&rest[i + 1..], chosen, found);
            chosen.pop();
        }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>,) {
        let kinds = 1 + dice.below(5);
        let values = dice.ints(kinds, -10..=10);
        ((0..dice.size(2..=10)).map(|_| dice.pick(&values)).collect(),)
    }
}
