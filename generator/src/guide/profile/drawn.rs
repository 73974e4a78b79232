//! Counts on random inputs of each size.

use judge_cases::{Input, Value};
use rustc_hash::FxHashSet;

use super::{MOST_ELEMENTS, Profile, Sample, along_each_size, is_bulky, rungs};
use crate::guide::family::Family;
use crate::guide::{Bench, Subject, elements};

/// The typical inputs of a size. Integers are cheap, and their costs scatter more; so do counts of only a few steps.
const DRAWS: usize = 4;
const FEW_STEPS: u64 = 200;
const INTEGER_DRAWS: usize = 24;
/// Where the arguments are integers, the others stay at about this while one grows.
const RESTING_INTEGER: f64 = 6.0;

/// A sample with its input.
type Specimen = (Sample, Input);

/// Integers have no shapes, so the worst are among those `drawn` at each size.
pub(super) fn of_integers(drawn: &[Vec<Specimen>], bench: &mut Bench<'_>) -> Profile {
    fn costliest(specimens: &[Specimen]) -> Option<&Specimen> {
        specimens.iter().max_by(|a, b| a.0.work.total_cmp(&b.0.work))
    }
    let mut roomiest = |specimens: &Vec<Specimen>| {
        // Space may follow one argument alone.
        let magnitude = |(_, input): &Specimen, position: usize| match input[position] {
            Value::Int(number) => number.unsigned_abs(),
            _ => 0,
        };
        let greatest_in = |position| specimens.iter().max_by_key(|it| magnitude(it, position));
        let mut chosen =
            Vec::from_iter((0..specimens.first()?.1.len()).filter_map(greatest_in).chain(costliest(specimens)));
        chosen.dedup();
        let measure = |(sample, input): &Specimen| {
            let run = bench.run_one(Subject::AnswerSpace, input).filter(|run| run.output.is_some())?;
            Some(Sample::of(sample.size as u64, &run))
        };
        chosen.into_iter().filter_map(measure).max_by(|a, b| a.space().total_cmp(&b.space()))
    };
    let last = drawn.iter().skip(drawn.len().saturating_sub(12).max(1));
    let space = drawn.first().into_iter().chain(last).filter_map(&mut roomiest).collect();
    let plain = Family::typical(bench.space);
    let along =
        |family: Family| along_each_size(&family, RESTING_INTEGER / family.span(bench.space).max(1) as f64, bench);
    Profile {
        worst: drawn.iter().filter_map(|it| Some(costliest(it)?.0)).collect(),
        spaces: vec![space],
        sizes: plain.map(along).unwrap_or_default(),
        ..Profile::default()
    }
}

/// The mean cost at each size, and the inputs that it is the mean of.
pub(super) fn typical_samples(seed: u64, bench: &mut Bench<'_>) -> Option<(Vec<Sample>, Vec<Vec<Specimen>>)> {
    let (space, mut means, mut drawn) = (bench.space, Vec::new(), Vec::new());
    let largest = space.ladder().last().copied().unwrap_or(0);
    let sizes = rungs(largest);
    for &size in sizes.iter().step_by(1 + sizes.len() / 48) {
        let draws = if space.model.is_integers() { INTEGER_DRAWS } else { DRAWS };
        let (mut samples, mut steps) = (Vec::new(), 0);
        let mut seen = FxHashSet::default();
        let inputs = (0..draws.max(3 * DRAWS) as u64).filter_map(|index| space.of_size(size, seed, index));
        for (input, count) in inputs.filter(|input| seen.insert(input.clone())).zip(1..) {
            if elements(&input) > MOST_ELEMENTS {
                return Some((means, drawn));
            }
            let run = bench.run_one(Subject::AnswerSteps, &input)?;
            steps += run.trace.steps;
            if run.is_cut_short {
                return Some((means, drawn));
            }
            samples.extend(run.output.is_some().then(|| (Sample::of(space.size_of(&input), &run), input)));
            let scatters = steps < FEW_STEPS && samples.windows(2).any(|pair| pair[0].0.steps != pair[1].0.steps);
            if steps > 2 * bench.lab.most_steps() || count >= draws && !scatters {
                break;
            }
        }
        let mean =
            |part: fn(&Sample) -> f64| samples.iter().map(|(it, _)| part(it)).sum::<f64>() / samples.len() as f64;
        let sample = Sample {
            size: mean(|it| it.size),
            steps: mean(|it| it.steps),
            work: mean(|it| it.work),
            ..Sample::default()
        };
        means.extend((!samples.is_empty()).then_some(sample));
        drawn.extend((!samples.is_empty()).then_some(samples));
        if is_bulky(&sample, bench) {
            break;
        }
    }
    Some((means, drawn))
}
