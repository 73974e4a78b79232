//! 57. Insert Interval.

/// The list falls into three runs: the intervals wholly before the new one, those that meet it, and those wholly after.
/// The middle run joins the new interval, and the others stay as they are.
///
/// Time O(n), space O(n).
pub mod before_joined_after {
    pub fn insert(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
        let (mut start, mut end) = (new_interval[0], new_interval[1]);
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for interval in intervals {
            if interval[1] < start {
                before.push(interval);
            } else if interval[0] > end {
                after.push(interval);
            } else {
                (start, end) = (start.min(interval[0]), end.max(interval[1]));
            }
        }
        before.push(vec![start, end]);
        before.extend(after);
        before
    }
}

/// Add the new interval, sort by start, and join each interval to the one before it if they meet.
///
/// Time O(n log n), space O(n).
pub mod sort_and_merge {
    pub fn insert(mut intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
        intervals.push(new_interval);
        intervals.sort_unstable();
        let mut merged: Vec<Vec<i32>> = Vec::new();
        for interval in intervals {
            match merged.last_mut() {
                Some(last) if interval[0] <= last[1] => last[1] = last[1].max(interval[1]),
                _ => merged.push(interval),
            }
        }
        merged
    }
}

pub mod touching_not_joined {
    pub fn insert(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
        let (mut before, mut new, mut after) = (Vec::new(), new_interval, Vec::new());
        for old in intervals {
            // Wrong: both comparisons must be strict.
            if old[1] <= new[0] {
                before.push(old);
            } else if old[0] >= new[1] {
                after.push(old);
            } else {
                new = vec![new[0].min(old[0]), new[1].max(old[1])];
            }
        }
        [before, vec![new], after].concat()
    }
}

pub mod lost_at_the_end {
    pub fn insert(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
        let (mut before, mut new) = (Vec::new(), new_interval);
        for (i, old) in intervals.iter().enumerate() {
            if old[1] < new[0] {
                before.push(old.clone());
            } else if old[0] > new[1] {
                return [before, vec![new], intervals[i..].to_vec()].concat();
            } else {
                new = vec![new[0].min(old[0]), new[1].max(old[1])];
            }
        }
        before // Wrong: `new` has not been added.
    }
}

pub mod end_overwritten {
    pub fn insert(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
        let (mut before, mut new, mut after) = (Vec::new(), new_interval, Vec::new());
        for old in intervals {
            if old[1] < new[0] {
                before.push(old);
            } else if old[0] > new[1] {
                after.push(old);
            } else {
                new = vec![new[0].min(old[0]), old[1]]; // Wrong: the greater end is due.
            }
        }
        [before, vec![new], after].concat()
    }
}

pub mod start_not_lowered {
    pub fn insert(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
        let (mut before, mut new, mut after) = (Vec::new(), new_interval, Vec::new());
        for old in intervals {
            if old[1] < new[0] {
                before.push(old);
            } else if old[0] > new[1] {
                after.push(old);
            } else {
                new[1] = new[1].max(old[1]); // Wrong: the start may move too.
            }
        }
        [before, vec![new], after].concat()
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>, Vec<i32>) {
        let (mut intervals, mut free, step) = (Vec::new(), 0, dice.pick(&[1, 3, 20]));
        for _ in 0..dice.size(0..=1000) {
            let start = free + dice.int(0..=step);
            let end = start + dice.int(0..=step);
            intervals.push(vec![start, end]);
            free = end + 1;
        }
        let (start, longest) = (dice.int(0..=free + step), dice.pick(&[step, 4 * step, free]));
        (intervals, vec![start, start + dice.int(0..=longest)])
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<Vec<i32>>, Vec<i32>)> {
        let spaced = || (0..10_000).map(|i| vec![10 * i, 10 * i + 5]).collect();
        vec![("it covers all", (spaced(), vec![0, 100_000])), ("it comes last", (spaced(), vec![99_998, 100_000]))]
    }
}
