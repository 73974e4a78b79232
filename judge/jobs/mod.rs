//! What the commands and the library ask for: each a short recipe over the engine.

mod agreement;
mod batch;
pub mod check;
pub mod compare;
mod counterexample;
pub mod create;
pub mod import;
mod reuse;
pub mod samples;
mod scoring;
pub mod suite;

use std::path::Path;

use judge_cases::{Problem, Verdict};

use self::check::Task;
use self::suite::FixedSuites;
use crate::host::Host;
use crate::policy;
use crate::report::{Heading, Report};
use crate::resolve::find::{self, Named};
use crate::resolve::options::Options;
use crate::resolve::{Resolver, Submission, catalogue};

/// Why nothing could be judged. What concerns only one answer is in that answer's [`Report`] instead.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
pub struct Error(anyhow::Error);

/// Is told how the judging goes.
pub(crate) trait Observer: Sync {
    fn begin(&self, _answer: &str) {}
    fn advance(&self, _cases: u64, _share: f64) {}
    fn finish(&self, _report: &Report) {}
}

impl Observer for () {}

/// Judges answers.
#[derive(Debug)]
pub struct Judge {
    pub(crate) host: Host,
    pub(crate) options: Options,
    pub(crate) suites: FixedSuites,
}

impl Judge {
    /// A judge whose built-in answers run in `judge_binary`: a path, or a command on `PATH`.
    ///
    /// # Errors
    /// If there is no such binary, or the containment that `options` require is not to be had.
    pub fn new(judge_binary: impl AsRef<Path>, options: Options) -> Result<Judge, Error> {
        let named = judge_binary.as_ref();
        let binary = which::which(named).map_err(|_| Error(anyhow::anyhow!("{} is no program", named.display())))?;
        let host = Host::new(options.containment, binary).map_err(Error)?;
        Ok(Judge { host, options, suites: FixedSuites::default() })
    }

    /// A report for each entry of each of `answers`: files, folders of files, or `PROBLEM:NAME`.
    ///
    /// # Errors
    /// If the options name a problem or a language that there is not.
    pub fn check(&self, answers: &[impl AsRef<str>]) -> Result<Vec<Report>, Error> {
        self.suites.forget();
        self.check_each(&find::expand(answers), &()).map_err(Error)
    }

    /// A report for each solution and known mistake of `problem`, a built-in id or a folder.
    ///
    /// # Errors
    /// If the problem cannot be read.
    pub fn verify(&self, problem: &str) -> Result<Vec<Report>, Error> {
        catalogue::open(problem).and_then(|problem| self.verify_as_filed(&problem, &())).map_err(Error)
    }

    /// The report on one answer.
    fn judged(&self, submission: &Submission, options: &Options, observer: &dyn Observer) -> Report {
        let check = |submission: &Submission| self.task(submission, options).keeping_failure().check(observer);
        if options.score { self.scored(submission, options, check) } else { check(submission) }
    }

    /// A report on what each entry of `answer` does on the `typed` inputs.
    pub(crate) fn replay(&self, answer: &str, typed: &check::Typed) -> anyhow::Result<Vec<Report>> {
        Ok(match self.resolver()?.submissions(&Named::new(answer)) {
            Ok(found) => found.iter().map(|submission| self.task(submission, &self.options).replay(typed)).collect(),
            Err(report) => vec![*report],
        })
    }

    pub(crate) fn verify_each(&self, problem: &Problem, observer: &dyn Observer) -> anyhow::Result<Vec<Report>> {
        let resolver = self.resolver()?;
        let mut problem = problem.clone();
        if let (Some(reference), []) = (&problem.reference, &problem.solutions[..]) {
            problem.solutions.push(judge_cases::Solution::new("reference", reference.clone()));
        }
        let solutions = problem.solutions.iter().map(|solution| (&solution.name, Verdict::Accepted));
        let mistakes = problem.mistakes.iter().map(|mistake| (&mistake.name, mistake.verdict));
        let usual = if self.options.is_brisk { policy::BRISK_TIME } else { policy::VERIFY_TIME };
        let verify = |(name, due): (&String, Verdict)| {
            let heading = Heading { due: Some(due), ..resolver.heading(&format!("{}:{name}", problem.id)) };
            observer.begin(&heading.answer);
            let budget = self.options.budget.or((due == Verdict::Accepted).then_some(usual));
            let report = match resolver.own(problem.clone(), name, &heading) {
                Ok(submission) => self.task(&submission, &Options { budget, ..self.options.clone() }).check(observer),
                Err(error) => heading.undecided(&error),
            };
            observer.finish(&report);
            report
        };
        Ok(solutions.chain(mistakes).map(verify).collect())
    }

    fn resolver(&self) -> anyhow::Result<Resolver<'_>> {
        Resolver::new(&self.host, &self.options)
    }

    fn task<'a>(&'a self, submission: &'a Submission, options: &'a Options) -> Task<'a> {
        Task { host: &self.host, submission, options, keeps_failure: false }
    }
}
