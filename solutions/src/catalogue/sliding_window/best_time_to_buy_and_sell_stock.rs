//! 121. Best Time to Buy and Sell Stock.

/// Whichever day the share is sold on, it was best bought at the lowest price up to then. So keep that price, and try
/// each day as the day of sale.
///
/// Time O(n), space O(1).
pub mod lowest_so_far {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut lowest, mut best) = (i32::MAX, 0);
        for price in prices {
            lowest = lowest.min(price);
            best = best.max(price - lowest);
        }
        best
    }
}

/// Try every day of purchase with every later day of sale.
///
/// Time O(n^2), space O(1).
pub mod every_pair {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let mut best = 0;
        for buy in 0..prices.len() {
            for sell in buy + 1..prices.len() {
                best = best.max(prices[sell] - prices[buy]);
            }
        }
        best
    }
}

pub mod order_ignored {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        // Wrong: the sale must follow the purchase.
        prices.iter().max().unwrap() - prices.iter().min().unwrap()
    }
}

pub mod sells_after_the_lowest {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        // Wrong: the best trade need not start here.
        let cheapest = (0..prices.len()).min_by_key(|&day| prices[day]).unwrap();
        prices[cheapest..].iter().max().unwrap() - prices[cheapest]
    }
}

pub mod loss_reported {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut lowest, mut best) = (prices[0], None); // Wrong: the best starts at 0.
        for &price in &prices[1..] {
            best = best.max(Some(price - lowest));
            lowest = lowest.min(price);
        }
        best.unwrap_or(0)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<i32>,)> {
        vec![("prices fall slowly", ((0..100_000).map(|day| 10_000 - day / 10).collect(),))]
    }
}
