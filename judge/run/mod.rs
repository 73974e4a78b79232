//! Runs code: reads and builds answers, and calls them in workers.

pub mod answer;
pub mod builtin;
pub mod executor;
pub mod fault;
pub mod interface;
pub mod language;
pub mod order;
pub mod stack;
pub mod stdio;
pub mod worker;
