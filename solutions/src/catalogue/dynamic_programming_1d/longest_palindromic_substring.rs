//! 5. Longest Palindromic Substring.

/// A palindrome has a centre: a character, or the gap between two. From each of the 2n - 1 centres, grow outwards while
/// the two ends match, which gives the longest palindrome around it.
///
/// Time O(n^2), space O(1).
pub mod expand_from_centres {
    pub fn longest_palindrome(s: String) -> String {
        let (text, mut best) = (s.as_bytes(), 0..0);
        for centre in 1..2 * text.len() {
            let (mut start, mut end) = (centre / 2, centre.div_ceil(2));
            while start > 0 && end < text.len() && text[start - 1] == text[end] {
                start -= 1;
                end += 1;
            }
            if end - start > best.len() {
                best = start..end;
            }
        }
        s[best].to_owned()
    }
}

/// Test every substring, from the longest down, and stop at the first palindrome.
///
/// Time O(n^3), space O(1).
pub mod longest_first {
    pub fn longest_palindrome(s: String) -> String {
        let mut parts = (1..=s.len()).rev().flat_map(|length| s.as_bytes().windows(length));
        let found = parts.find(|part| part.iter().eq(part.iter().rev()));
        String::from_utf8_lossy(found.unwrap_or_default()).into_owned()
    }
}

pub mod odd_lengths_only {
    pub fn longest_palindrome(s: String) -> String {
        let (b, mut best) = (s.as_bytes(), 0..1);
        // Wrong: a gap can be a centre too.
        for (mut low, mut high) in (0..b.len()).map(|i| (i, i + 1)) {
            while low > 0 && high < b.len() && b[low - 1] == b[high] {
                (low, high) = (low - 1, high + 1);
            }
            if high - low > best.len() {
                best = low..high;
            }
        }
        s[best].to_owned()
    }
}

pub mod one_centre_or_the_other {
    pub fn longest_palindrome(s: String) -> String {
        let (b, mut best) = (s.as_bytes(), 0..1);
        // Wrong: both kinds of centre must be tried.
        for (mut low, mut high) in (0..b.len()).map(|i| (i, i + 1 + usize::from(b.get(i + 1) == Some(&b[i])))) {
            while low > 0 && high < b.len() && b[low - 1] == b[high] {
                (low, high) = (low - 1, high + 1);
            }
            if high - low > best.len() {
                best = low..high;
            }
        }
        s[best].to_owned()
    }
}

pub mod shared_with_the_reverse {
    pub fn longest_palindrome(s: String) -> String {
        let (reversed, mut best) = (String::from_iter(s.chars().rev()), 0..0);
        for start in 0..s.len() {
            // Wrong: the reversed copy may come from another place in `s`.
            while s.get(start..=start + best.len()).is_some_and(|part| reversed.contains(part)) {
                best = start..start + best.len() + 1;
            }
        }
        s[best].to_owned()
    }
}

pub mod checker {
    pub fn check(s: String, output: String) -> Result<(), String> {
        if !output.chars().eq(output.chars().rev()) {
            return Err("it is not a palindrome".to_owned());
        }
        if !s.contains(&output) {
            return Err("it is not a substring of s".to_owned());
        }
        let longest = super::expand_from_centres::longest_palindrome(s).len();
        if output.len() < longest {
            return Err(format!("its length is {}, and s has a palindrome of length {longest}", output.len()));
        }
        Ok(())
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String,) {
        let (length, alphabet) = (dice.size(1..=300), dice.pick(&["ab", "abc", "aAbB01"]));
        let half = dice.text(length, alphabet);
        let mirrored: String = half.chars().rev().skip(dice.below(2)).collect();
        let (before, after) = (dice.below(4), dice.below(4));
        (dice.text(before, alphabet) + &half + &mirrored + &dice.text(after, alphabet),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(String,)> {
        vec![
            ("one letter, broken in the middle", ("e".repeat(499) + "fg" + &"e".repeat(499),)),
            ("two letters in turn", ("xy".repeat(500),)),
        ]
    }
}
