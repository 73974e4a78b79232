impl Solution {
    pub fn find_celebrity(&self, n: i32) -> i32 {
        (0..n).find(|&a| (0..n).all(|b| a == b || self.knows(b, a) && !self.knows(a, b))).unwrap_or(-1)
    }
}
