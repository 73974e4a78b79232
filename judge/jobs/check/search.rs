//! Spends the budget on all lanes: the core suite, then small inputs in order mixed with samples of every size.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::Context;
use judge_generator::rank;

use super::lane::{Lane, Pacer};
use super::supply::{Sampler, Supply};
use super::{Check, Finding};
use crate::engine::referee::Trial;
use crate::run::worker::Halt;

const DEFAULT_BUDGET: Duration = Duration::from_secs(2);
/// How much of the budget is spent before the largest inputs.
const FIRST_LOOK: Duration = Duration::from_millis(150);
/// Without a stated budget the search stops here, so that a fast answer never waits.
const ENOUGH_CASES: u64 = 200_000;

/// What a search covered.
#[derive(Default)]
pub struct Coverage {
    pub cases: u64,
    /// How many cases had an output that nothing could check.
    pub unchecked: u64,
    /// How many generated inputs the reference itself failed on.
    pub dropped: u64,
    /// The number of valid inputs, if all were checked.
    pub domain: Option<u64>,
    pub passed_a_float: bool,
    pub peak_memory: u64,
}

/// One lane's search beyond the core suite.
struct Exploration<'a> {
    sampler: Sampler<'a>,
    ordered: Pacer,
    sampled: Pacer,
}

struct Search<'a> {
    check: &'a Check<'a>,
    supply: OnceLock<Option<Supply>>,
    passed: AtomicU64,
    /// The CPU time of a lane's search; none for no end.
    budget: Option<Duration>,
    most_cases: u64,
}

impl Check<'_> {
    /// Runs the core suite and the search on all lanes, until one confirms a failure.
    /// That lane comes with it, since its worker saves starting another.
    pub(super) fn search(&self) -> Result<(Coverage, Option<Found<'_>>), Halt> {
        let options = self.task.options;
        let search = Search {
            check: self,
            supply: OnceLock::new(),
            passed: AtomicU64::new(0),
            budget: (!options.exhaustive).then(|| options.budget.unwrap_or(DEFAULT_BUDGET)),
            most_cases: if options.exhaustive || options.budget.is_some() { u64::MAX } else { ENOUGH_CASES },
        };
        let (supplied, ended) = std::thread::scope(|scope| {
            let search = &search;
            let lanes: Vec<_> =
                (0..options.jobs()).map(|number| scope.spawn(move || search.run_lane(number))).collect();
            // The workers load meanwhile.
            let supplied = catch_unwind(AssertUnwindSafe(|| {
                let supply = Supply::gather(self.task, ENOUGH_CASES)?;
                search
                    .supply
                    .get_or_init(|| Some(supply))
                    .iter()
                    .for_each(|supply| supply.make_largest(self.task, &self.cancelled));
                Ok(())
            }));
            search.supply.get_or_init(|| None).iter().for_each(Supply::give_up_largest);
            let supplied = supplied.unwrap_or_else(|_| Err(anyhow::anyhow!("the judge failed to generate inputs")));
            (supplied, lanes.into_iter().map(|lane| lane.join().ok()).collect::<Option<Vec<_>>>())
        });
        supplied?;
        self.cancelled.store(false, Ordering::Relaxed);
        search.sum_up(ended.context("a thread of the judge failed")?)
    }
}

type Found<'a> = (Finding, Lane<'a>);
type Ended<'a> = (Lane<'a>, Result<Option<Finding>, Halt>);

impl<'a> Search<'a> {
    fn run_lane(&self, number: usize) -> Ended<'a> {
        let mut lane = Lane::new(self.check);
        let found = lane.worker.load().and_then(|()| {
            let Some(supply) = self.supply.wait() else { return Ok(None) };
            let mut exploration = self.exploration(number);
            let mut found = self.run_core(&mut lane, || supply.next_in_core())?;
            // A short search comes before the largest inputs, since a small failure is quicker to find and to shrink.
            if found.is_none() && supply.has_largest() {
                found = self.explore(&mut lane, supply, exploration.as_mut(), Some(FIRST_LOOK))?;
            }
            if found.is_none() {
                found = self.run_core(&mut lane, || supply.next_largest())?;
            }
            if found.is_none() {
                found = self.explore(&mut lane, supply, exploration.as_mut(), None)?;
            }
            Ok(found)
        });
        if !matches!(found, Ok(None)) {
            self.check.cancelled.store(true, Ordering::Relaxed);
        }
        if !matches!(found, Ok(Some(_))) {
            lane.worker.restart();
        }
        (lane, found)
    }

    fn run_core(&self, lane: &mut Lane<'_>, next: impl Fn() -> Option<Vec<Trial>>) -> Result<Option<Finding>, Halt> {
        lane.worker.allowance = Duration::MAX;
        while let Some(mut batch) = next() {
            if let Some(finding) = self.run_batch(lane, &mut batch, 0.0)? {
                return Ok(Some(finding));
            }
        }
        Ok(None)
    }

    fn run_batch(&self, lane: &mut Lane<'_>, batch: &mut Vec<Trial>, done: f64) -> Result<Option<Finding>, Halt> {
        let before = lane.passed;
        let found = lane.first_failure(batch);
        let passed = self.passed.fetch_add(lane.passed - before, Ordering::Relaxed);
        (self.check.task.progress)(passed, done);
        found
    }

    /// None if only given cases are to be run.
    fn exploration(&self, lane_number: usize) -> Option<Exploration<'a>> {
        let options = self.check.task.options;
        let space = self.check.space.as_ref().filter(|_| self.check.task.cases.is_none())?;
        let stream = lane_number as u64 + (options.shard.map_or(0, |shard| shard.index()) << 16);
        let seed = options.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(stream);
        Some(Exploration { sampler: Sampler::new(space, seed), ordered: Pacer::default(), sampled: Pacer::default() })
    }

    /// Goes on with `exploration` until the budget is spent, or it has had `most` of it.
    fn explore(
        &self,
        lane: &mut Lane<'_>,
        supply: &Supply,
        exploration: Option<&mut Exploration<'_>>,
        most: Option<Duration>,
    ) -> Result<Option<Finding>, Halt> {
        let options = self.check.task.options;
        let Some(Exploration { sampler, ordered, sampled }) = exploration else { return Ok(None) };
        let budget = self.budget.unwrap_or(Duration::MAX);
        let (started, mut clock, mut batch) = (Instant::now(), lane.spent(), Vec::new());
        loop {
            let (spent, passed) = (ordered.spent + sampled.spent, self.passed.load(Ordering::Relaxed));
            // The wall clock matters only for an answer that sleeps, and so uses no budget.
            let is_late = started.elapsed() > budget.saturating_mul(20) || most.is_some_and(|most| spent >= most);
            let Some(left) = budget.checked_sub(spent).filter(|left| !left.is_zero() && !is_late) else {
                return Ok(None);
            };
            lane.worker.allowance = lane.worker.spent.saturating_add(left);
            let (position, is_complete) = supply.progress();
            if is_complete || supply.domain.is_none() && passed >= self.most_cases {
                return Ok(None);
            }
            let lanes = options.jobs() as f64;
            let can_finish = supply.domain.is_some_and(|domain| {
                ordered.cost.as_secs_f64() * domain.saturating_sub(position) as f64 <= left.as_secs_f64() * lanes
            });
            let is_due =
                ordered.spent * 2 <= sampled.spent && (supply.domain.is_some() || position < self.most_cases / 2);

            batch.clear();
            let mut is_ordered = can_finish || is_due || sampler.is_dry;
            if is_ordered && !supply.next_in_order(ordered.batch, &mut batch) {
                if sampler.is_dry || supply.domain.is_some() || self.budget.is_none() {
                    return Ok(None);
                }
                is_ordered = false;
            }
            if !is_ordered {
                sampler.fill(lane, sampled.batch, &mut batch)?;
            }
            let (size, share) = (batch.len(), passed as f64 / supply.domain.unwrap_or(self.most_cases) as f64);
            if let Some(finding) = self.run_batch(lane, &mut batch, share.max(spent.div_duration_f64(budget)))? {
                return Ok(Some(finding));
            }
            sampler.observe(&batch, lane.laggard.take().as_ref());
            let took = lane.spent() - clock;
            clock += took;
            if is_ordered { &mut *ordered } else { &mut *sampled }.record(size, took);
        }
    }

    fn sum_up(&self, lanes: Vec<Ended<'a>>) -> Result<(Coverage, Option<Found<'a>>), Halt> {
        let (mut coverage, mut abandoned) = (Coverage::default(), 0);
        let mut findings = Vec::new();
        let mut halted = None;
        for (lane, found) in lanes {
            coverage.cases += lane.passed;
            coverage.unchecked += lane.unchecked;
            coverage.dropped += lane.oracle.dropped;
            coverage.passed_a_float |= lane.oracle.passed_a_float;
            coverage.peak_memory = coverage.peak_memory.max(lane.worker.peak_memory);
            abandoned += lane.abandoned;
            match found {
                Ok(finding) => findings.extend(finding.map(|finding| (finding, lane))),
                Err(Halt::Cancelled) => {}
                Err(halt) => halted = Some(halt),
            }
        }
        let finding = findings.into_iter().min_by_key(|(finding, _)| (finding.after.len(), rank(&finding.trial.input)));
        if let (Some(halt), None) = (halted, &finding) {
            return Err(halt);
        }
        let task = self.check.task;
        let is_whole = finding.is_none() && abandoned + coverage.unchecked + coverage.dropped == 0;
        if is_whole
            && task.options.shard.is_none()
            && task.referee.gaps.is_empty()
            && !task.referee.has_file_validator()
            && let Some(Some(supply)) = self.supply.get()
        {
            let (count, is_complete) = supply.progress();
            coverage.domain = is_complete.then_some(count);
        }
        Ok((coverage, finding))
    }
}
