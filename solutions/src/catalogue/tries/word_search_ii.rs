//! 212. Word Search II.

/// Put the words whose letters are all on the board in a trie. Walk the board and the trie together, so that one search
/// serves all the words and a path ends as soon as no word begins that way. A word is taken out of the trie when it is
/// found, and a branch with no words left is cut off, so nothing is reported or searched for twice.
///
/// Time O(letters + m * n * 3^length), space O(letters).
pub mod trie_and_backtracking {
    #[derive(Default)]
    struct Node {
        children: Vec<(char, Node)>,
        word: Option<String>,
    }

    pub fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        let mut on_board = [false; 128];
        board.iter().flatten().for_each(|&letter| on_board[letter as usize] = true);
        let mut root = Node::default();
        for word in words.into_iter().filter(|word| word.chars().all(|letter| on_board[letter as usize])) {
            let mut node = &mut root;
            for letter in word.chars() {
                let edge = node.children.iter().position(|edge| edge.0 == letter).unwrap_or_else(|| {
                    node.children.push((letter, Node::default()));
                    node.children.len() - 1
                });
                node = &mut node.children[edge].1;
            }
            node.word = Some(word);
        }
        let mut found = Vec::new();
        for row in 0..board.len() {
            for column in 0..board[0].len() {
                walk(&mut board, row, column, &mut root, &mut found);
            }
        }
        found
    }

    fn walk(board: &mut [Vec<char>], row: usize, column: usize, parent: &mut Node, found: &mut Vec<String>) {
        let Some(&letter) = board.get(row).and_then(|cells| cells.get(column)) else { return };
        let Some(edge) = parent.children.iter().position(|edge| edge.0 == letter) else { return };
        let node = &mut parent.children[edge].1;
        found.extend(node.word.take());
        board[row][column] = '#';
        for (row, column) in
            [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))]
        {
            walk(board, row, column, node, found);
        }
        board[row][column] = letter;
        if node.children.is_empty() {
            parent.children.swap_remove(edge);
        }
    }
}

/// Search for each word by itself, backtracking from every cell.
///
/// Time O(words * m * n * 3^length), space O(length).
pub mod each_word_alone {
    pub fn find_words(mut board: Vec<Vec<char>>, mut words: Vec<String>) -> Vec<String> {
        let (m, n) = (board.len(), board[0].len());
        words.retain(|word| (0..m * n).any(|cell| spells(&mut board, cell / n, cell % n, word.as_bytes())));
        words
    }

    fn spells(board: &mut [Vec<char>], row: usize, column: usize, word: &[u8]) -> bool {
        let [first, rest @ ..] = word else { return true };
        let letter = char::from(*first);
        if board.get(row).and_then(|cells| cells.get(column)) != Some(&letter) {
            return false;
        }
        board[row][column] = '#';
        let neighbours =
            [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))];
        let spelt = neighbours.into_iter().any(|(row, column)| spells(board, row, column, rest));
        board[row][column] = letter;
        spelt
    }
}

pub mod reported_for_each_path {
    pub fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        let (words, mut found) = (words.iter().map(String::as_str).collect::<Vec<_>>(), Vec::new());
        for row in 0..board.len() {
            for column in 0..board[0].len() {
                walk(&mut board, row, column, &words, 0, &mut found);
            }
        }
        found
    }

    fn walk(board: &mut [Vec<char>], row: usize, column: usize, words: &[&str], at: usize, found: &mut Vec<String>) {
        let Some(&letter) = board.get(row).and_then(|cells| cells.get(column)) else { return };
        let words: Vec<&str> = words.iter().copied().filter(|word| word[at..].starts_with(letter)).collect();
        if words.is_empty() {
            return;
        }
        if let Some(word) = words.iter().find(|word| word.len() == at + 1) {
            found.push(word.to_string()); // Wrong: another path may have spelt it already.
        }
        board[row][column] = '#';
        for (row, column) in
            [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))]
        {
            walk(board, row, column, &words, at + 1, found);
        }
        board[row][column] = letter;
    }
}

pub mod stops_at_first_word {
    pub fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        let (words, mut found) = (words.iter().map(String::as_str).collect::<Vec<_>>(), Vec::new());
        for row in 0..board.len() {
            for column in 0..board[0].len() {
                walk(&mut board, row, column, &words, 0, &mut found);
            }
        }
        found
    }

    fn walk(board: &mut [Vec<char>], row: usize, column: usize, words: &[&str], at: usize, found: &mut Vec<String>) {
        let Some(&letter) = board.get(row).and_then(|cells| cells.get(column)) else { return };
        let words: Vec<&str> = words.iter().copied().filter(|word| word[at..].starts_with(letter)).collect();
        if words.is_empty() {
            return;
        }
        if let Some(word) = words.iter().find(|word| word.len() == at + 1) {
            if !found.iter().any(|other| other == word) {
                found.push(word.to_string());
            }
            return; // Wrong: a longer word may go on from here.
        }
        board[row][column] = '#';
        for (row, column) in
            [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))]
        {
            walk(board, row, column, &words, at + 1, found);
        }
        board[row][column] = letter;
    }
}

pub mod cells_reused {
    pub fn find_words(board: Vec<Vec<char>>, mut words: Vec<String>) -> Vec<String> {
        let n = board[0].len();
        let beside = |a: usize, b: usize| (a / n).abs_diff(b / n) + (a % n).abs_diff(b % n) == 1;
        words.retain(|word| {
            let mut ends = Vec::new();
            word.chars().enumerate().all(|(i, letter)| {
                let cells = (0..board.len() * n).filter(|cell| board[cell / n][cell % n] == letter);
                // Wrong: the cells already on the path are not remembered.
                ends = cells.filter(|&cell| i == 0 || ends.iter().any(|&end| beside(end, cell))).collect();
                !ends.is_empty()
            })
        });
        words
    }
}

pub mod generator {
    use crate::inputs::Dice;

    /// The words are read along random walks, some of which cross themselves or have a letter changed.
    pub fn generate(dice: &mut Dice) -> (Vec<Vec<char>>, Vec<String>) {
        let alphabet = dice.pick(&["ab", "abc", "abcdez", "abcdefghijklmnopqrstuvwxyz"]);
        let side = dice.pick(&[2, 3, 3, 4, 6]);
        let (m, n) = (1 + dice.below(side), 1 + dice.below(side));
        let board: Vec<Vec<char>> = (0..m).map(|_| dice.text(n, alphabet).chars().collect()).collect();
        let mut words = Vec::new();
        for _ in 0..dice.size(1..=15) {
            let (mut path, may_cross) = (vec![dice.below(m * n)], dice.one_in(3));
            for _ in 0..dice.below(10) {
                let end = path[path.len() - 1];
                let beside = |cell: usize| (cell / n).abs_diff(end / n) + (cell % n).abs_diff(end % n) == 1;
                let next: Vec<usize> =
                    (0..m * n).filter(|&cell| beside(cell) && (may_cross || !path.contains(&cell))).collect();
                if !next.is_empty() {
                    path.push(dice.pick(&next));
                }
            }
            let mut word: String = path.iter().map(|cell| board[cell / n][cell % n]).collect();
            let at = dice.below(word.len());
            match dice.below(4) {
                0 => word.replace_range(at..=at, &dice.text(1, alphabet)),
                1 => words.push(word[..=at].to_owned()),
                _ => {}
            }
            words.push(word);
        }
        words.sort_unstable();
        words.dedup();
        (board, dice.shuffled(words))
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<Vec<char>>, Vec<String>)> {
        let mut plain = vec![vec!['a'; 12]; 12];
        (plain[0], plain[11]) = (LETTERS[1..13].chars().collect(), LETTERS[13..25].chars().collect());
        let letter = |i: usize| &LETTERS[i % 26..=i % 26];
        let alike =
            (0..26 * 26 * 26).map(|i| format!("aaaaaaa{}{}{}", letter(i / 676), letter(i / 26), letter(i))).collect();

        let mixed = (0..12).map(|_| dice.text(12, "abcde").chars().collect()).collect();
        let mut many: Vec<String> = (0..30_000).map(|i| dice.text(7 + i % 4, "abcde")).collect();
        many.sort_unstable();
        many.dedup();
        vec![("words that differ only at the end", (plain, alike)), ("very many words", (mixed, dice.shuffled(many)))]
    }
}
