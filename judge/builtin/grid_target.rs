//! The built-in code of `grid-target`.

use judge_solutions::grid_target::{self, mistakes};

use super::adapter::answers;
use super::{Answer, Generator, grid_walks};

pub const ANSWERS: &[Answer] = answers! {
    min_moves:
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
