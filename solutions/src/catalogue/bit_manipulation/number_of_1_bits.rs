//! 191. Number of 1 Bits.

/// Subtracting 1 clears the lowest set bit and sets only bits below it, so `n & (n - 1)` is `n` without that bit. Count
/// how often that can be done.
///
/// Time O(k) for k set bits, space O(1).
pub mod clear_lowest_bit {
    pub fn hamming_weight(mut n: i32) -> i32 {
        let mut count = 0;
        while n != 0 {
            n &= n - 1;
            count += 1;
        }
        count
    }
}

/// Add up the 32 bits one by one.
///
/// Time O(1), space O(1).
pub mod every_bit {
    pub fn hamming_weight(n: i32) -> i32 {
        (0..32).map(|bit| (n >> bit) & 1).sum()
    }
}

pub mod highest_bit_missed {
    pub fn hamming_weight(mut n: i32) -> i32 {
        let mut count = 0;
        // Wrong: the last 1 is a bit too.
        while n > 1 {
            count += n % 2;
            n /= 2;
        }
        count
    }
}

pub mod masked_bit_compared_with_one {
    pub fn hamming_weight(n: i32) -> i32 {
        // Wrong: a set bit leaves its own value, not 1.
        (0..31).filter(|bit| n & (1 << bit) == 1).count() as i32
    }
}

pub mod decimal_digits {
    pub fn hamming_weight(n: i32) -> i32 {
        n.to_string().matches('1').count() as i32 // Wrong: this is base 10.
    }
}
