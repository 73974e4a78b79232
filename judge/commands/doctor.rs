//! `judge doctor`.

use clap::Args;
use serde_json::{Value, json};

use super::{Status, print};
use crate::host::cache::Cache;
use crate::host::sandbox::{Containment, Layer, Sandbox};
use crate::host::threads;
use crate::report::json::document;
use crate::report::style::{BAD, DOUBTFUL, GOOD, STRONG, columns, harmless, paint};
use crate::report::units;
use crate::run::language::toolchain::Toolchain;
use crate::run::language::{self, About, Language};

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

impl Doctor {
    /// A missing toolchain is no failure: few people want all eight.
    pub fn run(self) -> anyhow::Result<Status> {
        let (sandbox, cache) = (Sandbox::new(self.sandbox)?, Cache::open()?);
        let find = |language: &&dyn Language| (language.about(), language.about().tool.find(&cache));
        let tools = threads::map(language::ALL, language::ALL.len(), find);
        print(&if self.json { as_json } else { as_text }(&tools, sandbox.all_layers(), &cache))?;
        Ok(Status::Success)
    }
}

type Found = (About, anyhow::Result<Toolchain>);

fn as_json(tools: &[Found], layers: &[Layer], cache: &Cache) -> String {
    let language = |(about, found): &Found| {
        let (version, path) = found.as_ref().ok().map(|tool| (&tool.version, tool.path.to_string_lossy())).unzip();
        let reason = found.as_ref().err().map(|error| format!("{error:#}"));
        let tool = json!({ "variable": about.tool.variable, "version": version, "path": path, "reason": reason });
        json!({ "name": about.name, "ready": found.is_ok(), "tools": [tool] })
    };
    let layer = |layer: &Layer| {
        let Layer { name, purpose, absence, .. } = layer;
        json!({ "name": name, "in_force": absence.is_none(), "purpose": purpose, "reason": absence })
    };
    let (bytes, limit) = cache.usage();
    document(json!({
        "languages": Value::from_iter(tools.iter().map(language)),
        "layers": Value::from_iter(layers.iter().map(layer)),
        "cache": { "path": cache.folder().to_string_lossy(), "bytes": bytes, "limit": limit, "reason": cache.displaced },
    }))
}

fn as_text(tools: &[Found], layers: &[Layer], cache: &Cache) -> String {
    let tools = tools.iter().map(|(about, found)| match found {
        Ok(tool) => (true, about.name, format!("{} · {}", tool.version, tool.path.display())),
        Err(error) => (false, about.name, format!("{error:#}")),
    });
    let layers = layers.iter().map(|layer| match &layer.absence {
        None => (true, layer.name, layer.purpose.to_owned()),
        Some(reason) => (false, layer.name, format!("not in force: {reason}")),
    });
    let ((bytes, limit), place) = (cache.usage(), harmless(&cache.folder().to_string_lossy()));
    let warn = |why: &String| format!("  {} a temporary folder, because {}\n", paint(DOUBTFUL, "!"), harmless(why));
    let (title, warning) = (paint(STRONG, "Cache"), cache.displaced.as_ref().map(warn).unwrap_or_default());
    let cache = format!("{title}\n  {place} · {} of {}\n{warning}", units::bytes(bytes), units::bytes(limit));
    [checklist("Languages", tools), checklist("Containment", layers), cache].join("\n")
}

/// Each row is whether all is well, a name and a description.
fn checklist(title: &str, rows: impl Iterator<Item = (bool, &'static str, String)>) -> String {
    let (marks, cells): (Vec<_>, Vec<_>) = rows.map(|(is_well, name, text)| (is_well, [name.to_owned(), text])).unzip();
    let mark = |is_well| if is_well { paint(GOOD, "✓") } else { paint(BAD, "✗") };
    let lines = marks.into_iter().zip(columns(cells)).map(|(is_well, line)| format!("  {} {line}\n", mark(is_well)));
    format!("{}\n{}", paint(STRONG, title), lines.collect::<String>())
}
