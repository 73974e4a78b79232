//! 7. Reverse Integer.

/// Take the digits off the end of `x` and append them to the result, checking each step for overflow. The remainders
/// have the sign of `x`, so negative numbers need no separate case.
///
/// Time O(log |x|), space O(1).
pub mod digit_by_digit {
    pub fn reverse(mut x: i32) -> i32 {
        let mut reversed: i32 = 0;
        while x != 0 {
            let Some(longer) = reversed.checked_mul(10).and_then(|tens| tens.checked_add(x % 10)) else { return 0 };
            reversed = longer;
            x /= 10;
        }
        reversed
    }
}

/// Reverse the digits as text. Parsing fails exactly when the number does not fit.
///
/// Time O(log |x|), space O(log |x|).
pub mod as_text {
    pub fn reverse(x: i32) -> i32 {
        let digits: String = x.unsigned_abs().to_string().chars().rev().collect();
        let sign = if x < 0 { "-" } else { "" };
        format!("{sign}{digits}").parse().unwrap_or(0)
    }
}

pub mod overflow_ignored {
    pub fn reverse(mut x: i32) -> i32 {
        let mut reversed: i32 = 0;
        while x != 0 {
            reversed = reversed.wrapping_mul(10).wrapping_add(x % 10); // Wrong: this may overflow.
            x /= 10;
        }
        reversed
    }
}

pub mod overflow_judged_by_sign {
    pub fn reverse(mut x: i32) -> i32 {
        let mut reversed: i32 = 0;
        while x != 0 {
            reversed = reversed.wrapping_mul(10).wrapping_add(x % 10);
            // Wrong: an overflow need not change the sign.
            if reversed.signum() == -x.signum() {
                return 0;
            }
            x /= 10;
        }
        reversed
    }
}

pub mod negatives_skipped {
    pub fn reverse(mut x: i32) -> i32 {
        let mut reversed: i32 = 0;
        // Wrong: `x` may be negative.
        while x > 0 {
            let Some(longer) = reversed.checked_mul(10).and_then(|tens| tens.checked_add(x % 10)) else { return 0 };
            reversed = longer;
            x /= 10;
        }
        reversed
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (i32,) {
        let digits = dice.pick(&[2, 4, 7, 9]);
        let size = match dice.below(3) {
            0 => dice.int(0..=10i32.pow(digits)),
            1 => dice.int(1_000_000_000..=i32::MAX),
            // The reversal starts with the same digits as the limit.
            _ => 1_000_000_000 + dice.int(0..=99_999) * 10_000 + 7412,
        };
        (size * dice.pick(&[-1, 1]),)
    }
}
