//! The share of a problem's fixed suite that an answer passes.

use serde::Serialize;

/// How many cases of the suite were passed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// The cases with a right output within the limits.
    pub passed: u64,
    /// All the cases.
    pub total: u64,
}
