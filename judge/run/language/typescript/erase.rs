//! Removes the parts of TypeScript that mean nothing when it runs.

use std::collections::HashSet;

use tree_sitter::Node;

use super::{Edit, parse, token};
use crate::run::language::syntax::{children, descendants, field_text, rewrite, text_of};

pub fn types(text: &str) -> String {
    let tree = parse(text);
    let values = names_used_as_values(tree.root_node(), text);
    let mut edits = Vec::new();
    for node in descendants(tree.root_node()) {
        if is_declaration_of_types(node, text) || is_unused_import(node, &values, text) {
            edits.extend(replace(node, ";"));
        } else {
            edits.extend(erase_whole(node, text));
            edits.extend(erase_markers(node));
        }
    }
    rewrite(text, edits)
}

/// No edit hides a syntax error.
fn replace(node: Node<'_>, replacement: &str) -> Option<Edit> {
    (!node.has_error()).then(|| (node.byte_range(), replacement.to_owned()))
}

/// Whether `node` is a statement or a class member that only declares a type.
fn is_declaration_of_types(node: Node<'_>, text: &str) -> bool {
    match node.kind() {
        "interface_declaration" | "type_alias_declaration" | "ambient_declaration" | "function_signature" => true,
        "method_signature" | "abstract_method_signature" | "index_signature" => true,
        "import_statement" => token(node, "type").is_some(),
        "export_statement" => {
            let declaration = node.child_by_field_name("declaration");
            token(node, "type").is_some() || declaration.is_some_and(|inner| is_declaration_of_types(inner, text))
        }
        "public_field_definition" => {
            node.child_by_field_name("value").is_none() && !field_text(node, "name", text).starts_with('#')
        }
        _ => false,
    }
}

/// Whether `node` imports names of which none is used as a value, so that its file need not exist.
fn is_unused_import(node: Node<'_>, values: &HashSet<&str>, text: &str) -> bool {
    let clause = token(node, "import_clause");
    clause.is_some_and(|clause| !descendants(clause).any(|name| values.contains(text_of(name, text))))
}

fn names_used_as_values<'a>(root: Node<'_>, text: &'a str) -> HashSet<&'a str> {
    let code = children(root).into_iter().filter(|statement| statement.kind() != "import_statement");
    let is_value = |node: &Node<'_>| matches!(node.kind(), "identifier" | "shorthand_property_identifier");
    code.flat_map(descendants).filter(is_value).map(|name| text_of(name, text)).collect()
}

fn erase_whole(node: Node<'_>, text: &str) -> Option<Edit> {
    let with_comma = || {
        let comma = node.next_sibling().filter(|next| next.kind() == ",");
        Some((node.start_byte()..comma.unwrap_or(node).end_byte(), String::new()))
    };
    match node.kind() {
        "type_annotation" | "type_predicate_annotation" | "asserts_annotation" => {
            // No line may end before an arrow, so it moves to where the type began.
            let arrow = node.next_sibling().filter(|next| next.kind() == "=>" && !node.has_error());
            arrow.map_or_else(|| replace(node, " "), |arrow| Some((node.start_byte()..arrow.end_byte(), " =>".into())))
        }
        "type_arguments" | "type_parameters" | "implements_clause" => replace(node, " "),
        "accessibility_modifier" | "override_modifier" => replace(node, ""),
        "as_expression" | "satisfies_expression" if !node.has_error() => {
            // Without its type, the expression might run on into a next line that starts with a bracket.
            let rest = text[node.end_byte()..].trim_start();
            let end = if rest.starts_with(['(', '[', '`']) { ";" } else { "" };
            Some((node.named_child(0)?.end_byte()..node.end_byte(), end.to_owned()))
        }
        "required_parameter" if field_text(node, "pattern", text) == "this" => with_comma(),
        "import_specifier" | "export_specifier" if token(node, "type").is_some() => with_comma(),
        _ => None,
    }
}

/// Removes the keywords and signs of `node` that only say something about types.
fn erase_markers(node: Node<'_>) -> impl Iterator<Item = Edit> {
    let markers: &[&str] = match node.kind() {
        "non_null_expression" | "variable_declarator" => &["!"],
        "required_parameter" | "optional_parameter" | "method_definition" => &["?", "readonly"],
        "public_field_definition" => &["?", "!", "readonly", "accessor"],
        "abstract_class_declaration" => &["abstract"],
        _ => &[],
    };
    markers.iter().filter_map(move |marker| replace(token(node, marker)?, ""))
}
