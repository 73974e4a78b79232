// expect: wrong-answer input [0,1]
#![feature(test)]
#[macro_use]
extern crate a_harness;
use anyhow::Result;
use std::cmp;
use cmp::max;

struct Box(i32);

impl super::Solution {
    pub fn min_knight_moves(x: i32, y: i32) -> i32 {
        Box(max(x.abs(), y.abs())).0
    }
}

impl super::Knight for Solution {
    fn min_knight_moves(x: i32, y: i32) -> i32 {
        Self::min_knight_moves(x, y)
    }
}

fn main() -> Result<()> {
    Ok(report!(Solution::min_knight_moves(2, 1)))
}

mod tests {
    use crate::grid;
}
