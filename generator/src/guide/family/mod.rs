//! Inputs of one shape at any size, so that a shape can be chosen where calls are cheap and then grown.

mod extent;
mod pivots;
mod plan;

pub use extent::Extent;
use extent::UNSCALED;
use judge_cases::Input;
pub use pivots::Pivots;
use plan::{Plan, Setting};
use rand::Rng;

use crate::build::{Builder, Pattern, Style, Tone, Topology};
use crate::chance::{Chance, stream};
use crate::draft::Draft;
use crate::model::{Argument, MANY_ATOMS, Model};
use crate::repair::Mending;
use crate::solver::{Interval, System, Values};
use crate::{Random, Space};

#[derive(Clone, Debug)]
enum Shape {
    Styled(Style),
    Planned(Plan, Topology),
    Pivots(Pivots),
    /// That of another argument.
    Copied(usize),
}

#[derive(Clone, Debug)]
pub struct Family {
    /// The dimensions of the largest member.
    dimensions: Values,
    shapes: Vec<Shape>,
    seed: u64,
}

impl Family {
    /// Random values, in lists as long as they may be.
    pub fn typical(space: &Space) -> Option<Family> {
        let (model, system) = (&*space.model, affordable(&space.model));
        let (counts, others): (Vec<usize>, Vec<usize>) = (0..model.dimensions()).partition(|&it| model.is_count(it));
        let wish = |variable, range: Interval, _| match model.is_count(variable) {
            true => range.nearest(range.high),
            false => range.nearest(range.low.midpoint(range.high)),
        };
        let dimensions = system.solve(system.squarest(&counts), counts.iter().chain(&others).copied(), wish)?;
        Some(Family { dimensions, shapes: vec![Shape::Styled(Style::TYPICAL); model.arguments.len()], seed: 0 })
    }

    /// The same in the shapes that everyone tries, the best known first.
    pub fn well_known(&self) -> impl Iterator<Item = Family> {
        use {Pattern as P, Tone::*, Topology as T};
        let styles = [
            (Wide, P::Random, T::Random),
            (Wide, P::Ascending, T::Path),
            (Wide, P::Descending, T::Balanced),
            (Ends, P::Constant, T::Path),
            (EndsReversed, P::Constant, T::Balanced),
            (Wide, P::Counting, T::Star),
            (Ends, P::LastDiffers, T::Ladder),
            (Wide, P::Nested, T::Zigzag),
        ];
        styles.into_iter().map(|(tone, pattern, topology)| Family {
            shapes: vec![Shape::Styled(Style { tone, pattern, topology, ..Style::TYPICAL }); self.shapes.len()],
            ..self.clone()
        })
    }

    /// The same with new shapes for most arguments, and new values for some dimensions.
    pub fn redrawn(&self, space: &Space, random: &mut Random) -> Family {
        let mut family = Family { seed: random.next_u64(), ..self.clone() };
        let style = any_style(random);
        let is_styled = random.one_in(3);
        for position in 0..family.shapes.len() {
            family.shapes[position] = if is_styled { Shape::Styled(style) } else { any_shape(space, position, random) };
        }
        if random.one_in(3) {
            family.even_out(&space.model);
        }
        family.redraw_numbers(&space.model, random);
        if random.one_in(4) {
            family.move_dimension(&space.model, random.below(family.dimensions.len()), random);
        }
        family
    }

    /// The same with lists of constants and progressions, on which a count or a sum is likely to be a polynomial.
    pub fn regular(&self, space: &Space, random: &mut Random) -> Family {
        let shape = |argument: &Argument| match argument.levels.len() {
            0 => Shape::Styled(Style::TYPICAL),
            _ => Shape::Planned(Plan::regular(&Setting::new(space, argument), random), Topology::Path),
        };
        let mut family = Family { shapes: space.model.arguments.iter().map(shape).collect(), ..self.clone() };
        family.redraw_numbers(&space.model, random);
        family
    }

    /// The same with the list at `position` ordered against a way to choose pivots.
    pub fn against(&self, space: &Space, position: usize, pivots: Pivots, random: &mut Random) -> Family {
        let mut family = self.clone();
        family.shapes[position] = Shape::Pivots(pivots);
        family.redraw_numbers(&space.model, random);
        family
    }

    pub fn counts_up(&self) -> bool {
        matches!(self.shapes.first(), Some(Shape::Styled(Style { pattern: Pattern::Counting, .. })))
    }

    pub fn defeats_pivots(&self) -> bool {
        self.shapes.iter().any(|shape| matches!(shape, Shape::Pivots(_)))
    }

    pub fn mutated(&self, space: &Space, random: &mut Random) -> Family {
        let (model, mut family) = (&*space.model, self.clone());
        let lists = Vec::from_iter((0..model.arguments.len()).filter(|&it| !model.arguments[it].levels.is_empty()));
        for _ in 0..random.length(3) {
            let Some(&position) = random.pick(&lists).filter(|_| !random.one_in(5)) else {
                family.move_dimension(model, random.below(family.dimensions.len()), random);
                continue;
            };
            let (setting, other) = (Setting::new(space, &model.arguments[position]), any_style(random));
            match (&mut family.shapes[position], random.below(8)) {
                (Shape::Planned(_, topology), 1) if setting.argument.is_tree() => *topology = other.topology,
                (Shape::Planned(plan, _), 1..) => plan.mutate(&setting, random),
                (Shape::Styled(style), 2) => (style.tone, style.palette_seed) = (other.tone, other.palette_seed),
                (Shape::Styled(style), 3) => style.pattern = other.pattern,
                (Shape::Styled(style), 4) => (style.terrain, style.topology) = (other.terrain, other.topology),
                (Shape::Styled(style), 5) => style.reach = other.reach,
                (Shape::Styled(_), 6) => family.seed = random.next_u64(),
                (shape, _) => *shape = any_shape(space, position, random),
            }
        }
        family
    }

    /// Makes all counts about as low as the lowest that can vary, as when a graph has as many edges as nodes.
    fn even_out(&mut self, model: &Model) {
        let varies = |&it: &usize| model.is_count(it) && i128::from(self.dimensions[it]) > 2 * UNSCALED;
        let counts = Vec::from_iter((0..self.dimensions.len()).filter(varies));
        let highest = |&it: &usize| model.system.bounds[it].high;
        let Some(lowest) = counts.iter().map(highest).min() else { return };
        let wish = |variable, range: Interval, _| match highest(&variable) {
            _ if !counts.contains(&variable) => self.dimensions[variable],
            own => range.nearest(lowest - i128::from(own > lowest)),
        };
        let (system, order) = (affordable(model), counts.iter().copied().chain(0..self.dimensions.len()));
        self.dimensions = system.solve(system.bounds.clone(), order, wish).unwrap_or_else(|| self.dimensions.clone());
    }

    fn redraw_numbers(&mut self, model: &Model, random: &mut Random) {
        for variable in (0..self.dimensions.len()).filter(|&it| !model.is_count(it)) {
            self.move_dimension(model, variable, random);
        }
    }

    fn move_dimension(&mut self, model: &Model, moved: usize, random: &mut Random) {
        let system = affordable(model);
        let Some(&Interval { low, high }) = system.bounds.get(moved) else { return };
        let other = i128::from(self.dimensions[random.below(self.dimensions.len())]);
        let small = low.max(0) + 1 + random.below(3) as i128;
        let wished =
            random.choose([low, low, high, high, high, low.midpoint(high), small, other, other - 1, other / 2]);
        let wished = if random.one_in(12) { high.abs().isqrt() } else { wished };
        let wish = |variable, range: Interval, _| {
            if variable == moved { range.nearest(wished) } else { self.dimensions[variable] }
        };
        // Mostly the lengths stay, so that a number that they bound does not drag them down.
        let is_kept = |variable: usize| variable != moved && model.is_count(variable) && !model.is_count(moved);
        let order = (0..self.dimensions.len()).filter(|&it| is_kept(it)).chain([moved]).chain(0..self.dimensions.len());
        self.dimensions = system.solve(system.bounds.clone(), order, wish).unwrap_or_else(|| self.dimensions.clone());
    }

    /// The greatest length in the largest member.
    pub fn longest(&self, model: &Model) -> i64 {
        (0..self.dimensions.len()).filter(|&it| model.is_length(it)).map(|it| self.dimensions[it]).max().unwrap_or(0)
    }

    /// About how many atoms the largest member has.
    pub fn atoms(&self, model: &Model) -> f64 {
        let frame = model.frame(&self.dimensions);
        let of_argument =
            |it: &Argument| it.levels.iter().map(|level| frame[level.length].high as f64).product::<f64>();
        model.arguments.iter().map(of_argument).fold(1.0, f64::max).min(MANY_ATOMS as f64)
    }

    pub fn member(&self, space: &Space, extent: Extent) -> Option<Input> {
        let mut drafts = self.drafts(space, extent)?;
        for (position, shape) in self.shapes.iter().enumerate() {
            if let Shape::Copied(other) = shape {
                let length = drafts[position].number();
                drafts[position] = drafts[*other].clone();
                drafts[position].set(length);
            }
        }
        space.repair(drafts, usize::MAX, Mending::Nearest, &mut stream(self.seed, u64::MAX))
    }

    pub fn drafts(&self, space: &Space, extent: Extent) -> Option<Vec<Draft>> {
        let (model, constants) = (&*space.model, &*space.constants);
        let frame = self.frame(space, extent)?;
        let budget = extent.budget();
        let draft = |(position, (shape, argument)): (usize, (&Shape, &Argument))| {
            let random = &mut stream(self.seed, position as u64);
            let style = match shape {
                Shape::Styled(style) => Style { budget, ..*style },
                Shape::Copied(_) => Style { budget, ..Style::TYPICAL },
                Shape::Pivots(pivots) => return pivots.draft(argument, &frame),
                Shape::Planned(plan, topology) => {
                    let mut draft = plan.draft(argument, &frame, budget, random);
                    if argument.is_tree() {
                        let trees = draft.level(argument.levels.len() - 1);
                        trees.into_iter().for_each(|tree| topology.shape_tree(tree.items_mut(), random));
                    }
                    return draft;
                }
            };
            Builder { model, constants, frame: frame.clone(), style, random }.argument(position)
        };
        Some(self.shapes.iter().zip(&model.arguments).enumerate().map(draft).collect())
    }
}

/// The dimensions at which no argument has more than [`MANY_ATOMS`].
fn affordable(model: &Model) -> System {
    let mut system = model.system.clone();
    for cells in model.arguments.iter().flat_map(|it| [it.cells(), it.nesting_cost()]).flatten() {
        system.confine(&cells, Interval::at_most(MANY_ATOMS as i128));
    }
    system
}

fn any_style(random: &mut Random) -> Style {
    let row_reach = random.choose([Style::TYPICAL.row_reach, Style::TYPICAL.row_reach, 2]);
    Style { is_plain: !random.one_in(4), row_reach, ..Style::any(100, random) }
}

fn any_shape(space: &Space, position: usize, random: &mut Random) -> Shape {
    let arguments = &space.model.arguments;
    let (own, other) = (&arguments[position], random.below(arguments.len()));
    let is_alike =
        other < position && arguments[other].kind == own.kind && arguments[other].levels.len() == own.levels.len();
    match random.below(4) {
        _ if own.levels.is_empty() => Shape::Styled(any_style(random)),
        0 => Shape::Styled(any_style(random)),
        1 if is_alike => Shape::Copied(other),
        _ => Shape::Planned(Plan::any(&Setting::new(space, own), 0, random), Topology::any(random)),
    }
}
