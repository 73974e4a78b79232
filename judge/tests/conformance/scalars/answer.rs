impl Solution {
    pub fn describe(n: i32, big: i64, x: f64, flag: bool, letter: char, text: String, words: Vec<String>) -> Vec<String> {
        let (quadruple, flag) = ((4.0 * x) as i64, if flag { "yes" } else { "no" });
        [vec![n.to_string(), big.to_string(), quadruple.to_string(), flag.into(), letter.into(), text], words].concat()
    }
}
