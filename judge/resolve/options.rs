//! What a caller can ask of a check.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use judge_cases::{Problem, Program};
use judge_generator::guide::Technique;

use super::techniques::Guidance;
use crate::engine::source::Shard;
use crate::host::sandbox::Containment;
use crate::policy::COUNTED_JOBS;
use crate::run::answer::{Answer, jury};
use crate::run::executor::Limits;

/// How to judge. The default is what `judge check` does with no options.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// A built-in problem's id or number, or a problem folder; by default the answer's names tell.
    pub problem: Option<String>,
    /// An answer to take as the reference.
    pub against: Option<String>,
    /// A pasted page, which defines the problem. Without `against`, answers are held to its examples and to each other.
    pub statement: Option<PathBuf>,
    /// Python expressions over the arguments that every valid input makes true, beside the problem's own.
    pub assume: Vec<String>,
    /// A Python expression over the arguments, `output` and `expected` that says whether an output is right.
    pub accept: Option<String>,
    /// A program that is given a seed as its argument, and prints one valid input.
    pub generator: Option<PathBuf>,
    /// What decides whether an output is right: a program in testlib's or ICPC's convention, or a function `check`.
    pub checker: Option<PathBuf>,
    /// A program in either convention that reads each input and talks with the answer.
    pub interactor: Option<PathBuf>,
    /// The function or class to judge; by default each that answers the problem.
    pub entry: Option<String>,
    /// The answers' language; by default their extensions tell.
    pub language: Option<String>,
    /// A suite to run in place of the problem's own cases and the search.
    pub cases: Option<PathBuf>,
    /// The CPU time that each worker spends searching; by default 2 s or 200,000 cases.
    pub budget: Option<Duration>,
    /// In place of a budget, how many inputs to search blindly. The search then depends on no clock.
    pub count: Option<u64>,
    /// Whether to try keys that collide in the language's own hash tables, which most right answers are open to.
    pub hacks: bool,
    /// Whether to run every valid input, however long that takes.
    pub exhaustive: bool,
    /// What the random inputs are drawn from.
    pub seed: u64,
    /// How many workers to run at once; by default one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// CPU time for one case, taken as given; by default the problem's, scaled to the language.
    pub time_limit: Option<Duration>,
    /// Peak bytes for one case; by default the problem's, or 512 MiB.
    pub memory_limit: Option<u64>,
    /// The part of the answers, or of a single answer's cases, to judge.
    pub shard: Option<Shard>,
    /// How much containment to insist on.
    pub containment: Containment,
    /// Whether to give each answer a score on its problem's fixed suite.
    pub score: bool,
    /// The techniques that are not to guide the search.
    pub(crate) without: Vec<Guidance>,
    /// Whether an input that the answer does not soon finish is left out, and not held against it.
    pub(crate) spares_slow_answers: bool,
    /// Whether to find out, after a failure, where else the answer fails.
    pub(crate) maps_failures: bool,
    /// Whether there are so many answers that each gets few of the largest inputs, and a failure stays as it was found.
    pub(crate) is_brisk: bool,
    /// Whether a program's failing input is saved beside it, and not in the cache.
    pub(crate) saves_beside: bool,
    /// Whether the user gives the inputs, so that none need be made.
    pub(crate) has_typed_inputs: bool,
    pub(crate) reuse: Reuse,
}

/// What becomes of the results that the cache has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reuse {
    /// They are neither read nor written.
    #[default]
    Never,
    Allowed,
    /// They are made anew.
    Replace,
}

impl Options {
    /// The limits that these options set, or else those of `problem`.
    pub(crate) fn limits(&self, answer: &Answer, problem: &Problem) -> Limits {
        let Limits { time, memory } = answer.limits(&problem.limits);
        let time = problem.python_time.filter(|_| answer.is_python()).unwrap_or(time);
        Limits { time: self.time_limit.unwrap_or(time), memory: self.memory_limit.unwrap_or(memory) }
    }

    /// `problem`, with what these options say of its inputs and outputs.
    pub(crate) fn settle(&self, mut problem: Problem) -> Problem {
        problem.assumptions.extend_from_slice(&self.assume);
        problem.generator =
            self.generator.clone().map(|path| Program::File { path, entry: None }).or(problem.generator);
        let comparison = &mut problem.comparison;
        if self.accept.is_some() || self.checker.is_some() {
            (comparison.acceptance, comparison.checker) =
                (self.accept.clone(), self.checker.as_deref().map(jury_program));
        }
        comparison.interactor = self.interactor.as_deref().map(jury_program).or(comparison.interactor.take());
        // The problem's convention is that of its own programs.
        let keeps_checker = comparison.checker.is_some() && self.checker.is_none();
        if !keeps_checker && (comparison.interactor.is_none() || self.interactor.is_some()) {
            comparison.convention = None;
        }
        problem
    }

    pub(crate) fn jobs(&self) -> usize {
        static CORES: LazyLock<usize> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
        self.jobs.map_or_else(|| if self.count.is_some() { COUNTED_JOBS } else { *CORES }, usize::from)
    }

    pub(crate) fn is_guided_by(&self, technique: Technique) -> bool {
        (self.hacks || technique != Technique::Flooding) && !self.without.iter().any(|it| it.includes(technique))
    }
}

/// A folder that holds no one program is left as it is, to be refused when it is built.
fn jury_program(path: &Path) -> Program {
    Program::File { path: jury::main_file(path).unwrap_or_else(|_| path.to_owned()), entry: None }
}
