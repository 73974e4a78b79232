// expect: accepted
//! A file cut from a project: inner attributes, imports of its neighbours, a `main` and tests that do not build.
#![deny(warnings)]

use super::Solution;
use crate::formula::moves;
use crate::util::testing::assert_moves;

impl Solution {
    pub fn min_knight_moves(&self, x: i32, y: i32) -> i32 {
        moves(x.abs(), y.abs())
    }
}

fn main() {
    assert_moves(2, 1, 1);
}

#[cfg(test)]
mod tests {
    #[test]
    fn origin() {
        super::assert_moves(0, 0, 0);
    }
}
