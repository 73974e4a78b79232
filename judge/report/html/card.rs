//! All that a page says about one answer.

use judge_cases::Verdict;
use judge_cases::text::shorten;
use minijinja::{Value, context};

use super::{map, walk};
use crate::report::diff::{self, Kind};
use crate::report::{Failure, Report, explanation, text};

const LONGEST_OUTPUT: usize = 240;

pub fn of(report: &Report, name: &str) -> Value {
    let about = [&report.problem, &report.language, &report.entry].into_iter().flatten();
    let tone = match report.verdict {
        Verdict::Accepted => "good",
        Verdict::Skipped => "quiet",
        Verdict::Error | Verdict::Differs => "doubtful",
        _ => "bad",
    };
    context! {
        name,
        tone,
        about => Value::from_iter(about),
        mark => text::mark(report).0,
        verdict => report.verdict.to_string(),
        gist => report.gist(),
        extent => (report.verdict == Verdict::Accepted).then(|| text::extent(report)),
        reason => report.reason.as_deref().map(|reason| explanation::excerpt(reason).join("\n")),
        remarks => Value::from_iter(remarks(report)),
        failure => report.failure.as_ref().map(|failure| explain(failure, report.verdict)),
    }
}

fn remarks(report: &Report) -> Vec<String> {
    let needs_earlier_calls = report.failure.iter().any(|failure| !failure.after.is_empty());
    let unknown = &report.unknown_constraints;
    let doubt = || format!("{} {}", text::UNKNOWN_CONSTRAINTS, shorten(&unknown.join("; "), 2000));
    let mut remarks = text::remarks(report);
    remarks.extend(needs_earlier_calls.then(|| explanation::LEFT_BEHIND.to_owned()));
    remarks.extend((!unknown.is_empty()).then(doubt));
    remarks
}

fn explain(failure: &Failure, verdict: Verdict) -> Value {
    let [expected, actual] =
        [&failure.expected, &failure.actual].map(|output| Some(text::brief_value(output.as_ref()?, LONGEST_OUTPUT)));
    let maps = failure.map.as_ref().zip(failure.input.as_ref()).map(|(found, input)| map::draw(found, input, verdict));
    context! {
        after => Value::from_iter(explanation::earlier_calls(failure)),
        input => failure.input.as_ref().map(text::brief),
        expected,
        actual,
        has_other_right_outputs => failure.has_other_right_outputs,
        diff => difference(failure),
        message => (!failure.is_self_evident).then(|| explanation::excerpt(&failure.message).join("\n")),
        trace => Value::from_iter(explanation::trace(failure).into_iter().map(|(label, text)| context! { label, text })),
        prints => explanation::excerpt(&failure.prints).join("\n"),
        program_hint => explanation::PROGRAM_HINT,
        replay => failure.replay.as_deref(),
        walk => failure.picture.as_ref().and_then(|picture| walk::draw(picture, failure.has_other_right_outputs)),
        maps,
    }
}

/// The lines of the diff, if an output is too long to compare by eye and only one is right.
fn difference(failure: &Failure) -> Option<Value> {
    let (expected, actual) = (failure.expected.as_ref()?, failure.actual.as_ref()?);
    let line = |(kind, text): (Kind, String)| {
        let class = match kind {
            Kind::Expected => "expected",
            Kind::Actual => "actual",
            Kind::Common => "common",
            Kind::Aside => "quiet",
        };
        context! { class, text }
    };
    let helps = !failure.has_other_right_outputs && (explanation::is_long(expected) || explanation::is_long(actual));
    helps.then(|| diff::between(expected, actual).into_iter().map(line).collect())
}
