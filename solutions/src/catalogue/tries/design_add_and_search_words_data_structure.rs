//! 211. Design Add and Search Words Data Structure.

/// Store the words in a trie. A letter of the pattern follows its own edge, and a dot tries every edge. The pattern
/// matches if some way of spelling it stops where a word ends.
///
/// Time O(length) to add and O(26^dots * length) to search, space O(letters added).
pub mod trie {
    #[derive(Default)]
    struct Node {
        children: Vec<(u8, usize)>,
        ends_word: bool,
    }

    pub struct WordDictionary {
        nodes: Vec<Node>,
    }

    impl WordDictionary {
        pub fn new() -> Self {
            WordDictionary { nodes: vec![Node::default()] }
        }

        pub fn add_word(&mut self, word: String) {
            let mut node = 0;
            for letter in word.bytes() {
                node = self.child(node, letter).unwrap_or_else(|| {
                    let new = self.nodes.len();
                    self.nodes.push(Node::default());
                    self.nodes[node].children.push((letter, new));
                    new
                });
            }
            self.nodes[node].ends_word = true;
        }

        pub fn search(&self, word: String) -> bool {
            self.matches(0, word.as_bytes())
        }

        fn matches(&self, node: usize, pattern: &[u8]) -> bool {
            match pattern {
                [] => self.nodes[node].ends_word,
                [b'.', rest @ ..] => self.nodes[node].children.iter().any(|&(_, child)| self.matches(child, rest)),
                [letter, rest @ ..] => self.child(node, *letter).is_some_and(|child| self.matches(child, rest)),
            }
        }

        fn child(&self, node: usize, letter: u8) -> Option<usize> {
            self.nodes[node].children.iter().find(|edge| edge.0 == letter).map(|edge| edge.1)
        }
    }
}

/// Compare the pattern with every word of its length.
///
/// Time O(1) to add and O(n * length) to search, space O(letters added).
pub mod scan {
    pub struct WordDictionary(Vec<String>);

    impl WordDictionary {
        pub fn new() -> Self {
            WordDictionary(Vec::new())
        }

        pub fn add_word(&mut self, word: String) {
            self.0.push(word);
        }

        pub fn search(&self, word: String) -> bool {
            let agrees =
                |stored: &str| stored.bytes().zip(word.bytes()).all(|(has, wanted)| wanted == b'.' || has == wanted);
            self.0.iter().any(|stored| stored.len() == word.len() && agrees(stored))
        }
    }
}

pub mod prefix_matches {
    pub struct WordDictionary(Vec<String>);

    impl WordDictionary {
        pub fn new() -> Self {
            WordDictionary(Vec::new())
        }

        pub fn add_word(&mut self, word: String) {
            self.0.push(word);
        }

        pub fn search(&self, word: String) -> bool {
            let agrees =
                |stored: &str| stored.bytes().zip(word.bytes()).all(|(has, wanted)| wanted == b'.' || has == wanted);
            // Wrong: the word must end where the pattern does.
            self.0.iter().any(|stored| stored.len() >= word.len() && agrees(stored))
        }
    }
}

pub mod dot_tries_one_branch {
    pub struct WordDictionary(Vec<String>);

    impl WordDictionary {
        pub fn new() -> Self {
            WordDictionary(Vec::new())
        }

        pub fn add_word(&mut self, word: String) {
            self.0.push(word);
        }

        pub fn search(&self, word: String) -> bool {
            let mut spelt = Vec::new();
            for (i, letter) in word.bytes().enumerate() {
                let first = self.0.iter().find(|stored| stored.len() > i && stored.as_bytes().starts_with(&spelt));
                // Wrong: the dot is fixed to one letter.
                spelt.push(first.filter(|_| letter == b'.').map_or(letter, |stored| stored.as_bytes()[i]));
            }
            self.0.iter().any(|stored| stored.as_bytes() == spelt)
        }
    }
}

pub mod last_dot_ends_anywhere {
    pub struct WordDictionary(Vec<String>);

    impl WordDictionary {
        pub fn new() -> Self {
            WordDictionary(Vec::new())
        }

        pub fn add_word(&mut self, word: String) {
            self.0.push(word);
        }

        pub fn search(&self, word: String) -> bool {
            let agrees =
                |stored: &str| stored.bytes().zip(word.bytes()).all(|(has, wanted)| wanted == b'.' || has == wanted);
            // Wrong: a final dot does not match a longer word.
            let fits = |length| length == word.len() || (length > word.len() && word.ends_with('.'));
            self.0.iter().any(|stored| fits(stored.len()) && agrees(stored))
        }
    }
}

pub mod generator {
    use crate::inputs::{Argument::Text, Calls, Dice};

    pub fn generate(dice: &mut Dice) -> Calls {
        let alphabet = dice.pick(&["ab", "amz", "abcdefghijklmnopqrstuvwxyz"]);
        let mut calls = Calls::new("WordDictionary", []);
        let mut words = vec![String::new()];
        for _ in 0..2 * dice.size(1..=200) {
            let mut word = dice.pick(&words);
            if dice.one_in(3) {
                word.truncate(dice.below(word.len() + 1));
            }
            if word.is_empty() || dice.one_in(3) {
                let more = 1 + dice.below(3);
                word += &dice.text(more, alphabet);
                word.truncate(25);
            }
            if dice.one_in(2) {
                words.push(word.clone());
                calls.call("addWord", [Text(word)]);
            } else {
                for _ in 0..dice.below(3) {
                    let at = dice.below(word.len());
                    word.replace_range(at..=at, ".");
                }
                calls.call("search", [Text(word)]);
            }
        }
        calls
    }
}

pub mod large {
    use crate::inputs::{Argument::Text, Calls, Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<Calls> {
        let mut calls = Calls::new("WordDictionary", []);
        let words: Vec<String> = (0..5000).map(|_| dice.text(25, "abcdefghijklmnopqrstuvwxyz")).collect();
        words.iter().for_each(|word| calls.call("addWord", [Text(word.clone())]));
        for _ in 0..5000 {
            let mut word = dice.pick(&words);
            word.replace_range(24.., &dice.text(1, "az"));
            let at = dice.below(8);
            word.replace_range(at..at + 2, "..");
            calls.call("search", [Text(word)]);
        }
        vec![("long words, searched with two dots", calls)]
    }
}
