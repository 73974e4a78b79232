//! A path over a board or the plane.

use minijinja::{Value, context};

use super::axis::Bands;
use super::chart::{Chart, Place, circle};
use crate::report::map::width;
use crate::report::picture;
use crate::report::picture::Picture;
use crate::report::units;

const SIDE: f64 = 300.0;
const LARGEST_SQUARE: f64 = 60.0;
/// Smaller squares are not drawn, and the two axes then have scales of their own.
const SMALLEST_SQUARE: f64 = 4.5;
/// A step's number needs this much room.
const NUMBERED_SQUARE: f64 = 22.0;
/// A longer path has markers only at its ends.
const MOST_MARKERS: usize = 64;

/// The chart and its words. `may_be_answers` says that the picture can be of the answer's own output.
pub fn draw(picture: &Picture, may_be_answers: bool) -> Option<Value> {
    let last = picture.path.len().checked_sub(1)?;
    let is_unfinished = may_be_answers && picture.board.is_some_and(|(rows, columns)| last as i64 + 1 < rows * columns);
    let (heading, caption) = words(picture, may_be_answers, is_unfinished);
    let (mut chart, places, square) = ground(picture)?;
    let bad = picture.first_bad_step;
    let good = bad.map_or(last, |bad| bad.saturating_sub(1));
    chart.shape("walk beyond", chart.line(places[bad.unwrap_or(last)..].iter().copied()));
    chart.shape("walk", chart.line(places[..=good].iter().copied()));
    bad.iter().for_each(|&bad| chart.shape("walk bad", chart.line([places[good], places[bad]])));

    let flawed = bad.or(is_unfinished.then_some(last));
    let is_numbered = square >= NUMBERED_SQUARE;
    for (step, (&place, (a, b))) in places.iter().zip(&picture.path).enumerate() {
        let (class, radius) = match step {
            _ if Some(step) == flawed => ("bad", 6.0),
            _ if step > good => ("beyond", 2.0),
            _ if step == 0 || step == last => ("end", 5.0),
            _ => ("on", 2.5),
        };
        if is_numbered || last < MOST_MARKERS || matches!(class, "bad" | "end") {
            let outline = circle(if is_numbered { (square / 2.0).min(13.0) } else { radius });
            chart.marker(&format!("step {class}"), place, &outline, format!("step {step}: ({a}, {b})"));
        }
        if is_numbered {
            chart.label(&format!("number {class}"), place, step.to_string());
        }
    }
    Some(context! { heading, chart => chart.finish(&format!("{heading}. {caption}")), caption })
}

fn words(drawn: &Picture, may_be_answers: bool, is_unfinished: bool) -> (&'static str, String) {
    let last = drawn.path.len() - 1;
    let square = |step: usize| format!("({}, {})", drawn.path[step].0, drawn.path[step].1);
    let flaw = match drawn.first_bad_step {
        Some(0) => format!("It starts on the wrong square, {}.", square(0)),
        Some(bad) => format!("Step {bad}, from {} to {}, is the first bad one.", square(bad - 1), square(bad)),
        None if is_unfinished => {
            format!("They end at step {last}, on {}: no square has step {}.", square(last), last + 1)
        }
        None => {
            let heading = if may_be_answers { "One right path" } else { "A shortest path" };
            return (heading, format!("{}: {}", units::counted(last as u64, "move"), picture::path(drawn)));
        }
    };
    ("The answer's steps", flaw)
}

/// The empty board or plane, the place of each step on it, and the side of a square.
fn ground(picture: &Picture) -> Option<(Chart, Vec<Place>, f64)> {
    let (points, titles, ranges): (Vec<(i64, i64)>, _, _) = match picture.board {
        Some((rows, columns)) => {
            let points = picture.path.iter().map(|&(row, column)| (column, row)).collect();
            (points, ["column", "row"], [0..=columns - 1, 0..=rows - 1])
        }
        None => {
            let around = |coordinate: fn(&(i64, i64)) -> i64| {
                let (least, most) =
                    (picture.path.iter().map(coordinate).min()?, picture.path.iter().map(coordinate).max()?);
                let margin = 1 + (most - least) / 25;
                Some(least - margin..=most + margin)
            };
            (picture.path.clone(), ["x", "y"], [around(|point| point.0)?, around(|point| point.1)?])
        }
    };
    let shape = ranges.each_ref().map(|range| width(range) as usize);
    let square = (SIDE / shape[0].max(shape[1]) as f64).min(LARGEST_SQUARE);
    let is_chequered = square >= SMALLEST_SQUARE;
    let lengths = shape.map(|squares| if is_chequered { (squares as f64 * square).round() } else { SIDE });
    let [across, up] = ranges;
    let across = Bands { range: across, is_reversed: false };
    let up = Bands { range: up, is_reversed: picture.board.is_some() };
    let mut chart = Chart::new(across.axis(titles[0], lengths[0]), up.axis(titles[1], lengths[1]));
    if is_chequered {
        let is_dark = |cell: usize| (cell % shape[0] + cell / shape[0]).is_multiple_of(2);
        chart.cells("chequer", shape, &(0..shape[0] * shape[1]).map(is_dark).collect::<Vec<_>>());
    } else {
        chart.rule();
    }
    Some((chart, points.iter().map(|&(x, y)| (across.place(x), up.place(y))).collect(), square))
}
