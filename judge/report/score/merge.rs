//! Puts the results of shards together.

use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::{Context, bail, ensure};
use serde_json::json;

use super::samples::{Part, Sample, Samples, Source};
use crate::report::units::{count, counted};

/// A message names so many missing shards.
const MOST_NAMED: usize = 10;

const WHOLE: Part = Part { number: 1, of: 1 };

/// What one run over the whole file gives. Each shard comes with the name of its file.
///
/// # Errors
/// If a shard is missing or repeated, or they are not all of one run.
pub fn merge(shards: Vec<(String, Samples)>) -> anyhow::Result<Samples> {
    let (first_name, first) = shards.first().context("there are no results to merge")?;
    let of = first.source.shard.unwrap_or(WHOLE).of;
    let mut names: BTreeMap<u64, &str> = BTreeMap::new();
    for (name, Samples { source, .. }) in &shards {
        let part = source.shard.unwrap_or(WHOLE);
        ensure!(source.hash == first.source.hash, "{first_name} and {name} are results of different samples");
        if let Some(flag) = difference(source, &first.source) {
            bail!("{first_name} and {name} differ in --{flag}");
        }
        ensure!(part.of == of, "{first_name} is one of {}, but {name} is one of {}", counted(of, "shard"), part.of);
        ensure!((1..=of).contains(&part.number), "{name} is damaged: there is no shard {}/{of}", part.number);
        if let Some(earlier) = names.insert(part.number, name) {
            bail!("shard {}/{of} is given twice: in {earlier} and in {name}", part.number);
        }
    }
    ensure_complete(&names, of)?;
    ensure_same_suites(&shards)?;

    let source = shards.iter().map(|(_, it)| &it.source).min_by_key(|it| it.shard.map(|part| part.number));
    let source = Source { shard: None, ..source.unwrap_or(&first.source).clone() };
    // Machines may keep the file under different names.
    let renamed = |sample: Sample| Sample { answer: format!("{}:{}", source.file, sample.line), ..sample };
    let results: Vec<Sample> = shards.into_iter().flat_map(|(_, shard)| shard.results).map(renamed).collect();
    let lines: HashSet<u64> = results.iter().map(|sample| sample.line).collect();
    ensure!(
        [lines.len() as u64, results.len() as u64] == [source.lines; 2],
        "the results are damaged: they should have one for each of {}",
        counted(source.lines, "line")
    );
    Ok(Samples::new(source, results))
}

/// The first flag that the two runs were given differently.
fn difference(a: &Source, b: &Source) -> Option<String> {
    let (a, b) = (json!(a.settings), json!(b.settings));
    a.as_object()?.iter().find(|(key, value)| b[key] != **value).map(|(key, _)| key.replace('_', "-"))
}

fn ensure_complete(given: &BTreeMap<u64, &str>, of: u64) -> anyhow::Result<()> {
    let missing = (1..=of).filter(|number| !given.contains_key(number)).take(MOST_NAMED);
    let named: Vec<String> = missing.map(|number| format!("{number}/{of}")).collect();
    match (&named[..], of - (given.len() + named.len()) as u64) {
        ([], _) => Ok(()),
        ([only], _) => bail!("shard {only} is missing"),
        (_, 0) => bail!("shards {} are missing", named.join(", ")),
        (_, more) => bail!("shards {} and {} more are missing", named.join(", "), count(more)),
    }
}

fn ensure_same_suites(shards: &[(String, Samples)]) -> anyhow::Result<()> {
    let mut suites = HashMap::new();
    for (name, shard) in shards {
        for Sample { task_id, suite, .. } in &shard.results {
            let Some(task) = task_id else { continue };
            let (earlier, its_suite) = *suites.entry(task).or_insert((name, suite));
            ensure!(
                suite == its_suite,
                "{earlier} and {name} did not judge {task} on the same cases: give every shard the same problems, and \
                 the same version of the judge. If a slow reference made the suites, give them one from judge gen as --cases"
            );
        }
    }
    Ok(())
}
