//! The built-in code of `knights-tour` and `knights-tour-large`.

use judge_cases::Value;
use judge_solutions::knights_tour::{self, existence, mistakes, source};

use super::adapter::{answers, grid, ints};
use super::{Answer, Checker, Validator};

pub const ANSWERS: &[Answer] = answers! {
    tour_of_knight:
    "knights-tour:backtracking" => knights_tour::backtracking,
    "knights-tour:warnsdorff" => knights_tour::warnsdorff,
    "knights-tour:no-backtracking" => mistakes::no_backtracking,
    "knights-tour:no-undo" => mistakes::no_undo,
    "knights-tour:zero-as-unvisited" => mistakes::zero_as_unvisited,
    "knights-tour:one-step-short" => mistakes::one_step_short,
    "knights-tour:single-square-rejected" => mistakes::single_square_rejected,
    "knights-tour:steps-from-one" => mistakes::steps_from_one,
    "knights-tour:rows-and-columns-swapped" => mistakes::rows_and_columns_swapped,
};

pub const CHECKERS: &[Checker] = &[Checker { name: "knights-tour:checker", source: source::checker, call: check }];

pub const VALIDATORS: &[Validator] =
    &[Validator { name: "knights-tour:validator", source: source::existence, call: validate }];

fn check(input: &[Value], output: &Value) -> Result<(), String> {
    let [m, n, r, c] = ints(input).ok_or(WRONG_ARGUMENTS)?;
    knights_tour::check(m, n, r, c, &grid(output).ok_or("a tour must be a list of rows of 32-bit integers")?)
}

fn validate(input: &[Value]) -> Result<(), String> {
    let [m, n, r, c] = ints(input).ok_or(WRONG_ARGUMENTS)?;
    existence::validate(m, n, r, c)
}

const WRONG_ARGUMENTS: &str = "a tour takes four 32-bit integers: m, n, r and c";
