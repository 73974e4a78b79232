//! Runs an answer on its problem's fixed suite.

use std::sync::Arc;

use judge_cases::{Problem, Verdict};

use super::fixed::{FixedSuite, FixedSuites};
use crate::engine::source::Mix;
use crate::engine::{Budget, Candidate, Engine, Feed, Finding, Origin, Runner, Spec, Target, Timeout};
use crate::host::Host;
use crate::report::score::{Group, Score};
use crate::resolve::options::Options;
use crate::run::answer::Answer;
use crate::run::fault::{Cause, Halt};
use crate::run::interface::Interface;

/// So many cases may use up a whole time limit. Later ones get a part of it.
const WHOLE_LIMITS: usize = 2;
/// After so many cases in a row over a limit, the rest count as failed without being run.
const LIMITS_IN_A_ROW: usize = 15;
/// Cases are sent so many at a time while all pass.
const BATCH: usize = 64;

/// A problem with its fixed suite.
pub struct Exam<'a> {
    pub spec: Spec<'a>,
    suite: Arc<FixedSuite>,
    options: &'a Options,
}

/// How much of the suite to run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    UntilFailure,
}

/// How an answer did.
pub struct Marks {
    pub score: Score,
    /// The verdict of the suite alone.
    pub verdict: Verdict,
    /// The first failure with that verdict.
    pub failure: Option<Finding>,
    /// How many cases count as failed since so many before them were over a limit.
    pub unrun: usize,
}

impl<'a> Exam<'a> {
    pub fn new(host: &'a Host, problem: &Problem, options: &'a Options, suites: &FixedSuites) -> anyhow::Result<Self> {
        let mut problem = problem.clone();
        // Saved counterexamples come from the answers that were judged before, and would guide the generator too.
        problem.cases.retain(|case| Candidate::of_case(case).origin == Origin::Written);
        let spec = Spec::new(host, problem)?;
        Ok(Exam { suite: suites.of(&spec, options)?, spec, options })
    }

    pub fn suite(&self) -> &FixedSuite {
        &self.suite
    }

    /// The score of an answer that cannot be run.
    pub fn zero(&self) -> Score {
        self.score(&[])
    }

    pub fn mark(&self, answer: &Answer, extent: Extent) -> Result<Marks, Halt> {
        let limits = self.options.limits(answer, &self.spec.problem);
        let target = Target::build(&self.spec, answer, Interface::from(&self.spec.problem).purpose(), limits)?;
        let engine = &Engine::new(&target, None);
        let mut sitting = Sitting {
            exam: self,
            engine,
            runner: engine.runner(),
            passes: Vec::new(),
            failure: None,
            is_slow: false,
            is_troubled: false,
            timeouts: 0,
            limits_in_a_row: 0,
        };
        while !sitting.is_over(extent) {
            sitting.run_stretch(extent)?;
        }
        let Sitting { passes, failure, .. } = sitting;
        let verdict = failure.as_ref().map_or(Verdict::Accepted, |failure| self.verdict(failure));
        Ok(Marks { score: self.score(&passes), verdict, failure, unrun: self.suite.cases.len() - passes.len() })
    }

    /// Why `failure` may not be the answer's fault.
    pub fn doubts(&self, Finding { candidate, flaw, .. }: &Finding) -> Vec<String> {
        let of_input = self.spec.gaps.iter().map(String::as_str).chain(self.spec.untested_promise());
        of_input.filter(|_| !candidate.is_written()).chain(flaw.doubt.as_deref()).map(str::to_owned).collect()
    }

    fn verdict(&self, failure: &Finding) -> Verdict {
        if self.doubts(failure).is_empty() { failure.flaw.fault.verdict } else { Verdict::Differs }
    }

    fn score(&self, passes: &[bool]) -> Score {
        let passes = passes.iter().copied().chain(std::iter::repeat(false));
        Score::of(&self.suite.hash, self.suite.cases.iter().map(|(group, _)| *group).zip(passes))
    }
}

/// One answer's way through the suite.
struct Sitting<'a> {
    exam: &'a Exam<'a>,
    engine: &'a Engine<'a>,
    runner: Runner<'a>,
    /// For each case so far.
    passes: Vec<bool>,
    failure: Option<Finding>,
    /// Whether a case that timed out has passed under the whole limit.
    is_slow: bool,
    /// Whether the process has had to be replaced, which wastes the rest of a batch.
    is_troubled: bool,
    timeouts: usize,
    limits_in_a_row: usize,
}

impl Sitting<'_> {
    fn has_firm_failure(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| self.exam.verdict(failure) != Verdict::Differs)
    }

    fn is_over(&self, extent: Extent) -> bool {
        self.passes.len() == self.exam.suite.cases.len()
            || self.limits_in_a_row >= LIMITS_IN_A_ROW
            || extent == Extent::UntilFailure && self.has_firm_failure()
    }

    fn timeout(&self, (group, case): &(Group, Candidate)) -> Timeout {
        match self.timeouts < WHOLE_LIMITS {
            true if self.is_slow || *group == Group::Large => Timeout::Limit,
            false if self.is_slow || case.is_large() => Timeout::Adaptive,
            _ => Timeout::Trial,
        }
    }

    /// Runs the next cases in one process, for as long as they have one timeout and the answer returns.
    fn run_stretch(&mut self, extent: Extent) -> Result<(), Halt> {
        let rest = &self.exam.suite.cases[self.passes.len()..];
        let timeout = self.timeout(&rest[0]);
        let stretch = &rest[..rest.iter().take_while(|case| self.timeout(case) == timeout).count()];
        let batch = if self.is_troubled || timeout != Timeout::Trial { 1 } else { BATCH };
        let mix = Mix::by_turns(batch).with(1, stretch.iter().map(|(_, case)| case.clone()));
        let mut feed = Feed::new(mix, Budget::UNLIMITED, timeout);
        while !self.is_over(extent)
            && let Some(evaluation) = self.runner.next(&mut feed)?
        {
            let Some(seen) = Finding::of(evaluation) else {
                self.record(None)?;
                continue;
            };
            let has_returned = seen.flaw.fault.verdict == Verdict::WrongAnswer;
            let failure = self.confirm(seen, timeout)?;
            self.record(failure)?;
            if !has_returned {
                // Even an exception that the driver caught may have left something half done.
                self.runner.restart(&mut feed);
                self.is_troubled = true;
                break;
            }
        }
        Ok(())
    }

    /// Runs a case again alone if its failure may be due to a short timeout, sanitizers, earlier cases or chance.
    fn confirm(&mut self, seen: Finding, timeout: Timeout) -> Result<Option<Finding>, Halt> {
        let fault = &seen.flaw.fault;
        let is_in_doubt = match fault.verdict {
            Verdict::TimeLimit if self.timeouts >= WHOLE_LIMITS => false,
            Verdict::TimeLimit => timeout != Timeout::Limit || self.engine.unsanitized_runner().is_some(),
            _ => fault.is_over_a_limit() || fault.cause == Cause::Killed || self.exam.spec.problem.comparison.is_random,
        };
        if !is_in_doubt {
            return Ok(Some(seen));
        }
        let failure = self.engine.reproduce(&seen)?;
        self.is_slow |= seen.is_timeout() && !failure.as_ref().is_some_and(Finding::is_timeout);
        Ok(failure)
    }

    fn record(&mut self, failure: Option<Finding>) -> Result<(), Halt> {
        self.passes.push(failure.is_none());
        let is_over_a_limit = failure.as_ref().is_some_and(|failure| failure.flaw.fault.is_over_a_limit());
        self.limits_in_a_row = if is_over_a_limit { self.limits_in_a_row + 1 } else { 0 };
        let Some(failure) = failure else { return Ok(()) };
        self.timeouts += usize::from(failure.is_timeout());
        match self.exam.verdict(&failure) {
            _ if failure.flaw.fault.verdict == Verdict::Error => return Err(Halt::Unloadable(failure.flaw.fault)),
            Verdict::Differs if self.failure.is_some() => {}
            _ if self.has_firm_failure() => {}
            _ => self.failure = Some(failure),
        }
        Ok(())
    }
}
