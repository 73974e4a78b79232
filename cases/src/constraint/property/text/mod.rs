//! Properties of the way that strings, and lists of tokens, are spelt.

mod arithmetic;
mod pattern;
mod range;

pub use pattern::TextPattern;

use crate::Value;

/// A property of a string, unless it says otherwise.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum TextProperty {
    /// The whole of it matches.
    Matches(TextPattern),
    /// Its [brackets](Self::BRACKETS) pair up and nest, whatever lies between them.
    Balanced,
    /// It reads the same backwards.
    Palindrome,
    /// The first of two strings is shorter, or as long and earlier in the dictionary, as numerals and times are ordered.
    Precedes {
        /// They may not be equal.
        strict: bool,
    },
    /// This list of tokens never takes more values from a stack than are there. Any other token puts one on it.
    Stack {
        /// The tokens that take values.
        operators: Vec<StackOperator>,
        /// Exactly one value is left at the end.
        leaves_one: bool,
    },
    /// This infix expression, or postfix list of tokens, has no [faults](Self::faults).
    Computable,
}

/// A token that takes values from a stack.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StackOperator {
    /// How it is spelt.
    pub token: String,
    /// How many values it needs.
    pub takes: usize,
    /// How many it puts in their place.
    pub leaves: usize,
}

impl TextProperty {
    /// Each opening bracket with its closing one.
    pub const BRACKETS: [[char; 2]; 3] = [['(', ')'], ['[', ']'], ['{', '}']];

    /// The position of each operator in `expression` that divides by zero or leaves 32 bits, with a sign that would not.
    ///
    /// A string is read as infix and a list as postfix. Each fault is taken to be mended before the next is sought.
    pub fn faults(expression: &Value) -> Vec<(usize, char)> {
        match expression {
            Value::String(text) => arithmetic::infix_faults(text),
            _ => arithmetic::postfix_faults(tokens(expression)),
        }
    }

    pub(super) fn holds(&self, values: &[&Value], _numbers: &[i64]) -> bool {
        let Some(&value) = values.first() else { return false };
        let text = value.as_str().unwrap_or_default();
        match self {
            TextProperty::Matches(pattern) => pattern.matches(text),
            TextProperty::Balanced => is_balanced(text),
            TextProperty::Palindrome => text.chars().eq(text.chars().rev()),
            TextProperty::Precedes { strict } => {
                let later = values.get(1).and_then(|later| later.as_str()).unwrap_or_default();
                (text.len(), text) < (later.len(), later) || !strict && text == later
            }
            TextProperty::Stack { operators, leaves_one } => {
                let step = |height: usize, token| match operators.iter().find(|operator| operator.token == token) {
                    Some(operator) => Some(height.checked_sub(operator.takes)? + operator.leaves),
                    None => Some(height + 1),
                };
                tokens(value).try_fold(0, step).is_some_and(|height| !leaves_one || height == 1)
            }
            TextProperty::Computable => TextProperty::faults(value).is_empty(),
        }
    }
}

fn tokens(list: &Value) -> impl Iterator<Item = &str> {
    list.as_list().unwrap_or_default().iter().filter_map(Value::as_str)
}

fn is_balanced(text: &str) -> bool {
    let mut awaited = Vec::new();
    let nests = text.chars().all(|c| match TextProperty::BRACKETS.iter().find(|pair| pair.contains(&c)) {
        Some(&[opening, closing]) if c == opening => {
            awaited.push(closing);
            true
        }
        Some(_) => awaited.pop() == Some(c),
        None => true,
    });
    nests && awaited.is_empty()
}
