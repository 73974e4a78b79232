//! 91. Decode Ways.

/// The last letter of a prefix takes one digit, unless that is 0, or two digits that read 10 to 26. So the count for a
/// prefix comes from the counts for the two before it. A count too large for 32 bits can only lead to a dead end, since
/// the answer fits, so it may saturate.
///
/// Time O(n), space O(1).
pub mod last_two_counts {
    pub fn num_decodings(s: String) -> i32 {
        let (mut two_back, mut ways, mut previous) = (0, 1i32, 0);
        for digit in s.bytes().map(|byte| byte - b'0') {
            let alone = if digit == 0 { 0 } else { ways };
            let paired = if (10..=26).contains(&(10 * previous + digit)) { two_back } else { 0 };
            (two_back, ways, previous) = (ways, alone.saturating_add(paired), digit);
        }
        ways
    }
}

/// Try one digit and two for the first letter, and remember nothing.
///
/// Time O(2^n), space O(n).
pub mod plain_recursion {
    pub fn num_decodings(s: String) -> i32 {
        count(s.as_bytes())
    }

    fn count(digits: &[u8]) -> i32 {
        match digits {
            [] => 1,
            [b'0', ..] => 0,
            [b'1', _, rest @ ..] | [b'2', b'0'..=b'6', rest @ ..] => count(&digits[1..]) + count(rest),
            [_, rest @ ..] => count(rest),
        }
    }
}

pub mod zero_as_a_letter {
    pub fn num_decodings(s: String) -> i32 {
        let (b, mut before, mut ways) = (s.as_bytes(), 0, 1i32);
        for i in 0..b.len() {
            let pair = if i == 0 { 99 } else { (b[i - 1] - b'0') * 10 + (b[i] - b'0') };
            // Wrong: a single digit must not be 0.
            let (single, double) = (ways, if (10..=26).contains(&pair) { before } else { 0 });
            (before, ways) = (ways, single.wrapping_add(double));
        }
        ways
    }
}

pub mod leading_zero_pair {
    pub fn num_decodings(s: String) -> i32 {
        let (b, mut before, mut ways) = (s.as_bytes(), 0, 1i32);
        for i in 0..b.len() {
            let pair = if i == 0 { 99 } else { (b[i - 1] - b'0') * 10 + (b[i] - b'0') };
            // Wrong: a pair starts at 10.
            let (single, double) =
                (if b[i] == b'0' { 0 } else { ways }, if (1..=26).contains(&pair) { before } else { 0 });
            (before, ways) = (ways, single.wrapping_add(double));
        }
        ways
    }
}

pub mod z_left_out {
    pub fn num_decodings(s: String) -> i32 {
        let (b, mut before, mut ways) = (s.as_bytes(), 0, 1i32);
        for i in 0..b.len() {
            let pair = if i == 0 { 99 } else { (b[i - 1] - b'0') * 10 + (b[i] - b'0') };
            // Wrong: the range includes 26.
            let (single, double) =
                (if b[i] == b'0' { 0 } else { ways }, if (10..26).contains(&pair) { before } else { 0 });
            (before, ways) = (ways, single.wrapping_add(double));
        }
        ways
    }
}

pub mod digits_tested_apart {
    pub fn num_decodings(s: String) -> i32 {
        let (b, mut before, mut ways) = (s.as_bytes(), 0, 1i32);
        for i in 0..b.len() {
            let pair = if i == 0 { 99 } else { (b[i - 1] - b'0') * 10 + (b[i] - b'0') };
            // Wrong: the bound of 6 holds only after a 2.
            let (single, double) = (
                if b[i] == b'0' { 0 } else { ways },
                if (10..=26).contains(&pair) && b[i] <= b'6' { before } else { 0 },
            );
            (before, ways) = (ways, single.wrapping_add(double));
        }
        ways
    }
}

pub mod validator {
    /// The usual answers count the decodings of every prefix or every suffix, in 32 bits.
    pub fn validate(s: String) -> Result<(), String> {
        let fits = |digits: Vec<u8>, pair: fn(u8, u8) -> [u8; 2]| {
            let (mut two_back, mut ways, mut previous) = (0, 1i64, b'0');
            digits.into_iter().all(|digit| {
                let is_pair = matches!(pair(previous, digit), [b'1', _] | [b'2', b'0'..=b'6']);
                (two_back, ways, previous) =
                    (ways, ways * i64::from(digit != b'0') + two_back * i64::from(is_pair), digit);
                i32::try_from(ways).is_ok()
            })
        };
        let is_small = fits(s.bytes().collect(), |a, b| [a, b]) && fits(s.bytes().rev().collect(), |a, b| [b, a]);
        is_small.then_some(()).ok_or("the decodings of every prefix and suffix must fit in 32 bits".to_owned())
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String,) {
        let letters = dice.size(1..=45);
        let range = dice.pick(&[1..=26, 10..=22, 1..=2, 0..=30]);
        (dice.ints(letters, range).iter().map(i32::to_string).collect(),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(String,)> {
        vec![
            ("every pair is a letter", ("12".repeat(22) + "1",)),
            ("many ways, then a long tail", ("21".repeat(22) + &"8".repeat(56),)),
        ]
    }
}
