//! Says why a process gave no more replies.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use judge_cases::Verdict;

use super::link::End;
use crate::host::sandbox::Wiring;
use crate::run::executor::Runnable;
use crate::run::fault::{Cause, Fault};

/// The fault behind `end`: in the language's own words if its last `prints` have them. Afterwards those hold only what
/// the answer printed.
pub fn explain(runnable: &Runnable, end: End, prints: &mut String) -> Fault {
    let fault = match end {
        End::Exceeded(fault) => fault,
        End::Exited(status) => {
            let explained = runnable.language.filter(|_| !status.success()).and_then(|it| it.explain_crash(prints));
            explained.unwrap_or_else(|| {
                let last_line = prints.lines().rfind(|line| !line.trim().is_empty());
                let message = describe_exit(status, runnable.wiring, last_line);
                Fault { cause: cause_of(status, last_line), ..Fault::new(Verdict::RuntimeError, message) }
            })
        }
    };
    if let Some(language) = runnable.language {
        *prints = language.without_crash_report(prints);
    }
    fault
}

pub fn interference() -> Fault {
    Fault::new(Verdict::RuntimeError, "it wrote to the descriptor that carries results to the judge")
}

fn cause_of(status: ExitStatus, last_line: Option<&str>) -> Cause {
    let reports_overflow = |line: &str| line.contains("RecursionError") || line.contains("stack overflow");
    match status.signal() {
        Some(libc::SIGKILL) => Cause::Killed,
        Some(libc::SIGXFSZ) => Cause::FileTooLarge,
        Some(libc::SIGSEGV | libc::SIGBUS) => Cause::StackOverflow,
        _ if !status.success() && last_line.is_some_and(reports_overflow) => Cause::StackOverflow,
        _ => Cause::Other,
    }
}

fn describe_exit(status: ExitStatus, wiring: Wiring, last_line: Option<&str>) -> String {
    let signal = match (status.code(), status.signal()) {
        (Some(code @ 1..), _) if let Some(line) = last_line => {
            return format!("it exited with status {code} after printing: {:.200}", line.trim());
        }
        (Some(code), _) if wiring == Wiring::Program => return format!("it exited with status {code}"),
        (Some(code), _) => return format!("it exited with status {code} instead of returning"),
        (_, Some(libc::SIGSEGV | libc::SIGBUS)) => "a segmentation fault: a bad pointer, or recursion without end",
        (_, Some(libc::SIGABRT)) => "an abort",
        (_, Some(libc::SIGFPE)) => "an arithmetic fault, such as a division by zero",
        (_, Some(libc::SIGILL | libc::SIGTRAP)) => "an illegal instruction, such as a missing return",
        _ => return format!("it was ended by {status}"),
    };
    format!("it crashed with {signal}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cause_follows_the_signal_and_then_the_runtimes_last_line() {
        let cause = |status, last_line| cause_of(ExitStatus::from_raw(status), last_line);
        assert_eq!(cause(libc::SIGKILL, Some("RecursionError")), Cause::Killed);
        assert_eq!(cause(libc::SIGSEGV, None), Cause::StackOverflow);
        assert_eq!(cause(libc::SIGABRT, Some("fatal runtime error: stack overflow")), Cause::StackOverflow);
        assert_eq!(cause(1 << 8, Some("SIGKILL")), Cause::Other);
        assert_eq!(cause(0, Some("RecursionError")), Cause::Other);
    }
}
