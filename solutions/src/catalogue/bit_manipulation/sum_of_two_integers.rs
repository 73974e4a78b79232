//! 371. Sum of Two Integers.

/// XOR adds without carrying, and AND shifted left gives the carries, so the two have the same sum as `a` and `b`.
/// Repeat until nothing is carried: the lowest carry moves up each time, and at last leaves the word. In two's
/// complement this holds for negative numbers too.
///
/// Time O(1), space O(1).
pub mod xor_and_carry {
    pub fn get_sum(mut a: i32, mut b: i32) -> i32 {
        while b != 0 {
            (a, b) = (a ^ b, (a & b) << 1);
        }
        a
    }
}

/// Add one column of bits at a time, as on paper. A column carries when at least two of its three bits are set.
///
/// Time O(1), space O(1).
pub mod full_adder {
    pub fn get_sum(a: i32, b: i32) -> i32 {
        let (mut sum, mut carry) = (0, 0);
        for bit in 0..32 {
            let (x, y) = ((a >> bit) & 1, (b >> bit) & 1);
            sum |= (x ^ y ^ carry) << bit;
            carry = (x & y) | (x & carry) | (y & carry);
        }
        sum
    }
}

pub mod carries_once {
    pub fn get_sum(a: i32, b: i32) -> i32 {
        (a ^ b) ^ ((a & b) << 1) // Wrong: this step may carry too.
    }
}

pub mod stops_at_negative_carry {
    pub fn get_sum(mut a: i32, mut b: i32) -> i32 {
        // Wrong: `b` may be negative.
        while b > 0 {
            (a, b) = (a ^ b, (a & b) << 1);
        }
        a
    }
}

pub mod sign_not_restored {
    pub fn get_sum(mut a: i32, mut b: i32) -> i32 {
        while b != 0 {
            (a, b) = (a ^ b, (a & b) << 1);
        }
        a & 0xffff // Wrong: a set top bit stands for a negative sum.
    }
}
