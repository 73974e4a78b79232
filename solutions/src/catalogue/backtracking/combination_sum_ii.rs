//! 40. Combination Sum II.

/// Sort, and build each selection from left to right. Of equal values only the first is tried as the next choice: the
/// others would lead to selections that it leads to as well. Once a value exceeds what is missing, so do all later
/// ones.
///
/// Time O(n * 2^n), space O(n).
pub mod backtracking {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        let mut found = Vec::new();
        extend(&candidates, target, &mut Vec::new(), &mut found);
        found
    }

    fn extend(rest: &[i32], missing: i32, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        if missing == 0 {
            found.push(chosen.clone());
        }
        for (i, &value) in rest.iter().enumerate() {
            if value > missing {
                break;
            }
            if i > 0 && value == rest[i - 1] {
                continue;
            }
            chosen.push(value);
            extend(&rest[i + 1..], missing - value, chosen, found);
            chosen.pop();
        }
    }
}

/// Keep the combinations for every sum up to the target. For each value, add from one to all of its copies to the
/// combinations of smaller values. Going through the sums downwards keeps a value from being added twice. Below, k is
/// the number of combinations in the table.
///
/// Time O((n + k) * target), space O(k * target).
pub mod table_of_sums {
    pub fn combination_sum2(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let target = target as usize;
        let mut ways = vec![Vec::<Vec<i32>>::new(); target + 1];
        ways[0].push(Vec::new());
        for value in 1..=target {
            let available = candidates.iter().filter(|&&other| other == value as i32).count();
            for sum in (value..=target).rev() {
                for copies in 1..=available.min(sum / value) {
                    for mut way in ways[sum - copies * value].clone() {
                        way.resize(way.len() + copies, value as i32);
                        ways[sum].push(way);
                    }
                }
            }
        }
        ways.swap_remove(target)
    }
}

/// Try every subset of positions that stays within the target, and let a set drop the repeats.
///
/// Time O(n * 2^n), space O(n).
pub mod every_subset {
    use std::collections::HashSet;

    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        let mut found = HashSet::new();
        decide(&candidates, target, &mut Vec::new(), &mut found);
        found.into_iter().collect()
    }

    fn decide(rest: &[i32], missing: i32, chosen: &mut Vec<i32>, found: &mut HashSet<Vec<i32>>) {
        if missing == 0 {
            found.insert(chosen.clone());
        } else if missing > 0 && !rest.is_empty() {
            chosen.push(rest[0]);
            decide(&rest[1..], missing - rest[0], chosen, found);
            chosen.pop();
            decide(&rest[1..], missing, chosen, found);
        }
    }
}

pub mod element_reused {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        let mut found = Vec::new();
        extend(&candidates, target, &mut Vec::new(), &mut found);
        found
    }

    fn extend(rest: &[i32], missing: i32, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        if missing == 0 {
            found.push(chosen.clone());
        }
        for (i, &value) in rest.iter().enumerate() {
            if value > missing {
                break;
            }
            if i > 0 && value == rest[i - 1] {
                continue;
            }
            chosen.push(value);
            extend(&rest[i..], missing - value, chosen, found); // Wrong: this element is used up.
            chosen.pop();
        }
    }
}

pub mod each_value_once {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        candidates.dedup(); // Wrong: a combination may hold several copies.
        let mut found = Vec::new();
        extend(&candidates, target, &mut Vec::new(), &mut found);
        found
    }

    fn extend(rest: &[i32], missing: i32, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        if missing == 0 {
            found.push(chosen.clone());
        }
        for (i, &value) in rest.iter().enumerate() {
            if value > missing {
                break;
            }
            chosen.push(value);
            extend(&rest[i + 1..], missing - value, chosen, found);
            chosen.pop();
        }
    }
}

pub mod repeats_kept {
    // There can be billions of repeats, and this many show the fault.
    const ENOUGH: usize = 2000;

    pub fn combination_sum2(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let mut ways = vec![Vec::<Vec<i32>>::new(); target as usize + 1];
        ways[0].push(Vec::new());
        // Wrong: equal values lead to the same combinations.
        for value in candidates {
            for sum in (value as usize..ways.len()).rev() {
                for i in 0..ways[sum - value as usize].len().min(ENOUGH - ways[sum].len()) {
                    let mut way = ways[sum - value as usize][i].clone();
                    way.push(value);
                    ways[sum].push(way);
                }
            }
        }
        ways.swap_remove(target as usize)
    }
}

pub mod validator {
    pub fn validate(mut candidates: Vec<i32>, target: i32) -> Result<(), String> {
        candidates.sort_unstable();
        let mut ways = vec![0; target as usize + 1];
        ways[0] = 1;
        for equal in candidates.chunk_by(|a, b| a == b) {
            let value = equal[0] as usize;
            for sum in (value..ways.len()).rev() {
                for copies in 1..=equal.len().min(sum / value) {
                    ways[sum] += ways[sum - copies * value];
                }
            }
        }
        match ways[target as usize] {
            0..=1000 => Ok(()),
            count => {
                Err(format!("this judge allows at most 1000 combinations that add up to the target, and {count} do"))
            }
        }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>, i32) {
        let (length, highest) = (dice.size(2..=100), dice.pick(&[3, 6, 12, 30]));
        let candidates = dice.ints(length, 1..=highest);
        let total: i32 = candidates.iter().sum();
        (candidates, dice.int(1..=total.min(30)))
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>, i32)> {
        vec![
            ("a hundred ones", (vec![1; 100], 30)),
            ("ones and twos", (dice.ints(100, 1..=2), 30)),
            ("every value twice", (dice.shuffled((1..=50).chain(1..=50)), 26)),
        ]
    }
}
