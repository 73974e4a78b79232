//! 66. Plus One.

/// The nines at the end become zeros, and the digit before them goes up by 1. If there is no such digit, a 1 goes in
/// front.
///
/// Time O(n), space O(1).
pub mod last_digit_below_nine {
    pub fn plus_one(mut digits: Vec<i32>) -> Vec<i32> {
        for digit in digits.iter_mut().rev() {
            if *digit < 9 {
                *digit += 1;
                return digits;
            }
            *digit = 0;
        }
        digits.insert(0, 1);
        digits
    }
}

/// Add as on paper, from the last digit, with the 1 as the first carry.
///
/// Time O(n), space O(n).
pub mod carry {
    pub fn plus_one(mut digits: Vec<i32>) -> Vec<i32> {
        let (mut sum, mut carry) = (Vec::new(), 1);
        while carry > 0 || !digits.is_empty() {
            carry += digits.pop().unwrap_or(0);
            sum.push(carry % 10);
            carry /= 10;
        }
        sum.reverse();
        sum
    }
}

pub mod no_carry {
    pub fn plus_one(mut digits: Vec<i32>) -> Vec<i32> {
        *digits.last_mut().unwrap() += 1; // Wrong: 10 is no digit.
        digits
    }
}

pub mod last_carry_lost {
    pub fn plus_one(mut digits: Vec<i32>) -> Vec<i32> {
        for digit in digits.iter_mut().rev() {
            *digit = (*digit + 1) % 10;
            if *digit > 0 {
                break;
            }
        }
        digits // Wrong: a 1 may be due in front.
    }
}

pub mod through_an_integer {
    pub fn plus_one(digits: Vec<i32>) -> Vec<i32> {
        // Wrong: only 18 digits are sure to fit.
        let number = digits.iter().fold(0i64, |number, &digit| number.wrapping_mul(10).wrapping_add(digit.into()));
        let (mut rest, mut sum) = (number.wrapping_add(1), Vec::new());
        while rest > 0 {
            sum.insert(0, (rest % 10) as i32);
            rest /= 10;
        }
        sum
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>,) {
        let length = dice.size(1..=100);
        let mut digits = dice.ints(length, 0..=9);
        digits[0] = dice.int(1..=9);
        digits[dice.below(length + 1)..].fill(9);
        (digits,)
    }
}
