//! `judge gen`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::flags::{self, Resources, Subject};
use super::progress::Bar;
use super::{Status, print};
use crate::engine::source::Shard;
use crate::jobs::suite::{Destination, Format, Request};
use crate::report::Report;
use crate::report::json::document;
use crate::report::style::{DOUBTFUL, STRONG, harmless, paint};
use crate::report::suite::{self, Summary};
use crate::report::units::{counted, parse_time};
use crate::resolve::catalogue;
use crate::resolve::options::Options;

/// Write a suite of cases, and say which wrong answers it catches
#[derive(Args)]
#[command(after_help = "Examples:
  judge gen knight-moves > suite.jsonl
  judge gen grid-target --kill attempts/ --minimal --format leetcode
  judge gen knights-tour --format icpc --out knightstour")]
pub struct Generate {
    /// A built-in problem or a problem folder
    problem: String,
    /// How many cases, documented and edge cases first [default: 100, or every valid input if there are fewer]
    #[arg(long, short = 'n', value_name = "N", value_parser = parse_count)]
    count: Option<u64>,
    /// What the random inputs are drawn from
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Wrong answers to catch, beside the known mistakes: files or folders
    #[arg(long, value_name = "ANSWER", num_args = 1..)]
    kill: Vec<String>,
    /// Keep only a smallest set of the cases that catches as many wrong answers
    #[arg(long)]
    minimal: bool,
    /// CPU time after which the search for one wrong answer's case gives up [default: 10s]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    budget: Option<Duration>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    resources: Resources,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
struct Output {
    /// How the suite is written
    #[arg(long, short, value_enum, default_value = "jsonl")]
    format: Format,
    /// The file or folder to write [default: standard output]
    #[arg(long, short, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Replace an earlier suite at --out. Other files are never replaced
    #[arg(long)]
    force: bool,
    /// Write only the Kth of N parts of the suite
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// Give the summary as one JSON document: on standard output with --out, else on standard error
    #[arg(long)]
    json: bool,
}

impl Generate {
    pub fn run(self) -> anyhow::Result<Status> {
        let Generate { problem: name, count, seed, kill, minimal, budget, mut output, resources } = self;
        output.out.take_if(|path| path.as_os_str() == "-");
        let problem = catalogue::open(&name)?;
        let id = problem.id.clone();
        let destination =
            Destination::open(output.format, output.out.as_deref(), output.force, output.shard, &problem, &kill)?;
        let options = Options { problem: Some(name), seed, budget, ..flags::options(Subject::default(), resources) };
        let (judge, bar) = (super::judge(options)?, Bar::new(|_: &Report| {}));
        bar.show("scoring".to_owned(), 0.0);
        let summary = judge.generate(problem, &Request { count, kill, minimal }, destination, &|done, planned| {
            if done < 1024 || done.is_multiple_of(1024) {
                bar.show(counted(done, "case"), done as f64 / planned as f64);
            }
        })?;
        drop(bar);
        output.report(&id, seed, &summary)?;
        Ok(if Status::of(&summary.reports) == Status::Undecided { Status::Undecided } else { Status::Success })
    }
}

impl Output {
    fn report(&self, problem: &str, seed: u64, summary: &Summary) -> anyhow::Result<()> {
        let Summary { cases, exhaustive, notes, reports } = summary;
        let text = if self.json {
            let suite = json!({
                "problem": problem, "format": self.format, "out": self.out.as_ref().map(|out| out.to_string_lossy()),
                "cases": cases, "exhaustive": exhaustive, "seed": seed, "generator": judge_generator::VERSION,
                "notes": notes,
            });
            document(json!({ "suite": suite, "results": reports }))
        } else {
            let size =
                if *exhaustive { format!("all {}", counted(*cases, "valid input")) } else { counted(*cases, "case") };
            let place = self.out.as_ref().map(|out| format!(" · {}", out.display())).unwrap_or_default();
            let heading = paint(STRONG, harmless(&format!("{problem} · {size} · seed {seed}{place}")));
            let notes: String = notes.iter().map(|note| paint(DOUBTFUL, harmless(note)) + "\n").collect();
            format!("{heading}\n{}{notes}", suite::catches(problem, reports))
        };
        if self.json && self.out.is_some() {
            return print(&text);
        }
        // The suite is whole, whether or not anyone reads this.
        let _ = anstream::stderr().write_all(text.as_bytes());
        Ok(())
    }
}

pub(super) fn parse_count(text: &str) -> Result<u64, &'static str> {
    text.replace(['_', ','], "").parse().ok().filter(|count| *count > 0).ok_or("write a whole number from 1 up")
}
