//! Time and memory against size, on logarithmic scales.

use minijinja::{Value, context};

use super::axis::{Logarithmic, Series, compact};
use super::chart::{Chart, circle};
use crate::report::comparison::{Contestant, Point};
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
    /// The bottom of its interval, its value, and the top.
    of: fn(&Point) -> [f64; 3],
    show: fn(f64) -> String,
}

pub fn time(ranking: &[&Contestant], size: &str) -> Option<Value> {
    let of = |point: &Point| [point.low, point.seconds, point.high];
    plot(ranking, size, &Quantity { name: "time a call", series: Series::Decimal, of, show: units::seconds })
}

pub fn memory(ranking: &[&Contestant], size: &str) -> Option<Value> {
    let (of, show) = (|point: &Point| [point.peak_bytes as f64; 3], |bytes| units::bytes(bytes as u64));
    plot(ranking, size, &Quantity { name: "peak memory", series: Series::Binary, of, show })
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
fn plot(ranking: &[&Contestant], size: &str, quantity: &Quantity) -> Option<Value> {
    let Quantity { name, series, of, show } = *quantity;
    let has_place = |point: &&Point| point.size > 0 && of(point)[0] > 0.0;
    let all = ranking.iter().flat_map(|result| &result.points).filter(has_place);
    let across = Logarithmic::over(all.clone().map(|point| point.size as f64), Series::Decimal)?;
    let up = Logarithmic::over(all.flat_map(of), series)?;
    let sizes = across.axis(format!("n = {size}"), WIDTH, |size| compact(size as i64, size as i128));
    let mut chart = Chart::new(sizes, up.axis(name.to_owned(), HEIGHT, show));
    chart.rule();
    // The fastest is drawn last, on top.
    for (place, result) in ranking.iter().enumerate().rev() {
        let points: Vec<&Point> = result.points.iter().filter(has_place).collect();
        let places = |point: &Point| of(point).map(|value| (across.place(point.size as f64), up.place(value)));
        let class = class(place);
        if points.len() > 1 {
            chart.shape(&format!("series {class}"), chart.line(points.iter().map(|point| places(point)[1])));
        }
        for point in points {
            let ([bottom, middle, top], [low, value, high]) = (places(point), of(point).map(show));
            if bottom != top {
                let bar = chart.line([bottom, top]) + "m-4 0h8" + &chart.line([bottom]) + "m-4 0h8";
                chart.shape(&format!("interval {class}"), bar);
            }
            let interval = if low == high { String::new() } else { format!(" ({low} – {high})") };
            let title = format!("{}, n = {}: {value}{interval}", result.name, units::count(point.size));
            chart.marker(&format!("marker {class}"), middle, &marker(place), title);
        }
    }
    Some(chart.finish(&format!("Each answer's {name} against {size}, on logarithmic scales")))
}
