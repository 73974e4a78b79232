//! The map of where an answer fails.

use judge_cases::Verdict;
use minijinja::{Value, context};

use super::axis::Bands;
use super::chart::{Chart, circle};
use crate::report::Arguments;
use crate::report::map::{Grid, Map, Mark, width};
use crate::report::units::{count, counted};

const SIDE: f64 = 300.0;
/// Where no more cells of the whole domain fail, each gets a dot, since a cell alone is easily missed.
const MOST_DOTS: usize = 60;

/// The charts of `map`, their key, and a caption that says how much was tried.
pub fn draw(map: &Map, input: &Arguments, verdict: Verdict) -> Value {
    let wrong = if verdict == Verdict::Differs { "differs" } else { "wrong" };
    let kinds = [
        (Mark::Untried, "untried", "not tried"),
        (Mark::PartlyRight, "partly", "right where tried"),
        (Mark::Right, "right", "right"),
        (Mark::Crashed, "crashed", "crashed"),
        (Mark::Wrong, "wrong", wrong),
    ];
    let grids = || [&map.near].into_iter().chain(&map.whole);
    let kinds: Vec<Kind> =
        kinds.into_iter().filter(|kind| grids().flat_map(Grid::marks).any(|mark| mark == kind.0)).collect();
    let caption = caption(map, wrong);
    let panel = |heading: &str, grid: &Grid| {
        let chart = chart(grid, map, input, &kinds).finish(&format!("{heading}: where the answer fails. {caption}"));
        context! { heading, chart }
    };
    let whole = map.whole.iter().map(|whole| panel("The whole domain", whole));
    context! {
        panels => Value::from_iter([panel("Near the counterexample", &map.near)].into_iter().chain(whole)),
        key => Value::from_iter(kinds.iter().rev().map(|&(_, class, label)| context! { class, label })),
        caption,
    }
}

/// A mark, its class in the stylesheet, and its name in the key.
type Kind = (Mark, &'static str, &'static str);

fn chart(grid: &Grid, map: &Map, input: &Arguments, kinds: &[Kind]) -> Chart {
    let names: Vec<&str> = input.iter().map(|(name, _)| name).collect();
    let [across, up] = [0, 1].map(|axis| {
        let range = &grid.bounds[axis];
        // A short last cell is drawn as wide as the others.
        let spare = grid.step[axis] * grid.shape[axis] as u128 - width(range);
        Bands { range: *range.start()..=range.end().saturating_add(spare as i64), is_reversed: false }
    });
    let mut chart = Chart::new(across.axis(names[0], SIDE), up.axis(names[1], SIDE));
    let marks: Vec<Mark> = grid.marks().collect();
    for (kind, class, _) in kinds.iter().filter(|kind| marks.contains(&kind.0)) {
        chart.cells(class, grid.shape, &marks.iter().map(|mark| mark == kind).collect::<Vec<_>>());
    }
    let middle = |[column, row]: [usize; 2]| {
        ((column as f64 + 0.5) / grid.shape[0] as f64, (row as f64 + 0.5) / grid.shape[1] as f64)
    };
    if grid.step == [1, 1] && grid.bounds == map.near.bounds {
        let [columns, rows] = grid.shape;
        let upright = (1..columns).map(|x| x as f64 / columns as f64).map(|x| chart.line([(x, 0.0), (x, 1.0)]));
        let level = (1..rows).map(|y| y as f64 / rows as f64).map(|y| chart.line([(0.0, y), (1.0, y)]));
        chart.shape("seams", upright.chain(level).collect());
    } else if marks.iter().filter(|mark| **mark >= Mark::Crashed).count() <= MOST_DOTS {
        for (kind, class, _) in kinds.iter().filter(|kind| kind.0 >= Mark::Crashed) {
            let cells = (0..marks.len()).filter(|&cell| marks[cell] == *kind);
            let dots = cells.map(|cell| chart.line([middle([cell % grid.shape[0], cell / grid.shape[0]])]) + "h0");
            chart.shape(&format!("dots {class}"), dots.collect());
        }
    }
    if let Some(cell) = grid.locate(map.counterexample) {
        chart.marker("ring", middle(cell), &circle(11.0), input.to_string());
    }
    chart
}

fn caption(map: &Map, wrong: &str) -> String {
    let tried = map.right + map.wrong + map.crashed;
    let extent = match map.domain {
        Some(domain) if domain == tried => format!("All {} tried", counted(domain, "valid input")),
        Some(domain) => format!("{} of {} tried", count(tried), counted(domain, "valid input")),
        None => format!("{} tried", counted(tried, "input")),
    };
    let counts = [(map.wrong, wrong), (map.crashed, "crashed"), (map.right, "right")];
    let counts =
        counts.iter().filter(|(number, _)| *number > 0).map(|(number, how)| format!("{} {how}", count(*number)));
    let mut caption = format!("{extent}: {}.", counts.collect::<Vec<_>>().join(", "));
    if map.unsettled > 0 {
        caption += &format!(" Not counted as tried: {} that could not be judged quickly.", count(map.unsettled));
    }
    if let Some([across, up]) = map.whole.as_ref().map(|whole| whole.step).filter(|step| *step != [1, 1]) {
        let [across, up] = [across, up].map(|step| count(step as u64));
        caption += &format!(
            " A cell of the whole domain holds {across} × {up} inputs, and is marked as failing if any of them fails."
        );
    }
    caption
}
