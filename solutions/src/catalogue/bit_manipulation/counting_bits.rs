//! 338. Counting Bits.

/// The bits of `i` are those of `i / 2` and then one more, and the count for `i / 2` is already known.
///
/// Time O(n), space O(1) besides the result.
pub mod from_the_half {
    pub fn count_bits(n: i32) -> Vec<i32> {
        let mut ones = vec![0; n as usize + 1];
        for i in 1..ones.len() {
            ones[i] = ones[i / 2] + (i % 2) as i32;
        }
        ones
    }
}

/// Count the bits of each number by itself.
///
/// Time O(n log n), space O(1) besides the result.
pub mod count_each {
    pub fn count_bits(n: i32) -> Vec<i32> {
        (0..=n).map(|number| number.count_ones() as i32).collect()
    }
}

pub mod n_left_out {
    pub fn count_bits(n: i32) -> Vec<i32> {
        (0..n).map(|number| number.count_ones() as i32).collect() // Wrong: the range includes `n`.
    }
}

pub mod precedence {
    pub fn count_bits(n: i32) -> Vec<i32> {
        let mut ones = vec![0; n as usize + 1];
        for i in 1..ones.len() {
            ones[i] = (ones[i >> 1] + i as i32) & 1; // Wrong: the mask belongs to `i` alone.
        }
        ones
    }
}

pub mod assumes_n_is_positive {
    pub fn count_bits(n: i32) -> Vec<i32> {
        let mut ones = vec![0; n as usize + 1];
        ones[1] = 1; // Wrong: `n` may be 0.
        for i in 2..ones.len() {
            ones[i] = ones[i / 2] + (i % 2) as i32;
        }
        ones
    }
}
