//! Lets a script load as people save it: with a name defined twice, or with tests of its own that fail.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::modules::declared_names;
use super::outline::{is_definition, reads_input, wrapped_body};
use super::parse;
use crate::run::language::Entry;
use crate::run::language::syntax::{Edit, children, descendants, text_of};

/// Names that only tests and input or output use.
const TEST_NAMES: [&str; 13] = [
    "assert",
    "console",
    "describe",
    "it",
    "test",
    "expect",
    "process",
    "prompt",
    "readline",
    "readFileSync",
    "document",
    "window",
    "Deno",
];

/// `text`, line for line, such that the last definition of a name counts and a failing test is passed over.
pub fn prepare(text: &str, entry: &Entry) -> String {
    let text = &expose_entry(text, entry);
    let tree = parse(text);
    if tree.root_node().has_error() {
        return text.to_owned();
    }
    let statements = children(tree.root_node());
    let tests = tests(&statements, entry, text);
    let repeated = repeated_names(&statements, text);
    let mut edits = Vec::new();
    for statement in statements {
        let names = declared_names(statement, text);
        let (is_test, is_repeated) = (tests.contains(&statement), names.iter().any(|name| repeated.contains(name)));
        let Some(first) = statement.child(0).filter(|_| is_test || is_repeated) else { continue };
        // Only `var` may be declared twice, and is seen outside a `try` block.
        let (skipped, declaration) = match statement.kind() {
            "lexical_declaration" => (first.end_byte(), "var".to_owned()),
            _ if is_definition(statement) => (statement.start_byte(), format!("var {} = ", names[0])),
            _ => (statement.start_byte(), String::new()),
        };
        let (open, close) = if is_test { (";try { ", " } catch {}") } else { (";", ";") };
        let rest = &text[skipped..statement.end_byte()];
        edits.push((statement.byte_range(), format!("{open}{declaration}{rest}{close}")));
    }
    splice(text, edits)
}

/// `text` such that the driver can reach an entry that is defined in a block or in a function that is called at once.
fn expose_entry(text: &str, entry: &Entry) -> String {
    let label = entry.label();
    let name = label.split('.').next().unwrap_or_default();
    let declares = |statement: Node<'_>| declared_names(statement, text).contains(&name);
    let tree = parse(text);
    let last = children(tree.root_node()).into_iter().rfind(|statement| {
        declares(*statement) || wrapped_body(*statement).is_some_and(|body| children(body).into_iter().any(declares))
    });
    let start = last.and_then(wrapped_body).map(|body| body.start_byte() + 1);
    splice(text, start.map(|at| (at..at, format!("globalThis.$judgeWrapped = () => {name};"))).into_iter().collect())
}

/// Replaces each range, in order, by text that has its line ends already.
fn splice(text: &str, edits: Vec<Edit>) -> String {
    let mut text = text.to_owned();
    for (range, replacement) in edits.into_iter().rev() {
        text.replace_range(range, &replacement);
    }
    text
}

/// The names that are declared more than once, not only as functions, where the last counts already.
fn repeated_names<'a>(statements: &[Node<'_>], text: &'a str) -> HashSet<&'a str> {
    let mut kinds: HashMap<&str, Vec<&str>> = HashMap::new();
    for statement in statements {
        for name in declared_names(*statement, text) {
            kinds.entry(name).or_default().push(statement.kind());
        }
    }
    kinds.retain(|_, kinds| kinds.len() > 1 && kinds.iter().any(|kind| *kind != "function_declaration"));
    kinds.into_keys().collect()
}

/// The statements that define nothing, and use the entry, input or output, or something that does.
pub fn tests<'t>(statements: &[Node<'t>], entry: &Entry, text: &str) -> HashSet<Node<'t>> {
    if matches!(entry, Entry::Program) {
        return HashSet::new();
    }
    let label = entry.label();
    let mut test_names: HashSet<&str> = label.split('.').chain(TEST_NAMES).collect();
    let mut tests = HashSet::new();
    // Twice, since a function may be called above its definition.
    for &statement in statements.iter().chain(statements) {
        let is_test_name = |node: Node<'_>| node.child_count() == 0 && test_names.contains(text_of(node, text));
        if descendants(statement).any(|node| is_test_name(node) || reads_input(node, text)) {
            test_names.extend(declared_names(statement, text));
            tests.extend(Some(statement).filter(|statement| !defines(*statement)));
        }
    }
    tests
}

fn defines(statement: Node<'_>) -> bool {
    let value = |part: Node<'_>| {
        ["value", "right"].into_iter().filter_map(|field| part.child_by_field_name(field)).any(is_definition)
    };
    is_definition(statement) || statement.kind().contains("generator") || children(statement).into_iter().any(value)
}
