// expect: wrong-answer
impl Solution {
    pub fn first_bad_version(&self, n: i32) -> i32 {
        (1..=n).find(|&version| self.isBadVersion(version)).unwrap()
    }
}
