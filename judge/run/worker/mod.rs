//! Runs answers in long-lived processes, under limits.

mod death;
mod history;
mod link;
pub mod protocol;
mod replies;
mod run;
pub mod serve;

use std::time::Duration;

use judge_cases::{Signature, Value};
pub use run::Worker;

use crate::host::sandbox::{Launch, Wiring};
use crate::run::fault::Fault;
use crate::run::language::{Language, SourceFile};

/// An answer that is ready to start.
pub struct Runnable {
    pub launch: Launch,
    pub wiring: Wiring,
    pub signature: Signature,
    pub limits: Limits,
    /// What explains its crashes; none for a built-in.
    pub origin: Option<(&'static dyn Language, SourceFile)>,
}

/// What one case may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time over all threads.
    pub time: Duration,
    /// Peak bytes, beyond the runtime's own.
    pub memory: u64,
}

/// What became of one case.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// It gave this, which may be of the wrong type.
    Returned(Value),
    /// It gave something that is no value at all, such as a dictionary or NaN, shown as its language shows it.
    Foreign(Box<str>),
    /// It is a whole program, and printed this.
    Printed(Box<str>),
    /// It gave nothing.
    Failed(Box<Fault>),
}

/// Why cases cannot be run.
#[derive(Debug)]
pub enum Halt {
    /// The answer fails before its first case.
    Unloadable(Fault),
    /// Another thread has settled the matter.
    Cancelled,
    /// Not the answer's fault.
    Undecided(anyhow::Error),
}

impl Halt {
    /// The same, where whose fault it is does not matter.
    pub fn into_error(self) -> anyhow::Error {
        match self {
            Halt::Unloadable(fault) => anyhow::anyhow!("{fault}"),
            Halt::Cancelled => anyhow::anyhow!("the run was cancelled"),
            Halt::Undecided(error) => error,
        }
    }
}

impl<E: Into<anyhow::Error>> From<E> for Halt {
    fn from(error: E) -> Halt {
        Halt::Undecided(error.into())
    }
}
