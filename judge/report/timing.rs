//! A comparison as a terminal table, as Markdown, and as CSV.

use judge_cases::Verdict;

use super::score::table::Table;
use super::style::{DOUBTFUL, QUIET, STRONG, columns, harmless, paint};
use super::{complexity, text};
use crate::report::comparison::{Comparison, Contestant, Pair, Point, named};
use crate::report::units;

pub const NOISE_WARNING: &str =
    "The machine was noisy, so the intervals are wide. Close other programs, or raise --budget.";

/// Who is faster, with a row for each ranked answer, fastest first. Every time says what size it is for.
pub fn speeds(comparison: &Comparison) -> Table {
    let (ranking, common) = (comparison.ranking(), comparison.common_size());
    let has_others = ranking.len() > 1;
    let goes_further = common.is_none() || ranking.iter().any(|result| result.points.last().map(|it| it.size) > common);
    let time = |point: &Point| {
        format!("{} ({} – {})", units::seconds(point.seconds), units::seconds(point.low), units::seconds(point.high))
    };
    let row = |result: &&Contestant| {
        let standing = match comparison.pair(result, ranking[0]) {
            _ if result.name == ranking[0].name => "fastest".to_owned(),
            Some(pair) => standing(&pair),
            None => "no size in common".to_owned(),
        };
        let at_common = result.points.iter().find(|point| Some(point.size) == common);
        let furthest =
            result.points.last().map(|it| format!("{} at n = {}", units::seconds(it.seconds), units::count(it.size)));
        let cells = [
            Some(result.name.clone()),
            common.map(|_| at_common.map_or("too slow".to_owned(), time)),
            goes_further.then(|| furthest.unwrap_or("too slow".to_owned())),
            has_others.then_some(standing),
        ];
        cells.into_iter().flatten().collect()
    };
    let headings = [
        Some("answer".to_owned()),
        common.map(|size| format!("a call at n = {}", units::count(size))),
        goes_further.then(|| "as far as it was timed".to_owned()),
        has_others.then(|| "against the fastest".to_owned()),
    ];
    Table { headings: headings.into_iter().flatten().collect(), rows: ranking.iter().map(row).collect() }
}

fn standing(pair: &Pair) -> String {
    let size = format!(" at n = {}", units::count(pair.size));
    let interval = format!("({} – {})", times(pair.low), times(pair.high));
    match &pair.faster {
        None => format!("no clear difference{size} {interval}"),
        Some(_) => format!("{}{size} {interval}", times(pair.ratio)),
    }
}

fn times(ratio: f64) -> String {
    match ratio {
        ..3.0 => format!("{ratio:.2}×"),
        ..30.0 => format!("{ratio:.1}×"),
        _ => {
            let unit = 10f64.powi(ratio.log10() as i32 - 1);
            format!("{}×", units::count(((ratio / unit).round() * unit) as u64))
        }
    }
}

/// Sentences about crossings, near ties, and how single answers were timed.
pub fn remarks(comparison: &Comparison) -> Vec<String> {
    let ranking = comparison.ranking();
    let is_in_table = |pair: &Pair| ranking.first().is_some_and(|fastest| [&pair.a, &pair.b].contains(&&fastest.name));
    let about_pair = |pair: &Pair| match (&pair.faster, pair.crossover) {
        (Some(faster), Some(size)) => {
            let other = if *faster == pair.a { &pair.b } else { &pair.a };
            Some(format!("{faster} overtakes {other} at about n = {}.", units::count(size)))
        }
        (None, _) if !is_in_table(pair) => {
            Some(format!("There is no clear difference between {} and {}.", pair.a, pair.b))
        }
        _ => None,
    };
    let accepted = comparison.results.iter().filter(|it| it.is_ranked() || it.report.verdict == Verdict::Accepted);
    let notes = accepted.flat_map(|result| {
        let range = text::range(&result.report).map(|range| format!("It is timed only {range}."));
        result.report.notes.iter().cloned().chain(range).map(|note| format!("{}: {note}", result.name))
    });
    complexity::remarks(comparison)
        .into_iter()
        .chain(comparison.pairs.iter().filter_map(about_pair))
        .chain(notes)
        .collect()
}

pub fn unranked(comparison: &Comparison) -> impl Iterator<Item = &Contestant> {
    let has_failed = |result: &&Contestant| !matches!(result.report.verdict, Verdict::Accepted | Verdict::Skipped);
    comparison.results.iter().filter(has_failed).filter(|result| !result.is_ranked())
}

pub fn terminal(comparison: &Comparison) -> String {
    let mut lines: Vec<String> =
        unranked(comparison).map(|result| text::render(&result.report) + "  It is not ranked.\n").collect();
    if !comparison.ranking().is_empty() {
        let title = paint(STRONG, harmless(&comparison.problem));
        lines.push(format!("{title}{}", paint(QUIET, format!(" · {}", harmless(&comparison.legend())))));
        for Table { headings, rows } in [speeds(comparison), complexity::table(comparison)] {
            let table = columns([headings].into_iter().chain(rows));
            lines.extend(
                table.into_iter().enumerate().map(|(row, line)| if row == 0 { paint(QUIET, line) } else { line }),
            );
            lines.push(String::new());
        }
    }
    lines.extend(remarks(comparison).iter().map(|remark| format!("  {}", harmless(remark))));
    lines.extend(comparison.noisy.then(|| paint(DOUBTFUL, NOISE_WARNING)));
    lines.join("\n").trim_end().to_owned() + "\n"
}

pub fn markdown(comparison: &Comparison) -> String {
    let escape = |text: &str| -> String {
        let escaped = harmless(text).replace('\n', " ");
        escaped.chars().flat_map(|c| "\\`*_[]<>|&~#$".contains(c).then_some('\\').into_iter().chain([c])).collect()
    };
    let line =
        |cells: Vec<String>| format!("| {} |\n", Vec::from_iter(cells.iter().map(|cell| escape(cell))).join(" | "));
    let written = |Table { headings, rows }: Table| {
        let rule = vec!["---".to_owned(); headings.len()];
        [headings, rule].into_iter().chain(rows).map(line).collect::<String>()
    };
    let table = [speeds(comparison), complexity::table(comparison)].map(written).join("\n");
    let wrong = unranked(comparison)
        .map(|result| format!("{} is not ranked: {} ({}).", result.name, result.report.verdict, result.report.gist()));
    let remarks = wrong.chain(remarks(comparison)).chain(comparison.noisy.then(|| NOISE_WARNING.to_owned()));
    let remarks: String = remarks.map(|remark| format!("- {}\n", escape(&remark))).collect();
    format!("**{}**, {}\n\n{table}\n{remarks}", escape(&comparison.problem), escape(&comparison.legend()))
}

const COLUMNS: [&str; 12] = [
    "answer",
    "language",
    "verdict",
    "growth",
    "cold",
    "size",
    "seconds",
    "low",
    "high",
    "peak_bytes",
    "worst",
    "space",
];

/// Whether `text` is how the Markdown or the CSV starts, as any release writes it.
pub fn opens(text: &str) -> bool {
    let is_heading = |line: &str| {
        ["| answer | largest size |", "| answer | a call at n", "| answer | as far as"]
            .iter()
            .any(|it| line.starts_with(it))
    };
    let is_markdown = text.starts_with("**") && text.lines().nth(2).is_some_and(is_heading);
    is_markdown || [&COLUMNS[..10], &COLUMNS].iter().any(|columns| text.lines().next() == Some(&columns.join(",")))
}

/// A row for each answer at each size; an answer that is not ranked has one, with only its verdict.
pub fn csv(comparison: &Comparison) -> anyhow::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(COLUMNS)?;
    for Contestant { name, report, complexity, cold, points, .. } in &comparison.results {
        let about = (inert(name), &report.language, report.verdict, named(complexity.growth), cold);
        let classes = [complexity.worst, complexity.space].map(named);
        for point in points.iter().map(Some).chain(points.is_empty().then_some(None)) {
            let times = point.map(|point| [point.seconds, point.low, point.high].map(Some)).unwrap_or_default();
            writer.serialize((
                &about,
                point.map(|point| point.size),
                times,
                point.map(|point| point.peak_bytes),
                &classes,
            ))?;
        }
    }
    Ok(writer.into_inner()?)
}

/// `cell`, such that a spreadsheet does not take it for a formula.
fn inert(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if is_formula { "'" } else { "" }, harmless(cell))
}
