//! 703. Kth Largest Element in a Stream.

/// Keep only the k largest values, in a min-heap: the least of them is the answer. A value that falls out has k others
/// at or above it for good, so it is never needed again.
///
/// Time O(log k) for each value, space O(k).
pub mod heap_of_k {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    pub struct KthLargest {
        k: usize,
        largest: BinaryHeap<Reverse<i32>>,
    }

    impl KthLargest {
        pub fn new(k: i32, nums: Vec<i32>) -> Self {
            let mut stream = KthLargest { k: k as usize, largest: BinaryHeap::new() };
            for value in nums {
                stream.add(value);
            }
            stream
        }

        pub fn add(&mut self, val: i32) -> i32 {
            self.largest.push(Reverse(val));
            if self.largest.len() > self.k {
                self.largest.pop();
            }
            self.largest.peek().unwrap().0
        }
    }
}

/// Keep all the values in order, and count k from the end.
///
/// Time O(n) for each call, space O(n).
pub mod sorted_list {
    pub struct KthLargest {
        k: usize,
        sorted: Vec<i32>,
    }

    impl KthLargest {
        pub fn new(k: i32, mut nums: Vec<i32>) -> Self {
            nums.sort_unstable();
            KthLargest { k: k as usize, sorted: nums }
        }

        pub fn add(&mut self, val: i32) -> i32 {
            self.sorted.insert(self.sorted.partition_point(|&other| other <= val), val);
            self.sorted[self.sorted.len() - self.k]
        }
    }
}

pub mod start_not_trimmed {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    pub struct KthLargest {
        k: usize,
        largest: BinaryHeap<Reverse<i32>>,
    }

    impl KthLargest {
        pub fn new(k: i32, nums: Vec<i32>) -> Self {
            // Wrong: there may be more than k, and `add` removes only one.
            KthLargest { k: k as usize, largest: nums.into_iter().map(Reverse).collect() }
        }

        pub fn add(&mut self, val: i32) -> i32 {
            self.largest.push(Reverse(val));
            if self.largest.len() > self.k {
                self.largest.pop();
            }
            self.largest.peek().unwrap().0
        }
    }
}

pub mod assumed_full {
    pub struct KthLargest {
        sorted: Vec<i32>,
    }

    impl KthLargest {
        pub fn new(k: i32, mut nums: Vec<i32>) -> Self {
            nums.sort_unstable();
            nums.drain(..nums.len().saturating_sub(k as usize));
            KthLargest { sorted: nums }
        }

        pub fn add(&mut self, val: i32) -> i32 {
            self.sorted.insert(self.sorted.partition_point(|&other| other <= val), val);
            // Wrong: there may be only k now.
            if self.sorted.len() > 1 {
                self.sorted.remove(0);
            }
            self.sorted[0]
        }
    }
}

pub mod equal_values_once {
    pub struct KthLargest {
        k: usize,
        sorted: Vec<i32>,
    }

    impl KthLargest {
        pub fn new(k: i32, mut nums: Vec<i32>) -> Self {
            nums.sort_unstable();
            KthLargest { k: k as usize, sorted: nums }
        }

        pub fn add(&mut self, val: i32) -> i32 {
            self.sorted.insert(self.sorted.partition_point(|&other| other <= val), val);
            self.sorted.dedup(); // Wrong: each copy has its own place.
            self.sorted[self.sorted.len().saturating_sub(self.k)]
        }
    }
}

pub mod large {
    use crate::inputs::Argument::{Int, Ints};
    use crate::inputs::{Calls, Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<Calls> {
        let mut calls = Calls::new("KthLargest", [Int(5000), Ints(dice.ints(10_000, -10_000..=10_000))]);
        (0..10_000).for_each(|_| calls.call("add", [Int(dice.int(-10_000..=10_000))]));
        vec![("a large k and the most calls", calls)]
    }
}
