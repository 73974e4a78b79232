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

mod answer;
mod builtin;
mod cache;
mod catalogue;
mod check;
#[doc(hidden)]
pub mod cli;
mod commands;
mod compare;
mod counterexample;
mod docket;
mod fault;
mod files;
mod host;
mod import;
mod judging;
mod language;
mod options;
mod plain;
mod referee;
mod report;
mod sandbox;
mod stated;
mod suite;
mod units;
mod worker;

pub use judge_cases::{Value, Verdict};
pub use judging::{Error, Judge};
pub use options::{Options, Shard};
pub use report::{Arguments, Failure, Report};
pub use sandbox::Containment;
