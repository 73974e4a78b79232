//! 295. Find Median from Data Stream.

/// Keep the lower half of the values in a max-heap and the upper half in a min-heap, with any odd one in the lower. The
/// middle values are then the two tops. A new value enters the lower heap, whose greatest moves up, so the halves stay
/// in order; one moves back down if the upper has grown too large.
///
/// Time O(log n) to add and O(1) to find, space O(n).
pub mod two_heaps {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    pub struct MedianFinder {
        lower: BinaryHeap<i32>,
        upper: BinaryHeap<Reverse<i32>>,
    }

    impl MedianFinder {
        pub fn new() -> Self {
            MedianFinder { lower: BinaryHeap::new(), upper: BinaryHeap::new() }
        }

        pub fn add_num(&mut self, num: i32) {
            self.lower.push(num);
            self.upper.push(Reverse(self.lower.pop().unwrap()));
            if self.upper.len() > self.lower.len() {
                self.lower.push(self.upper.pop().unwrap().0);
            }
        }

        pub fn find_median(&self) -> f64 {
            let middle = *self.lower.peek().unwrap();
            if self.lower.len() > self.upper.len() {
                return f64::from(middle);
            }
            f64::from(middle + self.upper.peek().unwrap().0) / 2.0
        }
    }
}

/// Sort all the values whenever the median is wanted.
///
/// Time O(1) to add and O(n log n) to find, space O(n).
pub mod sort_each_time {
    pub struct MedianFinder(Vec<i32>);

    impl MedianFinder {
        pub fn new() -> Self {
            MedianFinder(Vec::new())
        }

        pub fn add_num(&mut self, num: i32) {
            self.0.push(num);
        }

        pub fn find_median(&mut self) -> f64 {
            self.0.sort_unstable();
            f64::from(self.0[(self.0.len() - 1) / 2] + self.0[self.0.len() / 2]) / 2.0
        }
    }
}

pub mod integer_division {
    pub struct MedianFinder(Vec<i32>);

    impl MedianFinder {
        pub fn new() -> Self {
            MedianFinder(Vec::new())
        }

        pub fn add_num(&mut self, num: i32) {
            self.0.insert(self.0.partition_point(|&other| other <= num), num);
        }

        pub fn find_median(&self) -> f64 {
            f64::from((self.0[(self.0.len() - 1) / 2] + self.0[self.0.len() / 2]) / 2) // Wrong: the half is lost.
        }
    }
}

pub mod halves_out_of_order {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    pub struct MedianFinder {
        lower: BinaryHeap<i32>,
        upper: BinaryHeap<Reverse<i32>>,
    }

    impl MedianFinder {
        pub fn new() -> Self {
            MedianFinder { lower: BinaryHeap::new(), upper: BinaryHeap::new() }
        }

        pub fn add_num(&mut self, num: i32) {
            self.lower.push(num); // Wrong: it may belong in the upper half.
            if self.lower.len() > self.upper.len() + 1 {
                self.upper.push(Reverse(self.lower.pop().unwrap()));
            }
        }

        pub fn find_median(&self) -> f64 {
            let middle = *self.lower.peek().unwrap();
            if self.lower.len() > self.upper.len() {
                return f64::from(middle);
            }
            f64::from(middle + self.upper.peek().unwrap().0) / 2.0
        }
    }
}

pub mod equal_values_once {
    pub struct MedianFinder(Vec<i32>);

    impl MedianFinder {
        pub fn new() -> Self {
            MedianFinder(Vec::new())
        }

        pub fn add_num(&mut self, num: i32) {
            // Wrong: a value that is there already counts again.
            if let Err(place) = self.0.binary_search(&num) {
                self.0.insert(place, num);
            }
        }

        pub fn find_median(&self) -> f64 {
            f64::from(self.0[(self.0.len() - 1) / 2] + self.0[self.0.len() / 2]) / 2.0
        }
    }
}

pub mod large {
    use crate::inputs::{Argument::Int, Calls, Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<Calls> {
        let mut calls = Calls::new("MedianFinder", []);
        for _ in 0..25_000 {
            calls.call("addNum", [Int(dice.int(-100_000..=100_000))]);
            calls.call("findMedian", []);
        }
        vec![("the median after every value", calls)]
    }
}
