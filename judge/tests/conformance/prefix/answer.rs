impl Solution {
    pub fn drop_letter(letter: char, text: &mut Vec<char>) -> i32 {
        text.retain(|c| *c != letter);
        text.len() as i32
    }
}
