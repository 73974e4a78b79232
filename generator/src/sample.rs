//! Random inputs of every scale.

use judge_cases::Input;

use crate::chance::{Chance, stream};
use crate::{Random, Space};

const ATTEMPTS: usize = 8;

impl Space {
    /// Draw number `index` of `seed`: a valid input, or none if this draw failed. It depends on nothing else.
    pub fn sample(&self, seed: u64, index: u64) -> Option<Input> {
        self.draw(&mut stream(seed, index))
    }

    pub(crate) fn draw(&self, random: &mut Random) -> Option<Input> {
        if self.generator.is_some() && random.one_in(2) {
            return (0..ATTEMPTS).find_map(|_| self.generated(random));
        }
        (0..ATTEMPTS).find_map(|_| self.draw_integers(random))
    }

    fn draw_integers(&self, random: &mut Random) -> Option<Input> {
        let system = &self.model.system;
        let widest = system.bounds.iter().map(|range| range.count() - 1).max()? as u64;
        let reach = if random.one_in(4) { widest } else { random.scaled(widest).saturating_add(2) };
        let count = system.bounds.len();
        let first = random.below(count);
        let solution = system.solve(system.bounds.clone(), (first..count).chain(0..first), |_, range, last| {
            random.telling(range, reach, &self.constants.numbers, last)
        })?;
        self.integers(&solution)
    }
}
