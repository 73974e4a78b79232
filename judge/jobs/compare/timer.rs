//! The inputs that are timed, and the real processes that run them.

use std::time::Duration;

use anyhow::{Context, ensure};
use judge_cases::{Input, Problem, Value, Verdict};
use judge_generator::guide::Profile;

use super::measure::{INPUTS_PER_SIZE, Timed};
use crate::engine::oracle::Grading;
use crate::engine::{Spec, elements};
use crate::host::sandbox::{Sandbox, Wiring};
use crate::policy::DECODING_TIME;
use crate::run::executor::{Executor, Runnable};
use crate::run::fault::Halt;

/// A batch's arguments are all built before it is timed, so it is bounded in both calls and elements.
const MOST_CALLS: usize = 8000;
const MOST_ELEMENTS: usize = 100_000;

/// The same inputs for every contestant, at growing sizes.
pub struct Ladder {
    pub sizes: Vec<u64>,
    /// The greatest size that the problem has.
    pub largest: u64,
    /// Whether a size is a product, as the cells of a grid are.
    pub is_of_areas: bool,
    inputs: Vec<Vec<Input>>,
}

impl Ladder {
    /// It starts low enough for every answer whose `profiles` end early.
    pub fn new<'p>(spec: &Spec<'_>, seed: u64, profiles: impl Iterator<Item = &'p Profile>) -> anyhow::Result<Ladder> {
        let id = &spec.problem.id;
        let space =
            spec.space.as_ref().with_context(|| format!("{id} has no reference, so no inputs can be made to time"))?;
        let (mut sizes, mut oracle) = (space.ladder(), spec.oracle(Grading::Live));
        let is_of_areas = space.size_name().contains('*');
        let mut ladder =
            Ladder { sizes: Vec::new(), inputs: Vec::new(), is_of_areas, largest: sizes.last().copied().unwrap_or(0) };
        let reach = profiles.filter_map(|profile| Some(profile.typical.last()?.size as u64)).min();
        let is_early = |reach: &u64| sizes.get(2).is_some_and(|third| reach < third);
        sizes.extend(
            reach.filter(is_early).into_iter().flat_map(|reach| [reach / 2, reach * 3 / 4, reach]).collect::<Vec<_>>(),
        );
        sizes.sort_unstable();
        sizes.dedup();
        for size in sizes {
            let mut inputs = Vec::new();
            let typical = (0..8 * INPUTS_PER_SIZE as u64).filter_map(|index| space.of_size(size, seed, index));
            for input in typical {
                inputs.extend(oracle.objection(&input)?.is_none().then_some(input));
                if inputs.len() == INPUTS_PER_SIZE {
                    break;
                }
            }
            // An assumption may rule out every random input, as that a tree is a path does.
            for input in inputs.is_empty().then(|| space.well_known_of_size(size)).into_iter().flatten() {
                inputs.extend((inputs.len() < INPUTS_PER_SIZE && oracle.objection(&input)?.is_none()).then_some(input));
            }
            if !inputs.is_empty() {
                ladder.sizes.push(size);
                ladder.inputs.push(inputs);
            }
        }
        ensure!(!ladder.sizes.is_empty(), "no valid input of {id} was found at the sizes to time");
        Ok(ladder)
    }

    pub fn largest_input(&self) -> Option<Input> {
        self.inputs.last()?.first().cloned()
    }

    pub fn steps(&self) -> usize {
        self.sizes.len()
    }
}

/// One contestant's process.
pub struct Timer<'a> {
    executor: Box<dyn Executor + 'a>,
    runnable: &'a Runnable,
    sandbox: &'a Sandbox,
    /// The problem, within the contestant's own range.
    problem: &'a Problem,
    ladder: &'a Ladder,
}

impl<'a> Timer<'a> {
    pub fn new(sandbox: &'a Sandbox, runnable: &'a Runnable, problem: &'a Problem, ladder: &'a Ladder) -> Timer<'a> {
        Timer { executor: runnable.executor(sandbox), runnable, sandbox, problem, ladder }
    }
}

impl Timed for Timer<'_> {
    fn takes(&self, step: usize) -> bool {
        self.ladder.inputs[step]
            .iter()
            .all(|input| self.problem.constraints.check(&self.problem.signature, input).is_ok())
    }

    fn most_calls(&self, step: usize) -> usize {
        match self.runnable.wiring {
            Wiring::Program => 1,
            Wiring::Worker => MOST_CALLS.min(MOST_ELEMENTS / elements(&self.ladder.inputs[step][0]).max(1)),
        }
    }

    fn warms_up(&self) -> bool {
        self.runnable.wiring == Wiring::Worker && self.runnable.language.is_some_and(|language| language.warms_up())
    }

    fn restart(&mut self) {
        self.executor = self.runnable.executor(self.sandbox);
    }

    fn time(
        &mut self,
        step: usize,
        first: usize,
        calls: usize,
        limit: Duration,
    ) -> anyhow::Result<Result<f64, String>> {
        let batch: Vec<&[Value]> =
            self.ladder.inputs[step].iter().map(Vec::as_slice).cycle().skip(first).take(calls).collect();
        let decoding = DECODING_TIME * batch.iter().take(1).map(|input| elements(input) * calls).sum::<usize>() as u32;
        Ok(match self.executor.time(&batch, limit + decoding).map_err(Halt::into_error)? {
            Ok(total) => Ok(total.as_secs_f64()),
            Err(fault) if fault.verdict == Verdict::TimeLimit => {
                Err("a call takes longer than the budget allows".to_owned())
            }
            Err(fault) => Err(fault.to_string()),
        })
    }

    fn peak_bytes(&self) -> u64 {
        self.executor.usage().peak_memory
    }
}
