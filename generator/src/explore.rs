//! An endless search for inputs that break an answer.

use judge_cases::{Input, Value};

use crate::chance::{Chance, stream};
use crate::{Random, Space};

const ATTEMPTS: usize = 500;
const POOL: usize = 256;

/// Samples, mixed with mutations of the examples and of inputs that gave rare outputs.
pub struct Explorer {
    space: Space,
    random: Random,
    pool: Vec<Input>,
    seen: [bool; POOL],
}

impl Space {
    /// A search that depends only on `seed` and on what it observes.
    pub fn explorer(&self, seed: u64) -> Explorer {
        Explorer {
            space: self.clone(),
            random: stream(seed, u64::MAX),
            pool: self.given.examples.clone(),
            seen: [false; POOL],
        }
    }
}

impl Explorer {
    /// Notes the right output for `input`, so that inputs like those with rare outputs come more often.
    pub fn observe(&mut self, input: &[Value], output: &Value) {
        let kind = output.as_int().map_or(0, |n| n as usize % POOL);
        if !std::mem::replace(&mut self.seen[kind], true) {
            self.pool.push(input.to_vec());
        }
    }

    fn mutant(&mut self) -> Option<Input> {
        let mut input = self.random.pick(&self.pool)?.clone();
        let variable = self.random.below(input.len());
        let range = *self.space.model.system.bounds.get(variable)?;
        let old = input[variable].as_int()?;
        input[variable] =
            self.random.telling(range, old.unsigned_abs() + 2, &self.space.constants.numbers, Some(old)).into();
        self.space.admits(&input).then_some(input)
    }
}

impl Iterator for Explorer {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        (0..ATTEMPTS)
            .find_map(|_| if self.random.one_in(4) { self.mutant() } else { self.space.draw(&mut self.random) })
    }
}
