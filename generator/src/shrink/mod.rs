//! Makes a failing input as small as it can be while it still fails.

use judge_cases::{Input, Value};

use crate::{Space, rank};

const BATCH: usize = 8;

/// What became of a batch of candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probe {
    /// The candidate at this position is the first that fails.
    Fails(usize),
    /// None fails.
    Passes,
    /// There is no time left.
    Stop,
}

impl Space {
    /// Offers `still_fails` batches of valid inputs smaller than the smallest failing one so far, until none fails.
    pub fn shrink(&self, mut input: Input, still_fails: &mut dyn FnMut(&[Input]) -> Probe) -> Input {
        'improved: loop {
            let Some(values) = input.iter().map(Value::as_int).collect::<Option<Vec<_>>>() else { return input };
            let bar = rank(&input);
            let offers = moves(&values).into_iter().map(|values| crate::model::integers(&values));
            let offers: Vec<Input> = offers.filter(|offer| rank(offer) < bar && self.admits(offer)).collect();
            for batch in offers.chunks(BATCH) {
                match still_fails(batch) {
                    Probe::Fails(position) => {
                        input = batch[position].clone();
                        continue 'improved;
                    }
                    Probe::Passes => {}
                    Probe::Stop => return input,
                }
            }
            return input;
        }
    }
}

fn moves(values: &[i64]) -> Vec<Vec<i64>> {
    let count = values.len().min(6);
    let apply = |group: usize, change: &dyn Fn(i64) -> i64| {
        values.iter().enumerate().map(|(i, &n)| if i < count && group >> i & 1 == 1 { change(n) } else { n }).collect()
    };
    let mut moves: Vec<Vec<i64>> = Vec::new();
    for group in (1..1usize << count).rev() {
        moves.extend([apply(group, &|_| 0), apply(group, &|n| n / 2), apply(group, &i64::saturating_abs)]);
        moves.extend(
            values.iter().map(|other| apply(group, &|n| n.saturating_sub(n.signum() * other.saturating_abs()))),
        );
    }
    for digits in (0..63).rev().filter(|digits| values.iter().any(|n| n.unsigned_abs() >> digits > 0)) {
        moves.extend((1..1usize << count).map(|group| apply(group, &|n| n - (n.signum() << digits))));
    }
    moves
}
