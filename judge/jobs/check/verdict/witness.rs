//! Runs a failing input once more, for what the search does not keep: its prints, and in Rust the stack.

use std::time::Duration;

use judge_cases::Verdict;

use crate::engine::Finding;
use crate::jobs::check::Check;
use crate::run::answer::AnswerFile;
use crate::run::executor::{Outcome, Runnable};
use crate::run::fault::{Cause, Halt};
use crate::run::language::Purpose;

/// How long a call that passed a limit is watched for its first prints. The whole limit again would double the wait.
const WATCHED_TIME: Duration = Duration::from_millis(200);

/// In lower case, a part of the name of each way to print in any of the languages.
const WAYS_TO_PRINT: [&str; 14] = [
    "print", "puts", "putc", "cout", "cerr", "perror", "console", "stdout", "stderr", "system", "log", "dbg", "write",
    "warn",
];

impl Check<'_> {
    /// Gives the fault in `finding` a stack if only another build tells it, and returns what the failing call prints.
    /// `seen` is what it is known to have printed already.
    pub(super) fn witness(&self, finding: &mut Finding, seen: Option<&str>) -> String {
        let Some(file) = self.task.submission.answer.file().filter(|_| !finding.is_erratic) else {
            return seen.unwrap_or_default().to_owned();
        };
        let fault = &finding.flaw.fault;
        let is_over_a_limit = fault.is_over_a_limit();
        let is_traced = file.language.needs_a_tracing_build()
            && fault.verdict == Verdict::RuntimeError
            && fault.cause != Cause::StackOverflow;
        if is_traced && let Ok((Outcome::Failed(traced), _)) = self.run_again(finding, Purpose::Tracing) {
            let fault = &mut finding.flaw.fault;
            if traced.verdict == fault.verdict && fault.line.is_none_or(|line| traced.line == Some(line)) {
                (fault.line, fault.stack) = (traced.line, traced.stack);
            }
        }
        // A process that is stopped loses what its buffers hold.
        match seen.filter(|seen| !seen.is_empty() || !is_over_a_limit) {
            Some(seen) => seen.to_owned(),
            None if may_print(file) => {
                let is_buffered = is_over_a_limit && !self.spec.problem.signature.is_plain_text();
                let purpose = if is_buffered { Purpose::Watching } else { Purpose::Checking };
                self.run_again(finding, purpose).map(|(_, prints)| prints).unwrap_or_default()
            }
            None => String::new(),
        }
    }

    /// The outcome and the prints of the failing call in a fresh process, after the calls that it needs.
    fn run_again(&self, finding: &Finding, purpose: Purpose) -> Result<(Outcome, String), Halt> {
        let _span = tracing::info_span!("witness").entered();
        let (host, limits) = (self.task.host, self.target.runnable.limits);
        let other: Option<Runnable> = (purpose != Purpose::Checking)
            .then(|| self.target.answer.build(host, &self.spec.problem, purpose, limits))
            .transpose()?;
        let mut executor = other.as_ref().unwrap_or(&self.target.runnable).executor(&host.sandbox);
        for earlier in &finding.after {
            executor.execute_one(earlier, limits.time)?;
        }
        let timeout = if finding.flaw.fault.is_over_a_limit() { WATCHED_TIME.min(limits.time) } else { limits.time };
        Ok((executor.execute_one(&finding.candidate.input, timeout)?, executor.prints().to_owned()))
    }
}

/// An answer that names no way to print is spared the second run.
fn may_print(file: &AnswerFile) -> bool {
    let mut texts = [&file.outline.code].into_iter().chain(file.helpers.iter().map(|helper| &helper.text));
    texts.any(|text| {
        let text = text.to_lowercase();
        WAYS_TO_PRINT.iter().any(|way| text.contains(way))
    })
}
