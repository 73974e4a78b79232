//! Results for people at a terminal.

use std::collections::BTreeMap;

use anstyle::Style;
use judge_cases::{Value, Verdict, text::shorten};

use super::style::{BAD, DOUBTFUL, GOOD, QUIET, STRONG, columns, harmless, paint};
use super::{Arguments, Failure, Report, Shown, diff, picture};
use crate::report::picture::Picture;
use crate::report::units;

/// The most characters of a value that stand on one line.
const LINE: usize = 76;
const MOST_CHOICES: usize = 40;
const LONGEST_INPUT: usize = 400;
const MOST_TEXT_LINES: usize = 30;
const MOST_EARLIER_INPUTS: usize = 10;

pub const UNKNOWN_CONSTRAINTS: &str =
    "The answer may be right all the same, since the judge does not know all the rules:";
pub const LEFT_BEHIND: &str = "It is right alone, so something that an earlier call leaves behind, such as a static or global variable, changes it.";

/// All that there is to say about one answer.
pub fn render(report: &Report) -> String {
    let number = report.number.map(|number| format!("{number}. ")).unwrap_or_default();
    let problem = report.problem.as_ref().map(|id| format!("{number}{id}"));
    let about = [&problem, &report.language, &report.entry].into_iter().flatten();
    let about: String = about.map(|part| format!(" · {}", harmless(part))).collect();
    let mut lines =
        vec![format!("{}{}", paint(STRONG, harmless(&report.answer)), paint(QUIET, about)), headline(report)];
    match (&report.failure, &report.shown) {
        (Some(failure), _) => lines.extend(explain(failure)),
        (None, Some(shown)) => lines.extend(outputs(shown)),
        (None, None) => {}
    }
    if let Some(shown) = report.shown.as_ref().filter(|shown| !shown.prints.is_empty()) {
        lines.push("  It printed:".to_owned());
        lines.extend(indented(&shown.prints));
    }
    if !report.unknown_constraints.is_empty() {
        lines.push(format!("  {UNKNOWN_CONSTRAINTS}"));
        lines.extend(indented(&report.unknown_constraints.join("\n")));
    }
    let replay = report.failure.iter().flat_map(|failure| &failure.replay).map(|replay| format!("Again: {replay}"));
    lines.extend(remarks(report).into_iter().chain(replay).map(|remark| format!("  {}", harmless(&remark))));
    lines.join("\n") + "\n"
}

/// The sentences that go with a verdict.
pub fn remarks(report: &Report) -> Vec<String> {
    let mistake = report.failure.iter().flat_map(|failure| &failure.mistake);
    mistake
        .map(|mistake| format!("Fails like a known mistake: {}.", mistake.trim_end_matches('.')))
        .chain(range(report).map(|range| format!("Judged only {range}.")))
        .chain(report.notes.iter().cloned())
        .collect()
}

/// A line for each of `reports`, then how many got each verdict.
pub fn summary(reports: &[Report]) -> String {
    let judged: Vec<&Report> = reports.iter().filter(|report| report.verdict != Verdict::Skipped).collect();
    format!("{}{}\n", table(&judged, |report| name_among(report, reports)), paint(STRONG, tally(reports)))
}

/// The answer, with its entry if another of `reports` has the same file.
pub fn name_among(report: &Report, reports: &[Report]) -> String {
    match &report.entry {
        Some(entry) if reports.iter().filter(|other| other.answer == report.answer).count() > 1 => {
            format!("{} {entry}", report.answer)
        }
        _ => report.answer.clone(),
    }
}

/// How many of `reports` got each verdict.
pub fn tally(reports: &[Report]) -> String {
    let mut counts: BTreeMap<Verdict, u64> = BTreeMap::new();
    reports.iter().for_each(|report| *counts.entry(report.verdict).or_default() += 1);
    let counts: Vec<String> =
        counts.iter().map(|(verdict, count)| format!("{} {verdict}", units::count(*count))).collect();
    counts.join(" · ")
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

pub fn mark(report: &Report) -> (char, Style) {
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
        _ => format!(" {}", extent(report)),
    };
    verdict + &rest
}

/// What an accepted answer was run on, and what it took.
pub fn extent(report: &Report) -> String {
    let slowest = report.slowest_call.map(|time| format!(" · slowest call {}", units::time(time)));
    let memory = report.peak_memory.map(|bytes| format!(" · {}", units::bytes(bytes)));
    format!("on {}{}{}", report.gist(), slowest.unwrap_or_default(), memory.unwrap_or_default())
}

pub fn brief(input: &Arguments) -> String {
    let share = LONGEST_INPUT / input.values().len().max(1);
    let parts: Vec<String> =
        input.iter().map(|(name, value)| format!("{name} = {}", brief_value(value, share))).collect();
    parts.join(", ")
}

pub fn brief_value(value: &Value, most: usize) -> String {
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

/// The first of the calls that `failure` needs, and how many more there are.
pub fn earlier_calls(failure: &Failure) -> Vec<String> {
    let more = failure.after.len().saturating_sub(MOST_EARLIER_INPUTS);
    let first = failure.after.iter().take(MOST_EARLIER_INPUTS).map(brief);
    first.chain((more > 0).then(|| format!("and {more} more"))).collect()
}

/// The line of the error, and its text.
pub fn source_line(failure: &Failure) -> Option<(usize, String)> {
    Some((failure.line?, harmless(&shorten(failure.source_line.as_deref()?, 120))))
}

pub fn is_long(value: &Value) -> bool {
    value.to_string().chars().count() > LINE
}

fn explain(failure: &Failure) -> Vec<String> {
    let mut lines: Vec<String> = earlier_calls(failure).iter().map(|earlier| field("after", earlier)).collect();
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
        }
    }
    if !failure.is_self_evident {
        lines.extend(indented(&failure.message));
        lines.extend(source_line(failure).map(|(line, source)| field(&format!("line {line}"), &source)));
    }
    lines.extend((!failure.after.is_empty()).then(|| format!("  {LEFT_BEHIND}")));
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

fn indented(text: &str) -> Vec<String> {
    excerpt(text).iter().map(|line| format!("    {line}")).collect()
}

/// The first and last lines of an answer's or a compiler's own `text`.
pub fn excerpt(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = text.lines().map(|line| harmless(&shorten(line, 300))).collect();
    if lines.len() > MOST_TEXT_LINES {
        lines.splice(MOST_TEXT_LINES * 2 / 3..lines.len() - MOST_TEXT_LINES / 3, ["…".to_owned()]);
    }
    lines
}

/// The nearest of `names` to a mistyped one, or all of them if none is near.
pub fn suggest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let names: Vec<&str> = names.into_iter().collect();
    let similarity = |name: &str| strsim::jaro_winkler(&typed.to_lowercase(), name);
    match names.iter().max_by(|a, b| similarity(a).total_cmp(&similarity(b))) {
        Some(nearest) if similarity(nearest) > 0.75 => format!("did you mean {nearest}?"),
        Some(_) if names.len() > MOST_CHOICES => "see judge list".to_owned(),
        Some(_) => format!("choose from {}", names.join(", ")),
        None => "there are none".to_owned(),
    }
}
