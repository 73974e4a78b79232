//! Counts an answer's work and space over growing sizes: on typical inputs, and on the worst shapes that are found.
//!
//! Every limit here is a count, so a profile is the same on any machine, however busy.

mod drawn;
mod shape;

use judge_cases::Input;
use judge_cases::sorting::Arrange;

use super::family::{Extent, Family};
use super::growth::Growth;
use super::{Bench, Lab, Run, Sources, Subject, Tactic, elements};
use crate::Space;
use crate::chance::stream;

/// Larger inputs tell no more, since counts have no noise to outgrow.
const MOST_ELEMENTS: usize = 6000;
/// Built-in operations may go through so many items for each step that a call is allowed.
const MOST_WORK_A_STEP: f64 = 5.0;
/// The search for the worst shape ends after these rounds, or once it has counted so many calls' worth of steps.
const ROUNDS: usize = 24;
const SEARCHED_CALLS: u64 = 8;
/// All shapes climb until an input is this large, or one takes this share of a call's steps; then only the costliest.
const HEAT_ELEMENTS: usize = 250;
const HEAT_SHARE: u64 = 50;
const FINALISTS: usize = 3;
/// A shape with a name is taken for the worst if it costs this share of the greatest cost.
const NEARLY_WORST: f64 = 0.6;
/// What a call that is open is taken to hold.
pub const FRAME_BYTES: f64 = 64.0;

/// What a call costs at one size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    pub size: f64,
    pub steps: f64,
    /// The steps, and the items that built-in operations go through.
    pub work: f64,
    pub depth: f64,
    /// The most that it holds beyond its input; and how much of that is its output.
    pub bytes: f64,
    pub output_bytes: f64,
}

impl Sample {
    fn of(size: u64, Run { trace, .. }: &Run) -> Sample {
        let [steps, bulk, depth, bytes, output_bytes] =
            [trace.steps, trace.bulk, trace.depth, trace.bytes, trace.output_bytes].map(|count| count as f64);
        Sample { size: size as f64, steps, work: steps + bulk, depth, bytes, output_bytes }
    }

    pub fn space(&self) -> f64 {
        self.bytes + FRAME_BYTES * self.depth
    }
}

/// Each list of samples is in order of size.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub typical: Vec<Sample>,
    pub worst: Vec<Sample>,
    /// Such as "already sorted"; none if it has no list.
    pub worst_shape: Option<&'static str>,
    /// The largest input of that shape.
    pub worst_input: Option<Input>,
    /// For the shapes that take the most space.
    pub spaces: Vec<Vec<Sample>>,
    /// For each size that can vary alone, its name, and the worst shape's costs as only that grows.
    pub sizes: Vec<(String, Vec<Sample>)>,
}

/// A family on its way up the sizes.
#[derive(Clone)]
struct Climber {
    family: Family,
    samples: Vec<Sample>,
    has_stopped: bool,
    is_cut_short: bool,
}

impl Space {
    /// Inputs of about this size in the shapes that everyone tries.
    #[doc(hidden)]
    pub fn well_known_of_size(&self, size: u64) -> Vec<Input> {
        let tests = self.tests_for("");
        let share = size as f64 / tests.ladder().last().map_or(1.0, |largest| *largest as f64);
        let members = |family: Family| [share, share.sqrt()].map(|ratio| family.member(&tests, Extent::Ratio(ratio)));
        let fits = |input: &Input| tests.size_of(input).abs_diff(size) <= size.div_ceil(10);
        let all =
            Family::typical(&tests).into_iter().flat_map(|plain| Vec::from_iter(plain.well_known())).flat_map(members);
        all.flatten().filter(fits).filter_map(|test| self.framed(test)).collect()
    }

    /// None if the answer's steps cannot be counted.
    #[doc(hidden)]
    pub fn profile(&self, sources: Sources<'_>, seed: u64, lab: &mut dyn Lab) -> Option<Profile> {
        let (tests, random) = (self.tests_for(sources.answer), &mut stream(seed, 0));
        let bench = &mut Bench { whole: self, space: &tests, random, lab, proposals: Vec::new(), steps: 0 };
        let (typical, drawn) = drawn::typical_samples(seed, bench)?;
        let Some(plain) = Family::typical(&tests).filter(|it| it.longest(&tests.model) > 0) else {
            return Some(Profile { typical, ..drawn::of_integers(&drawn, bench) });
        };
        let (mut search, most) = (Growth::default(), bench.steps + SEARCHED_CALLS * bench.lab.most_steps());
        _ = (0..ROUNDS).try_for_each(|_| (bench.steps < most).then(|| search.round(bench))?);
        let families: Vec<Family> = plain.well_known().chain(search.champions()).collect();
        let ratios = ratios(plain.span(&tests));
        let (worst, heat) = costliest_family(&families, &ratios, bench)?;
        let spaces = space_samples(&families, &ratios, heat, bench);
        let beats_typical = |it: &Climber| {
            let usual = Climber { samples: typical.clone(), ..it.clone() };
            let size = it.last().size.min(usual.last().size);
            it.work_at(size) >= usual.work_at(size) / 2.0
        };
        let Some(Climber { family, samples, .. }) = worst.filter(beats_typical) else {
            return Some(Profile { worst: typical.clone(), typical, spaces, ..Profile::default() });
        };
        let specimen = family.member(&tests, Extent::Ratio(ratios[heat.max(9).min(ratios.len() - 1)]));
        let worst_shape = specimen.and_then(|input| shape::of(&tests, &input, family.defeats_pivots()));
        let worst_input = family.member(&tests, Extent::Power(1.0)).and_then(|test| self.framed(test));
        let sizes = along_each_size(&family, ratios[heat], bench);
        Some(Profile { typical, worst: samples, worst_shape, worst_input, spaces, sizes })
    }
}

/// Whether no larger input should be run, though the answer's own steps would not cut a call short.
fn is_bulky(sample: &Sample, bench: &Bench<'_>) -> bool {
    sample.work > MOST_WORK_A_STEP * bench.lab.most_steps() as f64
}

/// 1, 2, 3, 4, 6, 8, 11, 16 and so on, up to `most`.
fn rungs(most: u64) -> Vec<u64> {
    let mut rungs =
        Vec::from_iter((0..126).map(|half| (1u128 << half).isqrt() as u64).filter(|rung| *rung < most / 9 * 8));
    rungs.extend([3, most].into_iter().filter(|rung| *rung <= most));
    rungs.sort_unstable();
    rungs.dedup();
    rungs
}

fn ratios(span: i64) -> Vec<f64> {
    rungs(span.max(1) as u64).into_iter().map(|rung| rung as f64 / span.max(1) as f64).collect()
}

impl Climber {
    fn new(family: &Family) -> Climber {
        Climber { family: family.clone(), samples: Vec::new(), has_stopped: false, is_cut_short: false }
    }

    /// Runs one more member, and gives its elements. `size` is the problem's own unless it is given.
    fn climb(&mut self, subject: Subject, extent: Extent, size: Option<u64>, bench: &mut Bench<'_>) -> Option<usize> {
        let Some(input) = (!self.has_stopped).then(|| self.family.member(bench.space, extent)).flatten() else {
            return Some(0);
        };
        self.has_stopped = elements(&input) > MOST_ELEMENTS;
        if !self.has_stopped {
            let run = bench.run_one(subject, &input)?;
            let sample = Sample::of(size.unwrap_or_else(|| bench.space.size_of(&input)), &run);
            self.is_cut_short = run.is_cut_short || is_bulky(&sample, bench);
            self.has_stopped = self.is_cut_short;
            let is_larger = self.samples.last().is_none_or(|last| last.size < sample.size);
            self.samples.extend((run.output.is_some() && is_larger).then_some(sample));
        }
        Some(elements(&input))
    }

    fn last(&self) -> Sample {
        self.samples.last().copied().unwrap_or_default()
    }

    /// Its work at about `size`, which it has reached.
    fn work_at(&self, size: f64) -> f64 {
        let reached = self.samples.iter().find(|sample| sample.size >= size);
        reached.map_or(0.0, |sample| sample.work * size / sample.size.max(1.0))
    }
}

/// The one of `families` that takes the most work, and the last of the `ratios` that they all were run at.
fn costliest_family(families: &[Family], ratios: &[f64], bench: &mut Bench<'_>) -> Option<(Option<Climber>, usize)> {
    let (mut climbers, mut heat) = (Vec::from_iter(families.iter().map(Climber::new)), 0);
    for (rung, &ratio) in ratios.iter().enumerate() {
        let mut largest = 0;
        for climber in &mut climbers {
            largest = largest.max(climber.climb(Subject::AnswerSteps, Extent::Ratio(ratio), None, bench)?);
        }
        let most = (bench.lab.most_steps() / HEAT_SHARE) as f64;
        let has_grown = |it: &Climber| it.samples.first().is_some_and(|first| it.last().steps - first.steps > most);
        if climbers.iter().any(|it| it.is_cut_short) {
            break;
        }
        heat = rung;
        if largest >= HEAT_ELEMENTS || climbers.iter().any(has_grown) {
            break;
        }
    }
    climbers.retain(|it| !it.samples.is_empty());
    let mut ranked = Vec::from_iter(0..climbers.len());
    let cost = |it: &Climber| if it.is_cut_short { f64::INFINITY } else { it.last().work };
    ranked.arrange_by(|&a, &b| cost(&climbers[b]).total_cmp(&cost(&climbers[a])));
    // The first that is nearly the worst has the best-known name.
    let least = ranked.first().map_or(0.0, |&worst| cost(&climbers[worst]) * NEARLY_WORST);
    ranked.truncate(FINALISTS - 1);
    ranked.extend(climbers.iter().position(|it| cost(it) >= least));
    // Random values are distinct only while they are few.
    ranked.extend(climbers.iter().position(|it| cost(it) >= least && it.family.counts_up()));
    let mut finalists =
        Vec::from_iter(climbers.into_iter().enumerate().filter(|(at, _)| ranked.contains(at)).map(|(_, it)| it));
    for climber in &mut finalists {
        for &ratio in &ratios[heat + 1..] {
            climber.climb(Subject::AnswerSteps, Extent::Ratio(ratio), None, bench)?;
        }
    }
    let furthest = finalists.iter().map(|it| it.last().size).fold(0.0, f64::max);
    finalists.retain(|it| it.samples.len() >= 3 && (it.is_cut_short || it.last().size >= furthest / 4.0));
    let common = finalists.iter().map(|it| it.last().size).fold(furthest, f64::min);
    let most = finalists.iter().map(|it| it.work_at(common)).fold(0.0, f64::max);
    Some((finalists.into_iter().find(|it| it.work_at(common) >= most * NEARLY_WORST), heat))
}

/// The curves of the families that hold the most, and that go the deepest, at the ratio number `heat`.
fn space_samples(families: &[Family], ratios: &[f64], heat: usize, bench: &mut Bench<'_>) -> Vec<Vec<Sample>> {
    let mut curve = |family: &Family, rungs: &[usize]| {
        let mut climber = Climber::new(family);
        _ = rungs
            .iter()
            .try_for_each(|&it| climber.climb(Subject::AnswerSpace, Extent::Ratio(ratios[it]), None, bench).map(drop));
        climber
    };
    let trials: Vec<Sample> = families.iter().map(|family| curve(family, &[heat]).last()).collect();
    let parts: [fn(&Sample) -> f64; 3] = [|it| it.bytes, |it| it.bytes - it.output_bytes, |it| it.depth];
    let greatest = |part: fn(&Sample) -> f64| {
        let most = trials.iter().map(part).fold(0.0, f64::max);
        trials.iter().position(|it| it.size > 0.0 && part(it) >= 0.95 * most)
    };
    let mut chosen = Vec::from_iter(parts.into_iter().filter_map(greatest));
    chosen.sort_unstable();
    chosen.dedup();
    // A measure of space may cost several collections of garbage.
    let stride = if heat < 15 { 1 } else { 2 };
    let rungs = Vec::from_iter([0].into_iter().chain((heat.saturating_sub(8).max(1)..ratios.len()).step_by(stride)));
    chosen.into_iter().map(|position| curve(&families[position], &rungs).samples).collect()
}

/// The costs of `family` as each of its dimensions grows alone, while the others stay at `ratio`.
fn along_each_size(family: &Family, ratio: f64, bench: &mut Bench<'_>) -> Vec<(String, Vec<Sample>)> {
    let dimensions = family.free_dimensions(bench.space, ratio);
    let along = |(variable, name, most): (usize, String, i64)| {
        let mut climber = Climber::new(family);
        for rung in
            rungs(most as u64).into_iter().filter(|rung| *rung < 32 || rung.is_power_of_two() || *rung == most as u64)
        {
            climber.climb(Subject::AnswerSteps, Extent::Along(ratio, variable, rung as i64), Some(rung), bench)?;
        }
        Some((name, climber.samples))
    };
    if dimensions.len() < 2 { Vec::new() } else { dimensions.into_iter().filter_map(along).collect() }
}
