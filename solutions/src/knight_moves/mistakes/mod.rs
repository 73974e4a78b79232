//! Wrong answers that people write. Each file says what is wrong with it.

pub mod array_too_small;
pub mod box_too_tight;
pub mod chessboard_only;
pub mod colour_ignored;
pub mod depth_first;
pub mod exceptions_before_abs;
pub mod goal_only_on_neighbours;
pub mod greedy_too_far;
pub mod key_without_separator;
pub mod move_missing;
pub mod no_exception_at_1_0;
pub mod no_exception_at_2_2;
pub mod prune_at_zero;
pub mod single_precision;
pub mod truncating_division;

sources!(
    array_too_small,
    box_too_tight,
    chessboard_only,
    colour_ignored,
    depth_first,
    exceptions_before_abs,
    goal_only_on_neighbours,
    greedy_too_far,
    key_without_separator,
    move_missing,
    no_exception_at_1_0,
    no_exception_at_2_2,
    prune_at_zero,
    single_precision,
    truncating_division
);
