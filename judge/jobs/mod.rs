//! The library's front door.

pub mod check;
pub mod compare;
mod counterexample;
pub mod import;
pub mod suite;

use std::path::Path;
use std::time::Duration;

use judge_cases::{Problem, Verdict};

use crate::engine::referee::Referee;
use crate::host::Host;
use crate::jobs::check::Task;
use crate::report::Report;
use crate::resolve::catalogue;
use crate::resolve::find::{self, Named};
use crate::resolve::options::Options;
use crate::resolve::{Resolver, Submission};

/// What `verify` spends on each solution beyond its core suite, since it has many to judge.
const VERIFYING_BUDGET: Duration = Duration::from_millis(300);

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
}

impl Judge {
    /// A judge whose built-in answers run in `judge_binary`: a path, or a command on `PATH`.
    ///
    /// # Errors
    /// If there is no such binary, or the containment that `options` require is not to be had.
    pub fn new(judge_binary: impl AsRef<Path>, options: Options) -> Result<Judge, Error> {
        let named = judge_binary.as_ref();
        let binary = which::which(named).map_err(|_| Error(anyhow::anyhow!("{} is no program", named.display())))?;
        Ok(Judge { host: Host::new(options.containment, binary).map_err(Error)?, options })
    }

    /// A report for each entry of each of `answers`: files, folders of files, or `PROBLEM:NAME`.
    ///
    /// # Errors
    /// If the options name a problem or a language that there is not.
    pub fn check(&self, answers: &[impl AsRef<str>]) -> Result<Vec<Report>, Error> {
        self.check_each(&find::expand(answers), &()).map_err(Error)
    }

    /// A report for each solution and known mistake of `problem`, a built-in id or a folder.
    ///
    /// # Errors
    /// If the problem cannot be read.
    pub fn verify(&self, problem: &str) -> Result<Vec<Report>, Error> {
        catalogue::open(problem).and_then(|problem| self.verify_each(&problem, &())).map_err(Error)
    }

    pub(crate) fn blank_report(&self, answer: &str) -> Report {
        Report::new(answer, self.options.seed, self.host.sandbox.layers())
    }

    pub(crate) fn check_each(&self, answers: &[Named], observer: &dyn Observer) -> anyhow::Result<Vec<Report>> {
        let resolver = Resolver::new(&self.host, &self.options)?;
        // Several answers are shared out whole; a single one has its cases shared out.
        let answer_shard = self.options.shard.filter(|_| answers.len() > 1);
        let options = Options { shard: self.options.shard.filter(|_| answers.len() == 1), ..self.options.clone() };
        let mut reports = Vec::new();
        let mut finish = |report: Report| {
            observer.finish(&report);
            reports.push(report);
        };
        for (_, named) in
            (0..).zip(answers).filter(|(position, _)| answer_shard.is_none_or(|shard| shard.holds(*position)))
        {
            observer.begin(&named.name);
            let submissions = resolver.submissions(named).unwrap_or_else(|report| {
                finish(*report);
                Vec::new()
            });
            let names_entry = submissions.len() > 1;
            for submission in submissions {
                finish(self.examine(submission, &options, names_entry, observer));
            }
        }
        Ok(reports)
    }

    pub(crate) fn verify_each(&self, problem: &Problem, observer: &dyn Observer) -> anyhow::Result<Vec<Report>> {
        let resolver = Resolver::new(&self.host, &self.options)?;
        let mut problem = problem.clone();
        if let (Some(reference), []) = (&problem.reference, &problem.solutions[..]) {
            problem.solutions.push(judge_cases::Solution::new("reference", reference.clone()));
        }
        let solutions = problem.solutions.iter().map(|solution| (&solution.name, Verdict::Accepted));
        let mistakes = problem.mistakes.iter().map(|mistake| (&mistake.name, mistake.verdict));
        let verify = |(name, due): (&String, Verdict)| {
            let report = Report { expected_verdict: Some(due), ..self.blank_report(&format!("{}:{name}", problem.id)) };
            observer.begin(&report.answer);
            let budget = self.options.budget.or((due == Verdict::Accepted).then_some(VERIFYING_BUDGET));
            let options = Options { budget, ..self.options.clone() };
            let mut report = match resolver.own(problem.clone(), name, report.clone()) {
                Ok(submission) => self.judge(submission, &options, observer),
                Err(error) => report.undecided(&error),
            };
            // With unknown constraints, that is as caught as a mistake can be.
            if due != Verdict::Accepted && report.verdict == Verdict::Differs {
                report.expected_verdict = Some(Verdict::Differs);
            }
            observer.finish(&report);
            report
        };
        Ok(solutions.chain(mistakes).map(verify).collect())
    }

    /// The verdict on a user's submission, with its failure saved and a command that replays it.
    pub(crate) fn examine(
        &self,
        submission: Submission,
        options: &Options,
        names_entry: bool,
        observer: &dyn Observer,
    ) -> Report {
        let problem = submission.problem.clone();
        let mut report = self.judge(submission, options, observer);
        if options.cases.is_none() {
            counterexample::save(&problem, &mut report);
        }
        let replay = counterexample::replay_command(&self.host.cache, &self.options, &report, names_entry);
        report.failure.iter_mut().for_each(|failure| failure.replay.clone_from(&replay));
        report
    }

    pub(crate) fn judge(&self, submission: Submission, options: &Options, observer: &dyn Observer) -> Report {
        let Submission { answer, problem, report } = submission;
        let judged = Referee::new(&self.host, problem).and_then(|referee| {
            let cases = options.cases.as_deref().map(|path| suite::read(path, &referee)).transpose()?;
            let progress = &|cases, share| observer.advance(cases, share);
            Ok(Task { cases: cases.as_deref(), progress, ..Task::new(&referee, &answer, options) }.run(report.clone()))
        });
        judged.unwrap_or_else(|error| report.undecided(&error))
    }
}
