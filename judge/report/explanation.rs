//! The lines that explain one input at a terminal: the outputs, the error, and what was printed.

use judge_cases::{Value, text::shorten};

use super::failure::{Frame, Program};
use super::picture::{self, Picture};
use super::style::{QUIET, harmless, paint};
use super::text::{LONGEST_INPUT, brief, brief_value};
use super::{Arguments, Failure, Report, Shown, diff, units};

/// The most characters of a value that stand on one line.
const LINE: usize = 76;
const MOST_TEXT_LINES: usize = 30;
const MOST_EARLIER_INPUTS: usize = 10;

pub const LEFT_BEHIND: &str = "It is right alone, so something that an earlier call leaves behind, such as a static or global variable, changes it.";

/// Goes under the command that shows a failure again.
pub const PROGRAM_HINT: &str = "Add --program FILE to get the case as a program for a debugger.";

pub fn render(report: &Report) -> Vec<String> {
    let input = report.failure.as_ref().map_or(report.shown.as_ref().map(|it| &it.input), |it| it.input.as_ref());
    let text = input.and_then(Arguments::as_text);
    let mut lines = text.map(|text| block("input", text)).unwrap_or_default();
    match (&report.failure, &report.shown) {
        (Some(failure), _) if text.is_some() => lines.extend(explain_plain_text(failure)),
        (None, Some(Shown { output, expected, .. })) if text.is_some() => {
            let label = if expected == output { "expected" } else { "one right" };
            lines.extend(printed("output", output).chain(printed(label, expected)));
        }
        (Some(failure), _) => lines.extend(explain(failure)),
        (None, Some(shown)) => lines.extend(outputs(shown)),
        (None, None) => {}
    }
    let of_failure = report.failure.as_ref().map(|failure| &failure.prints);
    if let Some(prints) = of_failure.or(report.shown.as_ref().map(|shown| &shown.prints)).filter(|it| !it.is_empty()) {
        lines.push("  It printed:".to_owned());
        lines.extend(indented(prints));
    }
    lines
}

/// What to do with a program that has just been written.
pub(crate) fn program(Program { path, command, line_offset, input_path, helpers, .. }: &Program) -> String {
    let input = input_path.iter().map(|path| format!(" and its input, {}", path.display()));
    let place = match line_offset {
        0 => "Your code has its own line numbers".to_owned(),
        _ => format!("Your line 1 is its line {}", line_offset + 1),
    };
    let mut text = format!("Wrote {}{}. {place}.\n", path.display(), String::from_iter(input));
    if !helpers.is_empty() {
        let names: Vec<String> = helpers.iter().map(|helper| helper.display().to_string()).collect();
        text += &format!("It needs {} beside it.\n", names.join(", "));
    }
    harmless(&format!("{text}Run it: {command}\n"))
}

fn field(label: &str, value: &str) -> String {
    format!("    {}{value}", paint(QUIET, format!("{label:10}")))
}

/// A program's input or output as it stands, beside its label.
fn block(label: &str, text: &str) -> Vec<String> {
    let mut lines = excerpt(text);
    let is_cut = text.len() > lines.iter().map(|line| line.len() + 1).sum() && lines.iter().any(|it| it.contains('…'));
    let size =
        || format!("({}, {})", units::counted(text.lines().count() as u64, "line"), units::bytes(text.len() as u64));
    lines.extend(
        is_cut.then(size).or(lines.is_empty().then(|| "(nothing)".to_owned())).map(|aside| paint(QUIET, aside)),
    );
    lines.iter().enumerate().map(|(row, line)| field(if row == 0 { label } else { "" }, line)).collect()
}

fn printed(label: &str, output: &Option<Value>) -> impl Iterator<Item = String> {
    output.iter().flat_map(Value::as_str).flat_map(move |text| block(label, text))
}

/// The `outputs`; only a few lines of each, if their first difference is too far down to be shown.
fn from_the_difference(outputs: [&Option<Value>; 2]) -> [Option<Value>; 2] {
    let [expected, actual] = outputs.map(|output| output.as_ref().and_then(Value::as_str).unwrap_or_default());
    let is_same = |(a, b): &(&str, &str)| a.split_whitespace().eq(b.split_whitespace());
    let same = expected.lines().zip(actual.lines()).take_while(is_same).count();
    let rest = |text: &str| {
        let lines = Vec::from_iter(text.lines().skip(same).take(3));
        Some(format!("… from line {}:\n{}", units::count(same as u64 + 1), lines.join("\n")).into())
    };
    if same < MOST_TEXT_LINES * 2 / 3 { outputs.map(Clone::clone) } else { [expected, actual].map(rest) }
}

fn explain_plain_text(failure: &Failure) -> Vec<String> {
    let label = if failure.has_other_right_outputs { "one right" } else { "expected" };
    let [expected, actual] = from_the_difference([&failure.expected, &failure.actual]);
    let mut lines = Vec::from_iter(printed(label, &expected).chain(printed("got", &actual)));
    let is_one_word =
        |output: &Option<Value>| output.iter().flat_map(Value::as_str).flat_map(str::split_whitespace).count() == 1;
    if !(failure.is_self_evident && is_one_word(&failure.expected) && is_one_word(&failure.actual)) {
        lines.extend(indented(&failure.message));
        lines.extend(trace(failure).iter().map(|(label, text)| field(label, text)));
    }
    lines
}

/// The first of the calls that `failure` needs, and how many more there are.
pub fn earlier_calls(failure: &Failure) -> Vec<String> {
    let more = failure.after.len().saturating_sub(MOST_EARLIER_INPUTS);
    let first = failure.after.iter().take(MOST_EARLIER_INPUTS).map(brief);
    first.chain((more > 0).then(|| format!("and {more} more"))).collect()
}

/// The line of the error and those that led to it, each with its label. A count of calls left out has none.
pub fn trace(failure: &Failure) -> Vec<(String, String)> {
    let row = |line: usize, text: &str| (format!("line {line}"), harmless(&shorten(text, 120)));
    // A single call is that of the entry, which the heading names.
    if let [] | [Frame { omitted: 0, truncated: false, .. }] = failure.stack[..] {
        return Vec::from_iter(failure.line.zip(failure.source_line.as_deref()).map(|(line, text)| row(line, text)));
    }
    let rows = |Frame { function, line, text, omitted, truncated }: &Frame| {
        let place = function.as_ref().map(|name| format!("in {name}: ")).unwrap_or_default();
        let more = match (*omitted, truncated) {
            (0, false) => None,
            (0, true) => Some("… and more".to_owned()),
            (_, false) => Some(format!("… {} more", units::count(*omitted))),
            (_, true) => Some(format!("… at least {} more", units::count(*omitted))),
        };
        [row(*line, &(place + text))].into_iter().chain(more.map(|more| (String::new(), more)))
    };
    failure.stack.iter().flat_map(rows).collect()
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
        lines.extend(trace(failure).iter().map(|(label, text)| field(label, text)));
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

pub fn indented(text: &str) -> Vec<String> {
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
