//! 190. Reverse Bits.

/// Take the bits off the low end of `n` and push them onto the low end of the result. After 32 steps the first one
/// taken has reached the top.
///
/// Time O(1), space O(1).
pub mod bit_by_bit {
    pub fn reverse_bits(mut n: i32) -> i32 {
        let mut reversed = 0;
        for _ in 0..32 {
            reversed = (reversed << 1) | (n & 1);
            n >>= 1;
        }
        reversed
    }
}

/// To reverse a word, swap its halves and reverse each. Masks do that for all the blocks of one width at once.
///
/// Time O(1), space O(1).
pub mod swap_halves {
    pub fn reverse_bits(n: i32) -> i32 {
        let mut bits = n as u32;
        for (width, mask) in [(16, 0x0000_ffff), (8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)]
        {
            bits = ((bits & mask) << width) | ((bits >> width) & mask);
        }
        bits as i32
    }
}

pub mod leading_zeros_dropped {
    pub fn reverse_bits(mut n: i32) -> i32 {
        let mut reversed = 0;
        // Wrong: all 32 bits count.
        while n != 0 {
            reversed = (reversed << 1) | (n & 1);
            n >>= 1;
        }
        reversed
    }
}

pub mod only_31_bits {
    pub fn reverse_bits(mut n: i32) -> i32 {
        let mut reversed = 0;
        // Wrong: the sign bit is one of the 32.
        for _ in 0..31 {
            reversed = (reversed << 1) | (n & 1);
            n >>= 1;
        }
        reversed
    }
}

pub mod shifts_after_adding {
    pub fn reverse_bits(mut n: i32) -> i32 {
        let mut reversed = 0;
        for _ in 0..32 {
            reversed = (reversed | (n & 1)) << 1; // Wrong: the shift comes first.
            n >>= 1;
        }
        reversed
    }
}
