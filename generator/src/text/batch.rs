//! Puts several tests in one input, within the bounds on their number and their sums.

use judge_cases::{Input, Value};

use super::Framing;
use crate::chance::{Chance, stream};
use crate::model::MANY_ATOMS;
use crate::sample::Scale;
use crate::{Random, Space};

/// A test with more elements costs more than starting a program does, so it gains nothing from company.
const LARGEST_ACCOMPANIED: usize = 300;
/// The usual batch is short enough for a brute force.
const USUAL_MOST: usize = 24;
/// How many different tests the longest batches are made of.
const VARIETY: usize = 200;
/// How many tests share a bound on their sum, in the input that has a few large ones.
const FEW: u64 = 10;

/// Tests that are valid together.
pub struct Batch<'a> {
    framing: &'a Framing,
    tests: Vec<Input>,
    /// What is left of each of the layout's totals.
    room: Vec<f64>,
    atoms: usize,
}

impl<'a> Batch<'a> {
    fn new(framing: &'a Framing) -> Batch<'a> {
        let totals = framing.layout.repetition().into_iter().flat_map(|repetition| &repetition.totals);
        Batch { framing, tests: Vec::new(), room: totals.map(|total| total.most as f64).collect(), atoms: 0 }
    }

    /// One test shows which output is whose; several show what one leaves behind, and share the cost of a start.
    pub fn usual_count(framing: &Framing, random: &mut Random) -> usize {
        let count = if framing.is_single() { 1 } else { random.choose([1, 2, 3, USUAL_MOST, USUAL_MOST]) };
        count.clamp(framing.fewest, framing.most)
    }

    /// `first`, then as many of `others` as fit, up to `count` in all.
    pub fn led_by(framing: &'a Framing, first: Input, count: usize, mut others: impl FnMut() -> Option<Input>) -> Self {
        let count = if atoms(&first) > LARGEST_ACCOMPANIED { framing.fewest } else { count };
        let mut batch = Batch::new(framing);
        batch.fill([first].into_iter().chain((0..2 * count).filter_map(|_| others())), count);
        batch
    }

    fn fill(&mut self, tests: impl Iterator<Item = Input>, count: usize) {
        let layout = &self.framing.layout;
        for test in tests.take(count.min(self.framing.most)) {
            let totals = layout.repetition().into_iter().flat_map(|repetition| &repetition.totals);
            let shares: Vec<f64> =
                totals.map(|it| it.expr.evaluate(layout.signature(), &test).unwrap_or(0.0)).collect();
            let is_heavy = self.atoms > 2 * MANY_ATOMS && self.tests.len() >= self.framing.fewest;
            if is_heavy || shares.iter().zip(&self.room).any(|(share, room)| share > room) {
                return;
            }
            self.room.iter_mut().zip(shares).for_each(|(room, share)| *room -= share);
            self.atoms += atoms(&test);
            self.tests.push(test);
        }
    }

    pub fn text(&self) -> Option<Input> {
        self.framing.text(&self.tests)
    }
}

fn atoms(test: &[Value]) -> usize {
    test.iter().map(|value| value.elements().max(1)).sum()
}

impl Space {
    /// Each extreme test alone, then the inputs with the most tests.
    pub(crate) fn framed_extremes(self, framing: &Framing) -> impl Iterator<Item = (Input, String)> {
        let alone = self.clone().own_extremes().filter_map(|(test, why)| Some((framing.alone(test)?, why)));
        let kinds = if framing.is_single() { 0..0 } else { 0..3 };
        alone.chain(kinds.filter_map(move |kind| {
            let (models, why) = self.models(framing, kind);
            let mut batch = Batch::new(framing);
            batch.fill(models.into_iter().cycle(), usize::MAX);
            Some((batch.text().filter(|_| batch.tests.len() > 1)?, why.to_owned()))
        }))
    }

    /// The tests that fill one of the inputs with the most.
    fn models(&self, framing: &Framing, kind: usize) -> (Vec<Input>, &'static str) {
        let least_total = framing.layout.repetition().and_then(|it| it.totals.iter().map(|total| total.most).min());
        let random = &mut stream(0, 0);
        match (kind, least_total) {
            (0, _) => (self.enumerate().take(1).collect(), "the most tests, each the smallest"),
            (1, _) => {
                ((0..VARIETY).filter_map(|_| self.draw(Scale::Tiny, random)).collect(), "the most tests, all short")
            }
            // With no bound on their sum, no jury makes every test the largest.
            (_, total) => {
                let sized = |index| self.of_size(total? / FEW * 9 / 10, 0, index);
                ((0..FEW).filter_map(sized).collect(), "a few large tests")
            }
        }
    }
}
