//! Results for continuous integration.

use judge_cases::Verdict;
use quick_junit::{NonSuccessKind, Property, TestCase, TestCaseStatus, TestSuite};

use super::Report;
use super::score::ranking;
use super::score::samples::{Sample, Samples};
use super::style::harmless;

/// One suite, with a test case for each report.
pub fn render(reports: &[Report]) -> anyhow::Result<String> {
    document(reports.iter().map(test_case))
}

/// The same with a test case for each sample.
pub fn of_samples(samples: &Samples) -> anyhow::Result<String> {
    let test_case = |Sample { answer, task_id, verdict, reason, .. }: &Sample| {
        let mut status = status(*verdict, *verdict == Verdict::Accepted);
        status.set_message(harmless(&format!("{verdict}: {}", reason.as_deref().unwrap_or_default())));
        let mut case = TestCase::new(harmless(answer), status);
        case.set_classname(harmless(task_id.as_deref().unwrap_or("judge")));
        case
    };
    document(samples.results.iter().map(test_case))
}

fn document(cases: impl Iterator<Item = TestCase>) -> anyhow::Result<String> {
    let mut suite = TestSuite::new("judge");
    suite.add_test_cases(cases);
    let mut document = quick_junit::Report::new("judge");
    document.add_test_suite(suite);
    Ok(document.to_string()?)
}

/// Whether `text` is how such a file starts.
pub fn opens(text: &str) -> bool {
    text.starts_with("<?xml") && text.contains("<testsuites name=\"judge\"")
}

fn status(verdict: Verdict, is_success: bool) -> TestCaseStatus {
    match verdict {
        Verdict::Skipped => TestCaseStatus::skipped(),
        Verdict::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
        _ if is_success => TestCaseStatus::success(),
        _ => TestCaseStatus::non_success(NonSuccessKind::Failure),
    }
}

fn test_case(report: &Report) -> TestCase {
    let mut status = status(report.verdict, report.is_success());
    status.set_message(format!("{}: {}", report.verdict, report.gist()));
    status.set_description(anstream::adapter::strip_str(&ranking::with_score(report)).to_string());
    let name =
        [Some(&report.answer), report.entry.as_ref()].into_iter().flatten().cloned().collect::<Vec<_>>().join(" ");
    let mut case = TestCase::new(harmless(&name), status);
    case.add_properties(report.score.iter().map(|score| Property::new("score", score.brief())));
    case.set_classname(harmless(report.problem.as_deref().unwrap_or("judge")));
    case
}
