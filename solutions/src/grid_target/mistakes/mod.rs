//! Wrong answers that people write. Each file says what is wrong with it.

pub mod coordinates_sorted;
pub mod halves_odd_numbers;
pub mod modulo;
pub mod never_reachable;
pub mod stops_too_early;
pub mod tie_always_zeroes_x;
pub mod tie_is_unreachable;
pub mod zero_start_rejected;

sources!(
    coordinates_sorted,
    halves_odd_numbers,
    modulo,
    never_reachable,
    stops_too_early,
    tie_always_zeroes_x,
    tie_is_unreachable,
    zero_start_rejected
);
