//! 84. Largest Rectangle in Histogram.

/// Keep a stack of the rectangles that can still grow to the right, each as its start and its height, the tallest on
/// top. A lower bar ends those that are taller, and its own rectangle reaches back to where the last of them started.
/// So every bar is measured at its full width.
///
/// Time O(n), space O(n).
pub mod monotonic_stack {
    pub fn largest_rectangle_area(mut heights: Vec<i32>) -> i32 {
        heights.push(0); // This last bar ends every rectangle.
        let mut open: Vec<(usize, i32)> = Vec::new();
        let mut best = 0;
        for (end, height) in heights.into_iter().enumerate() {
            let mut start = end;
            while let Some((from, taller)) = open.pop_if(|top| top.1 > height) {
                best = best.max(taller * (end - from) as i32);
                start = from;
            }
            open.push((start, height));
        }
        best
    }
}

/// Try every run of bars, keeping its least height as it grows.
///
/// Time O(n^2), space O(1).
pub mod every_run {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let mut best = 0;
        for start in 0..heights.len() {
            let mut lowest = i32::MAX;
            for (width, &height) in (1..).zip(&heights[start..]) {
                lowest = lowest.min(height);
                best = best.max(lowest * width);
            }
        }
        best
    }
}

pub mod stack_not_emptied {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let mut open: Vec<(usize, i32)> = Vec::new();
        let mut best = 0;
        for (end, height) in heights.into_iter().enumerate() {
            let mut start = end;
            while let Some((from, taller)) = open.pop_if(|top| top.1 > height) {
                best = best.max(taller * (end - from) as i32);
                start = from;
            }
            open.push((start, height));
        }
        best // Wrong: the rectangles that reach the right end are left out.
    }
}

pub mod never_extends_left {
    pub fn largest_rectangle_area(mut heights: Vec<i32>) -> i32 {
        heights.push(0);
        let mut open: Vec<(usize, i32)> = Vec::new();
        let mut best = 0;
        for (end, height) in heights.into_iter().enumerate() {
            while let Some((from, taller)) = open.pop_if(|top| top.1 > height) {
                best = best.max(taller * (end - from) as i32);
            }
            open.push((end, height)); // Wrong: it starts where the last one popped did.
        }
        best
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<i32>,)> {
        vec![
            ("every bar is the tallest", (vec![10_000; 100_000],)),
            ("a staircase", ((0..100_000).map(|bar| bar / 10).collect(),)),
        ]
    }
}
