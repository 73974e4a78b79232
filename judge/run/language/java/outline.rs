//! Reads what a Java file defines.

use std::collections::BTreeSet;
use std::path::PathBuf;

use judge_cases::Type;
use tree_sitter::{Node, Tree};

use crate::run::language::syntax::{self, body_of, children, descendants, field_text, line_of, qualified, text_of};
use crate::run::language::{Callable, Declared, Outline};

pub fn parse(text: &str) -> Tree {
    syntax::parse(tree_sitter_java::LANGUAGE, text)
}

pub fn read(text: &str) -> Outline {
    let tree = parse(text);
    let root = tree.root_node();
    let (mains, callables) = members(root, text).into_iter().partition::<Vec<_>, _>(|member| member.name == "main");
    Outline {
        callables,
        is_program: !mains.is_empty(),
        reads_input: !mains.is_empty()
            && ["System.in", "FileDescriptor.in", "IO.readln", "/dev/stdin"].iter().any(|s| text.contains(s)),
        imports: imported_files(root, text),
        ..Outline::of(&tree, text)
    }
}

/// The `main` that a site would start: that of `Main`, or else the last.
pub fn main_method(text: &str) -> Option<Callable> {
    let mains = members(parse(text).root_node(), text).into_iter().filter(|member| member.name == "main");
    mains.max_by_key(|main| main.owner.as_deref() == Some("Main"))
}

pub fn is_type(node: Node<'_>) -> bool {
    matches!(node.kind(), "class_declaration" | "interface_declaration" | "enum_declaration" | "record_declaration")
}

/// The keywords and annotations in front of a declaration.
pub fn modifiers(node: Node<'_>) -> Vec<Node<'_>> {
    let list = node.child(0).filter(|first| first.kind() == "modifiers");
    list.map(|list| list.children(&mut list.walk()).collect()).unwrap_or_default()
}

/// Whether a test framework's annotation marks this declaration.
pub fn is_test(node: Node<'_>, text: &str) -> bool {
    modifiers(node).into_iter().map(|modifier| field_text(modifier, "name", text)).any(|annotation| {
        let name = simple_name(annotation);
        name.ends_with("Test") || name.starts_with("Before") || name.starts_with("After")
    })
}

/// `java.util.List<String>[]` as `List[]`.
pub fn erased(written: &str) -> String {
    let class = written.split(['<', '[']).next().unwrap_or_default();
    let after_arguments = written.rsplit('>').next().unwrap_or_default();
    format!("{}{}", simple_name(class.trim()), "[]".repeat(after_arguments.matches('[').count()))
}

/// The dotted name that an import names, without any `*`, and whether it is static.
pub fn import_of<'a>(import: Node<'_>, text: &'a str) -> (&'a str, bool) {
    let is_static = import.child(1).is_some_and(|keyword| keyword.kind() == "static");
    (children(import).first().map_or("", |name| text_of(*name, text)), is_static)
}

pub fn is_in_the_jdk(name: &str) -> bool {
    ["java.", "javax.", "javafx.", "jdk.", "sun."].iter().any(|prefix| name.starts_with(prefix))
}

fn simple_name(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

fn members(root: Node<'_>, text: &str) -> Vec<Callable> {
    let mut found = Vec::new();
    collect(root, None, text, &mut found);
    found
}

fn collect(body: Node<'_>, owner: Option<&str>, text: &str, found: &mut Vec<Callable>) {
    for node in children(body) {
        match (node.kind(), node.child_by_field_name("body")) {
            (_, Some(body)) if is_type(node) => {
                let name = field_text(node, "name", text);
                let class = qualified(owner, name);
                // A class that is defined again is replaced whole.
                let inside = format!("{class}.");
                found.retain(|earlier| !earlier.label().starts_with(&inside));
                collect(body, Some(&class), text, found);
            }
            ("method_declaration" | "constructor_declaration", Some(_)) if !is_test(node, text) => {
                found.push(callable(node, owner, text));
            }
            ("ERROR" | "enum_body_declarations", _) => collect(node, owner, text, found),
            _ => {}
        }
    }
}

fn callable(node: Node<'_>, owner: Option<&str>, text: &str) -> Callable {
    let has = |keyword: &str| modifiers(node).iter().any(|modifier| modifier.kind() == keyword);
    let returns = format!("{}{}", field_text(node, "type", text), field_text(node, "dimensions", text));
    Callable {
        owner: owner.map(str::to_owned),
        name: field_text(node, "name", text).to_owned(),
        parameters: parameters(node, text),
        returns: declared("", returns),
        is_constructor: node.kind() == "constructor_declaration",
        is_static: has("static"),
        is_private: has("private"),
        line: line_of(node.child_by_field_name("name").unwrap_or(node)),
        body: body_of(node),
        order: Default::default(),
    }
}

pub fn parameters(method: Node<'_>, text: &str) -> Vec<Declared> {
    let parameter = |node: Node<'_>| match node.kind() {
        "formal_parameter" => {
            let written = format!("{}{}", field_text(node, "type", text), field_text(node, "dimensions", text));
            Some(declared(field_text(node, "name", text), written))
        }
        "spread_parameter" => {
            let [.., item, name] = children(node)[..] else { return None };
            Some(declared(text_of(name, text), format!("{}[]", text_of(item, text))))
        }
        _ => None,
    };
    method.child_by_field_name("parameters").map(children).into_iter().flatten().filter_map(parameter).collect()
}

fn declared(name: &str, written: String) -> Declared {
    Declared { name: name.to_owned(), ty: type_of(&written), written, optional: false }
}

fn type_of(written: &str) -> Option<Type> {
    let written = written.trim().trim_start_matches("? extends ");
    if let Some(rest) = written.strip_suffix(']') {
        return type_of(rest.trim_end().strip_suffix('[')?).map(Type::list);
    }
    if let Some((container, item)) = written.strip_suffix('>').and_then(|rest| rest.split_once('<')) {
        let sequences = ["List", "ArrayList", "LinkedList", "Collection", "Iterable", "Queue", "Deque", "ArrayDeque"];
        return type_of(item).filter(|_| sequences.contains(&simple_name(container.trim()))).map(Type::list);
    }
    match simple_name(written) {
        "int" | "Integer" | "short" | "Short" | "byte" | "Byte" => Some(Type::Int),
        "long" | "Long" | "BigInteger" => Some(Type::Long),
        "double" | "Double" | "float" | "Float" => Some(Type::Double),
        "boolean" | "Boolean" => Some(Type::Bool),
        "char" | "Character" => Some(Type::Char),
        "String" | "CharSequence" => Some(Type::String),
        "ListNode" => Some(Type::ListNode),
        "TreeNode" => Some(Type::TreeNode),
        "void" => Some(Type::Void),
        _ => None,
    }
}

/// Where each class that the file uses but does not define would be: beside it, or in an imported package's folder.
fn imported_files(root: Node<'_>, text: &str) -> Vec<PathBuf> {
    let (mut used, mut defined) = (BTreeSet::new(), BTreeSet::new());
    let mut folders = BTreeSet::from([PathBuf::new()]);
    for node in descendants(root) {
        match node.kind() {
            "type_identifier" => used.extend([text_of(node, text)]),
            "method_invocation" | "field_access" => used.extend([field_text(node, "object", text)]),
            "method_reference" => used.extend(node.child(0).map(|class| text_of(class, text))),
            "import_declaration" if !is_in_the_jdk(import_of(node, text).0) => {
                let mut parts = import_of(node, text).0.split('.');
                folders.insert(parts.clone().take_while(|part| !is_class_name(part)).collect());
                used.extend(parts.find(|part| is_class_name(part)));
            }
            _ if is_type(node) => defined.extend([field_text(node, "name", text)]),
            _ => {}
        }
    }
    let classes = used.difference(&defined).filter(|name| is_class_name(name));
    classes.flat_map(|class| folders.iter().map(move |folder| folder.join(format!("{class}.java")))).collect()
}

pub fn is_class_name(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.chars().all(|c| c.is_alphanumeric() || c == '_')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_are_read_however_they_are_written() {
        let text = "class A { class B { List<int[]> f(char g[][], final java.util.List<Long>[] a, Set<Long> s, int... k) {} } }";
        let [f] = &read(text).callables[..] else { panic!() };
        let types = f.parameters.iter().chain([&f.returns]).map(|p| p.ty.as_ref().map_or("?".into(), Type::to_string));
        assert_eq!(types.collect::<Vec<_>>(), ["char[][]", "long[][]", "?", "int[]", "int[][]"]);
        let classes: Vec<String> = f.parameters.iter().map(|p| erased(&p.written)).collect();
        assert_eq!(classes, ["char[][]", "List[]", "Set", "int[]"]);
        assert_eq!(f.label(), "A.B.f");
    }

    #[test]
    fn only_classes_defined_elsewhere_may_be_helpers() {
        let text = "import util.*; class Solution { Solution next; int f() { return Maths.gcd(1, 2); } }";
        assert_eq!(read(text).imports, ["Maths.java", "util/Maths.java"].map(PathBuf::from));
    }
}
