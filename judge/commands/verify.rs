//! `judge verify`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use clap::Args;
use judge_cases::{Indexed, Problem, Verdict};

use super::flags::{self, Resources, Subject};
use super::progress::Bar;
use super::{Status, print};
use crate::host::threads;
use crate::report::Report;
use crate::report::style::{BAD, GOOD, STRONG, harmless, paint};
use crate::report::units::{counted, parse_time};
use crate::report::{json, suite, text};
use crate::resolve::catalogue;
use crate::resolve::options::Options;

/// Check that every solution of a problem passes and every known mistake is caught
#[derive(Args)]
#[command(after_help = "Examples:
  judge verify
  judge verify knight-moves my-problem/
  judge verify knight-moves --cases theirs.jsonl")]
pub struct Verify {
    /// Built-in problems or problem folders [default: every built-in problem]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Score this suite instead: its invalid inputs, its wrong expected outputs, and the mistakes that it catches
    #[arg(long, value_name = "PATH", conflicts_with_all = ["budget", "seed"])]
    cases: Option<PathBuf>,
    /// More wrong answers for that suite to catch: files or folders
    #[arg(long, value_name = "ANSWER", num_args = 1.., requires = "cases")]
    kill: Vec<String>,
    /// CPU time that each worker spends searching, for each solution [default: 300ms, or 50ms for every problem]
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
        let Verify { problems, cases, kill, budget, seed, json, resources } = self;
        let options = Options { budget, seed, ..flags::options(Subject::default(), resources) };
        if let Some(path) = cases {
            let [problem] = &problems[..] else { anyhow::bail!("name the one problem that the cases are for") };
            return score(problem, &path, &kill, json, options);
        }
        let reports =
            if problems.is_empty() { verify_all(options, json)? } else { verify_named(&problems, options, json)? };
        print(&if json { json::render(&reports) } else { conclusion(&reports) })?;
        Ok(Status::of(&reports))
    }
}

fn verify_named(names: &[String], options: Options, json: bool) -> anyhow::Result<Vec<Report>> {
    let problems = names.iter().map(|name| catalogue::open(name)).collect::<Result<Vec<_>, _>>()?;
    let (judge, mut reports) = (super::judge(options)?, Vec::new());
    for problem in &problems {
        let own = judge.verify_as_filed(problem, &Bar::new(|_: &Report| {}))?;
        anyhow::ensure!(!own.is_empty(), "{} has no reference, solution or mistake to verify", problem.id);
        if !json {
            super::print_or_exit(&render(problem, &own));
        }
        reports.extend(own);
    }
    Ok(reports)
}

/// Each worker takes whole problems, and each problem gets a line as it ends.
fn verify_all(options: Options, json: bool) -> anyhow::Result<Vec<Report>> {
    let (index, jobs, done) = (Problem::builtin_index(), options.jobs(), AtomicUsize::new(0));
    let judge = super::judge(Options { is_brisk: options.budget.is_none(), jobs: Some(NonZeroUsize::MIN), ..options })?;
    let bar = Bar::new(());
    let verify = |indexed: &Indexed| {
        let problem = indexed.read();
        let own = judge.verify_each(&problem, &())?;
        let (count, all) = (done.fetch_add(1, Ordering::Relaxed) + 1, index.len());
        bar.show(format!("{count} of {all} problems"), count as f64 / all as f64);
        let lines = match own.iter().all(Report::is_success) {
            true => format!("{} {count:>3}/{all} {} · {}\n", paint(GOOD, '✓'), problem.id, tallies(&own)),
            false => render(&problem, &own),
        };
        if !json {
            bar.suspend(|| super::print_or_exit(&lines));
        }
        Ok(own)
    };
    Ok(threads::map(index, jobs, verify).into_iter().collect::<anyhow::Result<Vec<_>>>()?.concat())
}

fn score(problem: &str, path: &Path, kill: &[String], json: bool, options: Options) -> anyhow::Result<Status> {
    let judge = super::judge(Options { problem: Some(problem.to_owned()), ..options })?;
    let problem = catalogue::open(problem)?;
    let id = problem.id.clone();
    let (audit, reports) = judge.score(problem, path, kill)?;
    print(&match json {
        true => json::document(serde_json::json!({ "suite": audit, "results": reports })),
        false => audit.render() + &suite::catches(&id, &reports),
    })?;
    Ok(match audit.defects.is_empty() && reports.iter().all(suite::is_caught) {
        _ if Status::of(&reports) == Status::Undecided => Status::Undecided,
        true => Status::Success,
        false => Status::Rejected,
    })
}

fn render(problem: &Problem, reports: &[Report]) -> String {
    let name = |report: &Report| report.answer[problem.id.len() + 1..].to_owned();
    let table = text::table(&reports.iter().collect::<Vec<_>>(), name);
    let surprises: String =
        reports.iter().filter(|report| !report.is_success()).map(|report| text::render(report) + "\n").collect();
    format!("{}\n{table}\n{surprises}", paint(STRONG, harmless(&problem.id)))
}

fn conclusion(reports: &[Report]) -> String {
    paint(if Status::of(reports) == Status::Success { GOOD } else { BAD }, tallies(reports)) + "\n"
}

fn tallies(reports: &[Report]) -> String {
    let tally = |is_solution: bool, noun: &str| {
        let kind =
            || reports.iter().filter(|report| (report.expected_verdict == Some(Verdict::Accepted)) == is_solution);
        format!("{} of {}", kind().filter(|report| report.is_success()).count(), counted(kind().count() as u64, noun))
    };
    format!("{} accepted · {} caught", tally(true, "solution"), tally(false, "known mistake"))
}
