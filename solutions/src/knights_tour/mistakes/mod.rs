//! Wrong answers that people write. Each file says what is wrong with it.

pub mod no_backtracking;
pub mod no_undo;
pub mod one_step_short;
pub mod rows_and_columns_swapped;
pub mod single_square_rejected;
pub mod steps_from_one;
pub mod zero_as_unvisited;

sources!(
    no_backtracking,
    no_undo,
    one_step_short,
    rows_and_columns_swapped,
    single_square_rejected,
    steps_from_one,
    zero_as_unvisited
);
