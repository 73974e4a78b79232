//! The dimensions and ranges of a family's members at each size.

use super::Family;
use crate::Space;
use crate::model::{Frame, MANY_ATOMS, Model};
use crate::solver::Interval;

/// Numbers up to this mean the same at every size.
pub const UNSCALED: i128 = 4;
/// Values in a range up to this cost little, and stay as they are so that sums among them keep their meaning.
const NARROW: i128 = 300;
/// In proportion, a dimension grows if its greatest value is at least this share of the size's. The rest stay low:
/// lengths at the first bound, and other numbers at the second.
const GROWING_SHARE: i64 = 16;
const FIXED: [i64; 2] = [12, 1000];

/// How large a member of a family is.
#[derive(Clone, Copy, Debug)]
pub enum Extent {
    /// Every length and value is raised to this power, which is at most 1. Any polynomial cost then is too.
    Power(f64),
    /// The long lists have this length, and values stay as they are.
    Length(i64),
    /// The problem's size, and what is about as large, in this proportion to their greatest. All else is fixed.
    Ratio(f64),
    /// The same, but for one dimension, which has this value.
    Along(f64, usize, i64),
}

impl Extent {
    /// About the most atoms in an argument whose rows have lengths of their own.
    pub fn budget(self) -> usize {
        if let Extent::Power(power) = self { raised(MANY_ATOMS as i128, power) as usize } else { MANY_ATOMS }
    }
}

fn raised(number: i128, power: f64) -> i128 {
    let size = if power < 1.0 { (number.abs() as f64).powf(power).round() as i128 } else { number.abs() };
    number.signum() * size.max(number.abs().min(UNSCALED))
}

/// Whether it is no count, and nothing ties it to another dimension.
fn is_free(model: &Model, variable: usize) -> bool {
    !model.is_count(variable) && !model.system.conditions.iter().any(|it| it.mentions(variable))
}

fn is_narrow(range: Interval) -> bool {
    range.abs().high <= NARROW
}

impl Family {
    /// The greatest of the dimensions that the problem's size is made of.
    pub fn span(&self, space: &Space) -> i64 {
        let size = space.size_term();
        let own =
            (0..self.dimensions.len()).filter(|&it| size.mentions(it)).map(|it| self.dimensions[it].saturating_abs());
        own.max().unwrap_or_else(|| self.longest(&space.model))
    }

    fn in_proportion(&self, space: &Space, variable: usize, ratio: f64) -> i64 {
        let (model, full) = (&*space.model, self.dimensions[variable]);
        let is_large = full.saturating_abs() >= self.span(space) / GROWING_SHARE && !is_free(model, variable);
        if is_large && i128::from(full).abs() > UNSCALED || space.size_term().mentions(variable) {
            return (full as f64 * ratio).round().max(full.min(1) as f64) as i64;
        }
        let most = FIXED[usize::from(!model.is_count(variable))];
        full.clamp(-most, most)
    }

    pub(super) fn frame(&self, space: &Space, extent: Extent) -> Option<Frame> {
        let (model, longest) = (&*space.model, self.longest(&space.model));
        let wish = |variable: usize, _, _| match (extent, self.dimensions[variable]) {
            (Extent::Power(_), full) if is_free(model, variable) && is_narrow(model.hull[variable]) => full,
            (Extent::Power(power), full) => raised(full.into(), power) as i64,
            (Extent::Length(length), full) if model.is_count(variable) && full > longest / 2 => length,
            (Extent::Length(_), full) => full,
            (Extent::Along(_, moved, value), _) if moved == variable => value,
            // What it bounds stays below its smaller values.
            (Extent::Along(_, moved, _), full) if self.is_bounded_by(model, variable, moved) => {
                full.min(UNSCALED as i64)
            }
            (Extent::Ratio(ratio) | Extent::Along(ratio, ..), _) => self.in_proportion(space, variable, ratio),
        };
        let first = if let Extent::Along(_, moved, _) = extent { Some(moved) } else { None };
        let order = first
            .into_iter()
            .chain((0..model.dimensions()).filter(|&it| model.is_count(it)))
            .chain(0..model.dimensions());
        let mut frame = model.frame(&model.system.solve(model.system.bounds.clone(), order, wish)?);
        for argument in &model.arguments {
            let values = argument.columns.iter().chain([&argument.atoms, &argument.rest]).copied();
            let values = values.filter(|&class| argument.kind.is_integer() && !is_narrow(model.hull[class]));
            let lengths = argument.levels.iter().map(|level| (level.length, true));
            let classes = values.map(|class| (class, false)).chain(lengths);
            for (class, is_length) in classes.filter(|(class, _)| *class >= model.dimensions()) {
                let Interval { low, high } = model.hull[class];
                let narrowed = frame[class].meet(match extent {
                    Extent::Power(power) => Interval::new(raised(low, power), raised(high, power)),
                    Extent::Ratio(_) | Extent::Along(..) if is_length => frame[class].within(FIXED[0]),
                    _ => frame[class],
                });
                frame[class] = if narrowed.is_empty() { frame[class] } else { narrowed };
            }
        }
        Some(frame)
    }

    /// Whether `variable` is a number that a condition ties to the count `other`, as in `k <= nums.length`.
    fn is_bounded_by(&self, model: &Model, variable: usize, other: usize) -> bool {
        let are_tied = model.system.conditions.iter().any(|it| it.mentions(variable) && it.mentions(other));
        are_tied && !model.is_count(variable) && model.is_count(other)
    }

    /// Each dimension that can vary widely while the counts stay at `ratio`: its variable, its name and how far to take it.
    pub fn free_dimensions(&self, space: &Space, ratio: f64) -> Vec<(usize, String, i64)> {
        let model = &*space.model;
        let reach = |(variable, name): (usize, String)| {
            let mut bounds = model.system.bounds.clone();
            let whole = *bounds.get(variable)?;
            for other in (0..bounds.len()).filter(|&it| it != variable && model.is_count(it)) {
                let value = bounds[other].nearest(self.in_proportion(space, other, ratio));
                model.system.restrict(&mut bounds, other, Interval::point(value));
            }
            // As a window nears its list's length it has fewer places, and its cost stops rising.
            let is_tied = (0..bounds.len()).any(|other| self.is_bounded_by(model, variable, other));
            let most = bounds[variable].nearest(1 << 12) / if is_tied && bounds[variable] != whole { 8 } else { 1 };
            (most >= 8 && bounds[variable].low <= i128::from(most / 4)).then_some((variable, name, most))
        };
        space.named_dimensions().into_iter().filter_map(reach).collect()
    }
}
