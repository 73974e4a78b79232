//! 518. Coin Change II.

/// Bring in the values one at a time, so that each payment is counted in one order only. A payment either has none of
/// the new coin, or is one such coin on top of a smaller payment. A count too large for 32 bits cannot be part of the
/// answer, which fits, so it may saturate.
///
/// Time O(amount * coins), space O(amount).
pub mod one_coin_at_a_time {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let mut ways = vec![0i32; amount as usize + 1];
        ways[0] = 1;
        for coin in coins {
            for total in coin as usize..ways.len() {
                ways[total] = ways[total].saturating_add(ways[total - coin as usize]);
            }
        }
        ways[amount as usize]
    }
}

/// Use the first value once more, or never again. Remember nothing.
///
/// Time O(2^(amount + coins)), space O(amount + coins).
pub mod plain_recursion {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        count(amount, &coins)
    }

    fn count(owed: i32, coins: &[i32]) -> i32 {
        if owed <= 0 || coins.is_empty() {
            return i32::from(owed == 0);
        }
        count(owed - coins[0], coins) + count(owed, &coins[1..])
    }
}

pub mod orders_counted {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let mut ways = vec![0i32; amount as usize + 1];
        ways[0] = 1;
        // Wrong: the loop over the coins must be the outer one.
        for total in 1..ways.len() {
            for &coin in coins.iter().filter(|&&coin| coin as usize <= total) {
                ways[total] = ways[total].wrapping_add(ways[total - coin as usize]);
            }
        }
        ways[amount as usize]
    }
}

pub mod each_coin_once {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let mut ways = vec![0i32; amount as usize + 1];
        ways[0] = 1;
        // Wrong: going downwards never builds on the same coin.
        for coin in coins {
            for total in (coin as usize..ways.len()).rev() {
                ways[total] = ways[total].wrapping_add(ways[total - coin as usize]);
            }
        }
        ways[amount as usize]
    }
}

pub mod stops_at_a_large_coin {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let mut ways = vec![0i32; amount as usize + 1];
        ways[0] = 1;
        // Wrong: smaller coins may follow.
        for coin in coins.into_iter().take_while(|&coin| coin <= amount) {
            for total in coin as usize..ways.len() {
                ways[total] = ways[total].wrapping_add(ways[total - coin as usize]);
            }
        }
        ways[amount as usize]
    }
}

pub mod validator {
    pub fn validate(amount: i32, coins: Vec<i32>) -> Result<(), String> {
        let mut ways = vec![0u32; amount as usize + 1];
        ways[0] = 1;
        for coin in coins {
            for total in coin as usize..ways.len() {
                ways[total] = ways[total].saturating_add(ways[total - coin as usize]);
            }
        }
        i32::try_from(ways[amount as usize]).map(drop).map_err(|_| "the number of ways must fit in 32 bits".to_owned())
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (i32, Vec<i32>) {
        let highest = dice.pick(&[8, 20, 100]);
        let mut coins = dice.shuffled(1..=highest);
        coins.truncate(dice.size(1..=30));
        (dice.int(0..=4 * highest), coins)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(i32, Vec<i32>)> {
        vec![
            ("a few small coins", (5000, vec![7, 11, 19, 31, 53])),
            ("many large coins", (5000, dice.shuffled((0..300).map(|i| 700 + 13 * i)))),
            ("even coins, an odd amount: counts on the way overflow", (4999, (1..=100).map(|i| 2 * i).collect())),
        ]
    }
}
