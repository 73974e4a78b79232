//! 39. Combination Sum.

/// Build each sum in non-decreasing order, so that it is reached in one way only: after a value, only that value and
/// larger ones may follow. Once a value exceeds what is missing, so do all later ones. Below, d is the target divided
/// by the smallest candidate.
///
/// Time O(n^d), space O(d).
pub mod backtracking {
    pub fn combination_sum(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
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
            chosen.push(value);
            extend(&rest[i..], missing - value, chosen, found);
            chosen.pop();
        }
    }
}

/// Keep the combinations for every sum up to the target. Admit the candidates one at a time, and go through the sums
/// upwards, so that a candidate can be added again. Below, k is the number of combinations in the table.
///
/// Time O((n + k) * target), space O(k * target).
pub mod table_of_sums {
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let mut ways = vec![Vec::<Vec<i32>>::new(); target as usize + 1];
        ways[0].push(Vec::new());
        for value in candidates {
            for sum in value as usize..ways.len() {
                for mut way in ways[sum - value as usize].clone() {
                    way.push(value);
                    ways[sum].push(way);
                }
            }
        }
        ways.swap_remove(target as usize)
    }
}

pub mod each_used_once {
    pub fn combination_sum(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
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
            chosen.push(value);
            extend(&rest[i + 1..], missing - value, chosen, found); // Wrong: the value may be used again.
            chosen.pop();
        }
    }
}

pub mod not_sorted {
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        // Wrong: the candidates are not sorted first.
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
            extend(&rest[i..], missing - value, chosen, found);
            chosen.pop();
        }
    }
}

pub mod every_order {
    // There can be millions of orders, and this many show the fault.
    const ENOUGH: usize = 5000;

    pub fn combination_sum(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        let mut found = Vec::new();
        extend(&candidates, target, &mut Vec::new(), &mut found);
        found
    }

    fn extend(rest: &[i32], missing: i32, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        if missing == 0 {
            found.push(chosen.clone());
        }
        for &value in rest {
            if value > missing || found.len() >= ENOUGH {
                break;
            }
            chosen.push(value);
            extend(rest, missing - value, chosen, found); // Wrong: earlier candidates come up again.
            chosen.pop();
        }
    }
}

pub mod validator {
    pub fn validate(candidates: Vec<i32>, target: i32) -> Result<(), String> {
        let mut ways = vec![0; target as usize + 1];
        ways[0] = 1;
        for value in candidates {
            for sum in value as usize..ways.len() {
                ways[sum] += ways[sum - value as usize];
            }
        }
        match ways[target as usize] {
            0..150 => Ok(()),
            count => Err(format!("fewer than 150 combinations may add up to the target, and {count} do")),
        }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>, i32) {
        let highest = dice.pick(&[9, 15, 40]);
        let mut candidates = dice.shuffled(2..=highest);
        candidates.truncate(dice.size(1..=30));
        (candidates, dice.int(highest / 2..=(2 * highest).min(40)))
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>, i32)> {
        vec![("thirty candidates", (dice.shuffled(7..=36), 40)), ("many small candidates", (dice.shuffled(2..=31), 20))]
    }
}
