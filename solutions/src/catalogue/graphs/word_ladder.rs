//! 127. Word Ladder.

/// Two words are neighbours if they are the same once one position is blanked out. Group the words by those patterns
/// and search breadth first, so that each word is first reached by a shortest ladder. A group is needed only once:
/// after that, all its words have been reached.
///
/// Time O(n * L^2), space O(n * L^2), for n words of L letters.
pub mod shared_patterns {
    use std::collections::{HashMap, VecDeque};

    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut groups: HashMap<Vec<u8>, Vec<usize>> = HashMap::new();
        for (index, word) in word_list.iter().enumerate() {
            for blank in 0..word.len() {
                groups.entry(pattern(word, blank)).or_default().push(index);
            }
        }
        let mut seen = vec![false; word_list.len()];
        let mut queue = VecDeque::from([(&begin_word, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if *word == end_word {
                return length;
            }
            for blank in 0..word.len() {
                for next in groups.remove(&pattern(word, blank)).unwrap_or_default() {
                    if !seen[next] {
                        seen[next] = true;
                        queue.push_back((&word_list[next], length + 1));
                    }
                }
            }
        }
        0
    }

    fn pattern(word: &str, blank: usize) -> Vec<u8> {
        let mut letters = word.as_bytes().to_vec();
        letters[blank] = b'*';
        letters
    }
}

/// Search breadth first, and find a word's neighbours by comparing it with every word not yet used.
///
/// Time O(n^2 * L), space O(n).
pub mod compare_every_pair {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut unused = word_list;
        let mut queue = std::collections::VecDeque::from([(begin_word, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word {
                return length;
            }
            for next in unused.extract_if(.., |next| differences(&word, next) == 1) {
                queue.push_back((next, length + 1));
            }
        }
        0
    }

    fn differences(a: &str, b: &str) -> usize {
        a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count()
    }
}

pub mod counts_steps {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut unused = word_list;
        let mut queue = std::collections::VecDeque::from([(begin_word, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word {
                return length - 1; // Wrong: the first word counts too.
            }
            for next in unused.extract_if(.., |next| differences(&word, next) == 1) {
                queue.push_back((next, length + 1));
            }
        }
        0
    }

    fn differences(a: &str, b: &str) -> usize {
        a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count()
    }
}

pub mod end_need_not_be_listed {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut unused = word_list;
        unused.push(end_word.clone()); // Wrong: it counts only if it is listed.
        let mut queue = std::collections::VecDeque::from([(begin_word, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word {
                return length;
            }
            for next in unused.extract_if(.., |next| differences(&word, next) == 1) {
                queue.push_back((next, length + 1));
            }
        }
        0
    }

    fn differences(a: &str, b: &str) -> usize {
        a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count()
    }
}

pub mod first_ladder_found {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut unused = word_list;
        let mut queue = std::collections::VecDeque::from([(begin_word, 1)]);
        // Wrong: a stack does not give the words in order of distance.
        while let Some((word, length)) = queue.pop_back() {
            if word == end_word {
                return length;
            }
            for next in unused.extract_if(.., |next| differences(&word, next) == 1) {
                queue.push_back((next, length + 1));
            }
        }
        0
    }

    fn differences(a: &str, b: &str) -> usize {
        a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count()
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String, String, Vec<String>) {
        let (length, alphabet) = (dice.pick(&[2, 3, 3, 4, 5, 10]), dice.pick(&["ab", "abz", "abcyz"]));
        let mut words = vec![dice.text(length, alphabet)];
        // Each word is one change away from an earlier one, most often the latest.
        for _ in 0..dice.size(4..=300) {
            let mut word = if dice.one_in(4) { dice.pick(&words) } else { words[words.len() - 1].clone() };
            let at = dice.below(length);
            word.replace_range(at..=at, &dice.text(1, alphabet));
            if !words.contains(&word) {
                words.push(word);
            }
        }
        let (begin, end) = (words[0].clone(), words[words.len() - 1].clone());
        if dice.one_in(2) {
            words.remove(dice.below(words.len()));
        }
        if dice.one_in(2) {
            words.retain(|word| *word != begin);
        }
        (begin, end, dice.shuffled(words))
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(String, String, Vec<String>)> {
        // The digits of the number in the base, as letters.
        let word = |number: u32, base: u32, length: u32| -> String {
            (0..length).map(|place| char::from(b'a' + (number / base.pow(place) % base) as u8)).collect()
        };
        let mut cut_off = dice.shuffled((0..4999).map(|number| word(number, 3, 10)));
        cut_off.push("z".repeat(10));
        let dense = dice.shuffled((0..5000).map(|number| word(number, 6, 5)));
        vec![
            ("the last word is out of reach", ("a".repeat(10), "z".repeat(10), cut_off)),
            ("many shortest ladders", ("a".repeat(5), word(4999, 6, 5), dense)),
        ]
    }
}
