//! Finding a format that reads every sample back.

mod cells;
mod contents;
mod diagram;
mod kinds;
mod prose;
mod queries;
mod shape;

pub use cells::{braces, subscripts};
pub use shape::{Axis, Field, Item, Kind, Shape, Subscript};

use super::page::{Page, Sample};
use super::trial::Trial;
use crate::Layout;

/// So many lists are each tried as words apart and as the characters of one word.
const MOST_DOUBTFUL_LISTS: usize = 3;
/// A sample whose output is not set apart is parted within so many lines.
const MOST_UNPARTED_LINES: usize = 200;

/// Also parts each sample that is still one text into input and output.
pub fn read(page: &Page, trial: &mut Trial) -> Option<Shape> {
    let shapes = diagram::read(page).into_iter().chain(prose::read(page));
    let (mut shape, samples) = shapes.flat_map(variants).find_map(|shape| {
        let layout = trial.layout(&shape.lines(), &[])?;
        let samples = trial.samples.iter().map(|sample| parted(sample, &layout, trial)).collect::<Option<_>>()?;
        Some((shape, samples))
    })?;
    trial.samples = samples;
    kinds::choose(&mut shape, page, trial)?;
    Some(shape)
}

/// The shape as drawn, and then with what a drawing leaves in doubt read otherwise.
fn variants(shape: Shape) -> Vec<Shape> {
    let lists: Vec<usize> = (0..shape.fields.len()).filter(|at| shape.fields[*at].list.is_some()).collect();
    let variant = |flips: usize| {
        let mut variant = shape.clone();
        for (position, list) in lists.iter().enumerate() {
            variant.fields[*list].is_joined ^= flips >> position.min(MOST_DOUBTFUL_LISTS - 1) & 1 == 1;
        }
        variant
    };
    let mut variants: Vec<Shape> = (0..1 << lists.len().min(MOST_DOUBTFUL_LISTS)).map(variant).collect();
    let mut across = shape.clone();
    across.rows.iter_mut().for_each(|row| {
        row.is_one_line |= matches!(&row.alternatives[..], [items] if items.len() == 1) && row.times.is_some()
    });
    variants.push(across);
    variants.extend(shape.with_whole_lines());
    variants
}

fn parted(sample: &Sample, layout: &Layout, trial: &Trial) -> Option<Sample> {
    if sample.output.is_some() {
        return layout.reads_back(&sample.input).then(|| sample.clone());
    }
    let ends = sample.input.match_indices('\n').map(|(at, _)| at + 1).take(MOST_UNPARTED_LINES);
    let end =
        ends.take_while(|end| trial.spend(*end).is_some()).find(|end| layout.reads_back(&sample.input[..*end]))?;
    let (input, output) = sample.input.split_at(end);
    Some(Sample { input: input.to_owned(), output: Some(output.trim_start_matches('\n').to_owned()) })
}
