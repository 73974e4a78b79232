//! One module for each command, and what they share.

pub mod check;
pub mod cli;
pub mod compare;
pub mod doctor;
mod flags;
pub mod generate;
pub mod import;
pub mod list;
mod logging;
pub mod merge;
pub mod new;
mod outputs;
mod progress;
mod report_file;
pub mod run;
pub mod show;
pub mod verify;
mod watch;

use std::io::Write;

use anyhow::Context;
use judge_cases::Verdict;

use crate::host::files::is_closed_pipe;
use crate::jobs::Judge;
use crate::report::Report;
use crate::report::style::{BAD, harmless, paint};
use crate::resolve::options::Options;

/// The exit status. Where several apply, the highest does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// An answer was not accepted, or a known mistake was not caught.
    Rejected = 1,
    /// Bad usage, unreadable input, a missing toolchain, or a broken problem.
    Undecided = 2,
}

impl Status {
    pub fn of<'a>(reports: impl IntoIterator<Item = &'a Report>) -> Status {
        Status::of_verdicts(reports.into_iter().map(|report| (report.verdict, report.is_success())))
    }

    /// Each verdict comes with whether it is the wanted one.
    fn of_verdicts(verdicts: impl Iterator<Item = (Verdict, bool)>) -> Status {
        let status = |verdict| match verdict {
            (Verdict::Error, _) => Status::Undecided,
            (_, true) => Status::Success,
            (_, false) => Status::Rejected,
        };
        verdicts.map(status).max().unwrap_or(Status::Success)
    }
}

/// A judge whose workers are this very binary.
fn judge(options: Options) -> anyhow::Result<Judge> {
    Ok(Judge::new(std::env::current_exe().context("cannot find the judge's own binary")?, options)?)
}

/// Writes to standard output, in colour only where that is wanted. A reader that has left is no error.
pub fn print(text: &str) -> anyhow::Result<()> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if !is_closed_pipe(&error) => Err(error).context("cannot write the output"),
        _ => Ok(()),
    }
}

/// As [`print`], in the middle of a long run, which is pointless once nobody reads its output.
fn print_or_exit(text: &str) {
    let mut stdout = anstream::stdout().lock();
    if let Err(error) = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        if !is_closed_pipe(&error) {
            complain(&format!("cannot write the output: {error}"));
            std::process::exit(Status::Undecided as i32);
        }
        // What a shell reports for any program that outlives its reader.
        std::process::exit(128 + libc::SIGPIPE);
    }
}

/// Says on standard error why something could not be decided.
pub fn complain(message: &str) {
    let _ = writeln!(anstream::stderr(), "{} {}", paint(BAD, "error:"), harmless(message));
}
