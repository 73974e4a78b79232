//! Suites of cases: generated, scored against wrong answers, written for other judges, and read back.

mod audit;
mod compose;
mod cover;
mod hunt;
mod inputs;
mod package;
mod read;
mod run;
mod samples;
pub mod strength;
mod supply;
mod suspect;
mod write;

pub use audit::Audit;
pub use compose::{Request, Suite, Summary};
use judge_cases::Case;
pub use read::read;
pub use suspect::Lineup;
pub use write::{Destination, Format};

use crate::engine::referee::Trial;

/// A trial, with why it is in the suite.
#[derive(Clone, Debug)]
pub struct Member {
    trial: Trial,
    name: Option<String>,
    tags: Vec<String>,
}

impl Member {
    fn generated(input: judge_cases::Input, tag: &str) -> Member {
        Member { trial: Trial::generated(input), name: None, tags: vec![tag.to_owned()] }
    }

    fn given(case: &Case) -> Member {
        Member { trial: Trial::given(case), name: case.name.clone(), tags: case.tags.clone() }
    }

    fn is_documented(&self) -> bool {
        self.tags.iter().any(|tag| tag == "documented")
    }

    fn into_case(self) -> Case {
        Case { input: self.trial.input, expected: self.trial.expected, name: self.name, tags: self.tags }
    }
}
