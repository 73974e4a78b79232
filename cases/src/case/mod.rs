//! One test case.

mod jsonl;
mod lines;
pub(crate) mod paste;
pub(crate) mod prefix;
mod table;

use crate::literal::Cursor;
use crate::{Input, ReadError, Signature, Value};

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

/// Reads a file of cases, each with the line on which it starts. Constraints are not checked.
///
/// The file may hold JSON objects (one a line, or in an array), `Input:` and `Output:` pairs, a failure panel, a table
/// with a header, one input a line, or one argument a line.
///
/// # Errors
/// Names the line and the cause.
pub fn read_cases(text: &str, file_name: &str, signature: &Signature) -> Result<Vec<(usize, Case)>, ReadError> {
    let mut start = Cursor::new(text);
    start.skip_comments();
    let is_array = start.eat('[');
    let cases = match start.peek() {
        None if !is_array => Ok(Vec::new()),
        Some('{') => jsonl::read(text, signature),
        _ if let Some(header) = table::Header::find(text, signature) => header.read(signature),
        _ if paste::first_label(text).is_some() => paste::read(text, signature),
        _ => lines::read(text, signature),
    };
    cases.map_err(|(line, cause)| ReadError::new(file_name, Some(line), cause))
}

/// A line number and what is wrong there.
pub(crate) type Fault = (usize, String);

impl Case {
    /// Whether it is one of the statement's own examples.
    pub fn is_documented(&self) -> bool {
        self.tags.iter().any(|tag| tag == "documented")
    }

    pub(crate) fn conformed(input: Input, expected: Option<Value>, signature: &Signature) -> Result<Case, String> {
        let expected = expected.map(|output| signature.conform_output(&input, output)).transpose();
        let expected = expected.map_err(|cause| format!("the expected output does not fit: {cause}"))?;
        Ok(Case { input, expected, ..Case::default() })
    }
}
