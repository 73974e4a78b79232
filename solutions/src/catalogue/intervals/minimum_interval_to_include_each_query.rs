//! 1851. Minimum Interval to Include Each Query.

/// Answer the queries in rising order, with the intervals begun so far in a heap by size. One that has ended is of no
/// use to later queries either, so it is dropped when it comes to the top. The top is then the answer.
///
/// Time O(n log n + q log q), space O(n + q).
pub mod sweep_with_heap {
    use std::{cmp::Reverse, collections::BinaryHeap};

    pub fn min_interval(mut intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        intervals.sort_unstable();
        let mut waiting = intervals.iter().peekable();
        let mut rising: Vec<(i32, usize)> = queries.into_iter().zip(0..).collect();
        rising.sort_unstable();
        let (mut begun, mut sizes) = (BinaryHeap::new(), vec![-1; rising.len()]);
        for (query, position) in rising {
            while let Some(next) = waiting.next_if(|next| next[0] <= query) {
                begun.push(Reverse((next[1] - next[0] + 1, next[1])));
            }
            while let Some(&Reverse((size, right))) = begun.peek() {
                if right >= query {
                    sizes[position] = size;
                    break;
                }
                begun.pop();
            }
        }
        sizes
    }
}

/// Go through the intervals from the shortest up. Each is the answer to all the unanswered queries that it holds, which
/// an ordered set finds and gives up.
///
/// Time O(n log n + (n + q) log q), space O(q).
pub mod shortest_first {
    use std::collections::BTreeSet;

    pub fn min_interval(mut intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        intervals.sort_unstable_by_key(|interval| interval[1] - interval[0]);
        let mut sizes = vec![-1; queries.len()];
        let mut unanswered: BTreeSet<(i32, usize)> = queries.into_iter().zip(0..).collect();
        for interval in intervals {
            let (left, right) = (interval[0], interval[1]);
            while let Some(&(query, position)) = unanswered.range((left, 0)..(right + 1, 0)).next() {
                sizes[position] = right - left + 1;
                unanswered.remove(&(query, position));
            }
        }
        sizes
    }
}

/// For each query, look at every interval.
///
/// Time O(n q), space O(1).
pub mod every_interval {
    pub fn min_interval(intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        let least_size = |query: i32| {
            let holding = intervals.iter().filter(|interval| interval[0] <= query && query <= interval[1]);
            holding.map(|interval| interval[1] - interval[0] + 1).min().unwrap_or(-1)
        };
        queries.into_iter().map(least_size).collect()
    }
}

pub mod sorted_order {
    pub fn min_interval(intervals: Vec<Vec<i32>>, mut queries: Vec<i32>) -> Vec<i32> {
        queries.sort_unstable(); // Wrong: their positions are lost.
        let holding = |query: i32| intervals.iter().filter(move |span| span[0] <= query && query <= span[1]);
        queries.iter().map(|&query| holding(query).map(|span| span[1] - span[0] + 1).min().unwrap_or(-1)).collect()
    }
}

pub mod right_end_left_out {
    pub fn min_interval(intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        // Wrong: the right end belongs to the interval.
        let holding = |query: i32| intervals.iter().filter(move |span| span[0] <= query && query < span[1]);
        queries.iter().map(|&query| holding(query).map(|span| span[1] - span[0] + 1).min().unwrap_or(-1)).collect()
    }
}

pub mod drops_only_one {
    pub fn min_interval(mut intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        intervals.sort_unstable();
        let mut waiting = intervals.iter().peekable();
        let mut rising: Vec<(i32, usize)> = queries.into_iter().zip(0..).collect();
        rising.sort_unstable();
        let (mut begun, mut sizes) = (std::collections::BinaryHeap::new(), vec![-1; rising.len()]);
        for (query, position) in rising {
            while let Some(next) = waiting.next_if(|next| next[0] <= query) {
                begun.push((next[0] - next[1] - 1, -next[1]));
            }
            // Wrong: this must be a loop.
            if begun.peek().is_some_and(|top| -top.1 < query) {
                begun.pop();
            }
            sizes[position] = begun.peek().map_or(-1, |top| -top.0);
        }
        sizes
    }
}

pub mod earliest_end {
    pub fn min_interval(intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        let size = |query: i32| {
            let holding = intervals.iter().filter(|span| span[0] <= query && query <= span[1]);
            // Wrong: the size must come first in the key.
            holding.map(|span| (span[1], span[1] - span[0] + 1)).min().map_or(-1, |(_, size)| size)
        };
        queries.into_iter().map(size).collect()
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>, Vec<i32>) {
        let (count, asked) = (dice.size(1..=100_000), dice.size(1..=100_000));
        let spread = count as i32 * dice.pick(&[1, 3, 20]);
        let longest = dice.pick(&[2, 8, spread]);
        let intervals = dice.ints(count, 1..=spread).into_iter().map(|left| vec![left, left + dice.int(0..=longest)]);
        (intervals.collect(), dice.ints(asked, 1..=spread + longest))
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<Vec<i32>>, Vec<i32>)> {
        let mut scattered = |longest: i32| {
            let lefts = dice.ints(100_000, 1..=10_000_000 - longest);
            let intervals = lefts.into_iter().map(|left| vec![left, left + dice.int(0..=longest)]).collect();
            (intervals, dice.ints(100_000, 1..=10_000_000))
        };
        vec![("short intervals", scattered(100)), ("long intervals", scattered(5_000_000))]
    }
}
