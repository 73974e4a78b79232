//! Spends the budget on all threads: the core suite, then small inputs in order mixed with samples of every size.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, anyhow};

use super::Check;
use super::core_suite::{CoreSuite, Largest};
use crate::engine::source::{GeneratorFile, Mix, Sampled, Source};
use crate::engine::{Budget, Feed, Finding, Runner, Tally, Timeout};
use crate::jobs::Observer;
use crate::policy::{self, MOST_EXHAUSTIVE, SEARCH_CASES};
use crate::report::units;
use crate::run::fault::Halt;

/// How much a search tried.
pub struct Searched {
    pub tally: Tally,
    /// The number of valid inputs, if all were checked.
    pub domain: Option<u64>,
    pub peak_memory: u64,
}

/// A failure with the runner that found it, whose process saves starting another.
type Found<'a> = (Finding, Runner<'a>);

/// What the threads share.
struct Search<'a, 'b> {
    check: &'a Check<'a>,
    observer: &'b dyn Observer,
    core: OnceLock<CoreSuite>,
    largest: Largest<'a>,
    /// The number of valid inputs, if they are few enough to run.
    domain: OnceLock<Option<u64>>,
    /// For each thread.
    budget: Duration,
    most_cases: u64,
    passed: AtomicU64,
}

/// How one thread's search ended.
enum End {
    Failed(Box<Finding>),
    /// Whether it judged every candidate that it drew.
    Passed {
        is_whole: bool,
    },
}

impl<'a> Check<'a> {
    /// Runs until one thread confirms a failure, or all have used their budgets.
    pub(super) fn search(&'a self, observer: &dyn Observer) -> Result<(Searched, Option<Found<'a>>), Halt> {
        let options = self.task.options;
        let ((core, domain, passed), largest) = (Default::default(), self.largest_inputs());
        let usual = if self.spec.problem.layout.is_some() { policy::PROGRAM_SEARCH_TIME } else { policy::SEARCH_TIME };
        let budget = if options.exhaustive { Duration::MAX } else { options.budget.unwrap_or(usual) };
        let most_cases = if options.exhaustive || options.budget.is_some() { u64::MAX } else { SEARCH_CASES };
        let search = &Search { check: self, observer, core, largest, domain, budget, most_cases, passed };
        if options.exhaustive && self.space().is_some() && search.domain().is_none() {
            let (id, most) = (&self.spec.problem.id, units::count(MOST_EXHAUSTIVE));
            Err(anyhow!("--exhaustive cannot end: {id} has more than {most} valid inputs; use --budget"))?;
        }
        let span = &tracing::Span::current();
        let ended = std::thread::scope(|scope| {
            let spawn = |number| scope.spawn(move || span.in_scope(|| search.run_thread(number)));
            let threads: Vec<_> = (0..options.jobs() as u64).map(spawn).collect();
            // The inputs are made while the answer loads.
            let made = catch_unwind(AssertUnwindSafe(|| (search.core(), search.domain()))).is_ok();
            let ended: Vec<_> = threads.into_iter().map(|thread| thread.join().ok().filter(|_| made)).collect();
            ended.into_iter().collect::<Option<Vec<_>>>()
        });
        self.target.set_cancelled(false);
        search.sum_up(ended.context("a thread of the judge failed")?)
    }
}

impl<'a> Search<'a, '_> {
    fn core(&self) -> &CoreSuite {
        self.core.get_or_init(|| self.check.core_suite())
    }

    fn domain(&self) -> Option<u64> {
        let most = if self.check.task.options.exhaustive { MOST_EXHAUSTIVE } else { SEARCH_CASES };
        *self.domain.get_or_init(|| self.check.space()?.count(most))
    }

    /// The sources of one thread's inputs beyond the core suite.
    fn sources(&self, thread: u64) -> Mix<'a> {
        let Check { task, spec, engine, .. } = self.check;
        let counted =
            GeneratorFile::counting(spec, task.options.seed, task.options.shard).filter(|_| self.check.cases.is_none());
        let has_counted = counted.is_some();
        let mix = counted.into_iter().fold(Mix::by_time(), |mix, source| mix.with(policy::GENERATOR_SHARE, source));
        let Some((space, mut ordered)) = engine.space.as_ref().zip(self.core().ordered.clone()) else { return mix };
        (ordered.shard, ordered.domain, ordered.threads) = (task.options.shard, self.domain(), task.options.jobs());
        if task.options.exhaustive {
            return Mix::of(ordered);
        }
        let is_capped = self.domain().is_none() && task.options.budget.is_none();
        ordered.stale_from = if is_capped { policy::MOST_ORDERED_CASES } else { u64::MAX };
        let stream = thread + (task.options.shard.map_or(0, |shard| shard.index()) << 16);
        let seed = task.options.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(stream);
        let (mix, samples) = (mix.with(policy::ORDERED_SHARE, ordered), Sampled::new(space, seed, true));
        match has_counted {
            true => mix.with(policy::SAMPLED_SHARE, samples),
            false => mix.with(policy::SAMPLED_SHARE, GeneratorFile::beside(samples, spec, seed)),
        }
    }

    fn run_thread(&self, number: u64) -> (Runner<'a>, Result<End, Halt>) {
        let mut runner = self.check.engine.runner();
        let end = runner.executor.load().and_then(|()| self.run_phases(&mut runner, number));
        if !matches!(end, Ok(End::Passed { .. })) {
            self.check.target.set_cancelled(true);
        }
        let (answer, judge) = (units::time(runner.executor.usage().cpu), units::time(runner.oracle.spent()));
        let cases = units::counted(runner.tally.passed, "case");
        tracing::debug!("thread {number} passed {cases}: {answer} in the answer, {judge} in making and judging them");
        if !matches!(end, Ok(End::Failed(_))) {
            runner.executor.restart();
        }
        (runner, end)
    }

    fn run_phases(&self, runner: &mut Runner<'_>, number: u64) -> Result<End, Halt> {
        let all_of = |mix| Feed::new(mix, Budget::UNLIMITED, Timeout::Adaptive);
        let mut found = self.run(runner, &mut all_of(Mix::of(&self.core().cases)), |_| true)?;
        let budget = Budget::time(self.budget, self.budget.saturating_mul(policy::SEARCH_WALL_FACTOR));
        let mut rest = Feed::new(self.sources(number), budget, Timeout::Adaptive);
        let wants_more = || self.domain().is_some() || self.passed.load(Ordering::Relaxed) < self.most_cases;
        if found.is_none() && self.core().lacks_largest {
            let early = match self.check.spec.problem.layout {
                Some(_) => self.budget.min(policy::PROGRAM_SEARCH_TIME).mul_f64(policy::EARLY_PROGRAM_SHARE),
                None => policy::EARLY_SEARCH_TIME,
            };
            found = self.run(runner, &mut rest, |feed| feed.spent.cpu < early && wants_more())?;
        }
        if found.is_none() && self.core().lacks_largest {
            let mut largest = all_of(Mix::of(&self.largest));
            found = self.run(runner, &mut largest, |_| true)?;
            let is_usual = self.check.task.options.budget.is_none() && self.check.spec.problem.layout.is_none();
            if is_usual && self.domain().is_none() {
                rest.spent.cpu += largest.spent.cpu.min(policy::SEARCH_TIME.mul_f64(policy::LARGEST_SHARE));
            }
        }
        if found.is_none() && wants_more() {
            found = self.run(runner, &mut rest, |_| wants_more())?;
        }
        Ok(found.map_or(End::Passed { is_whole: rest.is_between_batches() }, |found| End::Failed(found.into())))
    }

    fn run(
        &self,
        runner: &mut Runner<'_>,
        feed: &mut Feed<'_>,
        goes_on: impl Fn(&Feed<'_>) -> bool,
    ) -> Result<Option<Finding>, Halt> {
        let mut counted = runner.tally.passed;
        runner.first_failure(feed, |runner, feed| {
            let new = runner.tally.passed - std::mem::replace(&mut counted, runner.tally.passed);
            let passed = self.passed.fetch_add(new, Ordering::Relaxed) + new;
            let of_cases = passed as f64 / self.domain.get().copied().flatten().unwrap_or(self.most_cases) as f64;
            self.observer.advance(passed, of_cases.max(feed.share_spent()));
            goes_on(feed)
        })
    }

    fn sum_up(&self, threads: Vec<(Runner<'a>, Result<End, Halt>)>) -> Result<(Searched, Option<Found<'a>>), Halt> {
        let tally: Tally = threads.iter().map(|(runner, _)| runner.tally).sum();
        let peak_memory = threads.iter().map(|(runner, _)| runner.executor.usage().peak_memory).max().unwrap_or(0);
        let Check { task, spec, .. } = self.check;
        let is_whole = threads.iter().all(|(_, end)| matches!(end, Ok(End::Passed { is_whole: true })))
            && tally.unchecked
                + tally.reference_failures
                + tally.suspects
                + tally.beyond_reference
                + tally.beyond_assumption
                == 0
            && task.options.shard.is_none()
            && spec.gaps.is_empty()
            && (spec.problem.reference.is_some() || spec.problem.comparison.has_a_checker())
            && !spec.has_file_validator();
        let domain = self.core().ordered.as_ref().filter(|ordered| is_whole && ordered.is_complete());
        let (mut findings, mut halted) = (Vec::new(), None);
        for (runner, end) in threads {
            match end {
                Ok(End::Failed(finding)) => findings.push((*finding, runner)),
                Ok(End::Passed { .. }) | Err(Halt::Cancelled) => {}
                Err(halt) => halted = Some(halt),
            }
        }
        let found =
            findings.into_iter().min_by_key(|(found, _)| (found.after.len(), spec.rank(&found.candidate.input)));
        match halted {
            Some(halt) if found.is_none() => Err(halt),
            _ => Ok((Searched { tally, domain: domain.map(|ordered| ordered.position()), peak_memory }, found)),
        }
    }
}
