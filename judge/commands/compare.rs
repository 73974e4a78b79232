//! `judge compare`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::bail;
use clap::Args;
use judge_cases::{Growth, Verdict};

use super::flags::{self, Resources, Subject};
use super::progress::Bar;
use super::{Status, complain, print, report_file};
use crate::host::files::write_atomically;
use crate::report::Report;
use crate::report::comparison::{Comparison, Complexity, Contestant};
use crate::report::style::harmless;
use crate::report::units::parse_time;
use crate::report::{html, json, timing};
use crate::resolve::options::Options;

/// Compare right answers: which is faster, and how each grows in time and space, typically and at worst
#[derive(Args)]
#[command(after_help = "Examples:
  judge compare two_sum.py --expect-time --expect-space
  judge compare bfs.py formula.cpp knight-moves:closed-form
  judge compare --problem knight-moves --html report.html")]
pub struct Compare {
    /// Files, folders of files, or PROBLEM:NAME [default: all the solutions of --problem]
    #[arg(value_name = "ANSWER", required_unless_present = "problem")]
    answers: Vec<String>,
    /// About how long to take in all [default: 10s, or 3s for one answer]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    budget: Option<Duration>,
    /// What the inputs are drawn from
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Exit with 1 unless the worst time grows no faster than this, such as 'n log n' [default: the best known]
    #[arg(long, value_name = "CLASS", num_args = 0..=1, default_missing_value = "best", value_parser = parse_expected)]
    expect_time: Option<Expected>,
    /// The same for the space beyond the input and the output
    #[arg(long, value_name = "CLASS", num_args = 0..=1, default_missing_value = "best", value_parser = parse_expected)]
    expect_space: Option<Expected>,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    outputs: Outputs,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
struct Outputs {
    /// Print one JSON document in place of text
    #[arg(long)]
    json: bool,
    /// Also write every measurement as CSV
    #[arg(long, value_name = "FILE", value_parser = report_file::parse)]
    csv: Option<PathBuf>,
    /// Also write the table as Markdown
    #[arg(long, value_name = "FILE", value_parser = report_file::parse)]
    markdown: Option<PathBuf>,
    /// Also write a report with plots, as one HTML file
    #[arg(long, value_name = "FILE", value_parser = report_file::parse)]
    html: Option<PathBuf>,
}

impl Compare {
    pub fn run(self) -> anyhow::Result<Status> {
        let Compare { answers, budget, seed, expect_time, expect_space, subject, resources, outputs } = self;
        let judge = super::judge(Options { budget, seed, ..flags::options(subject, resources) })?;
        report_file::check(&[&outputs.csv, &outputs.markdown, &outputs.html], &answers, &judge.options)?;
        let named = judge.named_answers(answers)?;
        // A mistyped name is better told at once than after ten seconds.
        match named.refused.iter().find(|report| report.verdict == Verdict::Error) {
            Some(report) if !outputs.json => bail!("{}", report.complaint()),
            Some(_) if named.submissions.is_empty() => {
                return print(&json::render(&named.refused)).map(|()| Status::Undecided);
            }
            _ => {}
        }
        let compared = judge.compare(named, &Bar::new(|_: &Report| {}))?;
        outputs.write(&compared)?;
        let best = compared.best.as_ref();
        let time = hold(&compared, "time", expect_time, best.map(|best| best.time), Complexity::time);
        let space = hold(&compared, "space", expect_space, best.and_then(|best| best.space), |it| it.extra_space);
        Ok(Status::of(compared.results.iter().map(|result| &result.report)).max(time).max(space))
    }
}

/// A class of growth; none for the best that is known.
#[derive(Clone, Copy)]
struct Expected(Option<Growth>);

fn parse_expected(text: &str) -> Result<Expected, String> {
    if Path::new(text).is_file() {
        return Err("a class of growth is expected here; name the answers before this option".to_owned());
    }
    Ok(Expected((text != "best").then(|| text.parse()).transpose()?))
}

/// Says which answers grow faster in `what` than is `expected`.
fn hold(
    compared: &Comparison,
    what: &str,
    expected: Option<Expected>,
    best: Option<Growth>,
    class_of: fn(&Complexity) -> Option<Growth>,
) -> Status {
    let Some(Expected(class)) = expected else { return Status::Success };
    let Some(most) = class.or(best) else {
        complain(&format!(
            "no solution of {} states its {what}: give a class, as in --expect-{what} n",
            compared.problem
        ));
        return Status::Undecided;
    };
    let status = |Contestant { name, complexity, .. }: &Contestant| match class_of(complexity) {
        Some(own) if own <= most => Status::Success,
        Some(own) => {
            anstream::eprintln!("{}: its {what} grows as {own}, and {most} is expected", harmless(name));
            Status::Rejected
        }
        None => {
            complain(&format!("{name}: the growth of its {what} could not be measured"));
            Status::Undecided
        }
    };
    compared.ranking().into_iter().map(status).max().unwrap_or(Status::Success)
}

impl Outputs {
    fn write(&self, compared: &Comparison) -> anyhow::Result<()> {
        print(&if self.json { json::document(compared) } else { timing::terminal(compared) })?;
        if let Some(path) = &self.csv {
            write_atomically(path, &timing::csv(compared)?)?;
        }
        if let Some(path) = &self.markdown {
            write_atomically(path, timing::markdown(compared).as_bytes())?;
        }
        if let Some(path) = &self.html {
            write_atomically(path, html::compare(compared)?.as_bytes())?;
        }
        Ok(())
    }
}
