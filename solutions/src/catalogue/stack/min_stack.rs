//! 155. Min Stack.

/// Store with each value the least one at or below it. What lies below a value never changes while it is in the stack, so
/// that minimum stays true.
///
/// Time O(1) for each call, space O(n).
pub mod minimum_beside_each {
    pub struct MinStack {
        values_and_minima: Vec<(i32, i32)>,
    }

    impl MinStack {
        pub fn new() -> Self {
            MinStack { values_and_minima: Vec::new() }
        }

        pub fn push(&mut self, val: i32) {
            let least = self.values_and_minima.last().map_or(val, |&(_, least)| least.min(val));
            self.values_and_minima.push((val, least));
        }

        pub fn pop(&mut self) {
            self.values_and_minima.pop();
        }

        pub fn top(&self) -> i32 {
            self.values_and_minima.last().unwrap().0
        }

        pub fn get_min(&self) -> i32 {
            self.values_and_minima.last().unwrap().1
        }
    }
}

/// Keep a plain stack, and search it for the minimum.
///
/// Time O(n) for each call, space O(n).
pub mod scan {
    pub struct MinStack(Vec<i32>);

    impl MinStack {
        pub fn new() -> Self {
            MinStack(Vec::new())
        }

        pub fn push(&mut self, val: i32) {
            self.0.push(val);
        }

        pub fn pop(&mut self) {
            self.0.pop();
        }

        pub fn top(&self) -> i32 {
            *self.0.last().unwrap()
        }

        pub fn get_min(&self) -> i32 {
            *self.0.iter().min().unwrap()
        }
    }
}

pub mod minimum_never_restored {
    pub struct MinStack {
        values: Vec<i32>,
        least: i32,
    }

    impl MinStack {
        pub fn new() -> Self {
            MinStack { values: Vec::new(), least: i32::MAX }
        }

        pub fn push(&mut self, val: i32) {
            self.least = self.least.min(val);
            self.values.push(val);
        }

        pub fn pop(&mut self) {
            self.values.pop(); // Wrong: `least` may be the value that has gone.
        }

        pub fn top(&self) -> i32 {
            *self.values.last().unwrap()
        }

        pub fn get_min(&self) -> i32 {
            self.least
        }
    }
}

pub mod equal_minimum_not_pushed {
    pub struct MinStack {
        values: Vec<i32>,
        minima: Vec<i32>,
    }

    impl MinStack {
        pub fn new() -> Self {
            MinStack { values: Vec::new(), minima: Vec::new() }
        }

        pub fn push(&mut self, val: i32) {
            // Wrong: an equal value needs its own entry.
            if self.minima.last().is_none_or(|&least| val < least) {
                self.minima.push(val);
            }
            self.values.push(val);
        }

        pub fn pop(&mut self) {
            if self.values.pop() == self.minima.last().copied() {
                self.minima.pop();
            }
        }

        pub fn top(&self) -> i32 {
            *self.values.last().unwrap()
        }

        pub fn get_min(&self) -> i32 {
            self.minima.last().copied().unwrap_or(i32::MAX)
        }
    }
}

pub mod large {
    use crate::inputs::{Argument::Int, Calls, Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<Calls> {
        let mut calls = Calls::new("MinStack", []);
        (0..10_000).for_each(|value| calls.call("push", [Int(-value)]));
        for _ in 0..10_000 {
            calls.call("getMin", []);
            calls.call("pop", []);
        }
        vec![("each pop removes the minimum", calls)]
    }
}
