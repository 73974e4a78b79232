//! 50. Pow(x, n).

/// Squaring again and again gives x, x^2, x^4 and so on. Multiply together those that match the set bits of the
/// exponent. A negative exponent is a positive one for 1 / x, and is held unsigned because 2^31 does not fit in an
/// `i32`.
///
/// Time O(log n), space O(1).
pub mod repeated_squaring {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        let mut square = if n < 0 { 1.0 / x } else { x };
        let (mut bits, mut power) = (n.unsigned_abs(), 1.0);
        while bits > 0 {
            if bits & 1 == 1 {
                power *= square;
            }
            square *= square;
            bits >>= 1;
        }
        power
    }
}

/// The magnitude is e^(n ln |x|). The result is negative if the base is negative and the exponent odd.
///
/// Time O(1), space O(1).
pub mod logarithm {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        let magnitude = (f64::from(n) * x.abs().ln()).exp();
        if x < 0.0 && n % 2 != 0 { -magnitude } else { magnitude }
    }
}

/// Multiply by the base once for each unit of the exponent.
///
/// Time O(n), space O(1).
pub mod one_at_a_time {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        let factor = if n < 0 { 1.0 / x } else { x };
        (0..n.unsigned_abs()).fold(1.0, |power, _| power * factor)
    }
}

pub mod negation_overflows {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        // Wrong: -2^31 stays negative.
        let (mut square, mut bits) = if n < 0 { (1.0 / x, n.wrapping_neg()) } else { (x, n) };
        let mut power = 1.0;
        while bits > 0 {
            power *= if bits % 2 == 1 { square } else { 1.0 };
            (square, bits) = (square * square, bits / 2);
        }
        power
    }
}

pub mod sign_of_exponent_ignored {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        if n == 0 {
            return 1.0;
        }
        let half = my_pow(x, n / 2);
        half * half * if n % 2 == 0 { 1.0 } else { x } // Wrong: a negative exponent needs 1 / x.
    }
}

pub mod odd_factor_lost {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        match n {
            0 => 1.0,
            1 => x,
            -1 => 1.0 / x,
            _ => my_pow(x * x, n / 2), // Wrong: an odd exponent leaves a factor over.
        }
    }
}

pub mod validator {
    pub fn validate(x: f64, n: i32) -> Result<(), String> {
        if x.abs().powf(n.into()) <= 1e4 { Ok(()) } else { Err("x^n must be between -10^4 and 10^4".to_owned()) }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (f64, i32) {
        let most = dice.pick(&[4, 12, 12, 100, 10_000]);
        let n = dice.int(-most..=most);
        // Choose the result, and take its root to five places.
        let logarithm = f64::from(dice.int(-5000..=9000)) / 1000.0;
        let root = (logarithm / f64::from(if n == 0 { 2 } else { n })).exp().min(99.0);
        (dice.pick(&[1.0, -1.0]) * (root * 1e5).round() / 1e5, n)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(f64, i32)> {
        vec![
            ("the greatest exponent", (0.99999, i32::MAX)),
            ("the least exponent", (-1.00001, i32::MIN)),
            ("a power that never fades", (-1.0, i32::MAX)),
        ]
    }
}
