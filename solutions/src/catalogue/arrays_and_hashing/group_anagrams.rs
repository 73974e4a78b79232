//! 49. Group Anagrams.

/// Two words are anagrams exactly when their 26 letter counts agree, so those counts are the key of a word's group.
///
/// Time O(n k) for words of k letters, space O(n k).
pub mod letter_counts {
    use std::collections::HashMap;

    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: HashMap<[u8; 26], Vec<String>> = HashMap::new();
        for word in strs {
            let mut counts = [0; 26];
            for letter in word.bytes() {
                counts[usize::from(letter - b'a')] += 1;
            }
            groups.entry(counts).or_default().push(word);
        }
        groups.into_values().collect()
    }
}

/// Sort each word's letters, and search the groups so far for one with those letters.
///
/// Time O(n^2 k) for words of k letters, space O(n k).
pub mod compare_with_groups {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let (mut keys, mut groups) = (Vec::new(), Vec::<Vec<String>>::new());
        for word in strs {
            let mut letters = word.clone().into_bytes();
            letters.sort_unstable();
            if let Some(group) = keys.iter().position(|key| *key == letters) {
                groups[group].push(word);
            } else {
                keys.push(letters);
                groups.push(vec![word]);
            }
        }
        groups
    }
}

pub mod counts_ignored {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups = std::collections::HashMap::<Vec<u8>, Vec<String>>::new();
        for word in strs {
            // Wrong: this is only the set of letters.
            let key = (b'a'..=b'z').filter(|letter| word.as_bytes().contains(letter)).collect();
            groups.entry(key).or_default().push(word);
        }
        groups.into_values().collect()
    }
}

pub mod sum_of_codes {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups = std::collections::HashMap::<u32, Vec<String>>::new();
        for word in strs {
            // Wrong: a sum does not determine the letters.
            let key = word.bytes().map(u32::from).sum::<u32>();
            groups.entry(key).or_default().push(word);
        }
        groups.into_values().collect()
    }
}

pub mod counts_run_together {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups = std::collections::HashMap::<String, Vec<String>>::new();
        for word in strs {
            // Wrong: nothing separates the counts.
            let key = ('a'..='z').map(|letter| word.matches(letter).count().to_string()).collect();
            groups.entry(key).or_default().push(word);
        }
        groups.into_values().collect()
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<String>,) {
        let alphabet = dice.pick(&["ab", "abcd", "xyz", "abcdefghijklmnopqrstuvwxyz"]);
        let longest = dice.pick(&[2, 4, 6, 24]);
        let mut words: Vec<String> = Vec::new();
        for _ in 0..dice.size(1..=100) {
            let length = dice.below(longest + 1);
            let word = if words.is_empty() || dice.one_in(2) { dice.text(length, alphabet) } else { dice.pick(&words) };
            words.push(dice.shuffled(word.chars()).into_iter().collect());
        }
        (words,)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<String>,)> {
        let mut words = Vec::new();
        for _ in 0..5000 {
            let word = dice.text(100, "abcdefghijklmnopqrstuvwxyz");
            words.extend([word.chars().rev().collect(), word]);
        }
        vec![("many groups of two", (dice.shuffled(words),))]
    }
}
