//! Results for people at a terminal.

use std::collections::BTreeMap;

use anstyle::Style;
use judge_cases::sorting::Arrange;
use judge_cases::{Value, Verdict, text::shorten};

use super::explanation::{self, indented};
use super::style::{BAD, DOUBTFUL, GOOD, QUIET, STRONG, columns, harmless, paint};
use super::{Arguments, Failure, Report, evidence, lists};
use crate::report::units;

const MOST_CHOICES: usize = 40;
const MOST_SUGGESTIONS: usize = 3;
const NUMERALS: [(&str, &str); 3] = [("2", "ii"), ("3", "iii"), ("4", "iv")];
const MOST_SKIPPED_NAMES: usize = 3;
pub const LONGEST_INPUT: usize = 400;

const UNCHECKED: &str = "To have those outputs checked too, add --against FILE, with a brute force that you trust.";

pub const UNKNOWN_CONSTRAINTS: &str =
    "The answer may be right all the same, since the judge does not know all the rules:";

/// All that there is to say about one answer.
pub fn render(report: &Report) -> String {
    let number = report.number.map(|number| format!("{number}. ")).unwrap_or_default();
    let problem = report.problem.as_ref().map(|id| format!("{number}{id}"));
    let page = report.page.as_ref().map(|page| format!("from {page}"));
    let about = [&problem, &report.language, &report.entry, &page].into_iter().flatten();
    let about: String = about.map(|part| format!(" · {}", harmless(part))).collect();
    let mut lines =
        vec![format!("{}{}", paint(STRONG, harmless(&report.answer)), paint(QUIET, about)), headline(report)];
    lines.extend(explanation::render(report));
    if !report.unknown_constraints.is_empty() {
        lines.push(format!("  {UNKNOWN_CONSTRAINTS}"));
        lines.extend(indented(&report.unknown_constraints.join("\n")));
    }
    let saved =
        report.failure.iter().flat_map(|failure| &failure.input_file).map(|file| format!("The input is in {file}."));
    let again = report.failure.iter().flat_map(|failure| &failure.replay).map(|replay| format!("Again: {replay}"));
    let replay = saved.chain(again);
    let has_stack = |failure: &&Failure| failure.replay.is_some() && !failure.stack.is_empty();
    let replay = replay.chain(report.failure.iter().filter(has_stack).map(|_| explanation::PROGRAM_HINT.to_owned()));
    let replay = replay.chain(evidence::unchecked(report).map(|_| UNCHECKED.to_owned()));
    lines.extend(remarks(report).into_iter().chain(replay).map(|remark| format!("  {}", harmless(&remark))));
    lines.join("\n") + "\n"
}

/// A failure as compilers write one, `FILE:LINE: MESSAGE`, which terminals and editors link to its place.
/// A wrong output has no line of its own, and gets that of the function.
pub fn located(report: &Report) -> Option<String> {
    let failure = report.failure.as_ref().filter(|_| !report.is_success())?;
    let line = report.entry_line.map(|entry| failure.line.unwrap_or(entry))?;
    let said = harmless(&format!("{}:{line}: {}: {}", report.answer, report.verdict, report.gist()));
    Some(paint(QUIET, said.replace('\n', " ")) + "\n")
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
    let table = table(&judged, |report| name_among(report, reports));
    format!("{}{table}{}{}", skipped(reports), lists::progress(reports).unwrap_or_default(), conclusion(reports))
}

/// How many of `reports` got each verdict, and how many of those are from an earlier run.
pub fn conclusion(reports: &[Report]) -> String {
    let reused = reports.iter().filter(|report| report.is_reused).count() as u64;
    let reused = (reused > 0).then(|| {
        let results = units::counted(reused, "result");
        paint(QUIET, format!("Reused {results} of unchanged files; --fresh judges them again.")) + "\n"
    });
    format!("{}{}\n", reused.unwrap_or_default(), paint(STRONG, tally(reports)))
}

/// Why each of `reports` that was skipped was. Many files with one reason share a line.
pub fn skipped(reports: &[Report]) -> String {
    let mut by_reason: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for report in reports.iter().filter(|report| report.verdict == Verdict::Skipped) {
        by_reason.entry(report.reason.as_deref().unwrap_or_default()).or_default().push(&report.answer);
    }
    let line = |(reason, names): (&str, Vec<&str>)| {
        let more = names.len().saturating_sub(MOST_SKIPPED_NAMES);
        let more = if more > 0 { format!(" and {} more", units::count(more as u64)) } else { String::new() };
        let names = names[..names.len().min(MOST_SKIPPED_NAMES)].join(", ");
        paint(QUIET, harmless(&format!("- skipped {names}{more}: {reason}"))) + "\n"
    };
    let mut lines: Vec<(&str, Vec<&str>)> = by_reason.into_iter().collect();
    lines.arrange_by_key(|(_, names)| names[0]);
    lines.into_iter().map(line).collect()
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
            Some(due) => format!("{}, but should be {due}", report.verdict),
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
    let input =
        |input: &Arguments| if input.as_text().is_some() { String::new() } else { format!("   {}", brief(input)) };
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
    let unchecked = evidence::unchecked(report).map(|rest| format!(" · {rest}")).unwrap_or_default();
    format!(
        "on {}{unchecked}{}{}",
        harmless(&evidence::checked(report)),
        slowest.unwrap_or_default(),
        memory.unwrap_or_default()
    )
}

pub fn brief(input: &Arguments) -> String {
    if let Some(text) = input.as_text() {
        return harmless(&shorten(&Vec::from_iter(text.lines()).join(" ⏎ "), LONGEST_INPUT));
    }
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

/// The nearest of `names` to a mistyped one, or all of them if none is near.
pub fn suggest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let names: Vec<&str> = names.into_iter().collect();
    fn numeral(word: &str) -> &str {
        NUMERALS.iter().find(|(digit, _)| *digit == word).map_or(word, |(_, roman)| roman)
    }
    let typed = typed.to_lowercase();
    let words = Vec::from_iter(typed.split(['-', '_', ' ']).map(numeral));
    if let Some(slip) = names.iter().find(|name| strsim::damerau_levenshtein(&typed, name) == 1 && typed.len() > 4) {
        return format!("did you mean {slip}?");
    }
    let has_words = |name: &&str| words.iter().all(|word| name.split('-').any(|own| own == *word));
    let mut holders = Vec::from_iter(names.iter().copied().filter(has_words));
    holders.arrange_by_key(|name| name.len());
    if !holders.is_empty() {
        return format!("did you mean {}?", holders[..holders.len().min(MOST_SUGGESTIONS)].join(" or "));
    }
    let similarity = |name: &str| strsim::jaro_winkler(&typed, name);
    match names.iter().max_by(|a, b| similarity(a).total_cmp(&similarity(b))) {
        Some(nearest) if similarity(nearest) > 0.75 => format!("did you mean {nearest}?"),
        Some(_) if names.len() > MOST_CHOICES => "see judge list".to_owned(),
        Some(_) => format!("choose from {}", names.join(", ")),
        None => "there are none".to_owned(),
    }
}
