//! Where a search's inputs come from.

use std::collections::{HashSet, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use judge_cases::Input;
use judge_generator::{Enumeration, Explorer, Space, rank};

use super::Task;
use super::lane::Lane;
use crate::engine::referee::{Trial, elements, fill};
use crate::report::units;
use crate::resolve::options::Shard;

const MOST_EXHAUSTIVE: u64 = 100_000_000;
/// How many of the smallest inputs are in the core suite.
const SMALLEST: usize = 48;

/// The inputs that all lanes draw from.
pub struct Supply {
    core: Mutex<VecDeque<Vec<Trial>>>,
    /// The core suite's extremes, where they have lists and so take long to make.
    largest: OnceLock<Mutex<VecDeque<Trial>>>,
    /// The inputs in order after the core suite's, each with its position.
    ordered: Mutex<Option<(Enumeration, u64)>>,
    /// The number of valid inputs, if they are few enough to run.
    pub domain: Option<u64>,
    shard: Option<Shard>,
}

impl Supply {
    /// The domain is counted only up to `enough` inputs, unless all are to be run.
    pub fn gather(task: Task<'_>, enough: u64) -> anyhow::Result<Supply> {
        let shard = task.options.shard;
        let space = task.referee.space.as_ref().filter(|_| task.cases.is_none());
        let given = task.cases.unwrap_or(&task.referee.problem.cases).iter().map(Trial::given);
        let (mut core, saved): (Vec<Trial>, Vec<Trial>) = given.partition(|trial| trial.is_given);
        let mut ordered = space.map(|space| space.enumerate());
        let smallest: Vec<Input> = ordered.iter_mut().flatten().take(SMALLEST).collect();
        let has_lists = smallest.iter().flatten().any(|value| value.as_list().is_some() || value.as_str().is_some());
        let extremes = space.iter().filter(|_| !has_lists).flat_map(|space| space.extremes()).map(|(input, _)| input);
        let mut known: HashSet<Input> =
            core.iter().filter(|_| space.is_some()).map(|trial| trial.input.clone()).collect();
        core.extend(
            smallest.iter().cloned().chain(extremes).filter(|input| known.insert(input.clone())).map(Trial::generated),
        );
        core.sort_by_cached_key(|trial| rank(&trial.input));

        // The smallest inputs, and long suites, go in batches. Others go singly, since any may be slow.
        let tiny = smallest.last().map_or(0, |last| core.partition_point(|trial| rank(&trial.input) <= rank(last)));
        let batch = (core.len() / 256).clamp(1, 256);
        let mut trials = saved.into_iter().chain(core).enumerate().filter(|(i, _)| is_in(shard, *i as u64)).peekable();
        let mut batches = VecDeque::new();
        while let Some((position, _)) = trials.peek() {
            let size = if *position < tiny { 12.min(tiny - position) } else { batch };
            batches.push_back(trials.by_ref().take(size).map(|(_, trial)| trial).collect());
        }

        let most = if task.options.exhaustive { MOST_EXHAUSTIVE } else { enough };
        let domain = space.and_then(|space| space.count(most));
        anyhow::ensure!(
            !task.options.exhaustive || domain.is_some() || space.is_none(),
            "--exhaustive cannot end: {} has more than {} valid inputs; use --budget",
            task.referee.problem.id,
            units::count(most)
        );
        let ordered = ordered.map(|ordered| (ordered, smallest.len() as u64));
        let largest = if has_lists { OnceLock::new() } else { OnceLock::from(Mutex::default()) };
        Ok(Supply { core: Mutex::new(batches), largest, ordered: Mutex::new(ordered), domain, shard })
    }

    /// Makes the rest of the core suite while the lanes start on it, unless they are `cancelled` first.
    pub fn make_largest(&self, task: Task<'_>, cancelled: &AtomicBool) {
        self.largest.get_or_init(|| {
            let extremes = task.referee.space.iter().flat_map(|space| space.extremes());
            let wanted = extremes.take_while(|_| !cancelled.load(Ordering::Relaxed)).zip(0..);
            let is_new = |input: &Input| task.referee.problem.cases.iter().all(|case| case.input != *input);
            let kept = wanted.filter(|((input, _), position)| is_in(self.shard, *position) && is_new(input));
            let mut trials: Vec<Trial> = kept.map(|((input, _), _)| Trial::generated(input)).collect();
            trials.sort_by_cached_key(|trial| elements(&trial.input));
            Mutex::new(trials.into())
        });
    }

    /// Frees the lanes that wait for the largest inputs, if making them has failed.
    pub fn give_up_largest(&self) {
        self.largest.get_or_init(Mutex::default);
    }

    pub fn has_largest(&self) -> bool {
        self.largest.get().is_none_or(|largest| !lock(largest).is_empty())
    }

    /// The next batch of the core suite, without its largest inputs.
    pub fn next_in_core(&self) -> Option<Vec<Trial>> {
        lock(&self.core).pop_front()
    }

    /// The next of the core suite's largest inputs, once they are made.
    pub fn next_largest(&self) -> Option<Vec<Trial>> {
        lock(self.largest.wait()).pop_front().map(|trial| vec![trial])
    }

    /// Adds the next inputs in order to `batch`; false if there are none.
    pub fn next_in_order(&self, most: usize, batch: &mut Vec<Trial>) -> bool {
        let mut ordered = lock(&self.ordered);
        let Some((inputs, position)) = &mut *ordered else { return false };
        let numbered = inputs.map(|input| (input, std::mem::replace(position, *position + 1)));
        fill(batch, numbered.filter(|(_, position)| is_in(self.shard, *position)).map(|(input, _)| input), most);
        !batch.is_empty()
    }

    /// How many inputs have been given in order, and whether those are all that there are.
    pub fn progress(&self) -> (u64, bool) {
        lock(&self.ordered).as_ref().map_or((0, false), |(inputs, position)| (*position, inputs.is_complete()))
    }
}

fn is_in(shard: Option<Shard>, position: u64) -> bool {
    shard.is_none_or(|shard| shard.holds(position))
}

/// One lane's random inputs.
pub struct Sampler<'a> {
    space: &'a Space,
    /// Made on first use, which a search of the whole domain never reaches.
    explorer: Option<Explorer>,
    seed: u64,
    draws: u64,
    pub is_dry: bool,
}

impl<'a> Sampler<'a> {
    pub fn new(space: &'a Space, seed: u64) -> Sampler<'a> {
        Sampler { space, explorer: None, seed, draws: 0, is_dry: false }
    }

    pub fn fill(&mut self, lane: &mut Lane<'_>, most: usize, batch: &mut Vec<Trial>) -> anyhow::Result<()> {
        if lane.check.task.referee.has_file_generator() {
            for _ in 0..most.div_ceil(2) {
                self.draws += 1;
                let seed = self.seed.wrapping_mul(1_000_003).wrapping_add(self.draws);
                batch.extend(lane.oracle.generate(seed)?.map(Trial::generated));
            }
        }
        let explorer = self.explorer.get_or_insert_with(|| self.space.explorer(self.seed));
        fill(batch, explorer, most.div_ceil(1 + usize::from(!batch.is_empty())));
        self.is_dry = batch.is_empty();
        Ok(())
    }

    pub fn observe(&mut self, batch: &[Trial], laggard: Option<&(Duration, Input)>) {
        let Some(explorer) = &mut self.explorer else { return };
        laggard.into_iter().for_each(|(time, input)| explorer.observe_time(input, *time));
        for trial in batch {
            trial.expected.iter().for_each(|expected| explorer.observe(&trial.input, expected));
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
