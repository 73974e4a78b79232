//! `judge check`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use clap::Args;
use judge_cases::Verdict;

use super::flags::{self, Resources, Subject};
use super::outputs::Outputs;
use super::progress::Bar;
use super::{Status, print, watch};
use crate::engine::source::Shard;
use crate::jobs::{Judge, samples};
use crate::report::Report;
use crate::report::score::ranking;
use crate::report::score::samples::Part;
use crate::report::units::{count, counted, parse_time};
use crate::report::{json, text};
use crate::resolve::find::{self, Named};
use crate::resolve::options::{Options, Reuse};
use crate::resolve::techniques::Guidance;

/// Judge answers, and show the smallest input that breaks each
#[derive(Args)]
#[command(after_help = "Examples:
  judge check answer.py
  judge check attempts/ --junit results.xml
  judge check candidates/ --problem two-sum --score --csv ranking.csv
  judge check samples.jsonl
  judge check answer.cpp --against brute.py --statement page.txt")]
pub struct Check {
    /// Files, folders of files, PROBLEM:NAME for a built-in solution, - for standard input, or a .jsonl file of samples
    #[arg(required = true, value_name = "ANSWER")]
    answers: Vec<String>,
    /// Run only this suite, in place of the problem's own cases and the search
    #[arg(long, value_name = "PATH", conflicts_with = "exhaustive")]
    cases: Option<PathBuf>,
    /// CPU time that each worker spends searching [default: 2s, or 200,000 cases]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    budget: Option<Duration>,
    /// Search so many inputs in place of a time, with the same result for a seed on any machine
    #[arg(long, value_name = "N", value_parser = super::generate::parse_count, conflicts_with_all = ["budget", "exhaustive", "cases"])]
    count: Option<u64>,
    /// Techniques that are not to guide the search, between commas
    #[arg(long, value_enum, value_name = "TECHNIQUE", value_delimiter = ',')]
    without: Vec<Guidance>,
    /// Also try keys that collide in unordered_map or a Python dict, as hacks on Codeforces do
    #[arg(long)]
    hacks: bool,
    /// Run every valid input, however long that takes
    #[arg(long, conflicts_with = "budget")]
    exhaustive: bool,
    /// What the random inputs are drawn from
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Also give the share passed of the problem's fixed suite, and rank the answers by it
    #[arg(long)]
    score: bool,
    /// Judge only the Kth of N parts of the answers or samples, or of a single answer's cases
    #[arg(long, value_name = "K/N", value_parser = parse_shard)]
    shard: Option<(Shard, Part)>,
    /// Reuse no earlier result, as is otherwise done for a folder or several files that have not changed
    #[arg(long)]
    fresh: bool,
    /// Judge again whenever a file is saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    outputs: Outputs,
}

/// A shard, with the two numbers that its results are merged by.
fn parse_shard(text: &str) -> Result<(Shard, Part), String> {
    let shard = text.parse()?;
    let mut numbers = text.split('/').filter_map(|number| number.trim().parse().ok());
    Ok((shard, Part { number: numbers.next().unwrap_or(1), of: numbers.next().unwrap_or(1) }))
}

impl Check {
    pub fn run(self) -> anyhow::Result<Status> {
        let Check { answers, shard, fresh, watch, subject, resources, outputs, .. } = self;
        let Check { cases, budget, count, without, hacks, exhaustive, seed, score, .. } = self;
        let (shard, part) = shard.unzip();
        let options = flags::options(subject, resources);
        let options = Options { cases, budget, count, without, hacks, exhaustive, seed, score, shard, ..options };
        let whole = answers.join(" ");
        ensure!(
            answers.len() == 1 || !Path::new(&whole).is_file() || answers.iter().all(|it| Path::new(it).exists()),
            "a name with spaces needs quotes: judge check '{whole}'"
        );
        outputs.check_files(&answers, &options)?;
        if let Some(file) = answers.iter().find(|answer| samples::is_file_of_samples(answer)) {
            ensure!(answers.len() == 1, "{file} is a file of samples, which is judged by itself");
            ensure!(!watch, "a file of samples cannot be watched");
            return check_samples(&super::judge(options)?, file, part, &outputs);
        }
        let is_batch = answers.len() > 1 || answers.iter().any(|answer| Path::new(answer).is_dir());
        let reuse = match (is_batch, fresh) {
            (false, _) => Reuse::Never,
            (true, false) => Reuse::Allowed,
            (true, true) => Reuse::Replace,
        };
        let maps_failures = outputs.wants_pictures();
        let judge = super::judge(Options { maps_failures, reuse, saves_beside: !is_batch, ..options })?;
        let mut known = Vec::new();
        if watch {
            return watch::forever(&judge, &answers, |changed| {
                let mut all = find::expand(&answers);
                all.retain(|named| !changed.contains(named));
                known.retain(|report: &Report| all.iter().any(|named| named.name == report.answer));
                judge.suites.forget();
                outputs.check(&judge, changed, &mut known)
            });
        }
        outputs.check(&judge, &find::expand(&answers), &mut known)
    }
}

fn check_samples(judge: &Judge, file: &str, part: Option<Part>, outputs: &Outputs) -> anyhow::Result<Status> {
    let bar = Bar::new(());
    let show = |done, all| bar.show(format!("{} of {}", count(done), counted(all, "sample")), done as f64 / all as f64);
    let samples = judge.check_samples(file, part, &show)?;
    drop(bar);
    outputs.give_samples(&samples)
}

impl Outputs {
    /// Judges `answers`. The files get their reports after those that are `known` from an earlier round.
    fn check(&self, judge: &Judge, answers: &[Named], known: &mut Vec<Report>) -> anyhow::Result<Status> {
        let is_batch = answers.len() > 1 || answers.iter().any(|answer| answer.in_folder);
        let show = |report: &Report| {
            if self.json || is_batch && report.is_success() && report.notes.is_empty() {
                return;
            }
            let rendered = ranking::with_score(report)
                + &text::located(report).unwrap_or_default()
                + if is_batch { "\n" } else { "" };
            match report.verdict {
                Verdict::Error if !is_batch => super::complain(&report.complaint()),
                _ => super::print_or_exit(&rendered),
            }
        };
        let reports = judge.check_each(answers, &Bar::new(show))?;
        if self.json {
            print(&json::render(&reports))?;
        } else if is_batch && !reports.is_empty() {
            print(&if judge.options.score { ranking::summary(&reports) } else { text::summary(&reports) })?;
        }
        let status = Status::of(&reports);
        let is_idle = judge.options.shard.is_none() && reports.iter().all(|report| report.verdict == Verdict::Skipped);
        known.extend(reports);
        self.write_files(known)?;
        ensure!(!answers.is_empty(), "there are no files to judge in that folder");
        ensure!(!is_idle, "nothing was judged, since every file was skipped: name one to see why");
        Ok(status)
    }
}
