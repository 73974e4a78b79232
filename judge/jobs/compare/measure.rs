//! Decides what to time, and when. It knows processes and clocks only through [`Timed`], so tests can fake both.

use std::time::Duration;

use super::first_pass::first_pass;
use super::statistics::Estimate;
use crate::policy::{EPOCHS, FEWEST_EPOCHS, TIMED_BATCH_MARGIN, TIMED_BATCH_SECONDS, WARMING_SHARE};

/// How many inputs of each size are timed together, so that one lucky direction does not decide.
pub const INPUTS_PER_SIZE: usize = 4;
/// A shorter batch measures the clock, and memory that has gone cold, more than the calls.
const RESOLVED_SECONDS: f64 = 20e-6;
/// A call that takes this long warms itself.
const SELF_WARMING_SECONDS: f64 = 2e-3;

/// A contestant's process.
pub trait Timed {
    /// Whether the inputs of this step are within its range.
    fn takes(&self, step: usize) -> bool;
    /// The most calls that a batch of this step's inputs may hold.
    fn most_calls(&self, step: usize) -> usize;
    /// Whether its runtime compiles as it goes, and so gets quicker for a while.
    fn warms_up(&self) -> bool;
    /// Replaces the process with a fresh one.
    fn restart(&mut self);
    /// The seconds that `calls` calls take in all, going round the step's inputs from the `first`; or why they failed.
    fn time(&mut self, step: usize, first: usize, calls: usize, limit: Duration)
    -> anyhow::Result<Result<f64, String>>;
    fn peak_bytes(&self) -> u64;
}

/// One contestant's measurements.
#[derive(Debug, Default)]
pub struct Timings {
    /// For each size; none where it was not timed.
    pub steps: Vec<Option<Step>>,
    pub is_cold: bool,
    /// The step that it did not reach, and why.
    pub stopped: Option<(usize, String)>,
}

/// One contestant at one size.
#[derive(Debug)]
pub struct Step {
    /// The time of a call in each epoch: that of the epoch's quickest batch, since noise only adds time.
    pub seconds: Vec<f64>,
    pub peak_bytes: u64,
    /// The latest time of a call, which sizes the next batch.
    estimate: f64,
    calls: usize,
}

impl Step {
    /// A step of which only a rough time is known.
    pub fn new(estimate: f64, peak_bytes: u64) -> Step {
        Step { seconds: Vec::new(), peak_bytes, estimate, calls: 1 }
    }

    pub fn is_resolved(&self, seconds: f64) -> bool {
        seconds * self.calls as f64 >= RESOLVED_SECONDS
    }
}

/// How much to measure.
pub struct Plan {
    pub budget: Duration,
    /// How many sizes there are.
    pub steps: usize,
}

impl Plan {
    /// Times all of `contestants` in turn, over and over, until `elapsed` reaches the budget.
    pub fn measure(
        &self,
        contestants: &mut [impl Timed],
        elapsed: &dyn Fn() -> Duration,
        progress: &dyn Fn(f64),
    ) -> anyhow::Result<Vec<Timings>> {
        // The slowest call that still lets every epoch finish, given that quick contestants leave most of their share.
        let calls = (FEWEST_EPOCHS as usize * INPUTS_PER_SIZE) as f64 * (contestants.len() as f64 * 0.75).max(1.25);
        let longest = self.budget.as_secs_f64() / calls;
        let mut all: Vec<Timings> = contestants
            .iter_mut()
            .map(|contestant| first_pass(contestant, self.steps, longest))
            .collect::<Result<_, _>>()?;
        let warming = self.budget.mul_f64(WARMING_SHARE) / (EPOCHS * contestants.len().max(1) as u32);
        let mut turn = 0;
        for epoch in 0..EPOCHS {
            let left = self.budget.saturating_sub(elapsed());
            if all.is_empty() || epoch >= FEWEST_EPOCHS && left.is_zero() {
                break;
            }
            let end = elapsed() + left / (EPOCHS - epoch);
            for (contestant, timings) in contestants.iter_mut().zip(&mut all) {
                self.warm(contestant, timings, warming, elapsed)?;
            }
            loop {
                let began = elapsed();
                for step in 0..self.steps {
                    // Who goes first changes, so that nobody always runs on a cache that another has filled.
                    for who in (0..all.len()).map(|who| (who + turn) % all.len()).collect::<Vec<_>>() {
                        self.sample(&mut contestants[who], &mut all[who], step, Some(epoch as usize))?;
                    }
                }
                turn += 1;
                progress(elapsed().div_duration_f64(self.budget));
                let repeats = all.iter().any(|timings| !timings.is_cold && timings.steps.iter().any(Option::is_some));
                if !repeats || elapsed() + (elapsed() - began) / 2 >= end {
                    break;
                }
            }
        }
        Ok(all)
    }

    /// Gives the contestant a fresh process and a round of its quick sizes. A runtime that compiles as it goes counts
    /// calls, so it also spends `time` on the smallest size.
    fn warm(
        &self,
        contestant: &mut impl Timed,
        timings: &mut Timings,
        time: Duration,
        elapsed: &dyn Fn() -> Duration,
    ) -> anyhow::Result<()> {
        contestant.restart();
        let is_quick =
            |step: &usize| timings.steps[*step].as_ref().is_some_and(|step| step.estimate < SELF_WARMING_SECONDS);
        let quick: Vec<usize> = (0..self.steps).filter(is_quick).filter(|_| !timings.is_cold).collect();
        for &step in &quick {
            self.sample(contestant, timings, step, None)?;
        }
        let end = elapsed() + time;
        while let Some(&step) = quick.first().filter(|_| contestant.warms_up() && elapsed() < end) {
            self.sample(contestant, timings, step, None)?;
        }
        Ok(())
    }

    /// Times one batch, and counts it towards `epoch` if there is one.
    fn sample(
        &self,
        contestant: &mut impl Timed,
        timings: &mut Timings,
        step: usize,
        epoch: Option<usize>,
    ) -> anyhow::Result<()> {
        let smallest = timings.steps.iter().position(Option::is_some).unwrap_or(0);
        let Some(state) = &mut timings.steps[step] else { return Ok(()) };
        let limit = self.budget + TIMED_BATCH_MARGIN;
        let timed = if timings.is_cold {
            // Starting processes is dear, so an epoch has only one such batch.
            if epoch.is_some_and(|epoch| state.seconds.len() > epoch) {
                return Ok(());
            }
            state.calls = INPUTS_PER_SIZE;
            time_cold(contestant, step, smallest, limit)?
        } else {
            let wanted = (TIMED_BATCH_SECONDS / state.estimate.max(1e-10)) as usize;
            state.calls = wanted.min(contestant.most_calls(step)).max(1).next_multiple_of(INPUTS_PER_SIZE);
            contestant.time(step, 0, state.calls, limit)?
        };
        match timed {
            Ok(seconds) => state.estimate = (seconds / state.calls as f64).max(1e-11),
            Err(why) => {
                timings.steps[step..].fill_with(|| None);
                timings.stopped = Some((step, why));
                return Ok(());
            }
        }
        match epoch.map(|epoch| state.seconds.get_mut(epoch)) {
            Some(Some(quickest)) => *quickest = quickest.min(state.estimate),
            Some(None) => state.seconds.push(state.estimate),
            None => {}
        }
        Ok(())
    }
}

/// The time of a call on each of the step's inputs, each in a process that has seen only one of the smallest.
fn time_cold(
    contestant: &mut impl Timed,
    step: usize,
    smallest: usize,
    limit: Duration,
) -> anyhow::Result<Result<f64, String>> {
    let mut total = 0.0;
    for input in 0..INPUTS_PER_SIZE {
        contestant.restart();
        let loaded = if step > smallest { contestant.time(smallest, 0, 1, limit)? } else { Ok(0.0) };
        match loaded.and(contestant.time(step, input, 1, limit)?) {
            Ok(seconds) => total += seconds,
            failed => return Ok(failed),
        }
    }
    Ok(Ok(total))
}

/// Whether the typical interval is too wide to be the answers' own variation.
pub fn is_noisy(all: &[Timings]) -> bool {
    let steps = all.iter().flat_map(|timings| timings.steps.iter().flatten());
    let widths: Vec<f64> =
        steps.filter_map(|step| Estimate::of(&step.seconds)).map(|time| time.high / time.low).collect();
    Estimate::of(&widths).is_some_and(|width| width.median > 1.3)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::collections::HashSet;

    use super::*;

    /// Takes `unit` × 10^step seconds a call, on a clock that ticks in microseconds and sometimes stalls.
    struct Fake<'a> {
        clock: &'a Cell<f64>,
        unit: f64,
        cache: Option<HashSet<(usize, usize)>>,
        batches: usize,
    }

    impl Timed for Fake<'_> {
        fn takes(&self, _: usize) -> bool {
            true
        }
        fn most_calls(&self, _: usize) -> usize {
            1 << 20
        }
        fn warms_up(&self) -> bool {
            false
        }
        fn restart(&mut self) {
            self.clock.set(self.clock.get() + 0.01);
            self.cache.iter_mut().for_each(HashSet::clear);
        }
        fn time(
            &mut self,
            step: usize,
            first: usize,
            calls: usize,
            _: Duration,
        ) -> anyhow::Result<Result<f64, String>> {
            let computed = match &mut self.cache {
                Some(cache) => {
                    (first..first + calls).filter(|call| cache.insert((step, call % INPUTS_PER_SIZE))).count()
                }
                None => calls,
            };
            self.batches += 1;
            let stall = if self.batches.is_multiple_of(37) { 0.004 } else { 0.0 };
            let seconds = (computed as f64 * self.unit * 10f64.powi(step as i32) * 1e6).ceil() / 1e6 + stall;
            self.clock.set(self.clock.get() + seconds + 1e-4);
            Ok(Ok(seconds))
        }
        fn peak_bytes(&self) -> u64 {
            0
        }
    }

    fn measure(contestants: &[(f64, bool)]) -> (Vec<Timings>, f64) {
        let clock = Cell::new(0.0);
        let fake =
            |&(unit, caches): &(f64, bool)| Fake { clock: &clock, unit, cache: caches.then(HashSet::new), batches: 0 };
        let mut fakes: Vec<Fake<'_>> = contestants.iter().map(fake).collect();
        let plan = Plan { budget: Duration::from_secs(8), steps: 4 };
        (plan.measure(&mut fakes, &|| Duration::from_secs_f64(clock.get()), &|_| {}).unwrap(), clock.get())
    }

    fn median(timings: &Timings, step: usize) -> f64 {
        Estimate::of(&timings.steps[step].as_ref().unwrap().seconds).unwrap().median
    }

    #[test]
    fn calls_far_below_the_clocks_tick_are_measured_within_the_budget() {
        let (all, took) = measure(&[(3e-9, false), (6e-9, false)]);
        assert!((median(&all[0], 0) / 3e-9 - 1.0).abs() < 0.01 && (median(&all[1], 3) / 6e-6 - 1.0).abs() < 0.01);
        assert!((7.5..8.5).contains(&took), "{took}");
        assert!(!is_noisy(&all) && !all[0].is_cold);
    }

    #[test]
    fn a_cache_is_noticed_and_timed_cold() {
        let (all, _) = measure(&[(1e-5, true)]);
        assert!(all[0].is_cold);
        assert!((median(&all[0], 3) / 1e-2 - 1.0).abs() < 0.1);
    }

    #[test]
    fn a_slow_contestant_is_stopped_and_the_rest_go_on() {
        let (all, _) = measure(&[(1e-2, false), (1e-6, false)]);
        assert_eq!(all[0].stopped.as_ref().map(|(step, _)| *step), Some(2));
        assert!(all[0].steps[2].is_none() && all[1].steps[3].is_some());
    }
}
