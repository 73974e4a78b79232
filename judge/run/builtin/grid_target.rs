//! The built-in code of `grid-target`.

use judge_cases::Value;
use judge_solutions::grid_target::{self, mistakes};

use super::adapter::{answers, ints};
use super::{Answer, Generator, Illustrator, Picture, grid_walks};

pub const ANSWERS: &[Answer] = answers! {
    min_moves(sx, sy, tx, ty):
    "grid-target:bfs" => grid_target::bfs,
    "grid-target:reverse-reduction" => grid_target::reverse_reduction,
    "grid-target:modulo" => mistakes::modulo,
    "grid-target:tie-is-unreachable" => mistakes::tie_is_unreachable,
    "grid-target:tie-always-zeroes-x" => mistakes::tie_always_zeroes_x,
    "grid-target:halves-odd-numbers" => mistakes::halves_odd_numbers,
    "grid-target:zero-start-rejected" => mistakes::zero_start_rejected,
    "grid-target:coordinates-sorted" => mistakes::coordinates_sorted,
    "grid-target:stops-too-early" => mistakes::stops_too_early,
    "grid-target:never-reachable" => mistakes::never_reachable,
};

pub const GENERATORS: &[Generator] =
    &[Generator { name: "grid-target:walks", source: include_str!("grid_walks.rs"), call: grid_walks::generate }];

pub const ILLUSTRATORS: &[Illustrator] =
    &[Illustrator { name: "grid-target:path", source: include_str!("grid_target.rs"), call: moves }];

fn moves(input: &[Value], _output: Option<&Value>) -> Option<Picture> {
    let [sx, sy, tx, ty] = ints(input)?.map(|coordinate| u64::try_from(coordinate).ok());
    let path = grid_target::path((sx?, sy?), (tx?, ty?))?.into_iter().map(|(x, y)| (x as i64, y as i64)).collect();
    Some(Picture { path, board: None, first_bad_step: None })
}
