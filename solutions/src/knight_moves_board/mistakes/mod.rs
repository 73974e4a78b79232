//! Wrong answers that people write. Each file says what is wrong with it.

pub mod bounds_inclusive;
pub mod corner_exception_only;
pub mod edges_ignored;
pub mod goal_only_on_neighbours;
pub mod start_moved_to_corner;
pub mod unreachable_not_reported;
pub mod wrong_stride;

sources!(
    bounds_inclusive,
    corner_exception_only,
    edges_ignored,
    goal_only_on_neighbours,
    start_moved_to_corner,
    unreachable_not_reported,
    wrong_stride
);
