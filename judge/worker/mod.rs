//! Runs answers in long-lived processes, under limits.

pub mod protocol;

use judge_cases::{Value, Verdict};

/// What became of one case.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// It gave this, which may be of the wrong type.
    Returned(Value),
    /// It gave something that is no value at all, such as a dictionary or NaN, shown as its language shows it.
    Foreign(Box<str>),
    /// It gave nothing.
    Failed(Box<Fault>),
}

/// Why an answer gave no output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub verdict: Verdict,
    /// The answer's own error, or what the judge saw.
    pub message: String,
    /// The line in the user's file, from 1.
    pub line: Option<usize>,
}

impl Fault {
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Fault {
        Fault { verdict, message: message.into(), line: None }
    }
}
