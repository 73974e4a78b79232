//! Wrong answers that people write. Each file says what is wrong with it.

pub mod no_backtracking;
pub mod no_undo;
pub mod one_step_short;
pub mod rows_and_columns_swapped;
pub mod single_square_rejected;
pub mod start_ignored;
pub mod steps_from_one;
pub mod tie_break_trusted;
pub mod zero_as_unvisited;

sources!(
    no_backtracking,
    no_undo,
    one_step_short,
    rows_and_columns_swapped,
    single_square_rejected,
    start_ignored,
    steps_from_one,
    tie_break_trusted,
    zero_as_unvisited
);
