//! Spends the budget on all threads: the core suite, small inputs in order mixed with samples, then the guides.

mod plan;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, anyhow};
use judge_generator::guide::Technique;

use self::plan::Plan;
use super::Check;
use super::core_suite::{CoreSuite, Largest};
use crate::engine::source::{GeneratorFile, Mix, Sampled, Sizes, Source};
use crate::engine::{Budget, Candidate, Feed, Finding, Runner, Tally, Timeout};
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
    plan: Plan,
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
        let plan = Plan::new(options, self.spec.problem.layout.is_some());
        let search = &Search { check: self, observer, core, largest, domain, plan, passed };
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
        let options = self.check.task.options;
        let most = if options.exhaustive { MOST_EXHAUSTIVE } else { options.count.unwrap_or(SEARCH_CASES) };
        *self.domain.get_or_init(|| self.check.space()?.count(most))
    }

    fn seed(&self, thread: u64) -> u64 {
        let options = self.check.task.options;
        let stream = thread + (options.shard.map_or(0, |shard| shard.index()) << 16);
        options.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(stream)
    }

    fn jobs(&self) -> u64 {
        self.check.task.options.jobs() as u64
    }

    /// Whether `thread` takes from the sources that there is one of. In a counted search, threads must not race.
    fn is_sharing(&self, thread: u64) -> bool {
        thread == 0 || !self.plan.is_counted
    }

    fn mix(&self) -> Mix<'a> {
        if self.plan.is_counted { Mix::by_turns(policy::COUNTED_BATCH) } else { Mix::by_time() }
    }

    /// The sources of one thread's blind inputs beyond the core suite.
    fn sources(&self, thread: u64) -> Mix<'a> {
        let (Check { task, spec, engine, .. }, is_counted) = (self.check, self.plan.is_counted);
        let is_sharing = self.is_sharing(thread);
        let counted = GeneratorFile::counting(spec, task.options.seed, task.options.shard);
        let has_counted = counted.is_some() && self.check.cases.is_none();
        let counted = counted.into_iter().filter(|_| has_counted && is_sharing);
        let mix = counted.fold(self.mix(), |mix, source| mix.with(policy::GENERATOR_SHARE, source));
        let Some((space, mut ordered)) = engine.space.as_ref().zip(self.core().ordered.clone()) else { return mix };
        (ordered.shard, ordered.domain, ordered.threads) = (task.options.shard, self.domain(), task.options.jobs());
        if task.options.exhaustive || is_counted && self.domain().is_some() {
            return if is_sharing { Mix::of(ordered) } else { mix };
        }
        let is_capped = self.domain().is_none() && task.options.budget.is_none();
        ordered.stale_from = if is_capped { policy::MOST_ORDERED_CASES } else { u64::MAX };
        let mix = if is_counted {
            let own = space.enumerate().skip(policy::CORE_SMALLEST + thread as usize).step_by(self.jobs() as usize);
            mix.with(policy::ORDERED_SHARE, own.map(Candidate::generated))
        } else {
            mix.with(policy::ORDERED_SHARE, ordered)
        };
        let sampled = |sizes| {
            Sampled::new(space, if sizes == Sizes::Long { !self.seed(thread) } else { self.seed(thread) }, sizes)
        };
        let (mix, samples) = match is_counted {
            true => (mix, sampled(Sizes::All)),
            false => (mix.with(policy::LONG_SHARE, sampled(Sizes::Long)), sampled(Sizes::Short)),
        };
        match has_counted || spec.problem.generator.is_none() {
            true => mix.with(policy::SAMPLED_SHARE, samples),
            false => mix.with(policy::SAMPLED_SHARE, GeneratorFile::beside(samples, spec, self.seed(thread))),
        }
    }

    /// One thread's guides. Each needs processes of its own, so a pair of threads divides them.
    /// Those that are `late` need to know what the others find beyond the reference.
    fn guides(&self, thread: u64, late: bool) -> Option<Mix<'a>> {
        let (Check { task, target, engine, .. }, allowance) = (self.check, self.plan.guided.cpu);
        let is_wanted = |technique| {
            let home = u64::from(matches!(technique, Technique::Operands | Technique::Lookalikes));
            let is_endless = matches!(technique, Technique::Operands | Technique::Growth);
            let is_own = self.jobs() == 1 || home == if is_endless { thread % 2 } else { thread };
            is_own && late == (technique == Technique::Lengthening) && task.options.is_guided_by(technique)
        };
        let space = engine.space.as_ref().filter(|_| self.domain().is_none() && !allowance.is_zero())?;
        Some(target.guides(self.mix(), space, is_wanted, self.seed(thread), allowance))
    }

    fn run_thread(&self, number: u64) -> (Runner<'a>, Result<End, Halt>) {
        let mut runner = self.check.engine.runner();
        let end = runner.executor.load().and_then(|()| self.run_phases(&mut runner, number));
        if !matches!(end, Ok(End::Passed { .. })) && (!self.plan.is_counted || number == 0) {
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
        let (plan, is_sharing) = (&self.plan, self.is_sharing(number));
        let core = if is_sharing { Mix::of(&self.core().cases) } else { self.mix() };
        let mut found = self.run(runner, &mut all_of(core), |_| true)?;
        let whole = if plan.is_counted && self.domain().is_some() { Budget::UNLIMITED } else { plan.whole };
        let mut blind = Feed::new(self.sources(number), whole, Timeout::Adaptive).forgiving(plan.forgiven);
        let wants_more = || self.domain().is_some() || self.passed.load(Ordering::Relaxed) < plan.most_cases;
        if found.is_none() && self.core().lacks_largest {
            found = self.run(runner, &mut blind, |feed| plan.early.after(feed.spent).is_some() && wants_more())?;
        }
        if found.is_none() && self.core().lacks_largest {
            let dealt = || Mix::by_turns(1).with(1, self.largest.dealt(number as usize, self.jobs() as usize));
            let mut largest = all_of(if plan.is_counted { dealt() } else { Mix::of(&self.largest) });
            found = self.run(runner, &mut largest, |_| true)?;
            blind.spent.cpu += largest.spent.cpu.min(plan.for_largest) * u32::from(self.domain().is_none());
        }
        let goes_on_blindly = |feed: &Feed<'_>| plan.before_guides.after(feed.spent).is_some() && wants_more();
        if found.is_none() && goes_on_blindly(&blind) {
            found = self.run(runner, &mut blind, goes_on_blindly)?;
        }
        for late in [false, true] {
            let Some(guides) = found.is_none().then(|| self.guides(number, late)).flatten() else { break };
            let mut guided = Feed::new(guides, plan.guided, Timeout::Adaptive);
            found = self.run(runner, &mut guided, |_| true)?;
            blind.spent.cpu += guided.spent.cpu;
        }
        if found.is_none() && wants_more() {
            found = self.run(runner, &mut blind, |_| wants_more())?;
        }
        Ok(found.map_or(End::Passed { is_whole: blind.is_between_batches() }, |found| End::Failed(found.into())))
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
            let of_cases = passed as f64 / self.domain.get().copied().flatten().unwrap_or(self.plan.most_cases) as f64;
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
                + tally.spared
                + tally.beyond_reference
                + tally.beyond_assumption
                == 0
            && task.options.shard.is_none()
            && spec.gaps.is_empty()
            && (spec.problem.reference.is_some() || spec.problem.comparison.has_a_checker())
            && !spec.has_file_validator();
        let domain = self.core().ordered.as_ref().filter(|ordered| is_whole && ordered.is_complete());
        let has_first_failed = matches!(threads.first(), Some((_, Ok(End::Failed(_)))));
        let (mut findings, mut halted) = (Vec::new(), None);
        for (runner, end) in threads {
            match end {
                Ok(End::Failed(finding)) => findings.push((*finding, runner)),
                Ok(End::Passed { .. }) | Err(Halt::Cancelled) => {}
                Err(halt) => halted = Some(halt),
            }
        }
        // In a counted search only the first thread stops the others, so its finding is the one that always comes.
        findings.truncate(if self.plan.is_counted && has_first_failed { 1 } else { findings.len() });
        let found =
            findings.into_iter().min_by_key(|(found, _)| (found.after.len(), spec.rank(&found.candidate.input)));
        match halted {
            Some(halt) if found.is_none() => Err(halt),
            _ => Ok((Searched { tally, domain: domain.map(|ordered| ordered.position()), peak_memory }, found)),
        }
    }
}
