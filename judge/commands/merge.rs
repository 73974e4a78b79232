//! `judge merge`.

use std::path::Path;

use anyhow::Context;
use clap::Args;
use judge_cases::text;

use super::Status;
use super::outputs::Outputs;
use crate::report::json;
use crate::report::score::merge::merge;
use crate::report::score::samples::Samples;
use crate::resolve::options::Options;

/// Put together the results of the shards of a file of samples
#[derive(Args)]
#[command(after_help = "Example:
  judge check samples.jsonl --shard 1/2 --json > 1.json
  judge check samples.jsonl --shard 2/2 --json > 2.json
  judge merge 1.json 2.json --csv samples.csv")]
pub struct Merge {
    /// What judge check --json printed for each shard
    #[arg(required = true, value_name = "FILE")]
    results: Vec<String>,
    #[command(flatten)]
    outputs: Outputs,
}

impl Merge {
    pub fn run(self) -> anyhow::Result<Status> {
        self.outputs.check_files(&self.results, &Options::default())?;
        let read = |name: &String| -> anyhow::Result<(String, Samples)> {
            let shard = json::read(&text::read_file(Path::new(name))?);
            Ok((name.clone(), shard.with_context(|| format!("{name} holds no results of a file of samples"))?))
        };
        let shards = self.results.iter().map(read).collect::<anyhow::Result<_>>()?;
        self.outputs.give_samples(&merge(shards)?)
    }
}
