//! 242. Valid Anagram.

/// Order does not matter, so two strings are anagrams exactly when each letter occurs equally often in both.
///
/// Time O(n), space O(1).
pub mod letter_counts {
    pub fn is_anagram(s: String, t: String) -> bool {
        let mut surplus = [0; 26];
        for letter in s.bytes() {
            surplus[usize::from(letter - b'a')] += 1;
        }
        for letter in t.bytes() {
            surplus[usize::from(letter - b'a')] -= 1;
        }
        surplus == [0; 26]
    }
}

/// Anagrams become the same string once their letters are sorted.
///
/// Time O(n log n), space O(1).
pub mod sorting {
    pub fn is_anagram(s: String, t: String) -> bool {
        let (mut s, mut t) = (s.into_bytes(), t.into_bytes());
        s.sort_unstable();
        t.sort_unstable();
        s == t
    }
}

pub mod counts_ignored {
    pub fn is_anagram(s: String, t: String) -> bool {
        // Wrong: the counts must agree too.
        s.len() == t.len() && ('a'..='z').all(|letter| s.contains(letter) == t.contains(letter))
    }
}

pub mod lengths_ignored {
    pub fn is_anagram(s: String, t: String) -> bool {
        // Wrong: this is enough only if the lengths are equal.
        ('a'..='z').all(|letter| s.matches(letter).count() >= t.matches(letter).count())
    }
}

pub mod sum_of_codes {
    pub fn is_anagram(s: String, t: String) -> bool {
        // Wrong: a sum does not determine the letters.
        let key = |text: &str| text.bytes().map(u32::from).sum::<u32>();
        s.len() == t.len() && key(&s) == key(&t)
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String, String) {
        let alphabet = dice.pick(&["ab", "abcd", "xyz", "abcdefghijklmnopqrstuvwxyz"]);
        let length = dice.size(1..=49_000);
        let s = dice.text(length, alphabet);
        let (dropped, added) = dice.pick(&[(0, 0), (0, 0), (1, 1), (2, 2), (0, 1), (1, 0)]);
        let t = s[dropped.min(length - 1)..].to_owned() + &dice.text(added, alphabet);
        (s, dice.shuffled(t.chars()).into_iter().collect())
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(String, String)> {
        let s = dice.text(50_000, "abcdefghijklmnopqrstuvwxyz");
        let t = dice.shuffled(s.chars()).into_iter().collect();
        vec![("a shuffled copy", (s, t))]
    }
}
