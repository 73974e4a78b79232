//! 72. Edit Distance.

/// Find the distance between every two prefixes. Equal last letters cost nothing. Otherwise the last edit changes,
/// removes or adds a letter, and each leaves a shorter pair of prefixes. Only the previous row is needed.
///
/// Time O(m * n), space O(n).
pub mod prefix_table {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let mut row = Vec::from_iter(0..=word2.len() as i32);
        for a in word1.bytes() {
            let above = row.clone();
            row[0] += 1;
            for (j, b) in word2.bytes().enumerate() {
                row[j + 1] = if a == b { above[j] } else { 1 + above[j].min(above[j + 1]).min(row[j]) };
            }
        }
        row[word2.len()]
    }
}

/// Positions in the two words make a graph, in which a matching letter is a free edge and an edit costs 1. A
/// breadth-first search that puts free moves at the front of its queue takes the nodes in order of cost.
///
/// Time O(m * n), space O(m * n).
pub mod cheapest_first {
    use std::collections::VecDeque;

    pub fn min_distance(word1: String, word2: String) -> i32 {
        let (a, b) = (word1.as_bytes(), word2.as_bytes());
        let mut done = vec![vec![false; b.len() + 1]; a.len() + 1];
        let mut queue = VecDeque::from([(0, 0, 0)]);
        while let Some((i, j, edits)) = queue.pop_front() {
            if (i, j) == (a.len(), b.len()) {
                return edits;
            }
            if i > a.len() || j > b.len() || done[i][j] {
                continue;
            }
            done[i][j] = true;
            if a.get(i) == b.get(j) {
                queue.push_front((i + 1, j + 1, edits));
            } else {
                queue.extend([(i + 1, j, edits + 1), (i, j + 1, edits + 1), (i + 1, j + 1, edits + 1)]);
            }
        }
        unreachable!("the ends of both words can always be reached")
    }
}

/// Pass over equal first letters, and otherwise try all three edits. Remember nothing.
///
/// Time O(3^(m + n)), space O(m + n).
pub mod plain_recursion {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        edits(word1.as_bytes(), word2.as_bytes())
    }

    fn edits(a: &[u8], b: &[u8]) -> i32 {
        match (a, b) {
            ([], rest) | (rest, []) => rest.len() as i32,
            _ if a[0] == b[0] => edits(&a[1..], &b[1..]),
            _ => 1 + edits(&a[1..], &b[1..]).min(edits(&a[1..], b)).min(edits(a, &b[1..])),
        }
    }
}

pub mod borders_left_at_zero {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let mut row = vec![0; word2.len() + 1]; // Wrong: the first row and column count up from 0.
        for a in word1.bytes() {
            let above = row.clone();
            for (j, b) in word2.bytes().enumerate() {
                row[j + 1] = if a == b { above[j] } else { 1 + above[j].min(above[j + 1]).min(row[j]) };
            }
        }
        row[word2.len()]
    }
}

pub mod match_from_any_side {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let mut row = Vec::from_iter(0..=word2.len() as i32);
        for a in word1.bytes() {
            let above = row.clone();
            row[0] += 1;
            for (j, b) in word2.bytes().enumerate() {
                // Wrong: only the diagonal move is free.
                row[j + 1] = i32::from(a != b) + above[j].min(above[j + 1]).min(row[j]);
            }
        }
        row[word2.len()]
    }
}

pub mod longer_less_common {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let (a, b) = (word1.as_bytes(), word2.as_bytes());
        let mut t = vec![vec![0; b.len() + 1]; a.len() + 1];
        for i in 0..a.len() {
            for j in 0..b.len() {
                t[i + 1][j + 1] = if a[i] == b[j] { t[i][j] + 1 } else { i32::max(t[i][j + 1], t[i + 1][j]) };
            }
        }
        // Wrong: a change needs the two letters to be in the same gap.
        a.len().max(b.len()) as i32 - t[a.len()][b.len()]
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String, String) {
        let alphabet = dice.pick(&["ab", "abc", "abcdef"]);
        let (first, second) = (dice.size(0..=200), dice.size(0..=200));
        (dice.text(first, alphabet), dice.text(second, alphabet))
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(String, String)> {
        let letters = "abcdefghijklmnopqrstuvwxyz";
        vec![("unrelated words", (dice.text(500, letters), dice.text(500, letters)))]
    }
}
