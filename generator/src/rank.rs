//! The order in which one input is smaller than another.

use judge_cases::Value;

/// How small an input is. Only equal inputs have equal ranks.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    elements: usize,
    magnitude: u128,
    negatives: usize,
    spelling: Vec<u64>,
}

/// Orders inputs: shorter first, then by the sum of absolute values, then positive before negative, then value by value.
///
/// Letters count from `a`, and a double counts for more the more decimals it has.
pub fn rank(input: &[Value]) -> Rank {
    let mut rank = Rank::default();
    input.iter().for_each(|value| rank.add(value));
    rank
}

impl Rank {
    fn add(&mut self, value: &Value) {
        match value {
            Value::Null => self.spelling.push(u64::MAX),
            Value::Bool(flag) => self.add_integer(i64::from(*flag)),
            Value::Int(n) => self.add_integer(*n),
            Value::Double(x) => {
                let decimals = x.to_string().split_once('.').map_or(0, |(_, decimals)| decimals.len());
                self.magnitude += u128::from(x.abs().ceil() as u64) + decimals as u128;
                self.negatives += usize::from(*x < 0.0);
                self.spelling.push((x + 0.0).to_bits());
            }
            Value::Char(c) => self.add_integer(char_weight(u32::from(*c).into())),
            Value::String(text) => {
                let length = text.chars().count();
                self.elements += length;
                self.spelling.push(length as u64);
                text.chars().for_each(|c| self.add(&Value::Char(c)));
            }
            Value::List(items) => {
                // A tree is as long as its nodes are many, whatever its shape.
                self.elements += items.iter().filter(|item| !matches!(item, Value::Null)).count();
                self.spelling.push(items.len() as u64);
                items.iter().for_each(|item| self.add(item));
            }
        }
    }

    fn add_integer(&mut self, n: i64) {
        self.magnitude += u128::from(n.unsigned_abs());
        self.negatives += usize::from(n < 0);
        self.spelling.push(if n == i64::MIN { u64::MAX } else { 2 * n.unsigned_abs() - u64::from(n > 0) });
    }
}

/// Orders code points: lower case, upper case, the dot of an empty cell, digits, then the rest.
pub(crate) fn char_weight(code: i64) -> i64 {
    match u8::try_from(code) {
        Ok(c @ b'a'..=b'z') => i64::from(c - b'a'),
        Ok(c @ b'A'..=b'Z') => 26 + i64::from(c - b'A'),
        Ok(b'.') => 52,
        Ok(c @ b'0'..=b'9') => 53 + i64::from(c - b'0'),
        _ => 63 + code,
    }
}
