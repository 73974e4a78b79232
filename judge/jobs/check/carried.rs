//! Where an input holds several tests, the output for each must be what the program prints for that test alone.

use judge_cases::sorting::Arrange;
use judge_cases::{Input, Value};

use super::Check;
use crate::engine::source::Mix;
use crate::engine::{Budget, Candidate, Feed, Finding, Timeout, elements};
use crate::policy::{CONSISTENCY_TIME, LARGEST_CALIBRATED, SEARCH_WALL_FACTOR};
use crate::run::executor::Outcome;
use crate::run::fault::Halt;

/// So many samples are drawn for their tests, of which so many are run alone and in pairs.
const DRAWS: u64 = 200;
const MOST_TESTS: usize = 120;

const CARRIED: &str = "the expected output is its own, when each test is an input by itself: something is not reset \
                       between tests";

impl Check<'_> {
    pub(super) fn carried_between_tests(&self) -> Result<Option<Finding>, Halt> {
        let layout = self.spec.problem.layout.as_ref().filter(|layout| layout.repetition().is_some());
        let Some((layout, space)) = layout.zip(self.space()) else { return Ok(None) };
        let tests_of = |input: &Input| layout.read(input.first()?.as_str()?).ok();
        let text = |tests: &[Input]| layout.broken_by(tests).is_none().then(|| vec![layout.write(tests).into()]);
        let alone = |tests: &[Input]| self.outputs(tests.chunks(1).map_while(text).collect());

        // The tests of a sample may be numbered, as in `Case #2`, or lean on each other.
        let mut is_shown = false;
        for example in self.examples() {
            let Some(tests) = tests_of(&example.input).filter(|tests| tests.len() > 1) else { continue };
            let joined = example.expecting(Some(alone(&tests)?.join("\n").into()));
            if self.first_of([joined])?.is_some() {
                return Ok(None);
            }
            is_shown = true;
        }
        if !is_shown {
            return Ok(None);
        }

        let inputs = (0..DRAWS).filter_map(|index| space.sample(self.task.options.seed, index));
        let tests = inputs.filter_map(|input| tests_of(&input)?.into_iter().next());
        let mut tests = Vec::from_iter(tests.filter(|test| elements(test) <= LARGEST_CALIBRATED).take(MOST_TESTS));
        tests.arrange_by_key(|test| judge_generator::rank(test));
        tests.dedup();
        let known = Vec::from_iter(tests.iter().zip(alone(&tests)?));
        let pairs = (0..known.len()).flat_map(|at| [[at, at], [at, at / 2], [at / 2, at]]);
        let pairs = pairs.filter_map(|pair| {
            let [(first, one), (second, other)] = pair.map(|at| &known[at]);
            let input = text(&[(*first).clone(), (*second).clone()])?;
            Some(Candidate::generated(input).expecting(Some(Value::from(format!("{one}\n{other}\n")))))
        });
        let mut found = self.first_of(pairs)?;
        if let Some(found) = found.as_mut().filter(|found| found.flaw.actual.is_some()) {
            (found.flaw.fault.message, found.flaw.fault.cause) = (CARRIED.to_owned(), Default::default());
        }
        Ok(found)
    }

    fn first_of(&self, candidates: impl IntoIterator<Item = Candidate>) -> Result<Option<Finding>, Halt> {
        let mut feed = Feed::of(Vec::from_iter(candidates), Timeout::Adaptive);
        self.engine.runner().first_failure(&mut feed, |_, _| true)
    }

    /// What the program prints for the first of `inputs`, as far as it is quick and does not fail.
    fn outputs(&self, inputs: Vec<Input>) -> Result<Vec<String>, Halt> {
        let budget = Budget::time(CONSISTENCY_TIME, CONSISTENCY_TIME * SEARCH_WALL_FACTOR);
        let mut feed = Feed::new(Mix::of(inputs.into_iter().map(Candidate::generated)), budget, Timeout::Adaptive);
        let (mut runner, mut outputs) = (self.engine.runner(), Vec::new());
        while let Some(Outcome::Printed(text)) = runner.next(&mut feed)?.and_then(|it| Some(it.execution?.outcome)) {
            outputs.push(text.trim_end().to_owned());
        }
        Ok(outputs)
    }
}
