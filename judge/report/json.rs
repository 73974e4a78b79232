//! Results for scripts.

use anyhow::{Context, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

/// The version of the document. Keys are only ever added.
const FORMAT: u32 = 1;

/// The document with these `results`.
pub fn render(results: &[impl Serialize]) -> String {
    document(json!({ "results": results }))
}

/// The version, then the keys of `body`, on one line, with no character that a terminal would act on.
pub fn document(body: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<Body> {
        format: u32,
        #[serde(flatten)]
        body: Body,
    }
    super::style::harmless(&json!(Versioned { format: FORMAT, body }).to_string()) + "\n"
}

/// The body of the document in `text`.
pub fn read<Body: DeserializeOwned>(text: &str) -> anyhow::Result<Body> {
    #[derive(serde::Deserialize)]
    struct Version {
        format: u32,
    }
    let Version { format } = serde_json::from_str(text).context("it is not what --json prints")?;
    ensure!(format == FORMAT, "it has format {format}, and this judge reads format {FORMAT}");
    Ok(serde_json::from_str(text)?)
}
