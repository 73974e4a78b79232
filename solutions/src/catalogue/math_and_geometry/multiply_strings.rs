//! 43. Multiply Strings.

/// Counted from the right, digits in places i and j contribute their product to place i + j. Add up all these products,
/// then carry once from the lowest place up. The result has at most m + n digits.
///
/// Time O(m n), space O(m + n).
pub mod long_multiplication {
    pub fn multiply(num1: String, num2: String) -> String {
        let mut places = vec![0; num1.len() + num2.len()];
        for (i, a) in num1.bytes().rev().enumerate() {
            for (j, b) in num2.bytes().rev().enumerate() {
                places[i + j] += u32::from(a - b'0') * u32::from(b - b'0');
            }
        }
        let mut carry = 0;
        for place in &mut places {
            carry += *place;
            (*place, carry) = (carry % 10, carry / 10);
        }
        let highest = places.iter().rposition(|&digit| digit > 0).unwrap_or(0);
        places[..=highest].iter().rev().map(|&digit| char::from(b'0' + digit as u8)).collect()
    }
}

/// For each digit of the second number, from the left, multiply the total by 10 and add the first number that many
/// times.
///
/// Time O(n (m + n)), space O(m + n).
pub mod repeated_addition {
    pub fn multiply(num1: String, num2: String) -> String {
        let mut total = vec![0; num1.len()]; // The lowest digit comes first.
        for times in num2.bytes() {
            total.insert(0, 0);
            for _ in b'0'..times {
                let (mut addend, mut carry) = (num1.bytes().rev(), 0);
                for digit in &mut total {
                    carry += *digit + addend.next().map_or(0, |added| added - b'0');
                    (*digit, carry) = (carry % 10, carry / 10);
                }
            }
        }
        while total.len() > 1 && total.ends_with(&[0]) {
            total.pop();
        }
        total.iter().rev().map(|digit| char::from(b'0' + digit)).collect()
    }
}

pub mod leading_zero_kept {
    pub fn multiply(num1: String, num2: String) -> String {
        let mut digits = vec![0; num1.len() + num2.len()];
        for (i, a) in num1.bytes().enumerate().rev() {
            for (j, b) in num2.bytes().enumerate().rev() {
                let sum = digits[i + j + 1] + (a - b'0') * (b - b'0');
                digits[i + j + 1] = sum % 10;
                digits[i + j] += sum / 10;
            }
        }
        let text: String = digits.iter().map(|digit| char::from(b'0' + digit)).collect();
        // Wrong: the first place may be unused.
        if num1 == "0" || num2 == "0" { "0".to_owned() } else { text }
    }
}

pub mod zero_becomes_empty {
    pub fn multiply(num1: String, num2: String) -> String {
        let mut digits = vec![0; num1.len() + num2.len()];
        for (i, a) in num1.bytes().enumerate().rev() {
            for (j, b) in num2.bytes().enumerate().rev() {
                let sum = digits[i + j + 1] + (a - b'0') * (b - b'0');
                digits[i + j + 1] = sum % 10;
                digits[i + j] += sum / 10;
            }
        }
        let text: String = digits.iter().map(|digit| char::from(b'0' + digit)).collect();
        text.trim_start_matches('0').to_owned() // Wrong: one digit must stay.
    }
}

pub mod carry_overwrites {
    pub fn multiply(num1: String, num2: String) -> String {
        let mut digits = vec![0; num1.len() + num2.len()];
        for (i, a) in num1.bytes().enumerate().rev() {
            for (j, b) in num2.bytes().enumerate().rev() {
                let sum = digits[i + j + 1] + (a - b'0') * (b - b'0');
                digits[i + j + 1] = sum % 10;
                digits[i + j] = sum / 10; // Wrong: that place may hold something already.
            }
        }
        let text: String = digits.iter().map(|digit| char::from(b'0' + digit)).collect();
        format!("{:0>1}", text.trim_start_matches('0'))
    }
}

pub mod through_an_integer {
    pub fn multiply(num1: String, num2: String) -> String {
        // Wrong: only 18 digits are sure to fit.
        let value =
            |text: String| text.bytes().fold(0i64, |n, digit| n.wrapping_mul(10).wrapping_add((digit - b'0').into()));
        value(num1).wrapping_mul(value(num2)).to_string()
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(String, String)> {
        vec![("all nines", ("9".repeat(200), "9".repeat(200)))]
    }
}
