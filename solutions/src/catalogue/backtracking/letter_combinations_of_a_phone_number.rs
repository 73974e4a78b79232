//! 17. Letter Combinations of a Phone Number.

/// Choose a letter for the first digit, spell the rest in every way, and take the letter back. Each sequence of choices
/// gives a different word.
///
/// Time O(n * 4^n), space O(n).
pub mod backtracking {
    const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut words = Vec::new();
        spell(digits.as_bytes(), &mut String::new(), &mut words);
        words
    }

    fn spell(digits: &[u8], word: &mut String, words: &mut Vec<String>) {
        let [digit, rest @ ..] = digits else { return words.push(word.clone()) };
        for letter in KEYS[usize::from(digit - b'2')].chars() {
            word.push(letter);
            spell(rest, word, words);
            word.pop();
        }
    }
}

/// Keep all the words for the digits read so far, and extend each by every letter of the next digit.
///
/// Time O(n * 4^n), space O(n * 4^n).
pub mod digit_by_digit {
    const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut words = vec![String::new()];
        for digit in digits.bytes() {
            for word in std::mem::take(&mut words) {
                for letter in KEYS[usize::from(digit - b'2')].chars() {
                    words.push(format!("{word}{letter}"));
                }
            }
        }
        words
    }
}

pub mod three_letters_a_key {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut words = vec![String::new()];
        for digit in digits.bytes() {
            for word in std::mem::take(&mut words) {
                // Wrong: 7 and 9 have four letters.
                for letter in ('a'..='z').skip(3 * usize::from(digit - b'2')).take(3) {
                    words.push(format!("{word}{letter}"));
                }
            }
        }
        words
    }
}

pub mod shorter_words_kept {
    const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut words = vec![String::new()];
        for (i, digit) in digits.bytes().enumerate() {
            // Wrong: the shorter words stay in the list.
            for word in words.clone().into_iter().filter(|word| word.len() == i) {
                for letter in KEYS[usize::from(digit - b'2')].chars() {
                    words.push(format!("{word}{letter}"));
                }
            }
        }
        words.split_off(1)
    }
}

pub mod letters_reversed {
    const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut words = vec![String::new()];
        for digit in digits.bytes() {
            for word in std::mem::take(&mut words) {
                for letter in KEYS[usize::from(digit - b'2')].chars() {
                    words.push(format!("{letter}{word}")); // Wrong: the letter belongs at the end.
                }
            }
        }
        words
    }
}
