//! 567. Permutation in String.

/// Only windows as long as `s1` can match, and one does if its letter counts are those of `s1`. Moving the window on
/// changes just two counts.
///
/// Time O(m + n), space O(1).
pub mod sliding_window {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let (s2, mut missing) = (s2.as_bytes(), [0; 26]);
        for letter in s1.bytes() {
            missing[usize::from(letter - b'a')] += 1;
        }
        for (end, letter) in s2.iter().enumerate() {
            missing[usize::from(letter - b'a')] -= 1;
            if end >= s1.len() {
                missing[usize::from(s2[end - s1.len()] - b'a')] += 1;
            }
            if missing == [0; 26] {
                return true;
            }
        }
        false
    }
}

/// Sort each window as long as `s1`, and compare it with the sorted `s1`.
///
/// Time O(n m log m), space O(m).
pub mod sort_each_window {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let wanted = sorted(s1.as_bytes());
        s2.as_bytes().windows(s1.len()).any(|window| sorted(window) == wanted)
    }

    fn sorted(letters: &[u8]) -> Vec<u8> {
        let mut letters = letters.to_vec();
        letters.sort_unstable();
        letters
    }
}

pub mod last_window_skipped {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let (s2, mut missing) = (s2.as_bytes(), [0; 128]);
        s1.bytes().for_each(|letter| missing[usize::from(letter)] += 1);
        for (end, &letter) in s2.iter().enumerate() {
            // Wrong: the test comes before the move, and is not repeated after the loop.
            if missing == [0; 128] {
                return true;
            }
            missing[usize::from(letter)] -= 1;
            if end >= s1.len() {
                missing[usize::from(s2[end - s1.len()])] += 1;
            }
        }
        false
    }
}

pub mod counts_ignored {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        // Wrong: this is only the set of letters.
        let key = |letters: &[u8]| letters.iter().fold(0, |set, letter| set | 1 << (letter - b'a'));
        let wanted: u32 = key(s1.as_bytes());
        s2.as_bytes().windows(s1.len()).any(|window| key(window) == wanted)
    }
}

pub mod letters_anywhere {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        // Wrong: these are the counts of all of s2, not of a window.
        ('a'..='z').all(|letter| s2.matches(letter).count() >= s1.matches(letter).count())
    }
}

pub mod sum_of_codes {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        // Wrong: a sum does not determine the letters.
        let key = |letters: &[u8]| letters.iter().map(|&letter| u32::from(letter)).sum::<u32>();
        let wanted = key(s1.as_bytes());
        s2.as_bytes().windows(s1.len()).any(|window| key(window) == wanted)
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String, String) {
        let alphabet = dice.pick(&["ab", "abc", "wxyz", "abcdefghijklmnopqrstuvwxyz"]);
        let length = dice.size(1..=10_000);
        let s2 = dice.text(length, alphabet);
        let width = 1 + dice.below(length);
        let start = dice.below(length - width + 1);
        let mut s1 = dice.shuffled(s2[start..start + width].chars());
        if !dice.one_in(3) {
            s1[0] = char::from(dice.pick(alphabet.as_bytes()));
        }
        (s1.into_iter().collect(), s2)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(String, String)> {
        let s2 = dice.text(10_000, "abcdefghijklmnopqrstuvwxyz");
        let s1 = dice.shuffled(s2[8000..].chars()).into_iter().collect();
        vec![("the match comes last", (s1, s2))]
    }
}
