//! 1046. Last Stone Weight.

/// Play the game as it is told. A max-heap gives the two heaviest stones, and takes their difference back.
///
/// Time O(n log n), space O(n).
pub mod max_heap {
    use std::collections::BinaryHeap;

    pub fn last_stone_weight(stones: Vec<i32>) -> i32 {
        let mut pile = BinaryHeap::from(stones);
        while let Some(heaviest) = pile.pop() {
            let Some(second) = pile.pop() else { return heaviest };
            if heaviest > second {
                pile.push(heaviest - second);
            }
        }
        0
    }
}

/// Sort before every turn, and replace the last two stones with their difference. A stone of weight 0 changes nothing.
///
/// Time O(n^2 log n), space O(1).
pub mod sort_each_turn {
    pub fn last_stone_weight(mut stones: Vec<i32>) -> i32 {
        for last in (1..stones.len()).rev() {
            stones[..=last].sort_unstable();
            stones[last - 1] = stones[last] - stones[last - 1];
        }
        stones[0]
    }
}

pub mod sorted_once {
    pub fn last_stone_weight(mut stones: Vec<i32>) -> i32 {
        stones.sort_unstable();
        stones.into_iter().rfold(0, |left, next| (left - next).abs()) // Wrong: what is left may be light.
    }
}

pub mod lightest_first {
    pub fn last_stone_weight(mut stones: Vec<i32>) -> i32 {
        while stones.len() > 1 {
            stones.sort_unstable();
            let difference = stones.remove(1) - stones.remove(0); // Wrong: these are the lightest.
            stones.extend((difference > 0).then_some(difference));
        }
        stones.pop().unwrap_or(0)
    }
}
