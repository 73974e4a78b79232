//! 253. Meeting Rooms II.

/// The rooms needed are the most meetings under way at once, and that peak comes at some start. Sort the starts and the
/// ends apart: at each start, the meetings under way are those begun less those ended.
///
/// Time O(n log n), space O(n).
pub mod starts_and_ends {
    pub fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32 {
        let (mut starts, mut ends): (Vec<i32>, Vec<i32>) =
            intervals.iter().map(|meeting| (meeting[0], meeting[1])).unzip();
        starts.sort_unstable();
        ends.sort_unstable();
        let (mut ended, mut most) = (0, 0);
        for (begun, start) in (1..).zip(starts) {
            while ends[ended] <= start {
                ended += 1;
            }
            most = most.max(begun - ended);
        }
        most as i32
    }
}

/// Hand out rooms in order of start, with a heap of the times when they come free. A new room is opened only if even
/// the earliest is still taken.
///
/// Time O(n log n), space O(n).
pub mod heap_of_ends {
    use std::{cmp::Reverse, collections::BinaryHeap};

    pub fn min_meeting_rooms(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable();
        let mut rooms = BinaryHeap::new();
        for meeting in intervals {
            if rooms.peek().is_some_and(|&Reverse(end)| end <= meeting[0]) {
                rooms.pop();
            }
            rooms.push(Reverse(meeting[1]));
        }
        rooms.len() as i32
    }
}

/// At each start, count the meetings that are under way.
///
/// Time O(n^2), space O(1).
pub mod count_at_each_start {
    pub fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32 {
        let under_way = |time: i32| intervals.iter().filter(|meeting| meeting[0] <= time && time < meeting[1]).count();
        intervals.iter().map(|meeting| under_way(meeting[0])).max().unwrap() as i32
    }
}

pub mod touching_clashes {
    pub fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32 {
        // Wrong: a meeting is over at its end.
        let under_way = |time: i32| intervals.iter().filter(|meeting| meeting[0] <= time && time <= meeting[1]).count();
        intervals.iter().map(|meeting| under_way(meeting[0])).max().unwrap() as i32
    }
}

pub mod neighbours_counted {
    pub fn min_meeting_rooms(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable();
        // Wrong: an earlier room may be free again.
        1 + intervals.windows(2).filter(|pair| pair[1][0] < pair[0][1]).count() as i32
    }
}

pub mod last_count_returned {
    pub fn min_meeting_rooms(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable();
        let mut ends = Vec::new();
        for meeting in intervals {
            ends.retain(|&end| end > meeting[0]);
            ends.push(meeting[1]);
        }
        ends.len() as i32 // Wrong: there may have been more before.
    }
}

pub mod counts_all_overlaps {
    pub fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32 {
        // Wrong: these may share a room among themselves.
        let overlaps = |a: &Vec<i32>| intervals.iter().filter(|b| a[0] < b[1] && b[0] < a[1]).count();
        intervals.iter().map(overlaps).max().unwrap() as i32
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>,) {
        let (count, longest) = (dice.size(1..=10_000), dice.pick(&[1, 3, 8]));
        let spread = count as i32 * dice.pick(&[1, 1, 2]);
        let starts = dice.ints(count, 0..=spread);
        (starts.into_iter().map(|start| vec![start, start + dice.int(1..=longest)]).collect(),)
    }
}
