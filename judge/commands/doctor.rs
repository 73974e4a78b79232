//! `judge doctor`.

use std::thread;

use clap::Args;
use serde::Serialize;

use super::{Status, print};
use crate::host::cache::Cache;
use crate::host::sandbox::{Containment, Layer, Sandbox};
use crate::report::json::{FORMAT, document};
use crate::report::style::{BAD, DOUBTFUL, GOOD, STRONG, columns, harmless, paint};
use crate::report::units;
use crate::run::language::toolchain::Tool;
use crate::run::language::{self, Language};

/// Show the toolchains found, the containment in force and the cache
#[derive(Args)]
#[command(after_help = "Example:\n  judge doctor")]
pub struct Doctor {
    /// How much containment to insist on
    #[arg(long, value_enum, value_name = "MODE", default_value_t)]
    sandbox: Containment,
    /// Print one JSON document in place of text
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Diagnosis {
    format: u32,
    languages: Vec<LanguageState>,
    layers: Vec<LayerState>,
    cache: CacheState,
}

#[derive(Serialize)]
struct LanguageState {
    name: &'static str,
    ready: bool,
    tools: Vec<ToolState>,
}

/// Either a version and a path, or a reason.
#[derive(Serialize)]
struct ToolState {
    variable: &'static str,
    version: Option<String>,
    path: Option<String>,
    reason: Option<String>,
}

#[derive(Serialize)]
struct LayerState {
    name: &'static str,
    in_force: bool,
    purpose: &'static str,
    reason: Option<String>,
}

#[derive(Serialize)]
struct CacheState {
    path: String,
    bytes: u64,
    limit: u64,
    /// Why it is not in its usual place.
    reason: Option<String>,
}

impl Doctor {
    /// A missing toolchain is no failure: few people want all eight.
    pub fn run(self) -> anyhow::Result<Status> {
        let layers = Sandbox::new(self.sandbox)?.all_layers().iter().map(LayerState::of).collect();
        let cache = &Cache::open()?;
        let languages = thread::scope(|scope| {
            let examine = |&language| scope.spawn(move || LanguageState::of(language, cache));
            let examinations: Vec<_> = language::ALL.iter().map(examine).collect();
            examinations.into_iter().filter_map(|examination| examination.join().ok()).collect()
        });
        let diagnosis = Diagnosis { format: FORMAT, languages, layers, cache: CacheState::of(cache) };
        print(&if self.json { document(&serde_json::to_value(diagnosis)?) } else { diagnosis.render() })?;
        Ok(Status::Success)
    }
}

impl LanguageState {
    fn of(language: &dyn Language, cache: &Cache) -> LanguageState {
        let about = language.about();
        let tools: Vec<_> = about.tools.iter().map(|tool| ToolState::of(tool, cache)).collect();
        LanguageState { name: about.name, ready: tools.iter().all(|tool| tool.reason.is_none()), tools }
    }
}

impl ToolState {
    fn of(tool: &Tool, cache: &Cache) -> ToolState {
        let (version, path, reason) = match tool.find(cache) {
            Ok(found) => (Some(found.version), Some(found.path.display().to_string()), None),
            Err(error) => (None, None, Some(format!("{error:#}"))),
        };
        ToolState { variable: tool.variable, version, path, reason }
    }

    fn describe(&self) -> String {
        match (&self.version, &self.path) {
            (Some(version), Some(path)) => format!("{version} · {path}"),
            _ => self.reason.clone().unwrap_or_default(),
        }
    }
}

impl LayerState {
    fn of(layer: &Layer) -> LayerState {
        let reason = layer.absence.clone();
        LayerState { name: layer.name, in_force: reason.is_none(), purpose: layer.purpose, reason }
    }

    fn describe(&self) -> String {
        self.reason.as_ref().map_or(self.purpose.to_owned(), |reason| format!("not in force: {reason}"))
    }
}

impl CacheState {
    fn of(cache: &Cache) -> CacheState {
        let (bytes, limit) = cache.usage();
        CacheState { path: cache.folder().display().to_string(), bytes, limit, reason: cache.displaced.clone() }
    }

    fn render(&self) -> String {
        let (used, limit) = (units::bytes(self.bytes), units::bytes(self.limit));
        let displaced = self
            .reason
            .as_ref()
            .map(|reason| format!("  {} a temporary folder, because {}\n", paint(DOUBTFUL, "!"), harmless(reason)));
        let place = harmless(&self.path);
        format!("{}\n  {place} · {used} of {limit}\n{}", paint(STRONG, "Cache"), displaced.unwrap_or_default())
    }
}

impl Diagnosis {
    fn render(&self) -> String {
        let tools = self.languages.iter().flat_map(|language| {
            language.tools.iter().map(|tool| (tool.reason.is_none(), language.name, tool.describe()))
        });
        let layers = self.layers.iter().map(|layer| (layer.in_force, layer.name, layer.describe()));
        [checklist("Languages", tools), checklist("Containment", layers), self.cache.render()].join("\n")
    }
}

/// Each row is whether all is well, a name and a description.
fn checklist(title: &str, rows: impl Iterator<Item = (bool, &'static str, String)>) -> String {
    let (marks, cells): (Vec<_>, Vec<_>) = rows.map(|(is_well, name, text)| (is_well, [name.to_owned(), text])).unzip();
    let mark = |is_well| if is_well { paint(GOOD, "✓") } else { paint(BAD, "✗") };
    let lines = marks.into_iter().zip(columns(cells)).map(|(is_well, line)| format!("  {} {line}\n", mark(is_well)));
    format!("{}\n{}", paint(STRONG, title), lines.collect::<String>())
}
