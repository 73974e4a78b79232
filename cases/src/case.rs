//! One test case.

use crate::{Input, Value};

/// An input, with its expected output where that is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    /// The arguments, conformed to the signature.
    pub input: Input,
    /// A right output.
    pub expected: Option<Value>,
    /// What the case is, or why it is there.
    pub name: Option<String>,
    /// Its kinds, such as `documented`, `edge` or `counterexample`.
    pub tags: Vec<String>,
}
