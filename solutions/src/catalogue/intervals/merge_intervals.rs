//! 56. Merge Intervals.

/// In order of start, an interval can meet only the last one kept, since the earlier ones end before that one begins.
/// So it either extends the last one or begins a new one.
///
/// Time O(n log n), space O(n).
pub mod sort_by_start {
    pub fn merge(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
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

/// Count the starts and ends at each point, and sweep from left to right. A joined interval lasts from a point where
/// one opens until none is open.
///
/// Time O(n + m) for ends up to m, space O(m).
pub mod count_open {
    pub fn merge(intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let last = intervals.iter().map(|interval| interval[1]).max().unwrap();
        let mut events = vec![(0, 0); last as usize + 1];
        for interval in intervals {
            events[interval[0] as usize].0 += 1;
            events[interval[1] as usize].1 += 1;
        }
        let (mut merged, mut start, mut open) = (Vec::new(), 0, 0);
        for (point, (starts, ends)) in (0..).zip(events) {
            if open == 0 {
                start = point;
            }
            open += starts - ends;
            if open == 0 && ends > 0 {
                merged.push(vec![start, point]);
            }
        }
        merged
    }
}

pub mod not_sorted {
    pub fn merge(intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut merged: Vec<Vec<i32>> = Vec::new();
        // Wrong: they come in any order.
        for next in intervals {
            match merged.last_mut() {
                Some(last) if next[0] <= last[1] => last[1] = last[1].max(next[1]),
                _ => merged.push(next),
            }
        }
        merged
    }
}

pub mod end_overwritten {
    pub fn merge(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        intervals.sort_unstable();
        let mut merged: Vec<Vec<i32>> = Vec::new();
        for next in intervals {
            match merged.last_mut() {
                Some(last) if next[0] <= last[1] => last[1] = next[1], // Wrong: the greater end is due.
                _ => merged.push(next),
            }
        }
        merged
    }
}

pub mod touching_not_joined {
    pub fn merge(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        intervals.sort_unstable();
        let mut merged: Vec<Vec<i32>> = Vec::new();
        for next in intervals {
            match merged.last_mut() {
                Some(last) if next[0] < last[1] => last[1] = last[1].max(next[1]), // Wrong: equal ends meet too.
                _ => merged.push(next),
            }
        }
        merged
    }
}

pub mod sorted_by_end {
    pub fn merge(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        intervals.sort_by_key(|interval| interval[1]); // Wrong: the start is the key.
        let mut merged: Vec<Vec<i32>> = Vec::new();
        for next in intervals {
            match merged.last_mut() {
                Some(last) if next[0] <= last[1] => *last = vec![last[0].min(next[0]), next[1]],
                _ => merged.push(next),
            }
        }
        merged
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>,) {
        let (count, longest) = (dice.size(1..=10_000), dice.pick(&[1, 3, 8]));
        let spread = count as i32 * dice.pick(&[1, 3, 6]);
        let starts = dice.ints(count, 0..=spread);
        (starts.into_iter().map(|start| vec![start, start + dice.int(0..=longest)]).collect(),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<Vec<i32>>,)> {
        vec![
            ("separate points", (dice.shuffled((0..10_000).map(|i| vec![i, i])),)),
            ("one long chain", (dice.shuffled((0..10_000).map(|i| vec![i, i + 1])),)),
        ]
    }
}
