//! 739. Daily Temperatures.

/// Keep the days that still wait for a warmer one on a stack. Their temperatures never rise towards the top, so the
/// days whose wait ends today are all at the top. Each day is pushed and popped at most once.
///
/// Time O(n), space O(n).
pub mod monotonic_stack {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        let mut waiting: Vec<usize> = Vec::new();
        for (today, &temperature) in temperatures.iter().enumerate() {
            while let Some(day) = waiting.pop_if(|day| temperatures[*day] < temperature) {
                waits[day] = (today - day) as i32;
            }
            waiting.push(today);
        }
        waits
    }
}

/// From each day, look ahead until a warmer one comes.
///
/// Time O(n^2), space O(1) besides the result.
pub mod scan_ahead {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let wait = |day: usize| temperatures[day..].iter().position(|&later| later > temperatures[day]).unwrap_or(0);
        (0..temperatures.len()).map(|day| wait(day) as i32).collect()
    }
}

pub mod equal_counts_as_warmer {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        let mut waiting: Vec<usize> = Vec::new();
        for (today, &temperature) in temperatures.iter().enumerate() {
            // Wrong: an equal temperature ends no wait.
            while let Some(day) = waiting.pop_if(|day| temperatures[*day] <= temperature) {
                waits[day] = (today - day) as i32;
            }
            waiting.push(today);
        }
        waits
    }
}

pub mod pops_only_one {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        let mut waiting: Vec<usize> = Vec::new();
        for (today, &temperature) in temperatures.iter().enumerate() {
            // Wrong: this must be a loop.
            if let Some(day) = waiting.pop_if(|day| temperatures[*day] < temperature) {
                waits[day] = (today - day) as i32;
            }
            waiting.push(today);
        }
        waits
    }
}

pub mod index_for_distance {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        let mut waiting: Vec<usize> = Vec::new();
        for (today, &temperature) in temperatures.iter().enumerate() {
            while let Some(day) = waiting.pop_if(|day| temperatures[*day] < temperature) {
                waits[day] = today as i32; // Wrong: the wait is counted from `day`.
            }
            waiting.push(today);
        }
        waits
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<i32>,)> {
        let mut level = vec![70; 100_000];
        level[99_999] = 71;
        vec![
            ("only the last day is warmer", (level,)),
            ("it cools slowly", ((0..100_000).map(|day| 100 - day / 1409).collect(),)),
        ]
    }
}
