//! What a report shows of one input.

use std::time::Duration;

use judge_cases::Value;
use serde::Serialize;

use super::Arguments;
use super::map::Map;
use super::picture::Picture;

/// How an answer fails.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Failure {
    /// The smallest failing input found; none if the answer cannot be compiled or loaded.
    pub input: Option<Arguments>,
    /// A right output, where one is known.
    pub expected: Option<Value>,
    /// The answer's output, if it gave one.
    pub actual: Option<Value>,
    /// What is wrong, or the answer's own error.
    pub message: String,
    /// The explanation of the known mistake that the answer behaves like.
    pub mistake: Option<String>,
    /// The earlier inputs that the failure needs.
    pub after: Vec<Arguments>,
    /// The line of the error in the answer's file.
    pub line: Option<usize>,
    /// The name of the written case that has this input.
    pub case: Option<String>,
    /// A shell command that shows the failure again.
    pub replay: Option<String>,
    #[serde(skip)]
    pub(crate) source_line: Option<String>,
    /// Whether the message says no more than the two outputs do.
    #[serde(skip)]
    pub(crate) is_self_evident: bool,
    #[serde(skip)]
    pub(crate) has_other_right_outputs: bool,
    #[serde(skip)]
    pub(crate) picture: Option<Picture>,
    #[serde(skip)]
    pub(crate) map: Option<Map>,
}

/// What `run` shows of its input, whatever the verdict.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Shown {
    pub input: Arguments,
    pub output: Option<Value>,
    pub expected: Option<Value>,
    pub prints: String,
    #[serde(skip)]
    pub time: Option<Duration>,
    #[serde(skip)]
    pub picture: Option<Picture>,
}
