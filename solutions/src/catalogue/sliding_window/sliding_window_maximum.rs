//! 239. Sliding Window Maximum.

/// A value can never be the maximum again once a later one is as large. The others form a queue of falling values,
/// whose front is the window's maximum. Each position enters and leaves that queue once.
///
/// Time O(n), space O(k).
pub mod monotonic_queue {
    use std::collections::VecDeque;

    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let k = k as usize;
        let (mut falling, mut maxima) = (VecDeque::<usize>::new(), Vec::new());
        for (end, &value) in nums.iter().enumerate() {
            while falling.back().is_some_and(|&last| nums[last] <= value) {
                falling.pop_back();
            }
            falling.push_back(end);
            if falling[0] + k <= end {
                falling.pop_front();
            }
            if end + 1 >= k {
                maxima.push(nums[falling[0]]);
            }
        }
        maxima
    }
}

/// Keep the values in a heap with their positions. One that has left the window matters only when it is on top, so
/// remove it then.
///
/// Time O(n log n), space O(n).
pub mod heap {
    use std::collections::BinaryHeap;

    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let (mut heap, mut maxima) = (BinaryHeap::new(), Vec::new());
        for (end, value) in (0..).zip(nums) {
            heap.push((value, end));
            while heap.peek().is_some_and(|&(_, position)| position + k <= end) {
                heap.pop();
            }
            if end + 1 >= k {
                maxima.extend(heap.peek().map(|&(value, _)| value));
            }
        }
        maxima
    }
}

/// Search each window afresh.
///
/// Time O(n k), space O(1) besides the answer.
pub mod scan_each_window {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        nums.windows(k as usize).filter_map(|window| window.iter().max().copied()).collect()
    }
}

pub mod expires_late {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let (k, mut falling, mut maxima) = (k as usize, std::collections::VecDeque::<usize>::new(), Vec::new());
        for (end, &value) in nums.iter().enumerate() {
            while falling.back().is_some_and(|&last| nums[last] <= value) {
                falling.pop_back();
            }
            falling.push_back(end);
            // Wrong: the position end - k is outside already.
            if falling[0] + k < end {
                falling.pop_front();
            }
            if end + 1 >= k {
                maxima.push(nums[falling[0]]);
            }
        }
        maxima
    }
}

pub mod equal_values_dropped {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let (k, mut falling, mut maxima) = (k as usize, std::collections::VecDeque::new(), Vec::new());
        for (end, &value) in nums.iter().enumerate() {
            if end >= k && falling[0] == nums[end - k] {
                falling.pop_front();
            }
            // Wrong: a queue of values must keep the equal ones.
            while falling.back().is_some_and(|&last| last <= value) {
                falling.pop_back();
            }
            falling.push_back(value);
            if end + 1 >= k {
                maxima.push(falling[0]);
            }
        }
        maxima
    }
}

pub mod one_stale_entry {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let (mut heap, mut maxima) = (std::collections::BinaryHeap::new(), Vec::new());
        for (end, value) in (0..).zip(nums) {
            heap.push((value, end));
            // Wrong: this must be a loop.
            if heap.peek().unwrap().1 + k <= end {
                heap.pop();
            }
            if end + 1 >= k {
                maxima.push(heap.peek().unwrap().0);
            }
        }
        maxima
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>, i32)> {
        let falling = (0..100_000).map(|i| 10_000 - i / 5).collect();
        vec![
            ("wide windows, falling values", (falling, 50_000)),
            ("wide windows, random values", (dice.ints(100_000, -10_000..=10_000), 50_000)),
        ]
    }
}
