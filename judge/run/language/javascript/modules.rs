//! Rewrites an ES module as a script, line for line, with the functions of the driver's `lowered.js`.
//!
//! As a script, a function can be called whether it is exported or not, and both kinds of module can import each other.

use tree_sitter::Node;

use super::parse;
use crate::run::language::syntax::{Edit, children, descendants, field_text, rewrite, text_of};

pub fn to_script(text: &str) -> String {
    let tree = parse(text);
    let mut edits = Vec::new();
    for node in descendants(tree.root_node()) {
        let replacement = match node.kind() {
            "hash_bang_line" => String::new(),
            "import_statement" if !node.has_error() => import(node, text),
            "import" => "(async (name) => $judgeImport(name))".to_owned(),
            "meta_property" if text_of(node, text).starts_with("import") => "$judgeMeta".to_owned(),
            "export_statement" => {
                edits.extend(export(node, text));
                continue;
            }
            _ => continue,
        };
        edits.push((node.byte_range(), replacement));
    }
    rewrite(text, edits)
}

pub fn import(statement: Node<'_>, text: &str) -> String {
    let module = format!("$judgeImport({})", field_text(statement, "source", text));
    let clause = children(statement).into_iter().find(|child| child.kind() == "import_clause");
    let bind = |part: Node<'_>| match part.kind() {
        "identifier" => format!("{} = {module}.default", text_of(part, text)),
        "namespace_import" => format!("{} = {module}", part.named_child(0).map_or("", |name| text_of(name, text))),
        _ => {
            let names = children(part).into_iter().map(|specifier| renaming(specifier, text));
            let names: String = names.map(|(name, alias)| format!("{name}: {alias}, ")).collect();
            format!("{{ {names}}} = {module}")
        }
    };
    match clause {
        Some(clause) => format!("var {};", children(clause).into_iter().map(bind).collect::<Vec<_>>().join(", ")),
        None => format!("{module};"),
    }
}

/// The two names in `a as b`, or `a` twice.
fn renaming<'a>(specifier: Node<'_>, text: &'a str) -> (&'a str, &'a str) {
    let name = field_text(specifier, "name", text);
    (name, specifier.child_by_field_name("alias").map_or(name, |alias| text_of(alias, text)))
}

/// Exports are getters, so they can be defined before the declaration that follows the keyword.
fn export(statement: Node<'_>, text: &str) -> Option<Edit> {
    let is_default = statement.child(1)?.kind() == "default";
    let define = |getters: String| format!("$judgeExport({{ {getters}}});");
    if let Some(declaration) = statement.child_by_field_name("declaration") {
        let getter = |name| format!("{}: () => {name}, ", if is_default { "default" } else { name });
        let getters = declared_names(declaration, text).into_iter().map(getter).collect();
        return Some((statement.start_byte()..declaration.start_byte(), define(getters)));
    }
    if let Some(value) = statement.child_by_field_name("value") {
        let binding = define("default: () => $judgeDefault, ".to_owned()) + " var $judgeDefault = ";
        return Some((statement.start_byte()..value.start_byte(), binding));
    }
    let source = statement.child_by_field_name("source").map(|source| text_of(source, text));
    let module = source.map(|source| format!("$judgeImport({source})"));
    let clause = statement.named_child(0).filter(|_| !statement.has_error())?;
    let getter = |specifier: Node<'_>| match (renaming(specifier, text), &module) {
        ((name, alias), Some(module)) => format!("{alias}: () => {module}.{name}, "),
        ((name, alias), None) => format!("{alias}: () => {name}, "),
    };
    let replacement = match clause.kind() {
        "export_clause" => define(children(clause).into_iter().map(getter).collect()),
        "namespace_export" => define(format!("{}: () => {}", text_of(clause.named_child(0)?, text), module?)),
        _ => format!("$judgeExportAll({});", source?),
    };
    Some((statement.byte_range(), replacement))
}

/// The names that a function, class or variable `declaration` binds.
pub fn declared_names<'a>(declaration: Node<'_>, text: &'a str) -> Vec<&'a str> {
    let declarators = children(declaration).into_iter().filter(|child| child.kind() == "variable_declarator");
    let patterns = declarators.chain([declaration]).filter_map(|node| node.child_by_field_name("name"));
    let is_binding = |node: &Node<'_>| matches!(node.kind(), "identifier" | "shorthand_property_identifier_pattern");
    patterns.flat_map(descendants).filter(is_binding).map(|name| text_of(name, text)).collect()
}
