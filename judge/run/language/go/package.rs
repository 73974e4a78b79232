//! Finds what an answer uses from the other files of its package, which Go needs no import for.

use std::collections::HashSet;

use tree_sitter::Node;

use super::outline::{parse, receiver};
use super::prepare::names_in;
use crate::run::language::syntax::{children, descendants, text_of, words};

/// Go's own names, and those that the judge supplies.
const KNOWN: &str = "any append bool byte cap clear comparable copy delete error float32 float64 int int8 int16 int32 int64 \
    len make max min new panic print println rune string uint uint8 uint16 uint32 uint64 ListNode TreeNode";

/// The declarations among `neighbours` that `text` needs and lacks, directly or not.
pub fn borrowed(text: &str, neighbours: &dyn Fn() -> Vec<String>) -> String {
    let Some(package) = package_of(text) else { return String::new() };
    let mut wanted = undefined(text);
    if wanted.is_empty() {
        return String::new();
    }
    let mut files = neighbours();
    files.retain(|file| package_of(file) == Some(package));
    let mut borrowed = String::new();
    while let Some(found) = files.iter().find_map(|file| declarations(file, &wanted))
        && !borrowed.contains(&found)
    {
        borrowed += &found;
        wanted = undefined(&format!("{text}\n{borrowed}"));
    }
    borrowed
}

fn package_of(text: &str) -> Option<&str> {
    text.lines().find_map(|line| words(line.strip_prefix("package ")?).next())
}

/// The names that `text` uses and binds nowhere, apart from in its `main` and tests.
fn undefined(text: &str) -> HashSet<String> {
    let code = super::prepare::Prepared::new(text, false).text();
    let tree = parse(&code);
    let (mut used, mut bound) = (HashSet::new(), words(KNOWN).collect::<HashSet<_>>());
    for node in descendants(tree.root_node()) {
        let names = |field: &str| {
            let parts: Vec<Node<'_>> = node.children_by_field_name(field, &mut node.walk()).collect();
            parts.into_iter().flat_map(|part| words(text_of(part, &code)))
        };
        match node.kind() {
            "identifier" | "type_identifier" => drop(used.insert(text_of(node, &code))),
            "short_var_declaration" | "range_clause" => bound.extend(names("left")),
            "method_declaration" | "field_declaration" => {}
            _ => bound.extend(names("name")),
        }
    }
    used.difference(&bound).map(|name| (*name).to_owned()).collect()
}

/// The first declaration in `file` of one of `wanted`, with its methods if it is a type.
fn declarations(file: &str, wanted: &HashSet<String>) -> Option<String> {
    let tree = wanted.iter().any(|name| file.contains(name)).then(|| parse(file))?;
    let items = children(tree.root_node());
    let defines_one = |item: &&Node<'_>| {
        receiver(**item, file).is_none() && names_in(**item, file).iter().any(|name| wanted.contains(*name))
    };
    let first = *items.iter().find(defines_one)?;
    let is_its_method =
        |item: &Node<'_>| receiver(*item, file).is_some_and(|owner| names_in(first, file).contains(&owner));
    let parts = items.iter().filter(|item| **item == first || is_its_method(item));
    Some(parts.map(|item| format!("{}\n", text_of(*item, file))).collect())
}
