//! The inputs of a problem that has a layout: texts, each of one test or of several.
//!
//! All the rest of the generator works on single tests. A [`Space`] with a [`Framing`] turns to these methods instead.

mod batch;
mod shrink;

use judge_cases::{Case, Input, Layout, Problem, Value};

pub use batch::Batch;

use crate::chance::stream;
use crate::{Rank, Space, rank};

/// No input is given more tests, whatever the constraints allow.
const MOST_TESTS: usize = 200_000;
/// The most words of an output that tell it from others.
const TELLING_WORDS: usize = 32;

/// What makes texts of tests.
#[derive(Debug)]
pub struct Framing {
    pub layout: Layout,
    /// The tests in one input.
    fewest: usize,
    most: usize,
}

impl Framing {
    pub fn new(layout: &Layout) -> Framing {
        let allows = |count: usize| layout.repetition().map_or(count == 1, |it| it.allows(count));
        let fewest = (1..=MOST_TESTS).find(|count| allows(*count)).unwrap_or(1);
        let (mut most, mut beyond) = (fewest, MOST_TESTS + 1);
        while beyond - most > 1 {
            let middle = most.midpoint(beyond);
            *if allows(middle) { &mut most } else { &mut beyond } = middle;
        }
        Framing { layout: layout.clone(), fewest, most }
    }

    /// The problem whose inputs are the single tests of `problem`.
    pub fn of_tests(&self, problem: &Problem) -> Problem {
        let mut single = Problem::new(&problem.id, self.layout.signature().clone());
        single.constraints = self.layout.test_constraints().clone();
        (single.statement, single.size) = (problem.statement.clone(), problem.size.clone());
        let tests = problem.cases.iter().filter_map(|case| self.tests(&case.input)).flatten();
        let is_whole = |test: &Input| single.constraints.check(&single.signature, test).is_ok();
        single.cases = tests.filter(is_whole).map(|input| Case { input, ..Case::default() }).collect();
        single
    }

    pub fn is_single(&self) -> bool {
        self.most == 1
    }

    /// None if `input` does not fit the layout.
    pub fn tests(&self, input: &[Value]) -> Option<Vec<Input>> {
        self.layout.read(input.first()?.as_str()?).ok()
    }

    /// The test in `input`, if it has just one.
    pub fn only_test(&self, input: &[Value]) -> Option<Input> {
        self.tests(input).filter(|tests| tests.len() == 1)?.pop()
    }

    /// None if the tests are valid one by one, but not together.
    pub fn text(&self, tests: &[Input]) -> Option<Input> {
        let is_valid = self.layout.repetition().is_none_or(|it| it.broken_by(self.layout.signature(), tests).is_none());
        is_valid.then(|| vec![self.layout.write(tests).into()])
    }

    /// The input that has only `test`, as often as it must.
    pub fn alone(&self, test: Input) -> Option<Input> {
        self.text(&vec![test; self.fewest])
    }

    pub fn rank(&self, input: &[Value]) -> Rank {
        self.tests(input).map_or_else(|| rank(input), |tests| rank(&Vec::from_iter(tests.into_iter().map(Value::List))))
    }
}

impl Space {
    /// The space of single tests, and what frames them; none without a layout.
    pub(crate) fn unframed(&self) -> Option<(Space, &Framing)> {
        self.framing.as_deref().map(|framing| (Space { framing: None, ..self.clone() }, framing))
    }

    /// Whether an input may hold several tests, so that the single ones are not all there is.
    pub(crate) fn has_batches(&self) -> bool {
        self.framing.as_ref().is_some_and(|framing| !framing.is_single())
    }

    /// The input that is only `test`.
    #[inline]
    pub(crate) fn framed(&self, test: Input) -> Option<Input> {
        match &self.framing {
            Some(framing) => framing.alone(test),
            None => Some(test),
        }
    }

    pub(crate) fn framed_sample(&self, framing: &Framing, seed: u64, index: u64) -> Option<Input> {
        let (first, mut random) = (self.sample(seed, index)?, stream(!seed, index));
        let count = Batch::usual_count(framing, &mut random);
        Batch::led_by(framing, first, count, || self.draw(crate::sample::Scale::Tiny, &mut random)).text()
    }
}

/// What a program printed, as the value that a function would have returned.
pub fn as_value(output: &Value) -> Value {
    let word = |word: &str| {
        let real = || word.parse().ok().filter(|x: &f64| x.is_finite()).map(Value::Double);
        word.parse().ok().map(Value::Int).or_else(real).unwrap_or_else(|| word.to_owned().into())
    };
    let words = output.as_str().into_iter().flat_map(str::split_whitespace);
    let words: Vec<Value> = words.take(TELLING_WORDS).map(word).collect();
    <[Value; 1]>::try_from(words).map_or_else(Value::List, |[only]| only)
}
