//! Decides which inputs are valid and which outputs are right.

pub mod referee;
