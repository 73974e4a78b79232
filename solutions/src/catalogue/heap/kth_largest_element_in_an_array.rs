//! 215. Kth Largest Element in an Array.

/// Split the values into those above, equal to and below a random pivot. The sizes of the parts tell which one holds
/// place k, and only that one is searched further. Setting the equal values apart keeps it fast when many repeat.
///
/// Time O(n) on average, space O(n).
pub mod quickselect {
    use std::hash::{BuildHasher, RandomState};

    pub fn find_kth_largest(mut nums: Vec<i32>, k: i32) -> i32 {
        let (random, mut k) = (RandomState::new(), k as usize);
        loop {
            let pivot = nums[random.hash_one(nums.len()) as usize % nums.len()];
            let above = nums.iter().filter(|&&value| value > pivot).count();
            let equal = nums.iter().filter(|&&value| value == pivot).count();
            if k <= above {
                nums.retain(|&value| value > pivot);
            } else if k <= above + equal {
                return pivot;
            } else {
                nums.retain(|&value| value < pivot);
                k -= above + equal;
            }
        }
    }
}

/// Keep the k largest values so far in a min-heap. In the end the least of them is the answer.
///
/// Time O(n log k), space O(k).
pub mod heap_of_k {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    pub fn find_kth_largest(nums: Vec<i32>, k: i32) -> i32 {
        let mut largest = BinaryHeap::new();
        for value in nums {
            largest.push(Reverse(value));
            if largest.len() > k as usize {
                largest.pop();
            }
        }
        largest.peek().unwrap().0
    }
}

/// Bring the largest remaining value to the front, k times.
///
/// Time O(n * k), space O(1).
pub mod selection_sort {
    pub fn find_kth_largest(mut nums: Vec<i32>, k: i32) -> i32 {
        for place in 0..k as usize {
            let largest = (place..nums.len()).max_by_key(|&i| nums[i]).unwrap();
            nums.swap(place, largest);
        }
        nums[k as usize - 1]
    }
}

pub mod distinct_values {
    pub fn find_kth_largest(mut nums: Vec<i32>, k: i32) -> i32 {
        nums.sort_unstable();
        nums.dedup(); // Wrong: each copy has its own place.
        nums[nums.len().saturating_sub(k as usize)]
    }
}

pub mod kth_smallest {
    pub fn find_kth_largest(mut nums: Vec<i32>, k: i32) -> i32 {
        nums.sort_unstable();
        nums[k as usize - 1] // Wrong: the least value comes first.
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>, i32)> {
        let mut alike = vec![7; 99_980];
        alike.extend(dice.ints(20, -10_000..=10_000));
        vec![
            ("the middle of scattered values", (dice.ints(100_000, -10_000..=10_000), 50_000)),
            ("the middle of values that are nearly all equal", (dice.shuffled(alike), 50_000)),
        ]
    }
}
