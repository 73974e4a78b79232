//! Arithmetic that is exact for as long as it can be.

use std::cmp::Ordering;

use super::{Expr, Operator};
use crate::Value;

#[derive(Clone, Copy, Debug)]
pub(super) enum Number {
    Int(i128),
    Double(f64),
}

impl Number {
    /// A char counts as its code point.
    pub fn of(value: &Value) -> Option<Number> {
        match *value {
            Value::Int(n) => Some(Number::Int(n.into())),
            Value::Double(x) => Some(Number::Double(x)),
            Value::Char(c) => Some(Number::Int(u32::from(c).into())),
            Value::Bool(flag) => Some(Number::Int(flag.into())),
            _ => None,
        }
    }

    /// A grid of strings stands for one of chars, and a longer string equals no char.
    pub fn of_cell(value: &Value) -> Option<Number> {
        match value {
            Value::String(text) => text.parse().map_or(Some(Number::Int(-1)), |c| Number::of(&Value::Char(c))),
            _ => Number::of(value),
        }
    }

    pub fn constant(expr: &Expr) -> Option<Number> {
        match *expr {
            Expr::Int(n) => Some(Number::Int(n)),
            Expr::Double(x) => Some(Number::Double(x)),
            _ => None,
        }
    }

    pub fn to_f64(self) -> f64 {
        match self {
            Number::Int(n) => n as f64,
            Number::Double(x) => x,
        }
    }

    pub fn abs(self) -> Number {
        match self {
            Number::Int(n) => Number::Int(n.saturating_abs()),
            Number::Double(x) => Number::Double(x.abs()),
        }
    }

    pub fn compare(self, other: Number) -> Option<Ordering> {
        match (self, other) {
            (Number::Int(a), Number::Int(b)) => Some(a.cmp(&b)),
            _ => self.to_f64().partial_cmp(&other.to_f64()),
        }
    }

    pub fn apply(self, operator: Operator, other: Number) -> Number {
        if let (Number::Int(a), Number::Int(b)) = (self, other)
            && let Some(result) = exact(a, operator, b)
        {
            return Number::Int(result);
        }
        let (a, b) = (self.to_f64(), other.to_f64());
        Number::Double(match operator {
            Operator::Add => a + b,
            Operator::Subtract => a - b,
            // A product that has overflowed to infinity must still be cancelled by a zero.
            Operator::Multiply if a == 0.0 || b == 0.0 => 0.0,
            Operator::Multiply => a * b,
            Operator::Divide => a / b,
            Operator::Remainder => a.rem_euclid(b),
            Operator::Power => a.powf(b),
            Operator::Min => a.min(b),
            Operator::Max => a.max(b),
        })
    }
}

fn exact(a: i128, operator: Operator, b: i128) -> Option<i128> {
    match operator {
        Operator::Add => a.checked_add(b),
        Operator::Subtract => a.checked_sub(b),
        Operator::Multiply => a.checked_mul(b),
        Operator::Divide => (a.checked_rem(b)? == 0).then(|| a / b),
        Operator::Remainder => a.checked_rem_euclid(b),
        Operator::Power => a.checked_pow(b.try_into().ok()?),
        Operator::Min => Some(a.min(b)),
        Operator::Max => Some(a.max(b)),
    }
}

impl From<Number> for Expr {
    fn from(number: Number) -> Expr {
        match number {
            Number::Int(n) => Expr::Int(n),
            Number::Double(x) => Expr::Double(x),
        }
    }
}

/// The order of two values of one type; lists and strings go by dictionary order.
pub(super) fn compare_values(a: &Value, b: &Value) -> Option<Ordering> {
    match (a, b) {
        (Value::Null, Value::Null) => Some(Ordering::Equal),
        (Value::String(a), Value::String(b)) => Some(a.cmp(b)),
        (Value::List(a), Value::List(b)) => {
            let first_difference =
                a.iter().zip(b).map(|(a, b)| compare_values(a, b)).find(|o| *o != Some(Ordering::Equal));
            first_difference.unwrap_or(Some(a.len().cmp(&b.len())))
        }
        _ => Number::of(a)?.compare(Number::of(b)?),
    }
}
