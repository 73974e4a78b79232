//! Results for people at a terminal.

use std::collections::BTreeMap;

use anstyle::Style;
use judge_cases::{Value, Verdict, text::shorten};

use super::style::{BAD, DOUBTFUL, GOOD, QUIET, STRONG, columns, harmless, paint};
use super::{Arguments, Failure, Report, Shown, diff, picture};
use crate::builtin::Picture;
use crate::units;

/// The most characters of a value that stand on one line.
const LINE: usize = 76;
const LONGEST_INPUT: usize = 400;
const MOST_TEXT_LINES: usize = 30;

/// All that there is to say about one answer.
pub fn render(report: &Report) -> String {
    let about = [&report.problem, &report.language, &report.entry].into_iter().flatten();
    let about: String = about.map(|part| format!(" · {}", harmless(part))).collect();
    let mut lines =
        vec![format!("{}{}", paint(STRONG, harmless(&report.answer)), paint(QUIET, about)), headline(report)];
    match (&report.failure, &report.shown) {
        (Some(failure), _) => lines.extend(explain(failure, report.verdict)),
        (None, Some(shown)) => lines.extend(outputs(shown)),
        (None, None) => {}
    }
    if let Some(shown) = report.shown.as_ref().filter(|shown| !shown.prints.is_empty()) {
        lines.push("  It printed:".to_owned());
        lines.extend(indented(&shown.prints));
    }
    if !report.unknown_constraints.is_empty() {
        lines.push("  The input may be invalid, since these constraints are unknown to the judge:".to_owned());
        lines.extend(indented(&report.unknown_constraints.join("\n")));
    }
    let failure = report.failure.as_ref();
    let mistake = failure.and_then(|failure| failure.mistake.as_ref());
    let remarks =
        (mistake.map(|mistake| format!("Fails like a known mistake: {}.", mistake.trim_end_matches('.'))).into_iter())
            .chain(range(report).map(|range| format!("Judged only {range}.")))
            .chain(report.notes.iter().cloned())
            .chain(failure.and_then(|failure| failure.replay.as_ref()).map(|replay| format!("Again: {replay}")));
    lines.extend(remarks.map(|remark| format!("  {}", harmless(&remark))));
    lines.join("\n") + "\n"
}

/// A line for each of `reports`, then how many got each verdict.
pub fn summary(reports: &[Report]) -> String {
    let judged: Vec<&Report> = reports.iter().filter(|report| report.verdict != Verdict::Skipped).collect();
    let name = |report: &Report| match &report.entry {
        Some(entry) if judged.iter().filter(|other| other.answer == report.answer).count() > 1 => {
            format!("{} {entry}", report.answer)
        }
        _ => report.answer.clone(),
    };
    let mut counts: BTreeMap<Verdict, u64> = BTreeMap::new();
    reports.iter().for_each(|report| *counts.entry(report.verdict).or_default() += 1);
    let counts: Vec<String> =
        counts.iter().map(|(verdict, count)| format!("{} {verdict}", units::count(*count))).collect();
    format!("{}{}\n", table(&judged, name), paint(STRONG, counts.join(" · ")))
}

/// A line for each of `reports`, under the name that `name` gives it.
pub fn table(reports: &[&Report], name: impl Fn(&Report) -> String) -> String {
    let row = |report: &&Report| {
        let verdict = match report.expected_verdict {
            None | Some(Verdict::Accepted) => report.verdict.to_string(),
            Some(due) if due == report.verdict => format!("caught: {due}"),
            Some(due) => format!("{}, but {due} is due", report.verdict),
        };
        [name(report), verdict, report.gist() + &range(report).map(|range| format!(" {range}")).unwrap_or_default()]
    };
    let lines = reports.iter().zip(columns(reports.iter().map(row)));
    lines.map(|(report, line)| format!("{} {line}\n", paint(mark(report).1, mark(report).0))).collect()
}

/// The part of the domain that a solution is judged on, in words.
pub fn range(report: &Report) -> Option<String> {
    (!report.range.is_empty()).then(|| format!("where {}", report.range.join(" and ")))
}

fn mark(report: &Report) -> (char, Style) {
    match report.verdict {
        Verdict::Skipped => ('-', QUIET),
        _ if report.is_success() => ('✓', GOOD),
        Verdict::Error => ('!', DOUBTFUL),
        Verdict::Differs => ('≠', DOUBTFUL),
        _ => ('✗', BAD),
    }
}

fn headline(report: &Report) -> String {
    let (mark, style) = mark(report);
    let verdict = paint(style, format!("{mark} {}", report.verdict));
    let input = |input: &Arguments| format!("   {}", brief(input));
    let rest = match (&report.failure, &report.reason, &report.shown) {
        (Some(failure), ..) => failure.input.as_ref().map(input).unwrap_or_default(),
        (_, Some(reason), _) => format!(": {}", harmless(reason)),
        (_, _, Some(shown)) => {
            input(&shown.input)
                + &report.slowest_call.map(|time| format!(" · {}", units::time(time))).unwrap_or_default()
        }
        _ => {
            let slowest = report.slowest_call.map(|time| format!(" · slowest call {}", units::time(time)));
            let memory = report.peak_memory.map(|bytes| format!(" · {}", units::bytes(bytes)));
            format!(" on {}{}{}", report.gist(), slowest.unwrap_or_default(), memory.unwrap_or_default())
        }
    };
    verdict + &rest
}

fn brief(input: &Arguments) -> String {
    let share = LONGEST_INPUT / input.values().len().max(1);
    let parts: Vec<String> =
        input.iter().map(|(name, value)| format!("{name} = {}", brief_value(value, share))).collect();
    parts.join(", ")
}

fn brief_value(value: &Value, most: usize) -> String {
    let text = value.to_string();
    let short = shorten(&text, most);
    let length = match value {
        _ if short.len() == text.len() => String::new(),
        Value::List(items) => format!(" ({})", units::counted(items.len() as u64, "item")),
        _ => format!(" ({})", units::counted(value.elements() as u64, "character")),
    };
    harmless(&short) + &length
}

fn field(label: &str, value: &str) -> String {
    format!("    {}{value}", paint(QUIET, format!("{label:10}")))
}

fn explain(failure: &Failure, verdict: Verdict) -> Vec<String> {
    let mut lines = Vec::new();
    if !failure.after.is_empty() {
        lines.extend(failure.after.iter().take(10).map(|earlier| field("after", &brief(earlier))));
        lines.extend((failure.after.len() > 10).then(|| field("", &format!("and {} more", failure.after.len() - 10))));
    }
    let is_long = |value: &Value| value.to_string().chars().count() > LINE;
    let mut says_it_all = false;
    match (&failure.expected, &failure.actual) {
        (_, Some(actual)) if failure.has_other_right_outputs => {
            lines.push(field("got", &brief_value(actual, LINE)));
            lines.extend(failure.picture.iter().flat_map(picture::board).map(|row| field("", &row)));
            lines.extend(failure.expected.iter().map(|expected| field("one right", &brief_value(expected, LINE))));
        }
        (Some(expected), Some(actual)) if is_long(expected) || is_long(actual) => {
            lines.extend(diff::render(expected, actual).into_iter().map(|line| format!("    {line}")));
        }
        (expected, actual) => {
            let picture = failure.picture.as_ref().filter(|_| !failure.has_other_right_outputs);
            lines.extend(expected.iter().flat_map(|expected| illustrated("expected", expected, picture)));
            lines.extend(actual.iter().map(|actual| field("got", &brief_value(actual, LINE))));
            says_it_all = expected
                .iter()
                .zip(actual)
                .any(|(due, got)| failure.message == format!("the output is {got}, not {due}"));
        }
    }
    match (failure.line, &failure.source_line) {
        _ if says_it_all => {}
        (Some(line), Some(source))
            if verdict != Verdict::CompileError || !failure.message.contains(source.as_str()) =>
        {
            lines.extend(indented(&failure.message));
            lines.push(field(&format!("line {line}"), &harmless(&shorten(source, 120))));
        }
        _ => lines.extend(indented(&failure.message)),
    }
    if !failure.after.is_empty() {
        lines.push("  It is right alone, so something that an earlier call leaves behind, such as a static or global variable, changes it.".to_owned());
    }
    lines
}

fn outputs(shown: &Shown) -> Vec<String> {
    let Some(output) = &shown.output else { return Vec::new() };
    let mut lines = illustrated("output", output, shown.picture.as_ref());
    let label = |expected| if expected == output { "expected" } else { "one right" };
    lines.extend(shown.expected.iter().map(|expected| field(label(expected), &brief_value(expected, LINE))));
    lines
}

/// A labelled value, with the path beside it and the board below it.
fn illustrated(label: &str, value: &Value, drawn: Option<&Picture>) -> Vec<String> {
    let path = drawn
        .filter(|_| value.as_list().is_none())
        .map(|drawn| format!("      {}", paint(QUIET, picture::path(drawn))));
    let first = field(label, &(brief_value(value, LONGEST_INPUT) + &path.unwrap_or_default()));
    [first].into_iter().chain(drawn.into_iter().flat_map(picture::board).map(|row| field("", &row))).collect()
}

/// The first and last lines of an answer's or a compiler's own `text`.
fn indented(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = text.lines().map(|line| format!("    {}", harmless(&shorten(line, 300)))).collect();
    if lines.len() > MOST_TEXT_LINES {
        lines.splice(MOST_TEXT_LINES * 2 / 3..lines.len() - MOST_TEXT_LINES / 3, [paint(QUIET, "    …")]);
    }
    lines
}
