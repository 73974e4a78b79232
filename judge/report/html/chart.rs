//! Shapes and labels between two axes, for the template to write as SVG.

use judge_cases::text::shorten;
use minijinja::{Value, context};

use super::axis::{Axis, CHARACTER};

/// A place on the horizontal axis and one on the vertical.
pub type Place = (f64, f64);

const TOP: f64 = 12.0;
const BOTTOM: f64 = 48.0;
/// The room for the vertical axis's title, and for the gaps beside its labels.
const SIDE: f64 = 34.0;
const LONGEST_TITLE: usize = 36;

/// Its origin is the top left corner of the area between the axes.
pub struct Chart {
    across: Axis,
    up: Axis,
    shapes: Vec<Value>,
    labels: Vec<Value>,
}

impl Chart {
    pub fn new(across: Axis, up: Axis) -> Chart {
        Chart { across, up, shapes: Vec::new(), labels: Vec::new() }
    }

    fn coordinates(&self, (x, y): Place) -> (f64, f64) {
        let rounded = |length: f64| (length * 10.0).round() / 10.0;
        (rounded(x * self.across.length), rounded((1.0 - y) * self.up.length))
    }

    /// The path data of a line through `places`.
    pub fn line(&self, places: impl IntoIterator<Item = Place>) -> String {
        let points = places.into_iter().map(|place| self.coordinates(place)).map(|(x, y)| format!("{x} {y}"));
        format!("M{}", points.collect::<Vec<_>>().join(" "))
    }

    pub fn shape(&mut self, class: &str, path: String) {
        self.shapes.push(context! { class, path });
    }

    /// Draws `outline`, which is relative path data, at `place`. Pointing at it shows `title`.
    pub fn marker(&mut self, class: &str, place: Place, outline: &str, title: String) {
        self.shapes.push(context! { class, title, path => self.line([place]) + outline });
    }

    /// Fills those of the equal cells that are `chosen`. They are counted row by row, from the bottom left.
    pub fn cells(&mut self, class: &str, [columns, rows]: [usize; 2], chosen: &[bool]) {
        let mut path = String::new();
        for (row, cells) in chosen.chunks(columns).enumerate().filter(|(_, cells)| cells.contains(&true)) {
            path += &format!("M0 {}.5", rows - 1 - row);
            for run in cells.chunk_by(|a, b| a == b) {
                path += &if run[0] { format!("h{}", run.len()) } else { format!("m{} 0", run.len()) };
            }
        }
        let scale = format!("{:.4} {:.4}", self.across.length / columns as f64, self.up.length / rows as f64);
        self.shapes.push(context! { class => format!("cells {class}"), path, scale });
    }

    pub fn label(&mut self, class: &str, place: Place, text: String) {
        let (x, y) = self.coordinates(place);
        self.labels.push(context! { class, x, y, text });
    }

    /// Rules a line across from each tick.
    pub fn rule(&mut self) {
        let upright = self.across.ticks.iter().map(|&(x, _)| self.line([(x, 0.0), (x, 1.0)]));
        let level = self.up.ticks.iter().map(|&(y, _)| self.line([(0.0, y), (1.0, y)]));
        self.shape("rules", upright.chain(level).collect());
    }

    /// `title` says what it shows, to those who cannot see it.
    pub fn finish(self, title: &str) -> Value {
        let room = |(_, label): &(f64, String)| label.chars().count() as f64 * CHARACTER;
        let left = SIDE + self.up.ticks.iter().map(room).fold(0.0, f64::max);
        let overhang = |tick: &(f64, String)| room(tick) / 2.0 - (1.0 - tick.0) * self.across.length;
        let right = self.across.ticks.iter().map(overhang).fold(TOP, f64::max).round();
        let axis = |axis: &Axis, coordinate: &dyn Fn(f64) -> f64| {
            let ticks = axis.ticks.iter().map(|(place, label)| context! { at => coordinate(*place), label });
            context! { title => shorten(&axis.title, LONGEST_TITLE), length => axis.length, ticks => Value::from_iter(ticks) }
        };
        context! {
            title,
            left,
            top => TOP,
            width => left + self.across.length + right,
            height => TOP + self.up.length + BOTTOM,
            across => axis(&self.across, &|x| self.coordinates((x, 0.0)).0),
            up => axis(&self.up, &|y| self.coordinates((0.0, y)).1),
            shapes => Value::from_iter(&self.shapes),
            labels => Value::from_iter(&self.labels),
        }
    }
}

/// The relative path data of a circle.
pub fn circle(radius: f64) -> String {
    let half = |to: f64| format!("a{radius} {radius} 0 1 0 {to} 0");
    format!("m-{radius} 0{}{}z", half(2.0 * radius), half(-2.0 * radius))
}
