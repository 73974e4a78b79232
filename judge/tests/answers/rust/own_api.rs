// expect: accepted
#[derive(Default)]
struct Solution {
    bad: i32,
}

impl Solution {
    #[allow(non_snake_case)]
    fn isBadVersion(&self, version: i32) -> bool {
        version >= self.bad
    }

    pub fn first_bad_version(&self, n: i32) -> i32 {
        let (mut good, mut bad) = (0, n);
        while bad - good > 1 {
            let middle = good + (bad - good) / 2;
            if self.isBadVersion(middle) { bad = middle } else { good = middle }
        }
        bad
    }
}

#[test]
fn finds_the_fourth() {
    assert_eq!(Solution { bad: 4 }.first_bad_version(5), 4);
}
