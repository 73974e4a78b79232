//! Finds where else a failing answer fails, for a problem whose input is two integers.

use judge_cases::sorting::Arrange;
use judge_cases::{Value, Verdict};
use judge_generator::{Random, Space};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::Check;
use crate::engine::source::Mix;
use crate::engine::{Budget, Candidate, Feed, Finding, Judgement, Timeout};
use crate::policy::{MAP_CLOSE_UP_SHARE, MAP_WALL_FACTOR, SEARCH_TIME};
use crate::report::map::{Grid, Map, Mark, Point, Rectangle, width};
use crate::run::fault::{Fault, Halt};

/// The close-up reaches this far from the counterexample.
const REACH: i64 = 12;
/// A cell with more inputs than this is sampled, so many times.
const FULLEST_CELL: u128 = 49;
const SAMPLES: usize = 8;

impl Check<'_> {
    /// The map around `found`, if one is wanted and single quick calls can show such a failure.
    pub(super) fn map(&self, found: &Finding) -> Option<Map> {
        let space = self.engine.space.as_ref().filter(|_| self.task.options.maps_failures)?;
        let counterexample = point(&found.candidate.input).filter(|_| found.fails_alone())?;
        let mark = mark_of(&found.flaw.fault)?;
        let bounds = self.spec.gaps.is_empty().then(|| bounds(space, counterexample));
        let near = surroundings(counterexample, bounds.as_ref());
        let mut map = Map {
            counterexample,
            domain: bounds.as_ref().and_then(|_| space.count(10_000_000)),
            whole: bounds.filter(|bounds| *bounds != near).map(Grid::new),
            near: Grid::new(near),
            right: 0,
            wrong: 0,
            crashed: 0,
            unsettled: 0,
        };
        map.record(counterexample, mark);
        // The verdict stands whatever goes wrong here, and what was not reached is shown as not tried.
        let _ = tracing::info_span!("map").in_scope(|| self.fill_in(&mut map));
        Some(map)
    }

    /// Spends the budget on the close-up, and then on the whole.
    fn fill_in(&self, map: &mut Map) -> Result<(), Halt> {
        let [near, far] = self.plan(map);
        let budget = self.task.options.budget.unwrap_or(SEARCH_TIME);
        let close_up_share = if far.is_empty() { budget } else { budget.mul_f64(MAP_CLOSE_UP_SHARE) };
        let mut runner = self.engine.runner();
        let began = runner.meter();
        for (points, share) in [(near, close_up_share), (far, budget)] {
            let left = Budget::time(share, share * MAP_WALL_FACTOR).after(runner.meter() - began).unwrap_or_default();
            let candidates = points.into_iter().map(|point| Candidate::generated(point.map(Value::Int).into()));
            let mut feed = Feed::new(Mix::of(candidates), left, Timeout::Shortest);
            while let Some(evaluation) = runner.next(&mut feed)? {
                let mark = match evaluation.judgement {
                    Judgement::Right { .. } => Some(Mark::Right),
                    Judgement::Wrong(flaw) => mark_of(&flaw.fault),
                    Judgement::Unknown => None,
                    Judgement::Dropped => Some(Mark::Invalid),
                };
                match point(&evaluation.candidate.input).zip(mark) {
                    Some((point, mark)) => map.record(point, mark),
                    None => map.unsettled += 1,
                }
            }
        }
        Ok(())
    }

    /// The inputs to try in the close-up and beyond it, in order. They are put on `map` as not tried.
    fn plan(&self, map: &mut Map) -> [Vec<Point>; 2] {
        let random = &mut Random::seed_from_u64(self.task.options.seed);
        let mut near: Vec<Point> = points(&map.near.bounds).filter(|point| *point != map.counterexample).collect();
        let [x, y] = map.counterexample;
        near.arrange_by_key(|point| point[0].abs_diff(x).max(point[1].abs_diff(y)));
        let mut far = map.whole.as_ref().map(|whole| spread(whole, random)).unwrap_or_default();
        far.retain(|point| map.near.locate(*point).is_none());

        let problem = &self.spec.problem;
        for points in [&mut near, &mut far] {
            points.retain(|&point| {
                let is_valid = problem.constraints.check(&problem.signature, &point.map(Value::Int)).is_ok();
                map.record(point, if is_valid { Mark::Untried } else { Mark::Invalid });
                is_valid
            });
        }
        [near, far]
    }
}

/// None for a limit, since the map's are not the real ones.
fn mark_of(fault: &Fault) -> Option<Mark> {
    match fault.verdict {
        Verdict::WrongAnswer => Some(Mark::Wrong),
        Verdict::RuntimeError => Some(Mark::Crashed),
        _ => None,
    }
}

fn point(input: &[Value]) -> Option<Point> {
    let [x, y] = input else { return None };
    Some([x.as_int()?, y.as_int()?])
}

fn points([across, up]: &Rectangle) -> impl Iterator<Item = Point> {
    up.clone().flat_map(|y| across.clone().map(move |x| [x, y]))
}

/// The least rectangle that holds `known` and the extremes of `space`.
fn bounds(space: &Space, known: Point) -> Rectangle {
    let extremes: Vec<Point> = space.extremes().filter_map(|(input, _)| point(&input)).collect();
    [0, 1].map(|axis| {
        let values = || extremes.iter().map(|point| point[axis]);
        values().fold(known[axis], i64::min)..=values().fold(known[axis], i64::max)
    })
}

/// The square around `centre`, moved and cut to lie within `bounds`.
fn surroundings(centre: Point, bounds: Option<&Rectangle>) -> Rectangle {
    [0, 1].map(|axis| {
        let (least, most) = bounds.map_or((i64::MIN, i64::MAX), |bounds| bounds[axis].clone().into_inner());
        let first = centre[axis].saturating_sub(REACH).min(most.saturating_sub(2 * REACH)).max(least);
        first..=first.saturating_add(2 * REACH).min(most)
    })
}

/// Inputs from every cell of `grid` in turn, so that they are an even sample wherever time runs out.
fn spread(grid: &Grid, random: &mut Random) -> Vec<Point> {
    let mut cells: Vec<Vec<Point>> = grid.rectangles().map(|cell| draw(&cell, random)).collect();
    cells.shuffle(random);
    let turn = |turn| cells.iter().filter_map(move |cell| cell.get(turn).copied());
    (0..FULLEST_CELL as usize).flat_map(turn).collect()
}

/// Different inputs of `cell`: all of them, from a random one on, or a sample.
fn draw(cell: &Rectangle, random: &mut Random) -> Vec<Point> {
    let area: u128 = cell.iter().map(width).product();
    let mut drawn = Vec::new();
    if area <= FULLEST_CELL {
        drawn.extend(points(cell));
        drawn.rotate_left(random.random_range(0..area as usize));
    }
    while area > FULLEST_CELL && drawn.len() < SAMPLES {
        let point = cell.clone().map(|range| random.random_range(range));
        if !drawn.contains(&point) {
            drawn.push(point);
        }
    }
    drawn
}
