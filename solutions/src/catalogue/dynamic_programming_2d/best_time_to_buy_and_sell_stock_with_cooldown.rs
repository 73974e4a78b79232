//! 309. Best Time to Buy and Sell Stock with Cooldown.

/// A day ends in one of three states: holding a share, having just sold one, or free to buy tomorrow. Keep the best
/// balance of each. A purchase can only follow the free state, which a sale reaches one day late.
///
/// Time O(n), space O(1).
pub mod three_states {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut holding, mut just_sold, mut free) = (-prices[0], 0, 0);
        for &price in &prices[1..] {
            (holding, just_sold, free) = (holding.max(free - price), holding + price, free.max(just_sold));
        }
        just_sold.max(free)
    }
}

/// The best gain from a day onwards either skips that day, or buys then, sells on some later day, and goes on two days
/// after the sale.
///
/// Time O(n^2), space O(n).
pub mod every_first_trade {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let mut best = vec![0; prices.len() + 2];
        for buy in (0..prices.len()).rev() {
            let trades = (buy + 1..prices.len()).map(|sell| prices[sell] - prices[buy] + best[sell + 2]);
            best[buy] = trades.fold(best[buy + 1], i32::max);
        }
        best[0]
    }
}

/// Try trading and waiting on each day, and remember nothing.
///
/// Time O(2^n), space O(n).
pub mod plain_recursion {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        best(&prices, 0, false)
    }

    fn best(prices: &[i32], day: usize, holding: bool) -> i32 {
        let Some(price) = prices.get(day) else { return 0 };
        let traded = if holding { best(prices, day + 2, false) + price } else { best(prices, day + 1, true) - price };
        traded.max(best(prices, day + 1, holding))
    }
}

pub mod ends_with_a_sale {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut held, mut sold, mut free) = (-prices[0], 0, 0);
        for &price in &prices[1..] {
            (held, sold, free) = (held.max(free - price), held + price, free.max(sold));
        }
        sold // Wrong: `free` may be greater.
    }
}

pub mod first_share_free {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut held, mut sold, mut free) = (0, 0, 0); // Wrong: a share must be paid for.
        for &price in &prices[1..] {
            (held, sold, free) = (held.max(free - price), held + price, free.max(sold));
        }
        sold.max(free)
    }
}

pub mod rest_of_one_day_only {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut held, mut sold, mut free, mut best) = (-prices[0], 0, 0, 0);
        for &price in &prices[1..] {
            // Wrong: `free` forgets its own earlier value.
            (held, sold, free) = (held.max(free - price), held + price, sold.max(0));
            best = best.max(sold);
        }
        best
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>,)> {
        vec![("random prices", (dice.ints(5000, 0..=1000),))]
    }
}
