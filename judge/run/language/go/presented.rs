//! The names that a problem's presentation gives a Go answer.

use heck::ToUpperCamelCase;
use judge_cases::Type;

use super::DRIVER_FOLDER;
use crate::run::language::Build;
use crate::run::language::presented::api_key;

/// Each name, with a file that defines it.
pub fn supplied(build: &Build<'_>) -> Vec<(String, String)> {
    let mut files = Vec::new();
    let mut add = |name: &str, code: String| files.push((name.to_owned(), format!("package main\n{code}\n")));
    if let Some(class) = build.special_nodes() {
        let fields = class.links().iter().map(|link| {
            format!("; {} {}*Node", link.name().to_upper_camel_case(), if link.is_list() { "[]" } else { "" })
        });
        add("Node", format!("type Node struct {{ Val int{} }}", String::from_iter(fields)));
    }
    if build.presentation.allows_intervals() {
        // LintCode's fields are exported, and NeetCode's are not.
        let fields = if build.source.text.contains(".Start") { "Start, End" } else { "start, end" };
        add("Interval", format!("type Interval struct {{ {fields} int }}"));
    }
    if let Some(api) = build.presentation.api() {
        let (key, test) = (api_key(api, str::to_owned), if api.returns == Type::Bool { " != 0" } else { "" });
        let head = format!("func {}({} int) {}", api.name, api.parameters.join(", "), api.returns);
        add(
            &api.name,
            format!(
                "import judgedDriver \"judged/{DRIVER_FOLDER}\"\n{head} {{ return judgedDriver.Ask({key}){test} }}"
            ),
        );
    }
    files
}
