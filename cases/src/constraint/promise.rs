//! Promises about the result, which only a reference can test.

/// What is promised of the result of every valid input.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Promise {}
