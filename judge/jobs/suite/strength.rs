//! Says which wrong answers a suite catches.

use judge_cases::Verdict;

use crate::report::Report;
use crate::report::style::{BAD, GOOD, columns, paint};
use crate::report::units::counted;

pub fn is_caught(report: &Report) -> bool {
    report.failure.is_some()
}

/// A line for each of the `reports` on wrong answers to `problem`, then the tally. Nothing, if there are none.
pub fn render(problem: &str, reports: &[Report]) -> String {
    if reports.is_empty() {
        return String::new();
    }
    let own = format!("{problem}:");
    let row = |report: &Report| {
        let mut name = report.answer.strip_prefix(&own).unwrap_or(&report.answer).to_owned();
        if reports.iter().filter(|other| other.answer == report.answer).count() > 1 {
            name += &format!(" {}", report.entry.as_deref().unwrap_or_default());
        }
        match report.verdict {
            Verdict::Accepted => [name, "missed".into(), report.notes.join("; ")],
            Verdict::Error => [name, "not run".into(), report.reason.clone().unwrap_or_default()],
            verdict => [name, verdict.to_string(), report.gist()],
        }
    };
    let mark = |report| if is_caught(report) { paint(GOOD, "✓") } else { paint(BAD, "✗") };
    let lines = columns(reports.iter().map(row));
    let table: String =
        reports.iter().zip(lines).map(|(report, line)| format!("  {} {line}\n", mark(report))).collect();
    let caught = reports.iter().filter(|report| is_caught(report)).count();
    let tally = format!("{caught} of {} caught", counted(reports.len() as u64, "wrong answer"));
    format!("{table}{}\n", paint(if caught == reports.len() { GOOD } else { BAD }, tally))
}
