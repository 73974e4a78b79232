//! 62. Unique Paths.

/// A cell is entered from above or from the left, so its count is the sum of theirs. One row is enough: before an entry
/// is updated, it holds the count of the cell above.
///
/// Time O(m * n), space O(n).
pub mod row_by_row {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let mut paths = vec![1; n as usize];
        for _ in 1..m {
            for column in 1..paths.len() {
                paths[column] += paths[column - 1];
            }
        }
        paths[n as usize - 1]
    }
}

/// A path is m + n - 2 moves, of which any m - 1 go down. Build that binomial coefficient one factor at a time. Each
/// partial result is a binomial coefficient too, so every division is exact.
///
/// Time O(m), space O(1).
pub mod binomial {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        (1..i64::from(m)).fold(1, |paths, i| paths * (i64::from(n) - 1 + i) / i) as i32
    }
}

/// Try both first moves, and remember nothing.
///
/// Time O(2^(m + n)), space O(m + n).
pub mod plain_recursion {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        if m == 1 || n == 1 { 1 } else { unique_paths(m - 1, n) + unique_paths(m, n - 1) }
    }
}

pub mod cells_for_moves {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        // Wrong: there are m - 1 and n - 1 moves.
        (1..=i64::from(m)).fold(1, |paths, i| paths * (i64::from(n) + i) / i) as i32
    }
}

pub mod divides_first {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        (1..m).fold(1, |paths, i| paths * ((n - 1 + i) / i)) // Wrong: this division is not exact.
    }
}

pub mod factorials_overflow {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let factorial = |k: i32| (1..=i64::from(k)).fold(1, i64::wrapping_mul); // Wrong: 21! is too large.
        factorial(m + n - 2).checked_div(factorial(m - 1).wrapping_mul(factorial(n - 1))).unwrap_or(0) as i32
    }
}

pub mod validator {
    pub fn validate(m: i32, n: i32) -> Result<(), String> {
        let mut paths = 1;
        for i in 1..i64::from(m) {
            paths = paths * (i64::from(n) - 1 + i) / i;
            if paths > 2_000_000_000 {
                return Err("there must be at most 2 * 10^9 paths".to_owned());
            }
        }
        Ok(())
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (i32, i32) {
        let (short, long) = dice.pick(&[(7, 100), (10, 40), (17, 18)]);
        let (a, b) = (dice.int(1..=short), dice.int(1..=long));
        if dice.one_in(2) { (a, b) } else { (b, a) }
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(i32, i32)> {
        vec![("nearly square", (17, 18)), ("tall", (100, 7)), ("wide", (7, 100))]
    }
}
