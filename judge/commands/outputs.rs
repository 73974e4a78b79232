//! The forms that `check` and `merge` give their results in.

use std::path::PathBuf;

use clap::Args;
use judge_cases::Verdict;

use super::{Status, print, report_file};
use crate::host::files::write_atomically;
use crate::report::score::ranking::{self, Ranking};
use crate::report::score::samples::Samples;
use crate::report::{Report, html, json, junit};
use crate::resolve::options::Options;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Outputs {
    /// Print one JSON document in place of text
    #[arg(long)]
    pub json: bool,
    /// Also write a JUnit XML file
    #[arg(long, value_name = "FILE", value_parser = report_file::parse)]
    junit: Option<PathBuf>,
    /// Also write a ranked table as CSV
    #[arg(long, value_name = "FILE", value_parser = report_file::parse)]
    csv: Option<PathBuf>,
    /// Also write a ranked table as Markdown
    #[arg(long, value_name = "FILE", value_parser = report_file::parse)]
    markdown: Option<PathBuf>,
    /// Also write a report with pictures, as one HTML file
    #[arg(long, value_name = "FILE", value_parser = report_file::parse)]
    html: Option<PathBuf>,
}

impl Outputs {
    pub fn wants_pictures(&self) -> bool {
        self.html.is_some()
    }

    /// Fails if writing one of the files would lose something, such as one of the `inputs`.
    pub fn check_files(&self, inputs: &[String], options: &Options) -> anyhow::Result<()> {
        report_file::check(&[&self.junit, &self.csv, &self.markdown, &self.html], inputs, options)
    }

    pub fn write_files(&self, reports: &[Report]) -> anyhow::Result<()> {
        write(&self.junit, || junit::render(reports))
            .and(write(&self.csv, || Ranking::of(reports).csv()))
            .and(write(&self.markdown, || Ok(ranking::markdown(reports))))
            .and(write(&self.html, || html::check(reports)))
    }

    /// Prints `samples`, and writes the files.
    pub fn give_samples(&self, samples: &Samples) -> anyhow::Result<Status> {
        print(&if self.json { json::document(samples) } else { samples.text() })
            .and(write(&self.junit, || junit::of_samples(samples)))
            .and(write(&self.csv, || samples.ranking().csv()))
            .and(write(&self.markdown, || Ok(samples.markdown())))
            .and(write(&self.html, || html::samples(samples)))?;
        Ok(Status::of_verdicts(samples.results.iter().map(|it| (it.verdict, it.verdict == Verdict::Accepted))))
    }
}

/// Its callers try every file, so that one that cannot be written does not cost a long run the others.
fn write(path: &Option<PathBuf>, render: impl FnOnce() -> anyhow::Result<String>) -> anyhow::Result<()> {
    path.as_ref().map_or(Ok(()), |path| write_atomically(path, render()?.as_bytes()))
}
