//! 746. Min Cost Climbing Stairs.

/// A stair is reached from one of the two below it, so the cheapest climb that stands on it is its own cost plus the
/// cheaper of theirs. Two free stairs before the first allow either start, and the top is reached from the last two.
///
/// Time O(n), space O(1).
pub mod last_two_stairs {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        let (mut two_below, mut one_below) = (0, 0);
        for price in cost {
            (two_below, one_below) = (one_below, price + two_below.min(one_below));
        }
        two_below.min(one_below)
    }
}

/// Try both moves from every stair, and remember nothing.
///
/// Time O(2^n), space O(n).
pub mod plain_recursion {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        climb(&cost, 0).min(climb(&cost, 1))
    }

    fn climb(cost: &[i32], stair: usize) -> i32 {
        cost.get(stair).map_or(0, |price| price + climb(cost, stair + 1).min(climb(cost, stair + 2)))
    }
}

pub mod ends_on_the_last_stair {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        let (mut a, mut b) = (0, 0);
        for price in cost {
            (a, b) = (b, price + a.min(b));
        }
        b // Wrong: the top is also reached from the stair before.
    }
}

pub mod starts_on_the_first_stair {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        let (mut a, mut b) = (0, 0);
        for price in cost.iter().rev() {
            (a, b) = (b, price + a.min(b));
        }
        b // Wrong: this is the climb from stair 0 alone.
    }
}

pub mod cheaper_next_stair {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        let (mut next, mut total) = (0, 0);
        while next + 1 < cost.len() {
            let stair = if cost[next] < cost[next + 1] { next } else { next + 1 }; // Wrong: this looks no further.
            total += cost[stair];
            next = stair + 1;
        }
        total
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>,)> {
        vec![("random costs", (dice.ints(1000, 0..=999),))]
    }
}
