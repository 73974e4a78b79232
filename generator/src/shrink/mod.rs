//! Makes a failing input as small as it can be while it still fails.

mod calls;
mod lower;
mod remove;

use std::collections::HashSet;
use std::hash::BuildHasher;

use judge_cases::Input;
use rustc_hash::FxBuildHasher;

use crate::chance::{Chance, stream};
use crate::draft::Draft;
use crate::model::Model;
use crate::mutate::Mutator;
use crate::repair::Mending;
use crate::sample::Scale;
use crate::{Rank, Space, rank};

/// The most candidates in a batch, and about the most elements.
const BATCH: usize = 8;
const BATCH_ELEMENTS: usize = 20_000;

/// After this many draws in a row that are not smaller, there are taken to be no more.
const MOST_MISSES: usize = 200;

/// What became of a batch of candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probe {
    /// The candidate at this position is the first that fails.
    Fails(usize),
    /// None fails.
    Passes,
    /// There is no time left.
    Stop,
}

/// A change that may make an input smaller. It is cheap to list, and costs time only when it is applied.
struct Edit {
    /// The argument that the others must follow.
    leader: usize,
    apply: Box<Change>,
}

type Change = dyn Fn(&Model, &mut [Draft]);

impl Edit {
    fn new(leader: usize, apply: impl Fn(&Model, &mut [Draft]) + 'static) -> Edit {
        Edit { leader, apply: Box::new(apply) }
    }
}

type Pass = fn(&Model, &mut [Draft]) -> Vec<Edit>;

/// The passes that find most, and then those that are only worth their cost when the first find nothing.
const ROUTINE: [Pass; 7] = [
    remove::ends,
    remove::merges,
    remove::stretches,
    remove::columns,
    remove::within_rows,
    lower::wholesale,
    lower::singly,
];
const THOROUGH: [Pass; 5] = [remove::pairs, remove::nodes, remove::rows_of_neighbours, lower::jointly, lower::reorder];

/// The same for a design problem, whose lists must lose their items together.
const ROUTINE_FOR_CALLS: [Pass; 7] = [
    calls::miniatures,
    calls::stretches,
    calls::keys,
    remove::stretches,
    remove::within_rows,
    lower::wholesale,
    lower::singly,
];
const THOROUGH_FOR_CALLS: [Pass; 5] = [calls::pairs, calls::renamings, remove::columns, remove::nodes, lower::jointly];

struct Shrinker<'a> {
    space: &'a Space,
    still_fails: &'a mut dyn FnMut(&[Input]) -> Probe,
    best: Input,
    rank: Rank,
    drafts: Vec<Draft>,
    /// The hashes of the candidates that passed, so that none is offered again.
    passed: HashSet<u64>,
}

impl Space {
    /// Offers `still_fails` batches of valid inputs smaller than the smallest failing one so far, until none fails.
    pub fn shrink(&self, input: Input, still_fails: &mut dyn FnMut(&[Input]) -> Probe) -> Input {
        if let Some((tests, framing)) = self.unframed() {
            return tests.framed_shrink(framing, input, still_fails);
        }
        let (rank, drafts) = (rank(&input), self.encode(&input));
        let mut shrinker = Shrinker { space: self, still_fails, best: input, rank, drafts, passed: HashSet::new() };
        while shrinker.round() == Some(true) {}
        shrinker.best
    }

    /// Random valid inputs smaller than `input`, half of them like it, to find what shrinking could not reach.
    pub fn smaller_samples(&self, input: &Input) -> impl Iterator<Item = Input> + use<'_> {
        let test = self.framing.as_ref().map_or_else(|| Some(input.clone()), |framing| framing.only_test(input));
        test.into_iter().flat_map(|test| self.smaller_tests(&test)).filter_map(|test| self.framed(test))
    }

    fn smaller_tests(&self, input: &Input) -> impl Iterator<Item = Input> + use<'_> {
        let (bound, drafts, mut random) = (rank(input), self.encode(input), stream(0, 0));
        let mut draw = move || {
            if random.one_in(2) {
                return self.draw(Scale::Tiny, &mut random);
            }
            let (model, mut drafts) = (&*self.model, drafts.clone());
            let mut mutator = Mutator { model, constants: &self.constants, frame: &model.hull, random: &mut random };
            let leader = mutator.mutate_a_little(&mut drafts)?;
            self.repair(drafts, leader, Mending::Nearest, &mut random)
        };
        std::iter::from_fn(move || (0..MOST_MISSES).find_map(|_| draw().filter(|input| rank(input) < bound)))
    }
}

/// Each method gives whether the input got smaller, or none when told to stop.
impl Shrinker<'_> {
    fn round(&mut self) -> Option<bool> {
        let (routine, thorough): (&[Pass], &[Pass]) = match self.space.model.script {
            Some(_) => (&ROUTINE_FOR_CALLS, &THOROUGH_FOR_CALLS),
            None => (&ROUTINE, &THOROUGH),
        };
        let mut run =
            |passes: &[Pass]| passes.iter().try_fold(false, |improved, &pass| Some(self.run(pass)? | improved));
        Some(run(routine)? || run(thorough)?)
    }

    /// After a success the pass goes on from the same place in its new list of edits, rather than starting again.
    fn run(&mut self, pass: Pass) -> Option<bool> {
        let (mut next, mut improved) = (0, false);
        let mut edits = pass(&self.space.model, &mut self.drafts);
        while next < edits.len() {
            let elements = self.drafts.iter().map(Draft::elements).sum::<usize>();
            let offers = (next..edits.len()).filter_map(|position| Some((position, self.candidate(&edits[position])?)));
            let (positions, batch): (Vec<usize>, Vec<Input>) =
                offers.take((BATCH_ELEMENTS / (elements + 1)).clamp(1, BATCH)).unzip();
            let Some(last) = positions.last() else { break };
            match (self.still_fails)(&batch) {
                Probe::Fails(failing) => {
                    self.best = batch.into_iter().nth(failing)?;
                    (self.rank, self.drafts) = (rank(&self.best), self.space.encode(&self.best));
                    edits = pass(&self.space.model, &mut self.drafts);
                    (next, improved) = (positions[failing], true);
                }
                Probe::Passes => {
                    next = last + 1;
                    self.passed.extend(batch.iter().map(|input| FxBuildHasher.hash_one(input)));
                }
                Probe::Stop => return None,
            }
        }
        Some(improved)
    }

    fn candidate(&self, edit: &Edit) -> Option<Input> {
        let mut drafts = self.drafts.clone();
        (edit.apply)(&self.space.model, &mut drafts);
        (drafts != self.drafts).then_some(())?;
        let input = self.space.repair(drafts, edit.leader, Mending::Nearest, &mut stream(0, 0))?;
        (rank(&input) < self.rank && !self.passed.contains(&FxBuildHasher.hash_one(&input))).then_some(input)
    }
}

/// At most `most` of `0..count`, evenly spread, including the first and the last.
fn spread(count: usize, most: usize) -> impl Iterator<Item = usize> + Clone {
    let taken = count.min(most);
    (0..taken).map(move |step| step * (count - 1) / (taken - 1).max(1))
}

/// How many places one kind of edit may be tried at, so that a long input costs little more than linear time.
fn allowance(drafts: &[Draft]) -> usize {
    (200_000 / (1 + drafts.iter().map(Draft::elements).sum::<usize>())).clamp(6, 200)
}
