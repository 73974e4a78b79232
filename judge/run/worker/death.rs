//! Says why a process gave no more replies.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use judge_cases::Verdict;

use super::Runnable;
use super::link::End;
use crate::host::sandbox::Wiring;
use crate::run::fault::Fault;

/// The fault behind `end`: in the language's own words if its last `prints` have them.
pub fn explain(runnable: &Runnable, end: End, prints: &str) -> Fault {
    match end {
        End::Exceeded(fault) => fault,
        End::Exited(status) => {
            let origin = runnable.origin.as_ref().filter(|_| !status.success());
            let explained = origin.and_then(|(language, source)| language.explain_crash(source, prints));
            explained
                .unwrap_or_else(|| Fault::new(Verdict::RuntimeError, describe_exit(status, runnable.wiring, prints)))
        }
    }
}

pub fn interference() -> Fault {
    Fault::new(Verdict::RuntimeError, "it wrote to the descriptor that carries results to the judge")
}

fn describe_exit(status: ExitStatus, wiring: Wiring, prints: &str) -> String {
    let last_words = prints.lines().rfind(|line| !line.trim().is_empty());
    let signal = match (status.code(), status.signal()) {
        (Some(code @ 1..), _) if let Some(line) = last_words => {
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
