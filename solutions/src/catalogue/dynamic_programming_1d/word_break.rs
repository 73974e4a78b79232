//! 139. Word Break.

/// A prefix can be spelt if it ends in a word and the prefix before that word can be spelt. Work from the shortest
/// prefix up, and look back no further than the longest word, of length L.
///
/// Time O(n * L^2 + dictionary), space O(n + dictionary).
pub mod reachable_prefixes {
    use std::collections::HashSet;

    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let words: HashSet<&str> = word_dict.iter().map(String::as_str).collect();
        let longest = word_dict.iter().map(String::len).max().unwrap_or(0);
        let mut spelt = vec![true; s.len() + 1];
        for end in 1..=s.len() {
            spelt[end] = (end.saturating_sub(longest)..end).any(|start| spelt[start] && words.contains(&s[start..end]));
        }
        spelt[s.len()]
    }
}

/// Positions in `s` are nodes, and a word that matches at one is an edge to the position after it. Search from 0, and
/// visit each position once.
///
/// Time O(n * dictionary), space O(n).
pub mod search_positions {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let (mut seen, mut stack) = (vec![false; s.len() + 1], vec![0]);
        while let Some(start) = stack.pop() {
            for word in &word_dict {
                let end = start + word.len();
                if s[start..].starts_with(word) && !seen[end] {
                    seen[end] = true;
                    stack.push(end);
                }
            }
        }
        seen[s.len()]
    }
}

/// Try every word as the first one, and remember nothing.
///
/// Time O(2^n * dictionary), space O(n).
pub mod plain_recursion {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        can_spell(&s, &word_dict)
    }

    fn can_spell(text: &str, words: &[String]) -> bool {
        text.is_empty() || words.iter().any(|word| text.strip_prefix(word).is_some_and(|rest| can_spell(rest, words)))
    }
}

pub mod shortest_word_first {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let mut start = 0;
        for end in 1..=s.len() {
            if word_dict.iter().any(|word| *word == s[start..end]) {
                start = end; // Wrong: this cut is never undone.
            }
        }
        start == s.len()
    }
}

pub mod longest_word_first {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let mut rest = &s[..];
        // Wrong: this choice is never undone.
        while let Some(length) = word_dict.iter().filter(|word| rest.starts_with(*word)).map(String::len).max() {
            rest = &rest[length..];
        }
        rest.is_empty()
    }
}

pub mod result_overwritten {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let mut spelt = vec![false; s.len() + 1];
        spelt[s.len()] = true;
        for start in (0..s.len()).rev() {
            for word in word_dict.iter().filter(|word| s[start..].starts_with(*word)) {
                spelt[start] = spelt[start + word.len()]; // Wrong: once true, it must stay true.
            }
        }
        spelt[0]
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String, Vec<String>) {
        let (alphabet, longest) = (dice.pick(&["ab", "abc", "abcdefgh"]), dice.pick(&[3, 5, 20]));
        let mut words = Vec::new();
        for _ in 0..dice.size(1..=40) {
            let length = 1 + dice.below(longest);
            let word = dice.text(length, alphabet);
            if !words.contains(&word) {
                words.push(word);
            }
        }
        let mut s: String = (0..dice.size(1..=14)).map(|_| dice.pick(&words)).collect();
        if dice.one_in(2) {
            s.insert_str(dice.below(s.len() + 1), &dice.text(1, alphabet));
        }
        (s, words)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(String, Vec<String>)> {
        let runs: Vec<String> = (1..=20).map(|length| "m".repeat(length)).collect();
        let mut words: Vec<String> = (0..1000).map(|i| dice.text(5 + i % 16, "abcdefghijklmnopqrstuvwxyz")).collect();
        words.sort_unstable();
        words.dedup();
        let sentence = (0..15).map(|_| dice.pick(&words)).collect();
        vec![
            ("countless cuts, then a dead end", ("m".repeat(299) + "n", runs.clone())),
            ("a dead end in the middle", ("m".repeat(150) + "n" + &"m".repeat(149), runs)),
            ("a full dictionary", (sentence, words)),
        ]
    }
}
