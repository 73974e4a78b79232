//! What an answer's counts and times say of its growth, and how that stands against the problem's own solutions.

use judge_cases::sorting::Arrange;
use judge_cases::{Growth, Problem, Solution};
use judge_generator::guide::{Profile, Sample};

use super::classes;
use crate::report::comparison::{Best, Better, Complexity, Cost, GrowthIn, Point};

/// A curve with too few points falls back on the `timed` class.
pub fn counted(profile: &Profile, timed: Option<Growth>, is_an_area: bool) -> Complexity {
    let of_space = |bytes: fn(&Sample) -> f64| {
        let classes = profile.spaces.iter().map(|curve| (classes::of_space(curve, bytes, is_an_area), curve));
        let last = |curve: &[Sample]| curve.last().map_or(0.0, Sample::space);
        classes.max_by(|a, b| a.0.cmp(&b.0).then(last(a.1).total_cmp(&last(b.1))))
    };
    let (typical, worst) = (classes::of_time(&profile.typical), classes::of_time(&profile.worst));
    let (space, curve) = of_space(|it| it.bytes).map_or((None, &[][..]), |(class, curve)| (class, curve));
    let costs = |samples: &[Sample], cost: fn(&Sample) -> f64| {
        samples.iter().map(|it| Cost { size: it.size.round() as u64, cost: cost(it).round() as u64 }).collect()
    };
    let sizes = profile.sizes.iter().filter_map(|(size, samples)| {
        Some(GrowthIn { size: size.clone(), growth: classes::of_time_in_one_size(samples)? })
    });
    Complexity {
        // Typical inputs scatter, and are among those that the worst was chosen from.
        growth: typical.map(|class| worst.map_or(class, |worst| worst.min(class))).or(timed),
        worst,
        worst_shape: profile.worst_shape.filter(|_| worst.is_some()),
        space,
        extra_space: of_space(|it| it.bytes - it.output_bytes).and_then(|(class, _)| class).min(space),
        sizes: Some(Vec::from_iter(sizes)).filter(|sizes| sizes.len() > 1).unwrap_or_default(),
        counted: worst.is_some() || typical.is_some(),
        typical_work: costs(&profile.typical, |it| it.work),
        worst_work: costs(&profile.worst, |it| it.work),
        space_bytes: costs(curve, Sample::space),
        ..Complexity::default()
    }
}

/// For an answer whose steps cannot be counted. One of the problem's `own` solutions may state the rest.
pub fn timed(growth: Option<Growth>, own: Option<&Solution>) -> Complexity {
    let (worst, space) = own.map(|own| (own.time, own.space)).unwrap_or_default();
    Complexity { growth, worst, space, extra_space: space, ..Complexity::default() }
}

/// The least time that a solution states, and the least space among those that have it.
pub fn best_known(problem: &Problem) -> Option<Best> {
    let stated = problem.solutions.iter().filter_map(|own| Some((own.time?, own.space, &own.name)));
    let (time, space, name) = stated.min_by_key(|&(time, space, _)| (time, space.is_none(), space))?;
    Some(Best { time, space, solution: format!("{}:{name}", problem.id) })
}

/// Where `best` does better than an answer of this `complexity`.
pub fn better(best: &Best, complexity: &Complexity) -> Better {
    let if_above = |own: Option<Growth>, least: Option<Growth>| (own? > least?).then(|| best.solution.clone());
    Better { time: if_above(complexity.time(), Some(best.time)), space: if_above(complexity.extra_space, best.space) }
}

/// How long a call takes at any size, from its times and its counts.
pub struct Forecast<'a> {
    pub profile: Option<&'a Profile>,
    pub points: &'a [Point],
}

impl Forecast<'_> {
    /// On the worst shape, where that is known.
    pub fn seconds_at(&self, size: u64) -> Option<f64> {
        let Some(profile) = self.profile.filter(|it| it.worst.len() > 2) else {
            let timed =
                |point: &Point| Sample { size: point.size as f64, work: point.seconds * 1e12, ..Sample::default() };
            let samples = Vec::from_iter(self.points.iter().map(timed));
            return Some(classes::cost_at(&samples, |it| it.work, size as f64)? / 1e12);
        };
        // A built-in operation may take a hundredth of a step's time for an item, so only steps are a sure guide.
        let [steps, work]: [fn(&Sample) -> f64; 2] = [|it| it.steps, |it| it.work];
        let by = |cost| {
            let rate = |point: &Point| {
                let count = classes::cost_at(&profile.typical, cost, point.size as f64)?;
                (count >= 20.0).then(|| point.seconds / count)
            };
            // The timed inputs are not the counted ones, so one size alone may mislead.
            let mut rates = Vec::from_iter(self.points.iter().rev().take(3).filter_map(rate));
            rates.arrange_by(f64::total_cmp);
            Some(
                rates.get(rates.len().checked_sub(1)? / 2)?
                    * classes::least_cost_at(&profile.worst, cost, size as f64)?,
            )
        };
        by(steps).into_iter().chain(by(work)).reduce(f64::min)
    }

    /// About the least size, up to `largest`, at which a call takes over `seconds`.
    pub fn size_for(&self, seconds: f64, largest: u64) -> Option<u64> {
        self.seconds_at(largest).filter(|at_largest| *at_largest > seconds)?;
        let (mut within, mut beyond) = (1, largest);
        while beyond - within > 1 {
            let middle = u64::midpoint(within, beyond);
            *if self.seconds_at(middle)? > seconds { &mut beyond } else { &mut within } = middle;
        }
        let unit = 10u64.pow(beyond.ilog10().saturating_sub(1));
        Some(beyond / unit * unit)
    }
}
