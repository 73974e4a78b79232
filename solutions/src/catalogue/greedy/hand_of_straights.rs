//! 846. Hand of Straights.

/// The lowest card left can only be the start of a straight, which fixes that straight's other cards. Take them out and
/// repeat.
///
/// Time O(n log n), space O(n).
pub mod lowest_card_first {
    use std::collections::HashMap;

    pub fn is_n_straight_hand(mut hand: Vec<i32>, group_size: i32) -> bool {
        let mut left = HashMap::new();
        for &card in &hand {
            *left.entry(card).or_insert(0) += 1;
        }
        hand.sort_unstable();
        for lowest in hand {
            if left[&lowest] == 0 {
                continue;
            }
            for card in lowest..lowest + group_size {
                match left.get_mut(&card) {
                    Some(copies) if *copies > 0 => *copies -= 1,
                    _ => return false,
                }
            }
        }
        true
    }
}

/// Deal the cards in rising order, and queue the unfinished straights by the value that each needs next. A card joins
/// the first of them if it fits, and otherwise starts a new one. None may be unfinished at the end.
///
/// Time O(n log n), space O(n).
pub mod open_straights {
    use std::collections::VecDeque;

    pub fn is_n_straight_hand(mut hand: Vec<i32>, group_size: i32) -> bool {
        hand.sort_unstable();
        let mut open = VecDeque::new();
        for card in hand {
            let length = match open.front() {
                Some(&(needed, length)) if needed == card => {
                    open.pop_front();
                    length + 1
                }
                _ => 1,
            };
            if length < group_size {
                open.push_back((card + 1, length));
            }
        }
        open.is_empty()
    }
}

pub mod sorted_chunks {
    pub fn is_n_straight_hand(mut hand: Vec<i32>, group_size: i32) -> bool {
        hand.sort_unstable();
        let size = group_size as usize;
        // Wrong: equal cards end up in the same block.
        hand.chunks(size).all(|block| block.len() == size && block.windows(2).all(|pair| pair[0] + 1 == pair[1]))
    }
}

pub mod copies_ignored {
    pub fn is_n_straight_hand(mut hand: Vec<i32>, group_size: i32) -> bool {
        let mut left = std::collections::HashMap::new();
        for &card in &hand {
            *left.entry(card).or_insert(0) += 1;
        }
        hand.sort_unstable();
        for &lowest in &hand {
            if left[&lowest] > 0 {
                for card in lowest..lowest + group_size {
                    // Wrong: its count may be down to 0.
                    let Some(copies) = left.get_mut(&card) else { return false };
                    *copies -= 1;
                }
            }
        }
        hand.len() as i32 % group_size == 0
    }
}

pub mod starts_in_given_order {
    pub fn is_n_straight_hand(mut hand: Vec<i32>, group_size: i32) -> bool {
        // Wrong: the hand is not sorted.
        while let Some(&first) = hand.first() {
            for card in first..first + group_size {
                let Some(at) = hand.iter().position(|&other| other == card) else { return false };
                hand.remove(at);
            }
        }
        true
    }
}

pub mod gaps_allowed {
    pub fn is_n_straight_hand(mut hand: Vec<i32>, group_size: i32) -> bool {
        hand.sort_unstable();
        while !hand.is_empty() {
            let mut last = -1;
            for _ in 0..group_size {
                // Wrong: the card must be `last + 1`.
                let Some(at) = hand.iter().position(|&card| card > last) else { return false };
                last = hand.remove(at);
            }
        }
        true
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>, i32) {
        let (size, straights) = (dice.size(1..=30) as i32, dice.size(1..=30));
        let (base, spread) = (dice.pick(&[0, 0, 1, 999_999_000]), dice.pick(&[2, 6, 40]));
        let mut hand = Vec::new();
        for first in dice.ints(straights, base..=base + spread) {
            hand.extend(first..first + size);
        }
        let spoiled = dice.below(hand.len());
        match dice.below(6) {
            0 => hand[spoiled] += 1,
            1 => hand[spoiled] = dice.pick(&hand),
            2 => hand.push(dice.pick(&hand)),
            _ => {}
        }
        (dice.shuffled(hand), size)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>, i32)> {
        vec![
            ("one long straight", (dice.shuffled(0..10_000), 10_000)),
            ("many overlapping straights", (dice.shuffled((0..10_000).map(|i| i / 5 + i % 5)), 5)),
        ]
    }
}
