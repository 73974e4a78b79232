//! 647. Palindromic Substrings.

/// A palindrome has a centre: a character, or the gap between two. From each of the 2n - 1 centres, grow outwards while
/// the two ends match. Every step finds one more palindrome, and none is found twice.
///
/// Time O(n^2), space O(1).
pub mod expand_from_centres {
    pub fn count_substrings(s: String) -> i32 {
        let (text, mut count) = (s.as_bytes(), 0);
        for centre in 0..2 * text.len() - 1 {
            let (leftwards, rightwards) = (text[..=centre / 2].iter().rev(), &text[centre.div_ceil(2)..]);
            count += leftwards.zip(rightwards).take_while(|(left, right)| left == right).count();
        }
        count as i32
    }
}

/// A substring is a palindrome if its ends match and what lies between them is one. Fill the table from the last start
/// to the first, so that the inner part is known in time.
///
/// Time O(n^2), space O(n^2).
pub mod table {
    pub fn count_substrings(s: String) -> i32 {
        let (text, n, mut count) = (s.as_bytes(), s.len(), 0);
        let mut palindrome = vec![vec![false; n]; n];
        for first in (0..n).rev() {
            for last in first..n {
                palindrome[first][last] =
                    text[first] == text[last] && (last - first < 2 || palindrome[first + 1][last - 1]);
                count += i32::from(palindrome[first][last]);
            }
        }
        count
    }
}

/// Compare every substring with its reverse.
///
/// Time O(n^3), space O(1).
pub mod every_substring {
    pub fn count_substrings(s: String) -> i32 {
        let parts = (1..=s.len()).flat_map(|length| s.as_bytes().windows(length));
        parts.filter(|part| part.iter().eq(part.iter().rev())).count() as i32
    }
}

pub mod odd_lengths_only {
    pub fn count_substrings(s: String) -> i32 {
        let (b, mut count) = (s.as_bytes(), 0);
        // Wrong: a gap can be a centre too.
        for (mut low, mut high) in (0..b.len()).map(|i| (i, i)) {
            while high < b.len() && b.get(low) == Some(&b[high]) {
                count += 1;
                (low, high) = (low.wrapping_sub(1), high + 1);
            }
        }
        count
    }
}

pub mod repeats_counted_once {
    pub fn count_substrings(s: String) -> i32 {
        let mut found = std::collections::HashSet::new(); // Wrong: a set drops the repeats.
        for length in 1..=s.len() {
            found.extend(s.as_bytes().windows(length).filter(|part| part.iter().eq(part.iter().rev())));
        }
        found.len() as i32
    }
}

pub mod ends_only {
    pub fn count_substrings(s: String) -> i32 {
        let b = s.as_bytes();
        // Wrong: the inner part must be a palindrome too.
        (0..b.len()).map(|i| b[i..].iter().filter(|&&last| last == b[i]).count() as i32).sum()
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String,) {
        let (length, alphabet) = (dice.size(1..=300), dice.pick(&["ab", "abc", "abcdxyz"]));
        let half = dice.text(length, alphabet);
        let mirrored: String = half.chars().rev().skip(dice.below(2)).collect();
        let (before, after) = (dice.below(4), dice.below(4));
        (dice.text(before, alphabet) + &half + &mirrored + &dice.text(after, alphabet),)
    }
}
