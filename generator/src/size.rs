//! Inputs of a given size, for timing.

use judge_cases::constraint::Operator;
use judge_cases::sorting::Arrange;
use judge_cases::{Input, Value};
use rand::Rng;

use crate::build::{Builder, Style};
use crate::chance::{Chance, stream};
use crate::constants::Constants;
use crate::model::flat;
use crate::repair::Mending;
use crate::solver::{Bounds, Interval, System, Term, Values};
use crate::{Random, Space};

const ATTEMPTS: usize = 60;
const LIST_ATTEMPTS: usize = 4;
const TYPICAL_ROW: u64 = 10;
const GENERATOR_ATTEMPTS: usize = 2_000;
const RUNGS: usize = 9;

impl Space {
    /// The size of `input` by the problem's measure; without one, its main length, or else its greatest magnitude.
    pub fn size_of(&self, input: &[Value]) -> u64 {
        if let Some((tests, framing)) = self.unframed() {
            return framing.tests(input).iter().flatten().map(|test| tests.size_of(test)).max().unwrap_or(0);
        }
        let own = self.given.size.as_ref().and_then(|size| size.expr.evaluate(&self.given.signature, input));
        own.map_or_else(|| self.default_size().value(&self.shown(input)) as u64, |size| size as u64)
    }

    /// What [`Space::size_of`] measures, such as `nums.length`.
    pub fn size_name(&self) -> String {
        if let Some(size) = &self.given.size {
            return size.text.clone();
        }
        let names = self.named_dimensions();
        let name = |variable: usize| names.iter().find(|(own, _)| *own == variable).map(|(_, name)| &**name);
        let size = self.default_size();
        let lengths =
            self.model.arguments.iter().filter(|it| !it.levels.is_empty() && size.mentions(it.levels[0].length));
        let sides = lengths.map(|it| {
            Vec::from_iter(
                it.levels.iter().filter(|level| size.mentions(level.length)).filter_map(|level| name(level.length)),
            )
        });
        match (
            sides.max_by_key(Vec::len),
            &Vec::from_iter((0..self.model.dimensions()).filter(|&it| size.mentions(it)).filter_map(name))[..],
        ) {
            (Some(sides), _) => sides.join(" * "),
            (None, [only]) => (*only).to_owned(),
            (None, all) => format!("the greatest of {}", all.join(", ")),
        }
    }

    /// Each variable that is an argument or a length, with the first name that it has.
    pub(crate) fn named_dimensions(&self) -> Vec<(usize, String)> {
        let mut named: Vec<(usize, String)> = Vec::new();
        for (argument, parameter) in self.model.arguments.iter().zip(flat::parameters(&self.given.signature)) {
            let name = parameter.name;
            let lengths = [format!("{name}.length"), format!("{name}[0].length")];
            let is_a_tree = argument.is_tree() && argument.levels.len() == 1;
            let lengths =
                argument.levels.iter().zip(lengths).map(|(level, length)| {
                    (level.length, if is_a_tree { format!("the nodes of {name}") } else { length })
                });
            named.extend(lengths.chain(argument.levels.is_empty().then(|| (argument.atoms, name.clone()))));
        }
        named.arrange_by_key(|(variable, _)| *variable);
        named.dedup_by_key(|(variable, _)| *variable);
        named
    }

    /// The sizes at which to time answers, ascending: the problem's own, or geometric steps up to the largest.
    pub fn ladder(&self) -> Vec<u64> {
        if let Some(size) = self.given.size.as_ref().filter(|size| !size.ladder.is_empty()) {
            return size.ladder.clone();
        }
        let sizes = self.size_term().range(&self.model.system.bounds);
        let largest = if self.model.is_integers() {
            self.extremes().map(|(input, _)| self.size_of(&input)).max().unwrap_or(0)
        } else {
            self.largest_size(u64::MAX)
        };
        let smallest = (sizes.simplest() as u64).max(largest.div_ceil(256).min(16)).clamp(1, largest.max(1));
        // Each pass puts the geometric mean between neighbours, in integers so that every platform agrees.
        let mut rungs = vec![smallest, largest.max(1)];
        while rungs.len() < RUNGS {
            let mean = |pair: &[u64]| (u128::from(pair[0]) * u128::from(pair[1])).isqrt() as u64;
            rungs.extend(rungs.windows(2).map(mean).collect::<Vec<_>>());
            rungs.sort_unstable();
        }
        if !self.model.is_integers() {
            // Not every number is the size of a square grid.
            rungs.iter_mut().for_each(|rung| *rung = self.largest_size(*rung).max(1));
        }
        rungs.dedup();
        rungs
    }

    /// Draw number `index` of the typical inputs whose size is within about a tenth of `size`.
    pub fn of_size(&self, size: u64, seed: u64, index: u64) -> Option<Input> {
        if let Some((tests, framing)) = self.unframed() {
            return framing.alone(tests.of_size(size, seed, index)?);
        }
        // The same draws at every size keep an input's direction, so that only its size changes along a ladder.
        let mut random = stream(seed, index);
        let fits = |input: &Input| self.size_of(input).abs_diff(size) <= size.div_ceil(10);
        let tries = if self.generator.is_some() { GENERATOR_ATTEMPTS } else { 0 };
        if let Some(input) = (0..tries).find_map(|_| self.generated(&mut random).filter(fits)) {
            return Some(input);
        }
        [size / 20, size.div_ceil(10)].into_iter().find_map(|slack| {
            let (mut system, term) = (self.model.system.clone(), self.size_term());
            system.confine(&term, Interval::new(size - slack, size.saturating_add(slack))).then_some(())?;
            for other in (0..system.bounds.len()).filter(|&other| self.model.is_count(other) && !term.mentions(other)) {
                system.confine(&Term::Variable(other), Interval::new(size / 2, size));
            }
            let varied = balanced(&system, &term);
            let mut order: Vec<usize> = (0..varied.len()).collect();
            (0..if self.model.is_integers() { ATTEMPTS } else { LIST_ATTEMPTS }).find_map(|_| {
                random.shuffle(&mut order);
                order.arrange_by_key(|&variable| !term.mentions(variable));
                let solution = system.solve(varied.clone(), order.clone(), |_, range, _| random.among(range));
                let solution = solution.or_else(|| self.largest(size))?;
                self.typical(&solution, &mut random).filter(fits)
            })
        })
    }

    fn typical(&self, dimensions: &[i64], random: &mut Random) -> Option<Input> {
        let model = &*self.model;
        if model.is_integers() {
            return self.integers(dimensions);
        }
        let style = Style { row_reach: TYPICAL_ROW, palette_seed: random.next_u64(), ..Style::TYPICAL };
        let drafts =
            Builder { model, constants: &Constants::default(), frame: model.frame(dimensions), style, random }.drafts();
        self.repair(drafts, usize::MAX, Mending::Scattered, random)
    }

    pub(crate) fn size_term(&self) -> Term {
        let own = self.given.size.as_ref().and_then(|size| self.model.term(&size.expr, &self.given.signature));
        own.unwrap_or_else(|| self.default_size())
    }

    /// The number of items or cells in the argument that can have the most, or else the greatest magnitude.
    fn default_size(&self) -> Term {
        let hull = &self.model.hull;
        let cells = self.model.arguments.iter().filter_map(|argument| {
            let sides = argument.levels.iter().filter(|level| level.uniform && !hull[level.length].is_point());
            sides.map(|level| Term::Variable(level.length)).reduce(|a, b| a.join(Operator::Multiply, b))
        });
        cells.rev().max_by_key(|cells| cells.range(hull).high).unwrap_or_else(|| {
            let magnitudes = (0..self.model.dimensions()).map(|variable| Term::Variable(variable).abs());
            magnitudes.reduce(|a, b| a.join(Operator::Max, b)).unwrap_or(Term::Constant(0))
        })
    }

    /// Dimensions with the greatest size up to `most`, and all sides alike.
    fn largest(&self, most: u64) -> Option<Values> {
        let (mut system, size) = (self.model.system.clone(), self.size_term());
        system.confine(&size, Interval::at_most(most));
        let sides: Vec<usize> = (0..self.model.dimensions()).filter(|&variable| size.mentions(variable)).collect();
        let order = sides.iter().copied().chain(0..self.model.dimensions());
        system.solve(system.squarest(&sides), order, |_, range, _| range.within(most).nearest(range.high))
    }

    fn largest_size(&self, most: u64) -> u64 {
        self.largest(most).map_or(0, |dimensions| self.size_term().value(&dimensions) as u64)
    }

    fn shown(&self, input: &[Value]) -> Vec<i64> {
        let mut dimensions = vec![0; self.model.dimensions()];
        for (_, variable, value) in self.model.shown_dimensions(&self.encode(input)) {
            dimensions[variable] = value;
        }
        dimensions
    }
}

/// Bounds under which no variable of `size` dwarfs the others, so that a board is not a strip.
fn balanced(system: &System, size: &Term) -> Bounds {
    let capped = |cap: i128| {
        let mut bounds = system.bounds.clone();
        let mut own = (0..bounds.len()).filter(|&variable| size.mentions(variable));
        own.all(|variable| system.restrict(&mut bounds, variable, system.bounds[variable].within(cap)))
            .then_some(bounds)
    };
    let tightest = (0..64).find(|digits| capped(1 << digits).is_some());
    tightest.and_then(|digits| capped(2 << digits)).unwrap_or_else(|| system.bounds.clone())
}
