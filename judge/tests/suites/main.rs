//! `judge gen`, and `--cases` and `--shard` on the other commands.

mod generation;
mod packages;
mod problems;
mod reading;
mod shards;
mod strength;
#[path = "../support/mod.rs"]
mod support;
mod tools;
mod validators;

use serde_json::Value;

fn main() {
    let all = [tools::all, generation::all, strength::all, reading::all, shards::all, packages::all, validators::all];
    support::run(all.into_iter().flat_map(|trials| trials()).collect())
}

/// The cases of a `jsonl` suite.
fn cases_in(suite: &str) -> Vec<Value> {
    suite.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
