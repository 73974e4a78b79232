//! A fault in a file that someone wrote.

/// Why a file could not be read. It displays as `file:line: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {cause}", line.map(|line| format!(":{line}")).unwrap_or_default())]
#[non_exhaustive]
pub struct ReadError {
    /// The file, as the user named it.
    pub file: String,
    /// The line, counted from 1, where one is at fault.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl ReadError {
    /// A fault in `file`, on `line` if one is to blame.
    pub fn new(file: impl Into<String>, line: Option<usize>, cause: impl Into<String>) -> ReadError {
        ReadError { file: file.into(), line, cause: cause.into() }
    }
}

/// The version of every stored format that this crate reads and writes.
pub(crate) const FORMAT: i64 = 1;

pub(crate) fn check_format(format: i64) -> Result<(), String> {
    match format {
        1..=FORMAT => Ok(()),
        ..=0 => Err(format!("there is no format {format}; the first is 1")),
        _ => Err(format!("this is format {format}, but this judge reads only up to format {FORMAT}: upgrade it")),
    }
}
