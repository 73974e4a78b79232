//! What a report shows of one input.

use std::path::{Path, PathBuf};
use std::time::Duration;

use judge_cases::Value;
use serde::{Deserialize, Serialize, Serializer};

use super::Arguments;
use super::map::Map;
use super::picture::Picture;

/// How an answer fails.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Failure {
    /// The smallest failing input found; none if the answer cannot be compiled or loaded.
    pub input: Option<Arguments>,
    /// The file that holds that input, if it is a program's plain text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub input_file: Option<String>,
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
    /// The answer's own calls at a crash, innermost first, as far as its runtime tells them.
    pub stack: Vec<Frame>,
    /// The start and the end of what the answer printed on the input.
    pub prints: String,
    /// The name of the written case that has this input.
    pub case: Option<String>,
    /// The technique that led to the failure, unless the blind search came upon it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub found_by: Option<String>,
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

/// One of the answer's own calls at a crash.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Frame {
    /// The function's name, if it has one.
    pub function: Option<String>,
    /// The line in the answer's file, from 1.
    pub line: usize,
    /// What that line says.
    pub text: String,
    /// How many calls between this one and the next are left out, since recursion repeats their lines.
    pub omitted: u64,
    /// Whether the runtime tells no more after those, so that the outer calls are missing.
    pub truncated: bool,
}

/// A stand-alone program.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Program {
    #[serde(serialize_with = "as_text")]
    pub path: PathBuf,
    /// What builds and runs it, for a shell.
    pub command: String,
    /// How much further down the answer's lines are in it.
    pub line_offset: usize,
    #[serde(skip)]
    pub text: String,
    /// What a whole program reads, and the file for that.
    #[serde(skip)]
    pub input: Option<String>,
    #[serde(skip)]
    pub input_path: Option<PathBuf>,
    /// The files that must be beside it.
    #[serde(skip)]
    pub helpers: Vec<PathBuf>,
}

fn as_text<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

/// What `run` shows of its input, whatever the verdict.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Shown {
    pub input: Arguments,
    pub output: Option<Value>,
    pub expected: Option<Value>,
    pub prints: String,
    /// The stand-alone program, once it is written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub program: Option<Program>,
    /// The same until then, or why there can be none.
    #[serde(skip)]
    pub draft: Option<Result<Program, String>>,
    #[serde(skip)]
    pub time: Option<Duration>,
    #[serde(skip)]
    pub picture: Option<Picture>,
}
