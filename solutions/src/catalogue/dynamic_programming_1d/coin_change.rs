//! 322. Coin Change.

/// Take any one coin from a best payment, and the rest is a best payment of what remains. So work upwards from 0, and
/// try each coin as the last. No payment has more than `amount` coins, so one more stands for "impossible".
///
/// Time O(amount * coins), space O(amount).
pub mod fewest_for_each_amount {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let impossible = amount + 1;
        let mut fewest = vec![impossible; amount as usize + 1];
        fewest[0] = 0;
        for total in 1..fewest.len() {
            for &coin in &coins {
                if let Some(rest) = total.checked_sub(coin as usize) {
                    fewest[total] = fewest[total].min(fewest[rest] + 1);
                }
            }
        }
        if fewest[amount as usize] == impossible { -1 } else { fewest[amount as usize] }
    }
}

/// Each coin is an edge from what is owed to what is owed after it. Breadth-first search reaches 0 by the fewest edges.
///
/// Time O(amount * coins), space O(amount).
pub mod breadth_first {
    use std::collections::VecDeque;

    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let mut seen = vec![false; amount as usize + 1];
        let mut queue = VecDeque::from([(amount, 0)]);
        while let Some((owed, used)) = queue.pop_front() {
            if owed == 0 {
                return used;
            }
            for &coin in &coins {
                if coin <= owed && !seen[(owed - coin) as usize] {
                    seen[(owed - coin) as usize] = true;
                    queue.push_back((owed - coin, used + 1));
                }
            }
        }
        -1
    }
}

/// Try every coin as the next one, and remember nothing.
///
/// Time O(coins^amount), space O(amount).
pub mod plain_recursion {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        fewest(&coins, amount).unwrap_or(-1)
    }

    fn fewest(coins: &[i32], owed: i32) -> Option<i32> {
        if owed == 0 {
            return Some(0);
        }
        coins.iter().filter(|&&coin| coin <= owed).filter_map(|coin| Some(fewest(coins, owed - coin)? + 1)).min()
    }
}

pub mod largest_coin_first {
    pub fn coin_change(mut coins: Vec<i32>, mut amount: i32) -> i32 {
        coins.sort_unstable();
        let mut used = 0;
        for coin in coins.iter().rev() {
            used += amount / coin; // Wrong: fewer of this coin may be better.
            amount %= coin;
        }
        if amount == 0 { used } else { -1 }
    }
}

pub mod each_coin_once {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let mut fewest = vec![amount + 1; amount as usize + 1];
        fewest[0] = 0;
        for coin in coins {
            // Wrong: going downwards never builds on this same coin.
            for total in (coin as usize..fewest.len()).rev() {
                fewest[total] = fewest[total].min(fewest[total - coin as usize] + 1);
            }
        }
        if fewest[amount as usize] > amount { -1 } else { fewest[amount as usize] }
    }
}

pub mod infinity_overflows {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let mut fewest = vec![i32::MAX; amount as usize + 1];
        fewest[0] = 0;
        for coin in coins {
            for total in coin as usize..fewest.len() {
                // Wrong: the rest may be impossible to pay.
                fewest[total] = fewest[total].min(fewest[total - coin as usize].wrapping_add(1));
            }
        }
        if fewest[amount as usize] == i32::MAX { -1 } else { fewest[amount as usize] }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>, i32) {
        let (count, highest) = (dice.size(1..=12), dice.pick(&[12, 30, 500]));
        let mut coins = dice.shuffled(1..=highest);
        coins.truncate(count);
        (coins, dice.int(0..=6 * highest))
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<i32>, i32)> {
        vec![
            ("a dozen middling coins", ((0..12).map(|i| 173 + 23 * i).collect(), 9973)),
            ("even coins, an odd amount", ((1..=12).map(|i| 2 * i).collect(), 9999)),
            ("the smallest coins", ((1..=12).collect(), 10_000)),
        ]
    }
}
