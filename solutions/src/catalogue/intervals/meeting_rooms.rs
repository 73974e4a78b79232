//! 252. Meeting Rooms.

/// Sort by start. A meeting that runs into any later one also runs into the very next, so only neighbours need to be
/// compared.
///
/// Time O(n log n), space O(1).
pub mod sort_by_start {
    pub fn can_attend_meetings(mut intervals: Vec<Vec<i32>>) -> bool {
        intervals.sort_unstable();
        intervals.windows(2).all(|pair| pair[0][1] <= pair[1][0])
    }
}

/// Of every two meetings, one must be over by the time the other starts.
///
/// Time O(n^2), space O(1).
pub mod every_pair {
    pub fn can_attend_meetings(intervals: Vec<Vec<i32>>) -> bool {
        intervals.iter().enumerate().all(|(i, a)| intervals[..i].iter().all(|b| a[1] <= b[0] || b[1] <= a[0]))
    }
}

pub mod not_sorted {
    pub fn can_attend_meetings(intervals: Vec<Vec<i32>>) -> bool {
        intervals.windows(2).all(|pair| pair[0][1] <= pair[1][0]) // Wrong: they come in any order.
    }
}

pub mod touching_clashes {
    pub fn can_attend_meetings(mut intervals: Vec<Vec<i32>>) -> bool {
        intervals.sort_unstable();
        intervals.windows(2).all(|pair| pair[0][1] < pair[1][0]) // Wrong: equal times are fine.
    }
}

pub mod last_pair_skipped {
    pub fn can_attend_meetings(mut intervals: Vec<Vec<i32>>) -> bool {
        intervals.sort_unstable();
        // Wrong: `i` must reach the last index.
        (1..intervals.len().saturating_sub(1)).all(|i| intervals[i - 1][1] <= intervals[i][0])
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>,) {
        let (mut meetings, mut end, step) = (Vec::new(), 0, dice.pick(&[1, 4, 50]));
        for _ in 0..dice.size(1..=1000) {
            let start = end + dice.int(0..=step);
            end = start + dice.int(1..=step);
            meetings.push(vec![start, end]);
        }
        if !dice.one_in(3) {
            let overrunning = dice.below(meetings.len());
            meetings[overrunning][1] += dice.int(1..=3 * step);
        }
        (dice.shuffled(meetings),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<Vec<i32>>,)> {
        vec![("a full day without a clash", (dice.shuffled((0..10_000).map(|i| vec![100 * i, 100 * i + 100])),))]
    }
}
