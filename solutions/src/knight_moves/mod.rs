//! The fewest knight moves between two squares of an unbounded board.

pub mod bfs;
pub mod bidirectional_bfs;
pub mod closed_form;
pub mod greedy_then_bfs;
pub mod memoised_recursion;
#[doc(hidden)]
pub mod mistakes;

pub use closed_form::distance;

sources!(bfs, bidirectional_bfs, closed_form, greedy_then_bfs, memoised_recursion);
