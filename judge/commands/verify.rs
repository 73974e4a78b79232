//! `judge verify`.

use std::time::Duration;

use clap::Args;
use judge_cases::{Problem, Verdict};

use super::flags::{self, Resources, Subject};
use super::progress::Bar;
use super::{Status, print};
use crate::report::style::{BAD, GOOD, STRONG, harmless, paint};
use crate::report::{json, text};
use crate::units::{counted, parse_time};
use crate::{Options, Report, catalogue};

/// Check that every solution of a problem passes and every known mistake is caught
#[derive(Args)]
#[command(after_help = "Examples:
  judge verify
  judge verify knight-moves my-problem/")]
pub struct Verify {
    /// Built-in problems or problem folders [default: every built-in problem]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// CPU time that each worker spends searching, for each solution [default: 300ms]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    budget: Option<Duration>,
    /// What the random inputs are drawn from
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON document in place of text
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    resources: Resources,
}

impl Verify {
    pub fn run(self) -> anyhow::Result<Status> {
        let Verify { problems, budget, seed, json, resources } = self;
        let problems: Vec<Problem> = match &problems[..] {
            [] => catalogue::BUILTIN.clone(),
            named => named.iter().map(|name| catalogue::open(name)).collect::<Result<_, _>>()?,
        };
        let judge = super::judge(Options { budget, seed, ..flags::options(Subject::default(), resources) })?;
        let mut reports = Vec::new();
        for problem in &problems {
            let own = judge.verify_each(problem, &Bar::new(|_: &Report| {}))?;
            anyhow::ensure!(!own.is_empty(), "{} has no reference, solution or mistake to verify", problem.id);
            if !json {
                super::print_or_exit(&render(problem, &own));
            }
            reports.extend(own);
        }
        print(&if json { json::render(&reports) } else { conclusion(&reports) })?;
        Ok(Status::of(&reports))
    }
}

fn render(problem: &Problem, reports: &[Report]) -> String {
    let name = |report: &Report| report.answer[problem.id.len() + 1..].to_owned();
    let table = text::table(&reports.iter().collect::<Vec<_>>(), name);
    let surprises: String =
        reports.iter().filter(|report| !report.is_success()).map(|report| text::render(report) + "\n").collect();
    format!("{}\n{table}\n{surprises}", paint(STRONG, harmless(&problem.id)))
}

fn conclusion(reports: &[Report]) -> String {
    let tally = |is_solution: bool, noun: &str| {
        let kind =
            || reports.iter().filter(|report| (report.expected_verdict == Some(Verdict::Accepted)) == is_solution);
        format!("{} of {}", kind().filter(|report| report.is_success()).count(), counted(kind().count() as u64, noun))
    };
    let style = if Status::of(reports) == Status::Success { GOOD } else { BAD };
    paint(style, format!("{} accepted · {} caught", tally(true, "solution"), tally(false, "known mistake"))) + "\n"
}
