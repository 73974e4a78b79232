//! An answer's failure, as compilers, workers and oracles all report it.

use judge_cases::Verdict;

use super::stack::Stack;

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub verdict: Verdict,
    /// The answer's own error, or what the judge saw.
    pub message: String,
    /// The line in the user's file, from 1.
    pub line: Option<usize>,
    pub cause: Cause,
    pub stack: Box<Stack>,
}

/// What the judge acts on beyond the verdict. Messages are only for people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cause {
    #[default]
    Other,
    /// The stack ran out, or there was a segmentation fault that nothing explains.
    StackOverflow,
    /// SIGKILL ended the process.
    Killed,
    /// SIGXFSZ did, for what it wrote to its scratch folder.
    FileTooLarge,
    /// The output is wrong, and the message says no more than the two outputs do.
    EvidentMismatch,
}

impl Fault {
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Fault {
        Fault { verdict, message: message.into(), line: None, cause: Cause::Other, stack: Box::default() }
    }

    /// The same, at the innermost line of `stack`.
    pub fn at(self, stack: Stack) -> Fault {
        Fault { line: stack.frames.first().map(|frame| frame.line), stack: Box::new(stack), ..self }
    }

    pub fn stack_overflow(message: impl Into<String>) -> Fault {
        Fault { cause: Cause::StackOverflow, ..Fault::new(Verdict::RuntimeError, message) }
    }

    /// Whether a busy machine, or what earlier cases left behind, could be the cause.
    pub fn is_over_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
    }
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

/// Why an answer cannot be built, or its cases run.
#[derive(Debug)]
pub enum Halt {
    /// The answer does not compile, or fails before its first case.
    Unloadable(Fault),
    /// Another thread has settled the matter.
    Cancelled,
    /// Not the answer's fault, such as a missing toolchain or a full disk.
    Undecided(anyhow::Error),
}

impl Halt {
    /// The same, where whose fault it is does not matter.
    pub fn into_error(self) -> anyhow::Error {
        match self {
            Halt::Unloadable(fault) if fault.verdict == Verdict::CompileError => {
                anyhow::anyhow!("it does not compile: {fault}")
            }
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
