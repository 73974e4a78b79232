//! What is known of a suite: its size, its defects, and which wrong answers it catches.

use std::fmt;

use judge_cases::{Verdict, text};
use serde::Serialize;

use super::style::{BAD, GOOD, STRONG, columns, harmless, paint};
use super::text::name_among;
use super::units::counted;
use super::{Arguments, Report};

const MOST_SHOWN: usize = 20;

/// What became of a generated suite.
pub struct Summary {
    pub cases: u64,
    /// Whether those are all the valid inputs.
    pub exhaustive: bool,
    pub notes: Vec<String>,
    /// One for each wrong answer; `accepted` if it is not caught.
    pub reports: Vec<Report>,
}

/// What is wrong with some cases that people wrote.
#[derive(Serialize)]
pub struct Audit {
    pub cases: u64,
    /// How many valid cases had an expected output that nothing could confirm.
    pub unconfirmed: u64,
    pub defects: Vec<Defect>,
}

/// What is wrong with one case.
#[derive(Debug, Serialize)]
pub struct Defect {
    pub kind: DefectKind,
    pub case: Option<String>,
    pub input: Arguments,
    pub message: String,
    #[serde(skip)]
    pub is_written: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum DefectKind {
    InvalidInput,
    WrongExpected,
}

impl Audit {
    /// The tally, then the first few defects.
    pub fn render(&self) -> String {
        let of_kind = |kind| self.defects.iter().filter(|defect| defect.kind == kind).count() as u64;
        let mut text = format!(
            "{} · {} · {}\n",
            paint(STRONG, counted(self.cases, "case")),
            counted(of_kind(DefectKind::InvalidInput), "invalid input"),
            counted(of_kind(DefectKind::WrongExpected), "wrong expected output"),
        );
        for defect in self.defects.iter().take(MOST_SHOWN) {
            text += &format!("  {} {}\n", paint(BAD, "✗"), harmless(&defect.to_string()));
        }
        if self.defects.len() > MOST_SHOWN {
            text += &format!("  and {} more, which --json lists\n", self.defects.len() - MOST_SHOWN);
        }
        if self.unconfirmed > 0 {
            text += &format!("No reference could confirm {}.\n", counted(self.unconfirmed, "expected output"));
        }
        text
    }
}

impl fmt::Display for Defect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            DefectKind::InvalidInput => "invalid input",
            DefectKind::WrongExpected => "wrong expected output for",
        };
        let case = self.case.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
        write!(f, "{case}{kind} {}: {}", text::shorten(&self.input.to_string(), 100), self.message)
    }
}

pub fn is_caught(report: &Report) -> bool {
    report.failure.is_some()
}

/// A line for each of the `reports` on wrong answers to `problem`, then the tally. Nothing, if there are none.
pub fn catches(problem: &str, reports: &[Report]) -> String {
    if reports.is_empty() {
        return String::new();
    }
    let own = format!("{problem}:");
    let row = |report: &Report| {
        let name = name_among(report, reports);
        let name = name.strip_prefix(&own).unwrap_or(&name).to_owned();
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
