//! The executors that run answers in processes, under limits.

mod death;
mod dialogue;
mod history;
mod link;
mod output;
mod party;
mod program;
pub mod protocol;
mod referee;
mod replies;
mod run;
pub mod serve;
mod transcript;
mod validation;

pub use dialogue::Dialogue;
pub use program::WholeProgram;
pub use referee::{Papers, Referee, Ruling};
pub use run::Worker;
pub use validation::Validation;
