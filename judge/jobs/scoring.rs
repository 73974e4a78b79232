//! Adds a score to the report on an answer, and keeps the two from contradicting each other.

use judge_cases::{Case, Verdict};

use super::Judge;
use super::suite::{Exam, Extent, Marks};
use crate::engine::Finding;
use crate::report::units::counted;
use crate::report::{Arguments, Failure, Report};
use crate::resolve::Submission;
use crate::resolve::options::Options;
use crate::run::fault::Halt;

const CUT_SHORT: &str = "The suite lacks inputs that the problem's own code does not finish in time, so another machine \
    may make another: write one with judge gen, and give it as --cases.";

impl Judge {
    /// The report that `check` gives, with a score or a note that says why there is none.
    pub(super) fn scored(
        &self,
        submission: &Submission,
        options: &Options,
        check: impl Fn(&Submission) -> Report,
    ) -> Report {
        let report = check(submission);
        let unscored = |mut report: Report, why: anyhow::Error| {
            report.notes.push(format!("It has no score: {why:#}."));
            report
        };
        if report.verdict == Verdict::Error {
            return report;
        }
        if !submission.heading.range.is_empty() {
            return unscored(report, anyhow::anyhow!("it is not meant for the whole domain"));
        }
        let exam = match Exam::new(&self.host, &submission.problem, options, &self.suites) {
            Ok(exam) => exam,
            Err(why) => return unscored(report, why),
        };
        let marks = match report.verdict {
            Verdict::CompileError => return Report { score: Some(exam.zero()), ..report },
            _ => tracing::info_span!("score").in_scope(|| exam.mark(&submission.answer, Extent::Whole)),
        };
        let Marks { score, verdict, failure, unrun } = match marks {
            Ok(marks) => marks,
            Err(Halt::Unloadable(fault)) if fault.verdict != Verdict::Error && !report.is_success() => {
                return Report { score: Some(exam.zero()), ..report };
            }
            // It has not passed the suite, so it is not accepted.
            Err(halt) if report.is_success() => return submission.heading.undecided(&halt.into_error()),
            Err(halt) => return unscored(report, halt.into_error()),
        };
        let mut report = match failure.filter(|_| report.is_success()) {
            Some(failure) => match check(&led_by(submission, &failure)) {
                again if again.failure.is_some() => again,
                _ => Report { cases: score.total, ..as_seen(submission, &exam, verdict, failure) },
            },
            None => report,
        };
        let notes = [
            (score.passed == score.total && !report.is_success()).then(|| match submission.problem.reference {
                Some(_) => "It passes all the cases that are scored; this failure was found beyond them.".to_owned(),
                None => "Only the examples are scored. For a full score, add --against a right answer.".to_owned(),
            }),
            (unrun > 0).then(|| {
                let cases = counted(unrun as u64, "case");
                format!("So many cases in a row were over a limit that the last {cases} count as failed, unrun.")
            }),
            exam.suite().is_cut_short.then(|| CUT_SHORT.to_owned()),
        ];
        report.notes.extend(notes.into_iter().flatten());
        Report { score: Some(score), ..report }
    }
}

/// `submission`, whose check starts with the input of `failure`, and so can shrink and explain it.
fn led_by(submission: &Submission, failure: &Finding) -> Submission {
    let mut led = submission.clone();
    let (input, tags) = (failure.candidate.input.clone(), vec!["counterexample".to_owned()]);
    led.problem.cases.push(Case { input, tags, ..Case::default() });
    led
}

/// The report of a failure that shows only in the course of the suite.
fn as_seen(submission: &Submission, exam: &Exam<'_>, verdict: Verdict, failure: Finding) -> Report {
    let (unknown_constraints, Finding { candidate, flaw, .. }) = (exam.doubts(&failure), failure);
    let failure = Failure {
        input: Some(Arguments::new(&submission.problem.signature, candidate.input)),
        expected: candidate.expected,
        actual: flaw.actual,
        message: flaw.fault.message,
        line: flaw.fault.line,
        ..Failure::default()
    };
    let note = "It fails this case of the fixed suite, but not when run again: it depends on earlier calls, on chance or \
        on the clock.";
    Report { failure: Some(failure), unknown_constraints, ..submission.heading.report(verdict, [note.to_owned()]) }
}
