//! Holds an answer to its own outputs: they must not depend on earlier calls, or on an order that does not matter.

use std::collections::HashSet;

use judge_cases::{Input, Value};
use judge_generator::rank;

use super::Check;
use crate::engine::oracle::Matcher;
use crate::engine::source::Mix;
use crate::engine::{Budget, Candidate, Feed, Finding, Timeout, elements};
use crate::policy::{CONSISTENCY_INPUTS, CONSISTENCY_TIME, CORE_SMALLEST, LARGEST_CALIBRATED, SEARCH_WALL_FACTOR};
use crate::run::executor::Outcome;
use crate::run::fault::Halt;

/// An input, and what the answer gave for it.
type Call = (Input, Value);

impl Check<'_> {
    /// A failure that needs no expected output. Where several outputs are right, the answer may choose freely.
    pub(super) fn inconsistency(&self) -> Result<Option<Finding>, Halt> {
        let comparison = &self.spec.problem.comparison;
        let has_one_output = !comparison.accepts_others() && !comparison.has_several_outputs;
        let Some(space) = self.space().filter(|_| has_one_output && self.spec.problem.reference.is_none()) else {
            return Ok(None);
        };
        if !self.open_questions().is_empty() {
            return Ok(None);
        }
        let samples = (0..CONSISTENCY_INPUTS).filter_map(|index| space.sample(self.task.options.seed, index));
        let generated =
            space.enumerate().take(CORE_SMALLEST).chain(samples.filter(|it| elements(it) <= LARGEST_CALIBRATED));
        let mut known = HashSet::new();
        let examples = self.examples().map(|example| example.input);
        let mut inputs: Vec<Input> = generated.chain(examples).filter(|input| known.insert(input.clone())).collect();
        inputs.sort_by_cached_key(|input| rank(input));
        let forwards = self.calls(inputs)?;
        self.left_behind(&forwards)
    }

    /// What one process gives for `inputs`, as far as it is quick and does not fail.
    fn calls(&self, inputs: Vec<Input>) -> Result<Vec<Call>, Halt> {
        let budget = Budget::time(CONSISTENCY_TIME, CONSISTENCY_TIME * SEARCH_WALL_FACTOR);
        let mut feed = Feed::new(Mix::of(inputs.into_iter().map(Candidate::generated)), budget, Timeout::Shortest);
        let (mut runner, mut calls) = (self.engine.runner(), Vec::new());
        while let Some(evaluation) = runner.next(&mut feed)? {
            let input = evaluation.candidate.input;
            match evaluation.execution.map(|execution| execution.outcome) {
                Some(Outcome::Returned(output)) => {
                    calls.extend(self.spec.problem.signature.conform_output(&input, output).ok().map(|it| (input, it)));
                }
                Some(_) => break,
                None => {}
            }
        }
        Ok(calls)
    }

    /// The first output that changes when the calls come in the opposite order.
    fn left_behind(&self, forwards: &[Call]) -> Result<Option<Finding>, Halt> {
        let matcher = Matcher::of(&self.spec.problem);
        let backwards = self.calls(forwards.iter().rev().map(|(input, _)| input.clone()).collect())?;
        let changed = forwards.iter().find(|(input, output)| {
            backwards.iter().any(|(same, other)| same == input && matcher.difference(output, other).is_some())
        });
        let Some((input, _)) = changed else { return Ok(None) };
        let Some((_, alone)) = self.calls(vec![input.clone()])?.pop() else { return Ok(None) };
        for calls in [forwards, &backwards] {
            let earlier = calls.iter().map(|(input, _)| input).take_while(|earlier| *earlier != input);
            let last = Candidate::generated(input.clone()).expecting(Some(alone.clone()));
            let mut feed = Feed::of(earlier.cloned().map(Candidate::generated).chain([last]), Timeout::Adaptive);
            let found = self.engine.runner().first_failure(&mut feed, |_, _| true)?;
            if let Some(found) = found.filter(|found| !found.after.is_empty()) {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}
