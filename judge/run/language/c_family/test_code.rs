//! Finds an answer's test code, which may need a test framework that is not available.

use std::ops::Range;

use tree_sitter::Node;

use super::outline::TEST_FUNCTIONS;
use super::syntax::{File, class_in};
use crate::run::language::Entry;
use crate::run::language::syntax::{children, text_of, words};

/// The parts of `file` that can be left out when `entry` is judged.
pub fn of(file: &File<'_>, entry: &Entry) -> Vec<Range<usize>> {
    let items = file.globals();
    let mut found: Vec<Range<usize>> = items.iter().filter_map(|item| harness(file, *item)).collect();
    // From the end, since a test may call those above it.
    for item in items.iter().rev().filter(|item| item.kind() == "function_definition" && !item.has_error()) {
        let name = file.declared(*item).0;
        if !name.starts_with("test") || entry.label() == name {
            continue;
        }
        found.push(item.byte_range());
        let is_kept = |at: usize| !found.iter().any(|range| range.contains(&at));
        if file
            .outline
            .code
            .match_indices(name)
            .any(|(at, _)| is_kept(at) && starts_with_word(name, &file.outline.code[at..]))
        {
            found.pop();
        }
    }
    found
}

fn starts_with_word(name: &str, code: &str) -> bool {
    words(code).next() == Some(name)
}

/// The extent of `item`, if it is a `main`, a framework's test or its fixture.
fn harness(file: &File<'_>, item: Node<'_>) -> Option<Range<usize>> {
    if let Some((class, _)) = class_in(item) {
        let is_fixture =
            |part: &Node<'_>| part.kind() == "base_class_clause" && text_of(*part, file.text).contains("testing::");
        return children(class).iter().any(is_fixture).then(|| item.byte_range());
    }
    if item.kind() == "function_definition" {
        return (!item.has_error() && TEST_FUNCTIONS.contains(&file.declared(item).0)).then(|| item.byte_range());
    }
    // `TEST_CASE("name") { … }` is read as a call and a block.
    let is_test_macro = words(text_of(item, file.text)).next().is_some_and(|name| TEST_FUNCTIONS.contains(&name));
    let body = item.next_named_sibling().filter(|next| is_test_macro && next.kind() == "compound_statement")?;
    Some(item.start_byte()..body.end_byte())
}
