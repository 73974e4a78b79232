//! 125. Valid Palindrome.

/// Take one letter or digit from each end, passing over everything else, until the ends meet. Every such pair must
/// match.
///
/// Time O(n), space O(1).
pub mod two_pointers {
    pub fn is_palindrome(s: String) -> bool {
        let mut kept = s.bytes().filter(u8::is_ascii_alphanumeric);
        while let (Some(left), Some(right)) = (kept.next(), kept.next_back()) {
            if !left.eq_ignore_ascii_case(&right) {
                return false;
            }
        }
        true
    }
}

/// Copy out the letters and digits in lower case, and compare the copy with its reverse.
///
/// Time O(n), space O(n).
pub mod clean_and_reverse {
    pub fn is_palindrome(s: String) -> bool {
        let mut kept = s.to_ascii_lowercase();
        kept.retain(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
        kept.chars().eq(kept.chars().rev())
    }
}

pub mod digits_dropped {
    pub fn is_palindrome(s: String) -> bool {
        // Wrong: digits count too.
        let kept: Vec<u8> = s.bytes().filter(u8::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect();
        kept.iter().eq(kept.iter().rev())
    }
}

pub mod case_matters {
    pub fn is_palindrome(s: String) -> bool {
        // Wrong: the case is left as it is.
        let kept: Vec<u8> = s.bytes().filter(u8::is_ascii_alphanumeric).collect();
        kept.iter().eq(kept.iter().rev())
    }
}

pub mod underscore_kept {
    pub fn is_palindrome(s: String) -> bool {
        // Wrong: an underscore is neither a letter nor a digit.
        let kept: Vec<u8> =
            s.bytes().filter(|&c| c.is_ascii_alphanumeric() || c == b'_').map(|c| c.to_ascii_lowercase()).collect();
        kept.iter().eq(kept.iter().rev())
    }
}

pub mod differ_by_32 {
    pub fn is_palindrome(s: String) -> bool {
        let kept = s.bytes().filter(u8::is_ascii_alphanumeric);
        // Wrong: '0' and 'P' are 32 apart as well.
        kept.clone().zip(kept.rev()).all(|(left, right)| matches!(left.abs_diff(right), 0 | 32))
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String,) {
        let alphabet = dice.pick(&["ab", "az09", "0p9y", "abcdefghijklmnopqrstuvwxyz0123456789"]);
        let (length, middle) = (dice.size(1..=1000), dice.below(2));
        let half = dice.text(length, alphabet);
        let mut kept: Vec<u8> = half.bytes().chain(half.bytes().rev().skip(middle)).collect();
        if dice.one_in(2) {
            let position = dice.below(kept.len());
            kept[position] = dice.pick(alphabet.as_bytes());
        }
        let mut s = String::new();
        for c in kept {
            s += &punctuation(dice);
            s.push(char::from(if dice.one_in(3) { c.to_ascii_uppercase() } else { c }));
        }
        (s + &punctuation(dice),)
    }

    fn punctuation(dice: &mut Dice) -> String {
        let length = dice.pick(&[0, 0, 0, 0, 1, 2]);
        dice.text(length, "    !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~")
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(String,)> {
        let half = dice.text(99_999, "abcdefxyzABCXYZ019 ,.");
        let back: String = half.to_ascii_uppercase().chars().rev().collect();
        vec![
            ("a long palindrome", (format!("{half}aa{back}"),)),
            ("only the middle differs", (format!("{half}ab{back}"),)),
        ]
    }
}
