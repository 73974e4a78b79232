//! The keys of `problem.toml`, as they are written.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use crate::{Convention, Verdict};

#[derive(Deserialize)]
pub struct Version {
    pub format: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub format: Spanned<i64>,
    pub title: Option<String>,
    pub variant_of: Option<String>,
    pub number: Option<u32>,
    pub topic: Option<String>,
    #[serde(default)]
    pub lists: Vec<String>,
    #[serde(default)]
    pub other_names: Vec<String>,
    pub signature: Option<Spanned<String>>,
    pub input: Option<Spanned<Vec<String>>>,
    pub present: Option<Spanned<Vec<String>>>,
    #[serde(default)]
    pub constraints: Vec<String>,
    pub assume: Option<Lines>,
    pub size: Option<Spanned<String>>,
    pub ladder: Option<Spanned<Vec<u64>>>,
    pub reference: Option<Spanned<Code>>,
    pub checker: Option<Spanned<Code>>,
    pub interactor: Option<Spanned<Code>>,
    pub convention: Option<Convention>,
    pub output_flags: Option<Spanned<Vec<String>>>,
    #[serde(default)]
    pub group_flags: BTreeMap<String, Spanned<Vec<String>>>,
    #[serde(default)]
    pub filed_verdicts: bool,
    pub validator: Option<Spanned<Code>>,
    pub generator: Option<Spanned<Code>>,
    pub large_inputs: Option<String>,
    pub illustrator: Option<String>,
    #[serde(default)]
    pub order: Ordering,
    pub tolerance: Option<Spanned<f64>>,
    #[serde(default)]
    pub several_outputs: bool,
    #[serde(default)]
    pub ignore_case: bool,
    pub output_rules: Option<Spanned<Vec<String>>>,
    pub accept: Option<Spanned<String>>,
    #[serde(default)]
    pub random: bool,
    #[serde(default)]
    pub cross_check: bool,
    #[serde(default)]
    pub limits: LimitsTable,
    #[serde(default)]
    pub solutions: Vec<SolutionTable>,
    #[serde(default)]
    pub mistakes: Vec<MistakeTable>,
    #[serde(default)]
    pub namesakes: Vec<NamesakeTable>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a Python expression in quotes, or a list of them")]
pub enum Lines {
    One(String),
    Several(Vec<String>),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a file name, { file = \"…\", entry = \"…\" } or { builtin = \"…\" }")]
pub enum Code {
    File(String),
    Table(CodeTable),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CodeTable {
    pub builtin: Option<String>,
    pub file: Option<String>,
    pub entry: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ordering {
    #[default]
    Exact,
    Any,
    AnyNested,
    AnyInner,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LimitsTable {
    pub time: Option<Spanned<String>>,
    pub python_time: Option<Spanned<String>>,
    pub memory: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SolutionTable {
    pub name: Spanned<String>,
    pub builtin: Option<String>,
    pub file: Option<String>,
    pub entry: Option<String>,
    pub range: Option<Spanned<Vec<String>>>,
    pub time: Option<crate::Growth>,
    pub space: Option<crate::Growth>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MistakeTable {
    pub name: Spanned<String>,
    pub builtin: Option<String>,
    pub file: Option<String>,
    pub entry: Option<String>,
    pub verdict: Option<Spanned<Verdict>>,
    pub explanation: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamesakeTable {
    pub number: u32,
    pub id: String,
    #[serde(default)]
    pub examples: Vec<Spanned<String>>,
}
