//! The executors that run answers in processes, under limits.

mod death;
mod history;
mod link;
mod output;
mod program;
pub mod protocol;
mod replies;
mod run;
pub mod serve;

pub use program::WholeProgram;
pub use run::Worker;
