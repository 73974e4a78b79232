//! Results for scripts.

use serde::Serialize;

/// The version of the document. Keys are only ever added.
pub const FORMAT: u32 = 1;

/// The document with these `results`.
pub fn render(results: &[impl Serialize]) -> String {
    document(&serde_json::json!({ "format": FORMAT, "results": results }))
}

/// `value` on one line, with no character that a terminal would act on.
pub fn document(value: &serde_json::Value) -> String {
    super::style::harmless(&value.to_string()) + "\n"
}
