//! What a package's `problem.yaml` and its other small files say.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use judge_cases::text;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{require_within, within};
use crate::report::units;

/// No sound file of settings comes near either.
const MOST_BYTES: u64 = 1 << 20;
const MOST_NODES: usize = 50_000;
/// What the format calls a typical system's default, in MiB.
const USUAL_MEMORY: f64 = 2048.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Validation {
    Default,
    Custom,
    Interactive,
}

pub struct Settings {
    pub name: Option<String>,
    pub validation: Validation,
    /// These come before the flags of any group.
    pub flags: Vec<String>,
    pub time_limit: Option<Duration>,
    /// Without one, the limit is so many times the slowest accepted answer's time, rounded up to the resolution.
    pub time_multiplier: f64,
    pub time_resolution: Duration,
    pub memory_limit: u64,
    pub constants: Constants,
}

/// The values that stand for `{{name}}` in a package's code and flags.
pub struct Constants(BTreeMap<String, String>);

#[derive(Default, Deserialize)]
#[serde(default)]
struct ProblemFile {
    problem_format_version: Value,
    name: Value,
    #[serde(rename = "type")]
    kind: Value,
    validation: Value,
    #[serde(alias = "output_validator_flags")]
    validator_flags: Value,
    limits: Option<LimitsTable>,
    constants: Option<BTreeMap<String, Value>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct LimitsTable {
    time_limit: Option<f64>,
    time_multiplier: Option<f64>,
    time_multipliers: Option<Multipliers>,
    time_resolution: Option<f64>,
    memory: Option<f64>,
}

#[derive(Deserialize)]
struct Multipliers {
    ac_to_time_limit: Option<f64>,
}

impl Settings {
    pub fn read(root: &Path, notes: &mut Vec<String>) -> anyhow::Result<Settings> {
        let file: ProblemFile = read_yaml(root, &root.join("problem.yaml"))?;
        let version = words(&file.problem_format_version).concat();
        let is_legacy = version.is_empty() || version.starts_with("legacy");
        ensure!(
            is_legacy || ["2023-07", "2025-09"].iter().any(|known| version.starts_with(known)),
            "problem.yaml: the judge reads the versions legacy, 2023-07 and 2025-09 of the format, not {version:.40}"
        );
        let mut validation =
            if root.join("output_validator").is_dir() { Validation::Custom } else { Validation::Default };
        for word in words(&file.validation).iter().chain(&words(&file.kind)) {
            match word.as_str() {
                "default" | "pass-fail" | "score" => {}
                "custom" if validation == Validation::Interactive => {}
                "custom" => validation = Validation::Custom,
                "interactive" => validation = Validation::Interactive,
                "scoring" => notes.push("Scores are not worked out: an answer must pass every test.".to_owned()),
                _ => bail!("problem.yaml: the judge does not run problems of the kind `{word:.40}`"),
            }
        }
        // Drafts of the newer version kept the older folder, and had no key to ask for it.
        if !is_legacy && validation == Validation::Default && root.join("output_validators").is_dir() {
            validation = Validation::Custom;
        }

        let limits = file.limits.unwrap_or_default();
        let ini = read_small(root, &root.join("domjudge-problem.ini"))?.unwrap_or_default();
        let beside = read_small(root, &root.join(".timelimit"))?.or_else(|| ini_value(&ini, "timelimit"));
        let beside = beside
            .map(|text| text.trim().parse::<f64>().with_context(|| format!("`{:.40}` is no time limit", text.trim())));
        let time_limit = limits.time_limit.map(Ok).or(beside).transpose()?;
        let multiplier = limits.time_multipliers.and_then(|it| it.ac_to_time_limit).or(limits.time_multiplier);
        let seconds = |name, number| in_range(name, number, 0.001, 3600.0).map(Duration::from_secs_f64);
        let constants = file
            .constants
            .into_iter()
            .flatten()
            .map(|(name, value)| (name, scalar(value.get("value").unwrap_or(&value))));
        let name =
            file.name.as_object().and_then(|names| names.get("en").or(names.values().next())).unwrap_or(&file.name);
        Ok(Settings {
            name: Some(scalar(name)).filter(|name| !name.is_empty()).or_else(|| ini_value(&ini, "name")),
            validation,
            flags: words(&file.validator_flags),
            time_limit: time_limit.map(|limit| seconds("time limit", limit)).transpose()?,
            time_multiplier: in_range(
                "time multiplier",
                multiplier.unwrap_or(if is_legacy { 5.0 } else { 2.0 }),
                1.0,
                1e3,
            )?,
            time_resolution: seconds("time resolution", limits.time_resolution.unwrap_or(1.0))?,
            memory_limit: (in_range("memory limit", limits.memory.unwrap_or(USUAL_MEMORY), 1.0, 1e6)? as u64) << 20,
            constants: Constants(constants.collect()),
        })
    }
}

impl Constants {
    /// `text` with their values put in; none if it names none of them.
    pub fn applied_to(&self, text: &str) -> Option<String> {
        let mut pieces = text.split("{{");
        let mut applied = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let known = piece
                .split_once("}}")
                .and_then(|(name, rest)| Some([self.0.get(name.trim_end_matches(".value"))?, rest]));
            applied.extend(known.unwrap_or(["{{", piece]));
        }
        (applied != text).then_some(applied)
    }
}

fn in_range(name: &str, number: f64, least: f64, most: f64) -> anyhow::Result<f64> {
    ensure!((least..=most).contains(&number), "the {name} must be from {least} to {most}, not {number:?}");
    Ok(number)
}

fn ini_value(ini: &str, key: &str) -> Option<String> {
    let (_, value) = ini.lines().filter_map(|line| line.split_once('=')).find(|(name, _)| name.trim() == key)?;
    Some(value.trim().trim_matches(['\'', '"']).to_owned()).filter(|value| !value.is_empty())
}

fn scalar(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// The format has had flags as a string, as a list, and as a table with a validator's name.
pub fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().map(scalar).collect(),
        Value::Object(table) => table.get("flags").map(words).unwrap_or_default(),
        other => scalar(other).split_whitespace().map(str::to_owned).collect(),
    }
}

/// The default, if the file is absent or empty.
pub fn read_yaml<T: DeserializeOwned + Default>(root: &Path, path: &Path) -> anyhow::Result<T> {
    let Some(text) = read_small(root, path)? else { return Ok(T::default()) };
    let options = serde_saphyr::options! {
        strict_booleans: true,
        with_snippet: false,
        budget: serde_saphyr::budget! { max_nodes: MOST_NODES, max_events: 2 * MOST_NODES },
    };
    let read: Result<Option<T>, _> = serde_saphyr::from_str_with_options(&text, options);
    Ok(read.with_context(|| within(root, path).display().to_string())?.unwrap_or_default())
}

/// None if there is no such file.
pub fn read_small(root: &Path, path: &Path) -> anyhow::Result<Option<String>> {
    if !path.is_file() {
        return Ok(None);
    }
    require_within(root, path)?;
    let name = within(root, path).display();
    ensure!(path.metadata()?.len() <= MOST_BYTES, "{name} is larger than the limit of {}", units::bytes(MOST_BYTES));
    Ok(Some(text::read_file(path)?))
}
