//! 1143. Longest Common Subsequence.

/// Compare every prefix of one string with every prefix of the other. If their last letters match, pairing those two is
/// never worse. Otherwise one of the two is unused, so drop either. Only the previous row is needed.
///
/// Time O(m * n), space O(n).
pub mod prefix_table {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let mut row = vec![0; text2.len() + 1];
        for a in text1.bytes() {
            let above = row.clone();
            for (j, b) in text2.bytes().enumerate() {
                row[j + 1] = if a == b { above[j] + 1 } else { above[j + 1].max(row[j]) };
            }
        }
        row[text2.len()]
    }
}

/// Replace each letter of the first string by its positions in the second, from last to first so that at most one is
/// used. A common subsequence is then an increasing subsequence of those positions.
///
/// Time O(m * n * log n), space O(n).
pub mod increasing_matches {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let mut tails = Vec::new();
        for letter in text1.chars() {
            for (position, _) in text2.rmatch_indices(letter) {
                let place = tails.partition_point(|&tail| tail < position);
                if place == tails.len() { tails.push(position) } else { tails[place] = position }
            }
        }
        tails.len() as i32
    }
}

/// Pair the first letters if they match, and otherwise try dropping each. Remember nothing.
///
/// Time O(2^(m + n)), space O(m + n).
pub mod plain_recursion {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        longest(text1.as_bytes(), text2.as_bytes())
    }

    fn longest(a: &[u8], b: &[u8]) -> i32 {
        match (a, b) {
            ([], _) | (_, []) => 0,
            _ if a[0] == b[0] => 1 + longest(&a[1..], &b[1..]),
            _ => longest(&a[1..], b).max(longest(a, &b[1..])),
        }
    }
}

pub mod letter_matched_twice {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let (a, b) = (text1.as_bytes(), text2.as_bytes());
        let mut t = vec![vec![0; b.len() + 1]; a.len() + 1];
        for i in 0..a.len() {
            for j in 0..b.len() {
                // Wrong: a match must build on t[i][j].
                t[i + 1][j + 1] = i32::max(t[i][j + 1], t[i + 1][j]) + i32::from(a[i] == b[j]);
            }
        }
        t[a.len()][b.len()]
    }
}

pub mod common_substring {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let (a, b) = (text1.as_bytes(), text2.as_bytes());
        let mut t = vec![vec![0; b.len() + 1]; a.len() + 1];
        for i in 0..a.len() {
            for j in 0..b.len() {
                // Wrong: a subsequence may skip letters.
                t[i + 1][j + 1] = if a[i] == b[j] { t[i][j] + 1 } else { 0 };
            }
        }
        t.into_iter().flatten().max().unwrap()
    }
}

pub mod first_match_taken {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let (mut from, mut length) = (0, 0);
        for letter in text1.chars() {
            if let Some(offset) = text2[from..].find(letter) {
                (from, length) = (from + offset + 1, length + 1); // Wrong: this match may pass over better ones.
            }
        }
        length
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String, String) {
        let alphabet = dice.pick(&["ab", "abc", "abcdef"]);
        let (first, second) = (dice.size(1..=200), dice.size(1..=200));
        (dice.text(first, alphabet), dice.text(second, alphabet))
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(String, String)> {
        let letters = "abcdefghijklmnopqrstuvwxyz";
        vec![("unrelated strings", (dice.text(1000, letters), dice.text(1000, letters)))]
    }
}
