//! The inputs that every check runs, whatever its budget: the written cases, the smallest inputs and the extremes.

use std::collections::{HashSet, VecDeque};
use std::sync::{Mutex, PoisonError};

use judge_cases::Input;
use judge_cases::sorting::Arrange;
use judge_generator::Space;

use super::Check;
use crate::engine::source::{Ordered, Shard, Source};
use crate::engine::{Batch, Candidate};
use crate::policy::{BRISK_ELEMENTS, CORE_PORTIONS, CORE_SMALLEST};

pub struct CoreSuite {
    /// Saved counterexamples, then the rest by size.
    pub cases: Shared,
    /// Whether the extremes are left to [`Check::largest_inputs`], since they have lists and take long to make.
    pub lacks_largest: bool,
    /// The inputs in order that come after the suite's.
    pub ordered: Option<Ordered>,
}

/// Candidates that several threads divide.
pub struct Shared(Mutex<VecDeque<Candidate>>);

impl Source for &Shared {
    fn fill(&mut self, batch: &mut Batch, most: usize) -> anyhow::Result<bool> {
        let mut left = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let portion = left.len().div_ceil(CORE_PORTIONS).clamp(1, most);
        Ok(batch.take_from(std::iter::from_fn(|| left.pop_front()), portion))
    }
}

/// Large candidates that several threads divide.
pub struct Largest<'a>(Mutex<(Unmade<'a>, Vec<Option<Candidate>>)>);

type Unmade<'a> = Box<dyn Iterator<Item = Candidate> + Send + 'a>;

impl Source for &Largest<'_> {
    fn fill(&mut self, batch: &mut Batch, _most: usize) -> anyhow::Result<bool> {
        Ok(batch.take_from(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner).0, 1))
    }
}

impl Largest<'_> {
    /// Those of one of several `threads`, whichever thread is quicker.
    pub fn dealt(&self, thread: usize, threads: usize) -> impl Iterator<Item = Candidate> {
        (thread..).step_by(threads).map_while(|position| {
            let (unmade, made) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
            let lacking = (position + 1).saturating_sub(made.len());
            made.extend(unmade.take(lacking).map(Some));
            made.get_mut(position)?.take()
        })
    }
}

impl Check<'_> {
    /// None if only given cases are to be run. Unlike the engine's, it is the same for every answer.
    pub(super) fn space(&self) -> Option<&Space> {
        self.spec.space.as_ref().filter(|_| self.cases.is_none())
    }

    pub(super) fn core_suite(&self) -> CoreSuite {
        let space = self.space();
        let given = self.cases.unwrap_or(&self.spec.problem.cases).iter().map(Candidate::of_case);
        let (mut core, saved): (Vec<Candidate>, Vec<Candidate>) = given.partition(Candidate::is_written);
        let mut ordered = space.map(Space::enumerate);
        let smallest: Vec<Input> = ordered.iter_mut().flatten().take(CORE_SMALLEST).collect();
        let ordered = ordered.map(|rest| Ordered::new(rest, smallest.len() as u64));
        let has_lists = smallest.iter().flatten().any(|value| value.as_list().is_some() || value.as_str().is_some());
        let extremes = space.iter().filter(|_| !has_lists).flat_map(|space| space.extremes()).map(|(input, _)| input);
        let mut known: HashSet<Input> = core.iter().filter(|_| space.is_some()).map(|it| it.input.clone()).collect();
        let new = smallest.into_iter().chain(extremes).filter(|input| known.insert(input.clone()));
        core.extend(new.map(Candidate::generated));
        core.arrange_by_key(|candidate| self.spec.rank(&candidate.input));
        let cases = Shared(Mutex::new(self.in_shard(saved.into_iter().chain(core)).collect()));
        CoreSuite { cases, lacks_largest: has_lists, ordered }
    }

    /// The extremes, each made when a thread asks for it.
    pub(super) fn largest_inputs(&self) -> Largest<'_> {
        let extremes = self.space().into_iter().flat_map(Space::extremes).map(|(input, _)| input);
        let new =
            self.in_shard(extremes).filter(|input| self.spec.problem.cases.iter().all(|case| case.input != *input));
        let mut candidates = new.map(Candidate::generated);
        let mut room = if self.task.options.is_brisk { BRISK_ELEMENTS } else { usize::MAX };
        let unmade = std::iter::from_fn(move || {
            (room > 0).then(|| candidates.next())?.inspect(|candidate| room = room.saturating_sub(candidate.elements))
        });
        Largest(Mutex::new((Box::new(unmade), Vec::new())))
    }

    fn in_shard<T>(&self, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        items.zip(0..).filter(|(_, position)| Shard::includes(self.task.options.shard, *position)).map(|(item, _)| item)
    }
}
