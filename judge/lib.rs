//! A local online judge: tells whether an interview answer is right, and finds the smallest input that breaks it.
//!
//! Built-in answers, and the known mistakes that a failure is compared with, run in workers of the `judge` binary, so
//! a [`Judge`] is told where that is.
//!
//! ```no_run
//! use judge::{Judge, Options, Verdict};
//!
//! let judge = Judge::new("judge", Options::default())?;
//! for report in judge.check(&["answer.py"])? {
//!     if let (Verdict::WrongAnswer, Some(failure)) = (report.verdict, &report.failure) {
//!         println!("{:?}: {}", failure.input, failure.message);
//!     }
//! }
//! # Ok::<(), judge::Error>(())
//! ```

mod commands;
mod engine;
mod host;
mod jobs;
mod policy;
mod report;
mod resolve;
mod run;

#[doc(hidden)]
pub use commands::cli;
pub use engine::source::Shard;
pub use host::sandbox::Containment;
pub use jobs::{Error, Judge};
pub use judge_cases::{Value, Verdict};
pub use report::failure::Frame;
pub use report::score::{Groups, Share};
pub use report::{Arguments, Evidence, Failure, Report, Score};
pub use resolve::options::Options;
