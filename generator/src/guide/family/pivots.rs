//! Orders in which the middle item, or the median of three, is an extreme at every level of a quicksort or quickselect.
//!
//! With such a pivot a partition moves only an item or two, so it can be played through in linear time.

use std::collections::VecDeque;

use crate::draft::Draft;
use crate::model::{Argument, Frame};

/// One way to choose pivots and to partition.
#[derive(Clone, Copy, Debug)]
pub struct Pivots {
    rounds_up: bool,
    takes_three: bool,
    /// Whether the pivot ends up last, and not first.
    goes_last: bool,
    /// Whether the other items keep their order, or one of them takes the pivot's place.
    is_stable: bool,
    is_descending: bool,
}

impl Pivots {
    pub fn all() -> impl Iterator<Item = Pivots> {
        (0..32).map(|bits: u8| {
            let [rounds_up, takes_three, goes_last, is_stable, is_descending] =
                [1, 2, 4, 8, 16].map(|bit| bits & bit != 0);
            Pivots { rounds_up, takes_three, goes_last, is_stable, is_descending }
        })
    }

    /// A list of numbers, or of rows whose fields all follow that order.
    pub fn draft(self, argument: &Argument, frame: &Frame) -> Draft {
        let [length, width] =
            [0, 1].map(|depth| argument.levels.get(depth).map(|it| frame[it.length].simplest() as usize));
        let length = length.unwrap_or(0);
        let value = |rank: usize, column: usize| {
            let range = frame[argument.class(column)];
            let low = i128::from(range.simplest()).min(range.high + 1 - length as i128).max(range.low);
            range.nearest(low + rank as i128 * (range.high - low + 1).min(length as i128) / length as i128)
        };
        let item = |rank: usize| match width {
            Some(width) => (0..width).map(|column| value(rank, column)).collect(),
            None => Draft::from(value(rank, usize::MAX)),
        };
        self.ranks(length).into_iter().map(item).collect()
    }

    fn ranks(self, length: usize) -> Vec<usize> {
        // The positions that have no rank yet, in their present order and split before the middle one.
        let (mut left, mut right): (VecDeque<usize>, VecDeque<usize>) = (VecDeque::new(), (0..length).collect());
        let mut order = Vec::with_capacity(length);
        while order.len() < length {
            let middle = (length - order.len() - usize::from(!self.rounds_up)) / 2;
            while left.len() < middle {
                left.extend(right.pop_front());
            }
            left.drain(middle..).rev().for_each(|position| right.push_front(position));
            let pivot = right.pop_front();
            let end = |left: &mut VecDeque<usize>, right: &mut VecDeque<usize>| match self.goes_last {
                true => right.pop_back(),
                false => left.pop_front(),
            };
            order.extend(self.takes_three.then(|| end(&mut left, &mut right)).flatten());
            order.extend(pivot);
            if let Some(swapped) = (!self.is_stable).then(|| end(&mut left, &mut right)).flatten() {
                right.push_front(swapped);
            }
        }
        let mut ranks = vec![0; length];
        for (turn, position) in order.into_iter().enumerate() {
            ranks[position] = if self.goes_last == self.is_descending { turn } else { length - 1 - turn };
        }
        ranks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The comparisons of Hoare's quicksort.
    fn hoare(items: &mut [usize], pivot_of: fn(&[usize]) -> usize) -> usize {
        if items.len() < 2 {
            return 0;
        }
        let (pivot, mut i, mut j) = (pivot_of(items), 0, items.len());
        while i < j {
            if items[i] < pivot {
                i += 1;
            } else if items[j - 1] > pivot {
                j -= 1;
            } else {
                items.swap(i, j - 1);
                (i, j) = (i + 1, j - 1);
            }
        }
        items.len() + hoare(&mut items[..j], pivot_of) + hoare(&mut items[i..], pivot_of)
    }

    #[test]
    fn some_order_makes_each_usual_quicksort_quadratic() {
        let rules: [fn(&[usize]) -> usize; 3] = [
            |items| items[items.len() / 2],
            |items| items[(items.len() - 1) / 2],
            |items| {
                let mut three = [0, items.len() / 2, items.len() - 1].map(|at| items[at]);
                three.sort_unstable();
                three[1]
            },
        ];
        for rule in rules {
            let most = Pivots::all().map(|pivots| hoare(&mut pivots.ranks(1000), rule)).max();
            assert!(most > Some(240_000), "{most:?}");
        }
    }
}
