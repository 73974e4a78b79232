//! The built-in code of `knight-moves` and `knight-moves-far`.

use judge_cases::Value;
use judge_solutions::knight_moves::{self, mistakes};

use super::adapter::{answers, ints};
use super::{Answer, Illustrator, LONGEST_PATH, Picture};

pub const ANSWERS: &[Answer] = answers! {
    min_knight_moves(x, y):
    "knight-moves:bfs" => knight_moves::bfs,
    "knight-moves:bidirectional-bfs" => knight_moves::bidirectional_bfs,
    "knight-moves:memoised-recursion" => knight_moves::memoised_recursion,
    "knight-moves:closed-form" => knight_moves::closed_form,
    "knight-moves:no-exception-at-2-2" => mistakes::no_exception_at_2_2,
    "knight-moves:no-exception-at-1-0" => mistakes::no_exception_at_1_0,
    "knight-moves:exceptions-before-abs" => mistakes::exceptions_before_abs,
    "knight-moves:colour-ignored" => mistakes::colour_ignored,
    "knight-moves:truncating-division" => mistakes::truncating_division,
    "knight-moves:greedy-too-far" => mistakes::greedy_too_far,
    "knight-moves:prune-at-zero" => mistakes::prune_at_zero,
    "knight-moves:box-too-tight" => mistakes::box_too_tight,
    "knight-moves:goal-only-on-neighbours" => mistakes::goal_only_on_neighbours,
    "knight-moves:move-missing" => mistakes::move_missing,
    "knight-moves:chessboard-only" => mistakes::chessboard_only,
    "knight-moves:depth-first" => mistakes::depth_first,
    "knight-moves:key-without-separator" => mistakes::key_without_separator,
    "knight-moves:array-too-small" => mistakes::array_too_small,
    "knight-moves-far:closed-form" => knight_moves::closed_form,
    "knight-moves-far:greedy-then-bfs" => knight_moves::greedy_then_bfs,
    "knight-moves-far:no-exception-at-2-2" => mistakes::no_exception_at_2_2,
    "knight-moves-far:no-exception-at-1-0" => mistakes::no_exception_at_1_0,
    "knight-moves-far:exceptions-before-abs" => mistakes::exceptions_before_abs,
    "knight-moves-far:colour-ignored" => mistakes::colour_ignored,
    "knight-moves-far:truncating-division" => mistakes::truncating_division,
    "knight-moves-far:single-precision" => mistakes::single_precision,
};

pub const ILLUSTRATORS: &[Illustrator] =
    &[Illustrator { name: "knight-moves:path", source: include_str!("knight_moves.rs"), call: shortest_path }];

fn shortest_path(input: &[Value], _output: Option<&Value>) -> Option<Picture> {
    let [x, y] = ints(input)?.map(i64::from);
    let fits = knight_moves::distance(x, y) < LONGEST_PATH as u64;
    fits.then(|| Picture { path: knight_moves::path(x, y).collect(), board: None, first_bad_step: None })
}
