//! The wrong answers that a suite should catch.

use std::sync::Mutex;

use anyhow::{Context, anyhow, ensure};
use judge_cases::Verdict;

use super::Format;
use super::Member;
use super::run::{Catch, Run};
use crate::engine::referee::{Flaw, Referee};
use crate::jobs::Judge;
use crate::jobs::check::Task;
use crate::report::{Arguments, Failure, Report};
use crate::resolve::find;
use crate::resolve::{Resolver, Submission};
use crate::run::answer::Answer;
use crate::run::language::BuildError;
use crate::run::worker::Runnable;

/// A known mistake, or one of the user's own wrong answers, ready to run.
pub struct Suspect {
    /// What reports call it.
    pub name: String,
    pub answer: Answer,
    pub runnable: Runnable,
    /// Whether its outputs will be compared as plain words, which hides how they are grouped and spaced.
    pub prints_words: bool,
    /// Its report before it is scored.
    report: Report,
}

/// The suspects of one problem.
pub struct Lineup<'a> {
    pub referee: &'a Referee<'a>,
    pub suspects: Vec<Suspect>,
    /// The known mistakes that cannot be run here.
    pub absent: Vec<Report>,
    jobs: usize,
}

impl<'a> Lineup<'a> {
    /// The problem's known mistakes, then the answers that `kill` names.
    pub fn new(judge: &Judge, referee: &'a Referee<'a>, kill: &[String], format: Format) -> anyhow::Result<Self> {
        let (resolver, problem) = (Resolver::new(&judge.host, &judge.options)?, &referee.problem);
        let mut lineup = Lineup { referee, suspects: Vec::new(), absent: Vec::new(), jobs: judge.options.jobs() };
        let build = |name, submission| Suspect::build(judge, referee, name, submission, format);
        for mistake in &problem.mistakes {
            let report = judge.blank_report(&format!("{}:{}", problem.id, mistake.name));
            let submission = resolver.own(problem.clone(), &mistake.name, report.clone());
            match submission.and_then(|submission| build(mistake.name.clone(), submission)) {
                Ok(suspect) => lineup.suspects.push(suspect),
                Err(error) => lineup.absent.push(report.undecided(&error)),
            }
        }
        let known = lineup.suspects.len();
        for named in find::expand(kill) {
            let submissions = match resolver.submissions(&named) {
                Err(report) if report.verdict == Verdict::Skipped => continue,
                found => found.map_err(|report| anyhow!(report.complaint()))?,
            };
            let has_several = submissions.len() > 1;
            for submission in submissions {
                let entry = submission.report.entry.as_ref().filter(|_| has_several);
                let name = entry.map_or_else(|| named.name.clone(), |entry| format!("{} {entry}", named.name));
                lineup.suspects.push(build(name, submission).with_context(|| named.name.clone())?);
            }
        }
        ensure!(kill.is_empty() || lineup.suspects.len() > known, "there are no answers in {}", kill.join(", "));
        Ok(lineup)
    }

    /// What `examine` makes of each suspect, in order. They are shared out among threads.
    pub fn each<T: Send>(&self, examine: impl Fn(&mut Run<'_>) -> anyhow::Result<T> + Sync) -> anyhow::Result<Vec<T>> {
        let mut results: Vec<Option<anyhow::Result<T>>> = self.suspects.iter().map(|_| None).collect();
        let waiting = Mutex::new(self.suspects.iter().zip(&mut results));
        let work = || {
            while let Some((suspect, result)) = waiting.lock().ok().and_then(|mut waiting| waiting.next()) {
                *result = Some(examine(&mut Run::new(self.referee, suspect)));
            }
        };
        std::thread::scope(|scope| (0..self.jobs.min(self.suspects.len())).for_each(|_| drop(scope.spawn(work))));
        results.into_iter().flatten().collect()
    }

    /// Each suspect's smallest catch among `members`.
    pub fn smallest_catches(&self, members: &[Member]) -> anyhow::Result<Vec<Option<Catch>>> {
        self.each(|run| run.smallest_catch(members))
    }

    /// A report on every wrong answer, given the suspects' `catches` among `members`.
    pub fn reports(&self, members: &[Member], catches: &[Option<Catch>]) -> Vec<Report> {
        let report = |(suspect, catch): (&Suspect, &Option<Catch>)| Report {
            verdict: catch.as_ref().map_or(Verdict::Accepted, |catch| catch.flaw.fault.verdict),
            cases: members.len() as u64,
            failure: catch.as_ref().map(|catch| self.failure(&members[catch.position], &catch.flaw)),
            ..suspect.report.clone()
        };
        self.suspects.iter().zip(catches).map(report).chain(self.absent.iter().cloned()).collect()
    }

    fn failure(&self, member: &Member, flaw: &Flaw) -> Failure {
        Failure {
            input: Some(Arguments::new(&self.referee.problem.signature, member.trial.input.clone())),
            expected: member.trial.expected.clone(),
            actual: flaw.actual.clone(),
            message: flaw.fault.message.clone(),
            line: flaw.fault.line,
            case: member.name.clone(),
            ..Failure::default()
        }
    }
}

impl Suspect {
    fn build(
        judge: &Judge,
        referee: &Referee<'_>,
        name: String,
        Submission { answer, report, .. }: Submission,
        format: Format,
    ) -> anyhow::Result<Suspect> {
        let options = &judge.options;
        let task = Task::new(referee, &answer, options);
        match task.build(format.purpose()) {
            Ok(runnable) => Ok(Suspect { prints_words: !format.is_text(), name, answer, runnable, report }),
            Err(BuildError::Rejected(fault)) => Err(anyhow!("it does not compile: {fault}")),
            Err(BuildError::Undecided(error)) => Err(error),
        }
    }
}
