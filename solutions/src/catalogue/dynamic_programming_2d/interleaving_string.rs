//! 97. Interleaving String.

/// The first i letters of `s1` and the first j of `s2` make the first i + j of `s3` if the last of those is the last of
/// either prefix, and the rest can be made without it. One row of that table is enough.
///
/// Time O(m * n), space O(n).
pub mod prefix_table {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let (a, b, woven) = (s1.as_bytes(), s2.as_bytes(), s3.as_bytes());
        if a.len() + b.len() != woven.len() {
            return false;
        }
        let mut fits = vec![true; b.len() + 1];
        for i in 0..=a.len() {
            for j in 0..=b.len() {
                let from_a = i > 0 && fits[j] && a[i - 1] == woven[i + j - 1];
                let from_b = j > 0 && fits[j - 1] && b[j - 1] == woven[i + j - 1];
                fits[j] = i + j == 0 || from_a || from_b;
            }
        }
        fits[b.len()]
    }
}

/// Try taking the next letter from each string that offers it, and remember nothing.
///
/// Time O(2^(m + n)), space O(m + n).
pub mod plain_recursion {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        weaves(s1.as_bytes(), s2.as_bytes(), s3.as_bytes())
    }

    fn weaves(a: &[u8], b: &[u8], woven: &[u8]) -> bool {
        let [next, rest @ ..] = woven else { return a.is_empty() && b.is_empty() };
        (a.first() == Some(next) && weaves(&a[1..], b, rest)) || (b.first() == Some(next) && weaves(a, &b[1..], rest))
    }
}

pub mod first_string_preferred {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let (mut a, mut b) = (s1.chars().peekable(), s2.chars().peekable());
        // Wrong: where both match, both must be tried.
        s3.len() == s1.len() + s2.len() && s3.chars().all(|c| a.next_if_eq(&c).or_else(|| b.next_if_eq(&c)).is_some())
    }
}

pub mod subsequences_apart {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let within = |part: &str| {
            let mut rest = s3.bytes();
            part.bytes().all(|letter| rest.any(|other| other == letter))
        };
        s3.len() == s1.len() + s2.len() && within(&s1) && within(&s2) // Wrong: they may overlap.
    }
}

pub mod lengths_not_compared {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let (a, b, c) = (s1.as_bytes(), s2.as_bytes(), s3.as_bytes());
        let mut fits = vec![true; b.len() + 1];
        for i in 0..=a.len() {
            for j in 0..=b.len() {
                fits[j] = i + j == 0
                    || (i > 0 && fits[j] && c.get(i + j - 1) == Some(&a[i - 1]))
                    || (j > 0 && fits[j - 1] && c.get(i + j - 1) == Some(&b[j - 1]));
            }
        }
        fits[b.len()] // Wrong: s3 may be longer.
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String, String, String) {
        let (length, alphabet) = (dice.size(0..=100) + dice.size(0..=60), dice.pick(&["ab", "abc", "abcdef"]));
        let mut woven: Vec<char> = dice.text(length, alphabet).chars().collect();
        let mut parts = [String::new(), String::new()];
        for &letter in &woven {
            parts[dice.below(2)].push(letter);
        }
        if length > 0 && dice.one_in(2) {
            woven.swap(dice.below(length), dice.below(length));
        }
        let [s1, s2] = parts;
        (s1, s2, woven.into_iter().collect())
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(String, String, String)> {
        let run = |length| "e".repeat(length);
        vec![
            ("only the last letter is wrong", (run(100), run(100), run(199) + "f")),
            ("the right letters, with a late fault in their order", (run(98) + "fg", run(100), run(197) + "gfe")),
            ("the second string must go first", (run(99) + "f", run(99) + "g", run(99) + "g" + &run(99) + "f")),
        ]
    }
}
