//! 79. Word Search.

/// Try each cell as the start, and extend the walk while it matches the word. A cell on the walk is overwritten so that
/// it cannot match again, and gets its letter back when the walk retreats. Below, L is the length of the word.
///
/// Time O(m * n * 3^L), space O(L).
pub mod backtracking {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let word = Vec::from_iter(word.chars());
        let (rows, columns) = (board.len(), board[0].len());
        (0..rows * columns).any(|cell| spells(&mut board, cell / columns, cell % columns, &word))
    }

    fn spells(board: &mut [Vec<char>], row: usize, column: usize, word: &[char]) -> bool {
        if board.get(row).and_then(|cells| cells.get(column)) != Some(&word[0]) {
            return false;
        }
        board[row][column] = '#';
        let steps =
            [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))];
        let found = word.len() == 1 || steps.into_iter().any(|(row, column)| spells(board, row, column, &word[1..]));
        board[row][column] = word[0];
        found
    }
}

/// Keep all the walks that spell the word so far, each as its last cell and a bit mask of its cells, and extend them
/// letter by letter. Walks that agree in both are kept once.
///
/// Time O((m * n)^2 * 3^L), space O(m * n * 3^L).
pub mod all_walks_at_once {
    use std::collections::HashSet;

    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        let (width, cells) = (board[0].len(), board.concat());
        let adjacent = |a: usize, b: usize| (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1;
        let mut walks = HashSet::from([(0, 0u64)]);
        for letter in word.chars() {
            for (last, used) in std::mem::take(&mut walks) {
                for next in 0..cells.len() {
                    if cells[next] == letter && used >> next & 1 == 0 && (used == 0 || adjacent(last, next)) {
                        walks.insert((next, used | 1 << next));
                    }
                }
            }
        }
        !walks.is_empty()
    }
}

pub mod cells_reused {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        let (width, cells) = (board[0].len(), board.concat());
        let adjacent = |a: usize, b: usize| (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1;
        let mut ends = Vec::new(); // Wrong: only the last cell of a walk is remembered.
        for (i, letter) in word.chars().enumerate() {
            let reached = |next| i == 0 || ends.iter().any(|&last| adjacent(last, next));
            ends = (0..cells.len()).filter(|&next| cells[next] == letter && reached(next)).collect();
        }
        !ends.is_empty()
    }
}

pub mod cells_never_freed {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let word = Vec::from_iter(word.chars());
        let (rows, columns) = (board.len(), board[0].len());
        (0..rows * columns).any(|cell| spells(&mut board, cell / columns, cell % columns, &word))
    }

    fn spells(board: &mut [Vec<char>], row: usize, column: usize, word: &[char]) -> bool {
        if board.get(row).and_then(|cells| cells.get(column)) != Some(&word[0]) {
            return false;
        }
        board[row][column] = '#';
        let steps =
            [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))];
        // Wrong: the letter is not put back.
        word.len() == 1 || steps.into_iter().any(|(row, column)| spells(board, row, column, &word[1..]))
    }
}

pub mod first_start_only {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let word = Vec::from_iter(word.chars());
        let (rows, columns) = (board.len(), board[0].len());
        // Wrong: the word may start at a later cell.
        let start = (0..rows * columns).find(|cell| board[cell / columns][cell % columns] == word[0]);
        start.is_some_and(|cell| spells(&mut board, cell / columns, cell % columns, &word))
    }

    fn spells(board: &mut [Vec<char>], row: usize, column: usize, word: &[char]) -> bool {
        if board.get(row).and_then(|cells| cells.get(column)) != Some(&word[0]) {
            return false;
        }
        board[row][column] = '#';
        let steps =
            [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))];
        let found = word.len() == 1 || steps.into_iter().any(|(row, column)| spells(board, row, column, &word[1..]));
        board[row][column] = word[0];
        found
    }
}

pub mod needs_a_next_cell {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let word = Vec::from_iter(word.chars());
        let (rows, columns) = (board.len(), board[0].len());
        (0..rows * columns).any(|cell| spells(&mut board, cell / columns, cell % columns, &word))
    }

    fn spells(board: &mut [Vec<char>], row: usize, column: usize, word: &[char]) -> bool {
        let Some(&letter) = board.get(row).and_then(|cells| cells.get(column)) else { return false };
        if word.is_empty() {
            return true; // Wrong: this must come before the check of the bounds.
        }
        if letter != word[0] {
            return false;
        }
        board[row][column] = '#';
        let steps =
            [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))];
        let found = steps.into_iter().any(|(row, column)| spells(board, row, column, &word[1..]));
        board[row][column] = word[0];
        found
    }
}

pub mod generator {
    use crate::inputs::Dice;

    /// The word is read off a walk, which now and then revisits a cell, and may then have one letter changed.
    pub fn generate(dice: &mut Dice) -> (Vec<Vec<char>>, String) {
        let side = dice.pick(&[2, 3, 4, 6]);
        let (height, width) = (1 + dice.below(side), 1 + dice.below(side));
        let alphabet = dice.pick(&["ab", "ABC", "aAbB", "abcdefgh"]);
        let cells = Vec::from_iter(dice.text(height * width, alphabet).chars());
        let adjacent = |a: usize, b: usize| (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1;
        let (mut walk, revisits) = (vec![dice.below(cells.len())], dice.one_in(3));
        for _ in 0..dice.size(1..=14) {
            let allowed = |next: &usize| adjacent(walk[walk.len() - 1], *next) && (revisits || !walk.contains(next));
            let steps = Vec::from_iter((0..cells.len()).filter(allowed));
            if !steps.is_empty() {
                walk.push(dice.pick(&steps));
            }
        }
        if dice.one_in(3) {
            let changed = dice.below(walk.len());
            walk[changed] = dice.below(cells.len());
        }
        (cells.chunks(width).map(<[char]>::to_vec).collect(), walk.iter().map(|&cell| cells[cell]).collect())
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<Vec<char>>, String)> {
        vec![("only the last letter is missing", (vec![vec!['e'; 6]; 6], "e".repeat(14) + "x"))]
    }
}
