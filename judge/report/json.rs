//! Results for scripts.

use serde::Serialize;

/// The version of the document. Keys are only ever added.
pub const FORMAT: u32 = 1;

/// The document with these `results`.
pub fn render(results: &[impl Serialize]) -> String {
    with_format(&serde_json::json!({ "results": results }))
}

/// The document that has the version, then the keys of `body`.
pub fn with_format(body: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<Body> {
        format: u32,
        #[serde(flatten)]
        body: Body,
    }
    document(&serde_json::json!(Versioned { format: FORMAT, body }))
}

/// `value` on one line, with no character that a terminal would act on.
pub fn document(value: &serde_json::Value) -> String {
    super::style::harmless(&value.to_string()) + "\n"
}
