//! The fewest moves between two points, where a move adds the larger coordinate to either one.

pub mod bfs;
#[doc(hidden)]
pub mod mistakes;
pub mod reverse_reduction;

sources!(bfs, reverse_reduction);
