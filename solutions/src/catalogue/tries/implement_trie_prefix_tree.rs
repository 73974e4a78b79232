//! 208. Implement Trie (Prefix Tree).

/// Each node stands for a prefix of some word, and has an edge for each letter that can come next. A text is a prefix
/// exactly when it can be spelt from the root, and is a word when the node it reaches is marked as the end of one.
///
/// Time O(length) for each call, space O(letters inserted).
pub mod trie {
    #[derive(Default)]
    struct Node {
        children: Vec<(u8, usize)>,
        ends_word: bool,
    }

    pub struct Trie {
        nodes: Vec<Node>,
    }

    impl Trie {
        pub fn new() -> Self {
            Trie { nodes: vec![Node::default()] }
        }

        pub fn insert(&mut self, word: String) {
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
            self.spell(&word).is_some_and(|node| self.nodes[node].ends_word)
        }

        pub fn starts_with(&self, prefix: String) -> bool {
            self.spell(&prefix).is_some()
        }

        fn spell(&self, text: &str) -> Option<usize> {
            text.bytes().try_fold(0, |node, letter| self.child(node, letter))
        }

        fn child(&self, node: usize, letter: u8) -> Option<usize> {
            self.nodes[node].children.iter().find(|edge| edge.0 == letter).map(|edge| edge.1)
        }
    }
}

/// Keep the words in dictionary order. If any begins with a prefix, the first one that is not before the prefix does.
///
/// Time O(n + length * log n) to insert and O(length * log n) to ask, space O(letters inserted).
pub mod sorted_words {
    pub struct Trie(Vec<String>);

    impl Trie {
        pub fn new() -> Self {
            Trie(Vec::new())
        }

        pub fn insert(&mut self, word: String) {
            if let Err(place) = self.0.binary_search(&word) {
                self.0.insert(place, word);
            }
        }

        pub fn search(&self, word: String) -> bool {
            self.0.binary_search(&word).is_ok()
        }

        pub fn starts_with(&self, prefix: String) -> bool {
            let first = self.0.partition_point(|stored| *stored < prefix);
            self.0.get(first).is_some_and(|stored| stored.starts_with(&prefix))
        }
    }
}

pub mod prefix_counts_as_word {
    pub struct Trie(Vec<String>);

    impl Trie {
        pub fn new() -> Self {
            Trie(Vec::new())
        }

        pub fn insert(&mut self, word: String) {
            self.0.push(word);
        }

        pub fn search(&self, word: String) -> bool {
            self.0.iter().any(|stored| stored.starts_with(&word)) // Wrong: no word need end here.
        }

        pub fn starts_with(&self, prefix: String) -> bool {
            self.0.iter().any(|stored| stored.starts_with(&prefix))
        }
    }
}

pub mod only_leaves_are_words {
    pub struct Trie(Vec<String>);

    impl Trie {
        pub fn new() -> Self {
            Trie(Vec::new())
        }

        pub fn insert(&mut self, word: String) {
            self.0.push(word);
        }

        pub fn search(&self, word: String) -> bool {
            // Wrong: a word may end where another goes on.
            self.0.contains(&word) && !self.0.iter().any(|stored| *stored != word && stored.starts_with(&word))
        }

        pub fn starts_with(&self, prefix: String) -> bool {
            self.0.iter().any(|stored| stored.starts_with(&prefix))
        }
    }
}

pub mod whole_word_is_no_prefix {
    pub struct Trie(Vec<String>);

    impl Trie {
        pub fn new() -> Self {
            Trie(Vec::new())
        }

        pub fn insert(&mut self, word: String) {
            self.0.push(word);
        }

        pub fn search(&self, word: String) -> bool {
            self.0.contains(&word)
        }

        pub fn starts_with(&self, prefix: String) -> bool {
            // Wrong: the prefix may be the whole word.
            self.0.iter().any(|stored| *stored != prefix && stored.starts_with(&prefix))
        }
    }
}

pub mod generator {
    use crate::inputs::{Argument::Text, Calls, Dice};

    pub fn generate(dice: &mut Dice) -> Calls {
        let alphabet = dice.pick(&["ab", "amz", "abcdefghijklmnopqrstuvwxyz"]);
        let mut calls = Calls::new("Trie", []);
        let mut texts = vec![String::new()];
        for _ in 0..2 * dice.size(1..=200) {
            let mut text = dice.pick(&texts);
            if dice.one_in(3) {
                text.truncate(dice.below(text.len() + 1));
            }
            if text.is_empty() || dice.one_in(3) {
                let more = 1 + dice.below(3);
                text += &dice.text(more, alphabet);
            }
            texts.push(text.clone());
            calls.call(dice.pick(&["insert", "search", "startsWith"]), [Text(text)]);
        }
        calls
    }
}

pub mod large {
    use crate::inputs::{Argument::Text, Calls, Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<Calls> {
        let mut rounds = |count, length: usize| {
            let mut calls = Calls::new("Trie", []);
            for _ in 0..count {
                let word = dice.text(length, "abcdefghijklmnopqrstuvwxyz");
                calls.call("insert", [Text(word.clone())]);
                calls.call("startsWith", [Text(word[..length - 1].to_owned())]);
                calls.call("search", [Text(word[..length - dice.below(2)].to_owned())]);
            }
            calls
        };
        vec![("many short words", rounds(10_000, 8)), ("the longest words", rounds(10, 2000))]
    }
}
