//! Time, work and space against size, on logarithmic scales.

use minijinja::{Value, context};

use super::axis::{Logarithmic, Series, compact};
use super::chart::{Chart, circle};
use crate::report::comparison::{Contestant, Cost};
use crate::report::units;

const WIDTH: f64 = 330.0;
const HEIGHT: f64 = 250.0;
/// As many as the stylesheet has. With the five markers, no two of the first sixty answers look alike.
const COLOURS: usize = 6;
const DASHES: usize = 4;

/// What is plotted on the vertical axis.
struct Quantity {
    name: &'static str,
    series: Series,
    /// At each size: the bottom of its interval, its value, and the top.
    of: fn(&Contestant) -> Vec<Mark>,
    /// A second curve, drawn faintly and without markers.
    beside: fn(&Contestant) -> Vec<Mark>,
    show: fn(f64) -> String,
}

type Mark = (u64, [f64; 3]);

fn marks(costs: &[Cost]) -> Vec<Mark> {
    // Markers at every count would run together.
    let is_shown = |(position, _): &(usize, &Cost)| (costs.len() - 1 - position).is_multiple_of(1 + costs.len() / 10);
    costs.iter().enumerate().filter(is_shown).map(|(_, it)| (it.size, [it.cost as f64; 3])).collect()
}

pub fn time(ranking: &[&Contestant], legend: &str) -> Option<Value> {
    let of = |result: &Contestant| result.points.iter().map(|it| (it.size, [it.low, it.seconds, it.high])).collect();
    let (beside, show) = (|_: &Contestant| Vec::new(), units::seconds);
    plot(ranking, legend, &Quantity { name: "time a call", series: Series::Decimal, of, beside, show })
}

pub fn work(ranking: &[&Contestant], legend: &str) -> Option<Value> {
    let of = |result: &Contestant| marks(&result.complexity.worst_work);
    let beside = |result: &Contestant| marks(&result.complexity.typical_work);
    let show = |steps| units::count(steps as u64);
    plot(ranking, legend, &Quantity { name: "steps at worst", series: Series::Decimal, of, beside, show })
}

pub fn space(ranking: &[&Contestant], legend: &str) -> Option<Value> {
    let (of, beside) = (|result: &Contestant| marks(&result.complexity.space_bytes), |_: &Contestant| Vec::new());
    let show = |bytes| units::bytes(bytes as u64);
    plot(ranking, legend, &Quantity { name: "space a call", series: Series::Binary, of, beside, show })
}

/// How the answer at `place` in the ranking is drawn.
pub fn key(place: usize) -> Value {
    context! { class => class(place), marker => marker(place) }
}

fn class(place: usize) -> String {
    format!("colour-{} dash-{}", place % COLOURS, place % DASHES)
}

fn marker(place: usize) -> String {
    let polygons = ["m-3.5-3.5h7v7h-7z", "m0-5 4.8 8.4h-9.6z", "m0-5 5 5-5 5-5-5z", "m0 5 4.8-8.4h-9.6z"];
    (place % 5).checked_sub(1).map_or_else(|| circle(4.0), |polygon| polygons[polygon].to_owned())
}

/// None if nothing was measured. A logarithmic scale has no place for zero, so such points are left out.
fn plot(ranking: &[&Contestant], legend: &str, quantity: &Quantity) -> Option<Value> {
    let Quantity { name, series, of, beside, show } = *quantity;
    let placed =
        |marks: Vec<Mark>| Vec::from_iter(marks.into_iter().filter(|(size, values)| *size > 0 && values[0] > 0.0));
    let all =
        Vec::from_iter(ranking.iter().flat_map(|result| [of, beside].map(|curve| placed(curve(result)))).flatten());
    let across = Logarithmic::over(all.iter().map(|(size, _)| *size as f64), Series::Decimal)?;
    let up = Logarithmic::over(all.iter().flat_map(|(_, values)| *values), series)?;
    let sizes = across.axis(legend.to_owned(), WIDTH, |size| compact(size as i64, size as i128));
    let mut chart = Chart::new(sizes, up.axis(name.to_owned(), HEIGHT, show));
    chart.rule();
    // The fastest is drawn last, on top.
    for (place, result) in ranking.iter().enumerate().rev() {
        let places = |(size, values): &Mark| values.map(|value| (across.place(*size as f64), up.place(value)));
        let class = class(place);
        for (curve, style) in [(placed(beside(result)), "series faint"), (placed(of(result)), "series")] {
            if curve.len() > 1 {
                chart.shape(&format!("{style} {class}"), chart.line(curve.iter().map(|mark| places(mark)[1])));
            }
        }
        for mark @ (size, values) in &placed(of(result)) {
            let ([bottom, middle, top], [low, value, high]) = (places(mark), values.map(show));
            if bottom != top {
                let bar = chart.line([bottom, top]) + "m-4 0h8" + &chart.line([bottom]) + "m-4 0h8";
                chart.shape(&format!("interval {class}"), bar);
            }
            let interval = if low == high { String::new() } else { format!(" ({low} – {high})") };
            let title = format!("{}, n = {}: {value}{interval}", result.name, units::count(*size));
            chart.marker(&format!("marker {class}"), middle, &marker(place), title);
        }
    }
    Some(chart.finish(&format!("Each answer's {name} against {legend}, on logarithmic scales")))
}
