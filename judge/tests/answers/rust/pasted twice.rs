// expect: accepted
// The last attempt counts, its own `Ordering` wins over ours, and `gen` needs the 2021 edition.
mod formula;

struct Solution;

impl Solution {
    pub fn min_knight_moves(_x: i32, _y: i32) -> i32 {
        -1
    }
}

struct Solution {
    seen: HashSet<i64>,
}

struct Ordering(i64, i64);

impl Solution {
    pub fn new() -> Self {
        Solution { seen: HashSet::new() }
    }

    pub fn min_knight_moves(&mut self, x: i64, y: i64) -> usize {
        assert!(self.seen.insert(0), "each case has a new object");
        let gen = Ordering(max(x.abs(), y.abs()), min(x.abs(), y.abs()));
        formula::moves(gen.0 as i32, gen.1 as i32) as usize
    }
}
