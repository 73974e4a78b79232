//! Results for scripts.

use serde::Serialize;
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
