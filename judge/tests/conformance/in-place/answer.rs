impl Solution {
    pub fn fill_dots(letter: char, board: &mut Vec<Vec<char>>) {
        board.iter_mut().flatten().filter(|cell| **cell == '.').for_each(|cell| *cell = letter);
    }
}
