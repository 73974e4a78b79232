//! Holds an answer to its own outputs: they must not depend on earlier calls, or on an order that does not matter.

use std::collections::HashSet;

use judge_cases::sorting::Arrange;
use judge_cases::{Input, Problem, Value, Verdict};
use judge_generator::rank;

use super::Check;
use crate::engine::oracle::Matcher;
use crate::engine::source::Mix;
use crate::engine::{Budget, Candidate, Feed, Finding, Timeout, elements};
use crate::policy::{
    CONSISTENCY_INPUTS, CONSISTENCY_SMALLEST, CONSISTENCY_TIME, LARGEST_CALIBRATED, SEARCH_WALL_FACTOR,
};
use crate::run::executor::Outcome;
use crate::run::fault::{Fault, Halt};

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
        if self.spec.problem.layout.is_some() {
            return self.carried_between_tests();
        }
        let samples = (0..CONSISTENCY_INPUTS).filter_map(|index| space.sample(self.task.options.seed, index));
        let generated =
            space.enumerate().take(CONSISTENCY_SMALLEST).chain(samples.filter(|it| elements(it) <= LARGEST_CALIBRATED));
        let mut generated: Vec<Input> = generated.collect();
        generated.arrange_by_key(|input| rank(input));
        // The examples may show that order matters, so the time must not run out before them.
        let (examples, mut known) = (self.examples().map(|example| example.input), HashSet::new());
        let forwards = self.calls(examples.chain(generated).filter(|input| known.insert(input.clone())).collect())?;
        self.left_behind(&forwards)?.map_or_else(|| self.dependence_on_order(&forwards), |found| Ok(Some(found)))
    }

    /// The first output that changes when an argument is rearranged, though the examples' do not.
    fn dependence_on_order(&self, calls: &[Call]) -> Result<Option<Finding>, Halt> {
        let Some(position) = self.spec.unordered_argument() else { return Ok(None) };
        let Problem { signature, constraints, .. } = &self.spec.problem;
        let is_valid = |input: &Input| constraints.check(signature, input).is_ok();
        let first_failure = |calls: &[&Call]| {
            let twins = |(input, output): &&Call| {
                let (output, orders) = (output.clone(), rearranged(input, position).into_iter().filter(is_valid));
                orders.map(move |twin| Candidate::generated(twin).expecting(Some(output.clone())))
            };
            let mut feed = Feed::of(calls.iter().flat_map(twins), Timeout::Adaptive);
            self.engine.runner().first_failure(&mut feed, |_, _| true)
        };
        let (examples, others): (Vec<&Call>, Vec<&Call>) =
            calls.iter().partition(|it| self.given_output(&it.0).is_some());
        if first_failure(&examples)?.is_some() {
            return Ok(None);
        }
        let Some(mut found) = first_failure(&others)?.filter(Finding::fails_alone) else { return Ok(None) };
        let is_twin = |(input, output): &&Call| {
            found.candidate.expected.as_ref() == Some(output)
                && rearranged(input, position).contains(&found.candidate.input)
        };
        if let Some((twin, _)) = calls.iter().find(is_twin).filter(|_| found.flaw.actual.is_some()) {
            let (name, twin) = (signature.input_names()[position], self.spec.describe(twin));
            let message = format!(
                "the expected output is its own for {twin}, and the page gives the order of {name} no meaning: one of the two is wrong"
            );
            found.flaw.fault = Fault::new(Verdict::WrongAnswer, message);
        }
        Ok(Some(found))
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

/// `input` with the list at `position` reversed, and rotated by half.
fn rearranged(input: &[Value], position: usize) -> [Input; 2] {
    let items = input[position].as_list().unwrap_or_default();
    let (front, back) = items.split_at(items.len() / 2);
    let with = |items: Value| [&input[..position], &[items], &input[position + 1..]].concat();
    [with(items.iter().rev().cloned().collect()), with(back.iter().chain(front).cloned().collect())]
}
