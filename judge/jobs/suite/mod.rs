//! Suites of cases: generated, scored against wrong answers, written for other judges, and read back.

mod audit;
mod cases;
mod compose;
mod cover;
mod exam;
mod fixed;
mod kept;
mod kill;
mod oj;
mod package;
mod read;
mod replace;
mod selection;
mod write;
mod wrong;

use std::path::Path;

pub use compose::Request;
pub use exam::{Exam, Extent, Marks};
pub use fixed::FixedSuites;
use judge_cases::{Case, Problem};
pub use read::read;
pub use write::{Destination, Format};

use self::compose::Suite;
use self::wrong::WrongAnswers;
use super::Judge;
use crate::engine::{Candidate, Spec};
use crate::report::Report;
use crate::report::suite::{Audit, Summary};

impl Judge {
    /// Writes a suite for `problem`, telling `progress` how many cases of how many are done.
    pub(crate) fn generate(
        &self,
        problem: Problem,
        request: &Request,
        destination: Destination,
        progress: &dyn Fn(u64, u64),
    ) -> anyhow::Result<Summary> {
        let spec = Spec::new(&self.host, problem)?;
        let wrong = WrongAnswers::new(self, &spec, &request.kill, destination.format)?;
        let suite = tracing::info_span!("score").in_scope(|| Suite::compose(&wrong, request, &self.options))?;
        let planned = suite.planned();
        tracing::info_span!("write").in_scope(|| destination.write(suite, &wrong, &|done| progress(done, planned)))
    }

    /// Audits the suite at `path`, and runs the known mistakes and those of `kill` on its valid cases.
    pub(crate) fn score(&self, problem: Problem, path: &Path, kill: &[String]) -> anyhow::Result<(Audit, Vec<Report>)> {
        let spec = Spec::new(&self.host, problem)?;
        let (audit, members) = audit::audit(&spec, read::members(path, &spec)?)?;
        let wrong = WrongAnswers::new(self, &spec, kill, Format::Jsonl)?;
        let catches = wrong.each(|answer| answer.smallest_catch(&members))?;
        Ok((audit, wrong.reports(&members, &catches, &[])))
    }
}

/// A candidate, with why it is in the suite.
#[derive(Clone, Debug)]
struct Member {
    candidate: Candidate,
    name: Option<String>,
    tags: Vec<String>,
}

impl Member {
    fn of(case: &Case) -> Member {
        let tags = if case.tags.is_empty() { vec!["given".into()] } else { case.tags.clone() };
        Member { candidate: Candidate::of_case(case), name: case.name.clone(), tags }
    }

    fn tagged(candidate: Candidate, tag: &str) -> Member {
        Member { candidate, name: None, tags: vec![tag.to_owned()] }
    }

    fn is_documented(&self) -> bool {
        self.has_a_tag_of(&["documented"])
    }

    fn has_a_tag_of(&self, wanted: &[&str]) -> bool {
        self.tags.iter().any(|tag| wanted.contains(&tag.as_str()))
    }

    fn into_case(self) -> Case {
        Case { input: self.candidate.input, expected: self.candidate.expected, name: self.name, tags: self.tags }
    }
}
