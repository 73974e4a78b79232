//! Random inputs of every scale and shape.

use judge_cases::Input;

use crate::build::{Builder, Style};
use crate::chance::{Chance, stream};
use crate::model::MOST_ATOMS;
use crate::mutate::Mutator;
use crate::repair::Mending;
use crate::solver::Values;
use crate::{Random, Space};

const ATTEMPTS: usize = 8;
const LARGE_ATTEMPTS: usize = 2;

/// How long the lists of an input are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Tiny,
    Small,
    Medium,
    Large,
}

impl Scale {
    /// How much longer than it must be a list may be.
    fn reach(self, random: &mut Random) -> u64 {
        match self {
            Scale::Tiny => 2 + random.below(7) as u64,
            Scale::Small => 8 + random.below(32) as u64,
            Scale::Medium => 40 * random.length(64) as u64,
            Scale::Large => MOST_ATOMS as u64,
        }
    }
}

impl Space {
    /// Draw number `index` of `seed`: a valid input, or none if this draw failed. It depends on nothing else.
    pub fn sample(&self, seed: u64, index: u64) -> Option<Input> {
        if let Some((tests, framing)) = self.unframed() {
            return tests.framed_sample(framing, seed, index);
        }
        let mut random = stream(seed, index);
        let scale = match random.below(1000) {
            0..600 => Scale::Tiny,
            600..950 => Scale::Small,
            950..997 => Scale::Medium,
            _ => Scale::Large,
        };
        self.draw(scale, &mut random)
    }

    pub(crate) fn draw(&self, scale: Scale, random: &mut Random) -> Option<Input> {
        if self.generator.is_some() && random.one_in(2) {
            return (0..ATTEMPTS).find_map(|_| self.generated(random));
        }
        if self.model.is_integers() {
            return (0..ATTEMPTS).find_map(|_| self.draw_integers(random));
        }
        (0..if scale == Scale::Large { LARGE_ATTEMPTS } else { ATTEMPTS }).find_map(|_| self.draw_lists(scale, random))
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

    fn draw_lists(&self, scale: Scale, random: &mut Random) -> Option<Input> {
        let (model, constants) = (&*self.model, &*self.constants);
        let reach = scale.reach(random);
        let style = Style::any(reach, random);
        let frame = model.frame(&self.draw_dimensions(scale, reach, style.reach, random)?);
        let mut drafts = Builder { model, constants, frame: frame.clone(), style, random }.drafts();
        let mut mutator = Mutator { model, constants, frame: &frame, random };
        let leader = mutator.relate(&mut drafts);
        let mending = random.choose([Mending::Scattered, Mending::Scattered, Mending::Nearest]);
        self.repair(drafts, leader, mending, random)
    }

    fn draw_dimensions(&self, scale: Scale, reach: u64, value_reach: u64, random: &mut Random) -> Option<Values> {
        let (model, system) = (&self.model, &self.model.system);
        let mut order: Vec<usize> = (0..model.dimensions()).collect();
        random.shuffle(&mut order);
        order.sort_by_key(|&variable| !model.is_count(variable));
        let mut bounds = system.bounds.clone();
        for &variable in &order {
            if model.is_length(variable) || model.is_count(variable) && !random.one_in(16) {
                let is_side = model.arguments.iter().any(|argument| argument.has_side(variable, &model.hull));
                let reach = if is_side && scale != Scale::Large { (3 * reach).isqrt() + 1 } else { reach };
                let near = bounds[variable].within(reach);
                system.restrict(&mut bounds, variable, near);
            }
        }
        system.solve(bounds, order, |variable, range, last| {
            if !model.is_count(variable) {
                let reach = random.choose([value_reach, value_reach, reach, u64::MAX]);
                return random.telling(range, reach, &self.constants.numbers, last);
            }
            match (random.below(8), last) {
                (0 | 1, Some(last)) => last.saturating_add(random.choose([0, 0, 1, -1])),
                (2, _) => random.telling(range, reach, &self.constants.numbers, None),
                (7, Some(_)) if scale == Scale::Large => range.nearest(range.low + random.scaled(4) as i128),
                (3..7, _) if scale == Scale::Large => range.nearest(range.high),
                _ => random.among(range).max(random.among(range)),
            }
        })
    }
}
