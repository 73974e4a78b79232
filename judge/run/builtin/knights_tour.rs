//! The built-in code of `knights-tour` and `knights-tour-large`.

use judge_cases::Value;
use judge_solutions::knights_tour::{self, existence, mistakes, source};

use super::adapter::{answers, ints, plain};
use super::{Answer, Checker, Illustrator, LONGEST_PATH, Picture, Validator};

pub const ANSWERS: &[Answer] = answers! {
    tour_of_knight(m, n, r, c):
    "knights-tour:backtracking" => knights_tour::backtracking,
    "knights-tour:warnsdorff" => knights_tour::warnsdorff,
    "knights-tour:no-backtracking" => mistakes::no_backtracking,
    "knights-tour:no-undo" => mistakes::no_undo,
    "knights-tour:zero-as-unvisited" => mistakes::zero_as_unvisited,
    "knights-tour:one-step-short" => mistakes::one_step_short,
    "knights-tour:single-square-rejected" => mistakes::single_square_rejected,
    "knights-tour:steps-from-one" => mistakes::steps_from_one,
    "knights-tour:rows-and-columns-swapped" => mistakes::rows_and_columns_swapped,
    "knights-tour-large:spliced-blocks" => knights_tour::spliced_blocks,
    "knights-tour-large:warnsdorff" => knights_tour::warnsdorff,
    "knights-tour-large:no-backtracking" => mistakes::no_backtracking,
    "knights-tour-large:tie-break-trusted" => mistakes::tie_break_trusted,
    "knights-tour-large:no-undo" => mistakes::no_undo,
    "knights-tour-large:start-ignored" => mistakes::start_ignored,
    "knights-tour-large:steps-from-one" => mistakes::steps_from_one,
    "knights-tour-large:rows-and-columns-swapped" => mistakes::rows_and_columns_swapped,
};

pub const CHECKERS: &[Checker] = &[Checker { name: "knights-tour:checker", source: source::checker, call: check }];

pub const VALIDATORS: &[Validator] =
    &[Validator { name: "knights-tour:validator", source: source::existence, call: validate }];

pub const ILLUSTRATORS: &[Illustrator] =
    &[Illustrator { name: "knights-tour:steps", source: include_str!("knights_tour.rs"), call: steps }];

const WRONG_ARGUMENTS: &str = "a tour takes four 32-bit integers: m, n, r and c";

fn check(input: &[Value], output: &Value) -> Result<(), String> {
    let [m, n, r, c] = ints(input).ok_or(WRONG_ARGUMENTS)?;
    knights_tour::check(m, n, r, c, &plain::<Vec<_>>(output).ok_or("a tour must be a list of rows of 32-bit integers")?)
}

fn validate(input: &[Value]) -> Result<(), String> {
    let [m, n, r, c] = ints(input).ok_or(WRONG_ARGUMENTS)?;
    existence::validate(m, n, r, c)
}

/// The answer's own steps as far as the first that is missing, or without an answer a right tour.
fn steps(input: &[Value], output: Option<&Value>) -> Option<Picture> {
    let [m, n, r, c] = ints(input)?;
    let board = (i64::from(m), i64::from(n));
    let area = usize::try_from(board.0 * board.1).ok().filter(|&area| area <= LONGEST_PATH)?;
    let rows = output.map_or_else(|| knights_tour::tour(m, n, r, c).ok(), plain)?;
    if rows.len() != m as usize || rows.iter().any(|row| row.len() != n as usize) {
        return None;
    }
    let mut squares = vec![None; area];
    for (at, &step) in (0..).zip(rows.iter().flatten()) {
        if let Some(square) = squares.get_mut(step as usize) {
            square.get_or_insert((at / board.1, at % board.1));
        }
    }
    let path: Vec<_> = squares.into_iter().map_while(|square| square).collect();
    let first_bad_step = if *path.first()? == (r.into(), c.into()) { first_bad_move(&path) } else { Some(0) };
    Some(Picture { path, board: Some(board), first_bad_step })
}

fn first_bad_move(path: &[(i64, i64)]) -> Option<usize> {
    (1..path.len()).find(|&step| ((path[step].0 - path[step - 1].0) * (path[step].1 - path[step - 1].1)).abs() != 2)
}
