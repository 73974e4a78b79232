//! What the judge can conclude.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The conclusion about one answer. It displays in words and serialises in kebab-case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// Right on every case that was run.
    Accepted,
    /// It gave a wrong output.
    WrongAnswer,
    /// It crashed, threw or exited.
    RuntimeError,
    /// It took too long.
    TimeLimit,
    /// It used too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// It does not compile.
    CompileError,
    /// It disagrees with the reference on a generated input that may be invalid.
    Differs,
    /// It could not be judged.
    Error,
    /// The file is not an answer.
    Skipped,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::RuntimeError => "runtime error",
            Verdict::TimeLimit => "time limit",
            Verdict::MemoryLimit => "memory limit",
            Verdict::OutputLimit => "output limit",
            Verdict::CompileError => "compile error",
            Verdict::Differs => "differs",
            Verdict::Error => "error",
            Verdict::Skipped => "skipped",
        })
    }
}
