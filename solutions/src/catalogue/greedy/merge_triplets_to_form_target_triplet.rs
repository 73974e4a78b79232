//! 1899. Merge Triplets to Form Target Triplet.

/// A merge never lowers a value, so a row that exceeds the target anywhere is of no use. No other row can do harm:
/// merge them all, and see whether that gives the target.
///
/// Time O(n), space O(1).
pub mod merge_all_that_fit {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        let mut merged = [0; 3];
        for row in triplets {
            if (0..3).all(|i| row[i] <= target[i]) {
                merged = [0, 1, 2].map(|i| merged[i].max(row[i]));
            }
        }
        target == merged
    }
}

/// Each of the target's values must come from a row that has it in that position and exceeds the target nowhere. Look
/// for such a row for each position.
///
/// Time O(n), space O(1).
pub mod witness_for_each_position {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        let fits = |row: &[i32]| row.iter().zip(&target).all(|(value, limit)| value <= limit);
        (0..3).all(|i| triplets.iter().any(|row| row[i] == target[i] && fits(row)))
    }
}

pub mod too_great_not_skipped {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        // Wrong: the row's other values come along.
        (0..3).all(|i| triplets.iter().any(|row| row[i] == target[i]))
    }
}

pub mod merges_everything {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        // Wrong: rows may be left out.
        (0..3).all(|i| triplets.iter().map(|row| row[i]).max() == Some(target[i]))
    }
}

pub mod matches_counted {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        let mut matches = 0;
        for row in triplets {
            if (0..3).all(|i| row[i] <= target[i]) {
                matches += (0..3).filter(|&i| row[i] == target[i]).count(); // Wrong: a position counts only once.
            }
        }
        matches >= 3
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>, Vec<i32>) {
        let most = dice.pick(&[3, 9, 999]);
        let (target, rows, below) = (dice.ints(3, 1..=most), dice.size(1..=100_000), dice.int(1..=4));
        let mut near = |value: &i32| (value + dice.int(-below..=1)).max(1);
        ((0..rows).map(|_| target.iter().map(&mut near).collect()).collect(), target)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<Vec<i32>>, Vec<i32>)> {
        let mut rows: Vec<_> = (0..99_997).map(|_| dice.ints(3, 1..=999)).collect();
        rows.extend([vec![1000, 1, 1], vec![1, 1000, 1], vec![1, 1, 1000]]);
        vec![("the useful rows come last", (rows, vec![1000; 3]))]
    }
}
