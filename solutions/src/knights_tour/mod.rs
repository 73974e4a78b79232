//! A knight's path that visits every square of a board once.

pub mod backtracking;
pub mod checker;
pub mod existence;
#[doc(hidden)]
pub mod mistakes;
pub mod warnsdorff;

pub use checker::check;
pub use existence::{NoTour, exists};

sources!(backtracking, checker, existence, warnsdorff);
