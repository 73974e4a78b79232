//! 347. Top K Frequent Elements.

/// No count exceeds n, so the values can be ranked without comparisons: put each into the bucket for its count, and
/// read the buckets from the highest down.
///
/// Time O(n), space O(n).
pub mod buckets {
    use std::collections::HashMap;

    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts = HashMap::new();
        for &value in &nums {
            *counts.entry(value).or_insert(0) += 1;
        }
        let mut buckets = vec![Vec::new(); nums.len() + 1];
        for (value, count) in counts {
            buckets[count].push(value);
        }
        buckets.into_iter().rev().flatten().take(k as usize).collect()
    }
}

/// Sorting makes a run of each value. Sort the runs by length, and take the k longest.
///
/// Time O(n log n), space O(n).
pub mod sorted_runs {
    pub fn top_k_frequent(mut nums: Vec<i32>, k: i32) -> Vec<i32> {
        nums.sort_unstable();
        let mut runs: Vec<(usize, i32)> = nums.chunk_by(|a, b| a == b).map(|run| (run.len(), run[0])).collect();
        runs.sort_unstable();
        runs.iter().rev().take(k as usize).map(|&(_, value)| value).collect()
    }
}

pub mod at_least_k_times {
    pub fn top_k_frequent(mut nums: Vec<i32>, k: i32) -> Vec<i32> {
        nums.sort_unstable();
        // Wrong: k is how many values are wanted.
        nums.chunk_by(|a, b| a == b).filter(|run| run.len() >= k as usize).map(|run| run[0]).collect()
    }
}

pub mod ranked_by_value {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts = std::collections::HashMap::new();
        for &value in &nums {
            *counts.entry(value).or_insert(0) += 1;
        }
        // Wrong: the count must come first in each pair.
        let mut heap: std::collections::BinaryHeap<(i32, i32)> = counts.into_iter().collect();
        (0..k).map(|_| heap.pop().unwrap().0).collect()
    }
}

pub mod last_bucket_missed {
    pub fn top_k_frequent(mut nums: Vec<i32>, k: i32) -> Vec<i32> {
        nums.sort_unstable();
        let mut buckets = vec![Vec::new(); nums.len() + 1];
        for run in nums.chunk_by(|a, b| a == b) {
            buckets[run.len()].push(run[0]);
        }
        // Wrong: the highest bucket is nums.len() itself.
        buckets[..nums.len()].iter().rev().flatten().take(k as usize).copied().collect()
    }
}

pub mod validator {
    pub fn validate(mut nums: Vec<i32>, k: i32) -> Result<(), String> {
        nums.sort_unstable();
        let mut counts: Vec<usize> = nums.chunk_by(|a, b| a == b).map(<[i32]>::len).collect();
        counts.sort_unstable();
        let left_out = counts.len().saturating_sub(k as usize);
        if left_out > 0 && counts.get(left_out) == counts.get(left_out - 1) {
            return Err("the answer must be unique, and two values tie for place k".to_owned());
        }
        Ok(())
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>, i32) {
        let kinds = dice.size(1..=100) as i32;
        let (k, cut, step) = (dice.int(1..=kinds), dice.int(1..=3), dice.pick(&[1, 1, 7, 100]));
        let mut nums = Vec::new();
        for (rank, value) in (0..kinds).zip(dice.shuffled(-kinds..=kinds)) {
            let count = dice.int(if rank < k { cut + 1..=cut + 3 } else { 1..=cut });
            nums.extend(vec![value * step; count as usize]);
        }
        (dice.shuffled(nums), k)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>, i32)> {
        let mut nums = Vec::new();
        for (count, value) in (1..=446).zip(dice.shuffled(-10_000..=10_000)) {
            nums.extend(vec![value; count]);
        }
        vec![("every count differs", (dice.shuffled(nums), 200))]
    }
}
