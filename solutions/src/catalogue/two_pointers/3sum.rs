//! 15. 3Sum.

/// Sort, and fix the lowest value of the triple. The other two are found from both ends of the rest: a sum that is too
/// small rules out the low end, and one too large the high end. Passing over equal first and second values lists each
/// triple once.
///
/// Time O(n^2), space O(1) besides the answer.
pub mod two_pointers {
    use std::cmp::Ordering;

    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut triples = Vec::new();
        for i in 0..nums.len() - 2 {
            if i > 0 && nums[i] == nums[i - 1] {
                continue;
            }
            let (mut low, mut high) = (i + 1, nums.len() - 1);
            while low < high {
                match (nums[i] + nums[low] + nums[high]).cmp(&0) {
                    Ordering::Less => low += 1,
                    Ordering::Greater => high -= 1,
                    Ordering::Equal => {
                        triples.push(vec![nums[i], nums[low], nums[high]]);
                        low += 1;
                        while low < high && nums[low] == nums[low - 1] {
                            low += 1;
                        }
                    }
                }
            }
        }
        triples
    }
}

/// The two lower values decide the third. So try each pair of values, and look up whether the list has enough copies
/// of all three.
///
/// Time O(n^2), space O(n).
pub mod value_counts {
    use std::collections::HashMap;

    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut counts = HashMap::new();
        for &value in &nums {
            *counts.entry(value).or_insert(0) += 1;
        }
        nums.sort_unstable();
        nums.dedup();
        let mut triples = Vec::new();
        for (i, &low) in nums.iter().enumerate() {
            for &middle in nums[i..].iter().take_while(|&&middle| middle <= -low - middle) {
                let triple = [low, middle, -low - middle];
                let needed = |value: &i32| triple.iter().filter(|&other| other == value).count();
                if triple.iter().rev().all(|value| counts.get(value).is_some_and(|&count| count >= needed(value))) {
                    triples.push(triple.to_vec());
                }
            }
        }
        triples
    }
}

/// Try every three positions of the sorted list, and let a set remove the repeats.
///
/// Time O(n^3), space O(n^2).
pub mod every_triple {
    use std::collections::HashSet;

    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut triples = HashSet::new();
        for i in 0..nums.len() {
            for j in i + 1..nums.len() {
                for k in j + 1..nums.len() {
                    if nums[i] + nums[j] + nums[k] == 0 {
                        triples.insert([nums[i], nums[j], nums[k]]);
                    }
                }
            }
        }
        triples.into_iter().map(Vec::from).collect()
    }
}

pub mod repeated_triples {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut triples = Vec::new();
        for i in 0..nums.len() - 2 {
            if i > 0 && nums[i] == nums[i - 1] {
                continue;
            }
            let (mut low, mut high) = (i + 1, nums.len() - 1);
            while low < high {
                match (nums[i] + nums[low] + nums[high]).signum() {
                    -1 => low += 1,
                    1 => high -= 1,
                    _ => {
                        triples.push(vec![nums[i], nums[low], nums[high]]);
                        (low, high) = (low + 1, high - 1); // Wrong: the same values may follow.
                    }
                }
            }
        }
        triples
    }
}

pub mod skips_to_last_copy {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut triples = Vec::new();
        for i in 0..nums.len() - 2 {
            // Wrong: it is the value before that must differ.
            if nums[i] == nums[i + 1] {
                continue;
            }
            let (mut low, mut high) = (i + 1, nums.len() - 1);
            while low < high {
                match (nums[i] + nums[low] + nums[high]).signum() {
                    -1 => low += 1,
                    1 => high -= 1,
                    _ => {
                        triples.push(vec![nums[i], nums[low], nums[high]]);
                        low += 1;
                        while low < high && nums[low] == nums[low - 1] {
                            low += 1;
                        }
                    }
                }
            }
        }
        triples
    }
}

pub mod one_triple_each {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut triples = Vec::new();
        for i in 0..nums.len() - 2 {
            if i > 0 && nums[i] == nums[i - 1] {
                continue;
            }
            let (mut low, mut high) = (i + 1, nums.len() - 1);
            while low < high {
                match (nums[i] + nums[low] + nums[high]).signum() {
                    -1 => low += 1,
                    1 => high -= 1,
                    _ => {
                        triples.push(vec![nums[i], nums[low], nums[high]]);
                        break; // Wrong: more pairs may lie within.
                    }
                }
            }
        }
        triples
    }
}

pub mod zero_never_first {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut triples = Vec::new();
        for i in 0..nums.len() - 2 {
            // Wrong: only a positive value can be ruled out.
            if nums[i] >= 0 || (i > 0 && nums[i] == nums[i - 1]) {
                continue;
            }
            let (mut low, mut high) = (i + 1, nums.len() - 1);
            while low < high {
                match (nums[i] + nums[low] + nums[high]).signum() {
                    -1 => low += 1,
                    1 => high -= 1,
                    _ => {
                        triples.push(vec![nums[i], nums[low], nums[high]]);
                        low += 1;
                        while low < high && nums[low] == nums[low - 1] {
                            low += 1;
                        }
                    }
                }
            }
        }
        triples
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>,) {
        let length = dice.size(3..=120);
        let (reach, step) = (dice.pick(&[2, 4, length as i32, 2 * length as i32]), dice.pick(&[1, 1, 1, 400]));
        (dice.ints(length, -reach..=reach).iter().map(|value| value * step).collect(),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>,)> {
        vec![("scattered values", (dice.ints(3000, -100_000..=100_000),)), ("only zeros", (vec![0; 3000],))]
    }
}
