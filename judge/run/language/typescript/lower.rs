//! Rewrites the parts of TypeScript that do something when it runs, with the functions of the driver's `lowered.js`.

use tree_sitter::Node;

use super::{Edit, parse, token};
use crate::run::language::syntax::{children, descendants, field_text, rewrite, text_of};

/// `text`, line for line, without enums, namespaces, parameter properties or the old module syntax.
pub fn to_erasable(text: &str) -> String {
    let tree = parse(text);
    let lower = |node: Node<'_>| match node.kind() {
        _ if node.has_error() || node.parent().is_some_and(|parent| parent.kind() == "ambient_declaration") => None,
        "enum_declaration" => enumeration(node, text),
        "internal_module" | "module" => namespace(node, text),
        "class_body" => parameter_properties(node, text),
        "import_statement" => {
            let clause = token(node, "import_require_clause")?;
            Some(vec![(node.start_byte()..clause.start_byte(), "var ".to_owned())])
        }
        "export_statement" => Some(vec![(node.start_byte()..token(node, "=")?.end_byte(), "module.exports =".into())]),
        _ => None,
    };
    let kinds = ["enum_declaration", "internal_module", "module", "class_body", "import_statement", "export_statement"];
    let candidates = descendants(tree.root_node()).filter(|node| kinds.contains(&node.kind()));
    rewrite(text, candidates.filter_map(lower).flatten().collect())
}

fn insert(at: usize, text: String) -> Edit {
    (at..at, text)
}

/// `enum E { A, B = A + 2 }` becomes `var E = E ?? {}; { const $add = …; const A = $add("A"); $add("B", A + 2); }`.
fn enumeration(node: Node<'_>, text: &str) -> Option<Vec<Edit>> {
    let (name, body) = (field_text(node, "name", text), node.child_by_field_name("body")?);
    let head = format!("var {name} = {name} ?? {{}}; {{ const $judgeAdd = $judgeEnum({name});");
    let mut edits = vec![(node.start_byte()..body.start_byte() + 1, head)];
    let used: Vec<&str> = descendants(body).filter(|n| n.kind() == "identifier").map(|n| text_of(n, text)).collect();
    for member in children(body) {
        let key = text_of(member.child_by_field_name("name").unwrap_or(member), text);
        let binding = if used.contains(&key) { format!("const {key} = ") } else { String::new() };
        let quoted = if key.starts_with(['\'', '"']) { key.to_owned() } else { format!("\"{key}\"") };
        let value_start = member.child_by_field_name("value").map_or(member.end_byte(), |value| value.start_byte());
        let end = member.next_sibling().filter(|next| next.kind() == ",").unwrap_or(member).end_byte();
        edits.push((member.start_byte()..value_start, format!("{binding}$judgeAdd({quoted}, ")));
        edits.push((member.end_byte()..end, ");".to_owned()));
    }
    Some(edits)
}

/// The body becomes a function in which `export` means the namespace.
fn namespace(node: Node<'_>, text: &str) -> Option<Vec<Edit>> {
    let (name, body) = (field_text(node, "name", text), node.child_by_field_name("body")?);
    let mut edits = vec![
        (node.start_byte()..body.start_byte(), format!("var {name} = $judgeNamespace({name}, ($judgeExport) => ")),
        (body.end_byte() - 1..body.end_byte(), "});".to_owned()),
    ];
    // The entry may be among what it keeps to itself.
    let kinds = ["function_declaration", "class_declaration", "lexical_declaration"];
    let hidden = children(body).into_iter().filter(|statement| kinds.contains(&statement.kind()));
    edits.extend(hidden.map(|statement| insert(statement.start_byte(), "export ".to_owned())));
    Some(edits)
}

/// Sets `constructor(private n)`'s properties, and only then the fields, whose values may use them.
fn parameter_properties(class_body: Node<'_>, text: &str) -> Option<Vec<Edit>> {
    let members = children(class_body);
    let is_constructor = |member: &&Node<'_>| {
        member.kind() == "method_definition" && field_text(**member, "name", text) == "constructor"
    };
    let constructor = members.iter().find(is_constructor)?;
    let modifiers = ["accessibility_modifier", "override_modifier", "readonly"];
    let mut properties = children(constructor.child_by_field_name("parameters")?);
    properties.retain(|parameter| modifiers.iter().any(|modifier| token(*parameter, modifier).is_some()));
    let names = properties.iter().map(|parameter| field_text(*parameter, "pattern", text));
    let mut setup: String = names.map(|name| format!(";this.{name} = {name};")).collect();
    if setup.is_empty() {
        return None;
    }
    let mut edits = Vec::new();
    for field in members.iter().filter(|member| token(**member, "static").is_none()) {
        let (Some(name), Some(value)) = (field.child_by_field_name("name"), field.child_by_field_name("value")) else {
            continue;
        };
        // The value stays on its own line, in a private method.
        let (name, method) = (text_of(name, text), format!("#$judgeField{}", edits.len()));
        let target = if name.starts_with(['[', '\'', '"']) {
            format!("[{}]", name.trim_matches(['[', ']']))
        } else {
            format!(".{name}")
        };
        edits.push((field.start_byte()..value.start_byte(), format!("{name}; {method}() {{ this{target} = ")));
        edits.push(insert(value.end_byte(), " }".to_owned()));
        setup += &format!("this.{method}();");
    }
    let body = constructor.child_by_field_name("body")?;
    let calls_super = |statement: &Node<'_>| {
        statement.named_child(0).is_some_and(|call| field_text(call, "function", text) == "super")
    };
    let start = children(body).into_iter().find(calls_super).map_or(body.start_byte() + 1, |call| call.end_byte());
    edits.push(insert(start, setup));
    Some(edits)
}
