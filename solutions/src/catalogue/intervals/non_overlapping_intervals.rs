//! 435. Non-overlapping Intervals.

/// Keep as many as possible. The interval that ends first can replace the first one of any best choice, since it leaves
/// at least as much room. So go in order of end, and keep each interval that fits.
///
/// Time O(n log n), space O(1).
pub mod earliest_end {
    pub fn erase_overlap_intervals(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable_by_key(|interval| interval[1]);
        let (mut removed, mut free_from) = (0, i32::MIN);
        for interval in intervals {
            if interval[0] >= free_from {
                free_from = interval[1];
            } else {
                removed += 1;
            }
        }
        removed
    }
}

/// In order of start, find the most intervals that can be kept with each as the last: one more than for the best
/// interval that ends by its start.
///
/// Time O(n^2), space O(n).
pub mod longest_chain {
    pub fn erase_overlap_intervals(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable();
        let mut kept = vec![1; intervals.len()];
        for last in 0..intervals.len() {
            for before in 0..last {
                if intervals[before][1] <= intervals[last][0] {
                    kept[last] = kept[last].max(kept[before] + 1);
                }
            }
        }
        intervals.len() as i32 - kept.iter().max().unwrap()
    }
}

pub mod keeps_the_earliest_start {
    pub fn erase_overlap_intervals(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable();
        let (mut removed, mut end) = (0, i32::MIN);
        for next in intervals {
            if next[0] >= end {
                end = next[1];
            } else {
                removed += 1; // Wrong: `next` may be the better one to keep.
            }
        }
        removed
    }
}

pub mod touching_overlaps {
    pub fn erase_overlap_intervals(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable();
        let (mut removed, mut end) = (0, i32::MIN);
        for next in intervals {
            // Wrong: it may start at `end`.
            if next[0] > end {
                end = next[1];
            } else {
                (removed, end) = (removed + 1, end.min(next[1]));
            }
        }
        removed
    }
}

pub mod starts_from_zero {
    pub fn erase_overlap_intervals(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable_by_key(|interval| interval[1]);
        let (mut removed, mut end) = (0, 0); // Wrong: starts may be negative.
        for next in intervals {
            if next[0] >= end {
                end = next[1];
            } else {
                removed += 1;
            }
        }
        removed
    }
}

pub mod neighbours_counted {
    pub fn erase_overlap_intervals(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable();
        // Wrong: the comparison must be with the last one kept.
        intervals.windows(2).filter(|pair| pair[1][0] < pair[0][1]).count() as i32
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>,) {
        let (count, longest) = (dice.size(1..=10_000), dice.pick(&[1, 3, 8]));
        let spread = count as i32 * dice.pick(&[1, 1, 2]);
        let starts = dice.ints(count, -spread..=spread);
        (starts.into_iter().map(|start| vec![start, start + dice.int(1..=longest)]).collect(),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<Vec<i32>>,)> {
        let touching = dice.shuffled((-50_000..50_000).map(|start| vec![start, start + 1]));
        let short =
            dice.ints(100_000, -50_000..=49_900).into_iter().map(|start| vec![start, start + dice.int(1..=100)]);
        vec![("all can stay", (touching,)), ("short intervals", (short.collect(),))]
    }
}
