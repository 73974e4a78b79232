//! 128. Longest Consecutive Sequence.

/// A value starts a run if the one below it is absent. Count upwards from such values only, each once, so that every
/// value is stepped over once.
///
/// Time O(n), space O(n).
pub mod run_starts {
    use std::collections::HashSet;

    pub fn longest_consecutive(nums: Vec<i32>) -> i32 {
        let values: HashSet<i32> = nums.into_iter().collect();
        let mut best = 0;
        for &start in &values {
            if !values.contains(&(start - 1)) {
                let mut end = start + 1;
                while values.contains(&end) {
                    end += 1;
                }
                best = best.max(end - start);
            }
        }
        best
    }
}

/// Once the values are sorted and the repeats removed, each run stands together.
///
/// Time O(n log n), space O(1).
pub mod sorting {
    pub fn longest_consecutive(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        nums.dedup();
        nums.chunk_by(|a, b| a + 1 == *b).map(|run| run.len() as i32).max().unwrap_or(0)
    }
}

/// Count upwards from every value, for as long as the next one is present.
///
/// Time O(n^2), space O(n).
pub mod count_from_every_value {
    use std::collections::HashSet;

    pub fn longest_consecutive(nums: Vec<i32>) -> i32 {
        let values: HashSet<i32> = nums.into_iter().collect();
        let run = |&start: &i32| (start..).take_while(|value| values.contains(value)).count() as i32;
        values.iter().map(run).max().unwrap_or(0)
    }
}

pub mod repeat_breaks_run {
    pub fn longest_consecutive(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        // Wrong: the repeats are still there.
        nums.chunk_by(|a, b| a + 1 == *b).map(|run| run.len() as i32).max().unwrap_or(0)
    }
}

pub mod repeat_counted {
    pub fn longest_consecutive(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        // Wrong: a run's length includes its repeats.
        nums.chunk_by(|a, b| b - a <= 1).map(|run| run.len() as i32).max().unwrap_or(0)
    }
}

pub mod last_run_forgotten {
    pub fn longest_consecutive(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        nums.dedup();
        let (mut run, mut best) = (1, i32::from(!nums.is_empty()));
        for pair in nums.windows(2) {
            if pair[0] + 1 == pair[1] {
                run += 1;
            } else {
                (run, best) = (1, best.max(run));
            }
        }
        best // Wrong: the last run has not been compared.
    }
}

pub mod empty_gives_one {
    pub fn longest_consecutive(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        nums.dedup();
        // Wrong: there may be no run at all.
        nums.chunk_by(|a, b| a + 1 == *b).map(|run| run.len() as i32).fold(1, i32::max)
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>,) {
        let length = dice.size(0..=100_000);
        let width = length as i32 * dice.int(1..=4) / 2;
        let low = dice.pick(&[0, -width / 2, -width / 2, -1_000_000_000, 1_000_000_000 - width]);
        (dice.ints(length, low..=low + width),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>,)> {
        vec![("one run, shuffled", (dice.shuffled(-50_000..50_000),))]
    }
}
