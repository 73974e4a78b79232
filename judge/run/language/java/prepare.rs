//! Turns files as people save them into files that javac accepts, with every line where it was.

use std::collections::HashSet;

use tree_sitter::Node;

use super::outline::{erased, import_of, is_class_name, is_in_the_jdk, is_test, is_type, modifiers, parameters, parse};
use crate::run::language::syntax::{Edit, children, descendants, field_text, rewrite, text_of, words};

/// The package of the answer and all its helpers.
pub const PACKAGE: &str = "judged_answer";
/// The class around methods that were saved without one.
pub const SNIPPET: &str = "JudgedSnippet";

/// Imported on demand, so that any class that the answer defines or imports by name wins.
pub const SUPPLIED: [&str; 13] = [
    "java.io",
    "java.math",
    "java.text",
    "java.time",
    "java.util",
    "java.util.concurrent",
    "java.util.concurrent.atomic",
    "java.util.concurrent.locks",
    "java.util.function",
    "java.util.regex",
    "java.util.stream",
    "javafx.util",
    "judge_supplied",
];

/// The answer's and its helpers' texts, ready to compile. Only a program keeps the body of its `main`.
pub fn sources(texts: &[&str], is_program: bool) -> Vec<String> {
    let trees: Vec<_> = texts.iter().map(|text| parse(text)).collect();
    let files = || trees.iter().map(|tree| tree.root_node()).zip(texts.iter().copied());
    let types = files().flat_map(|(root, text)| top_level_types(root).map(move |ty| field_text(ty, "name", text)));
    let classes: HashSet<&str> = types.collect();
    let mut defined = HashSet::new();
    let prepare = |(root, text)| {
        let (first_line, mut edits) = header(root, text, &classes);
        edits.extend(top_level_edits(root));
        edits.extend(repeats(root, text, &mut defined));
        for node in descendants(root).filter(|node| !node.has_error()) {
            edits.extend(member_edits(node, text, is_program));
        }
        let body = rewrite(text, edits);
        if is_snippet(root) { format!("{first_line}class {SNIPPET} {{{body}\n}}") } else { first_line + &body }
    };
    files().map(prepare).collect()
}

/// Whether the file has methods outside any class. After a syntax error that is more likely a stray brace.
pub fn is_snippet(root: Node<'_>) -> bool {
    !root.has_error() && children(root).iter().any(|node| node.kind() == "method_declaration")
}

fn top_level_types(root: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    children(root).into_iter().filter(|node| is_type(*node))
}

fn removed(node: Node<'_>) -> Edit {
    (node.byte_range(), String::new())
}

/// How every prepared file starts.
pub fn supplied_header() -> String {
    format!("package {PACKAGE};{}", SUPPLIED.map(|package| format!("import {package}.*;")).concat())
}

/// Gathers the package and the imports on the first line, since pasted variants each bring their own.
fn header(root: Node<'_>, text: &str, classes: &HashSet<&str>) -> (String, Vec<Edit>) {
    let mut first_line = supplied_header();
    let mut edits = Vec::new();
    let mut in_place = !is_snippet(root);
    for node in children(root) {
        match node.kind() {
            _ if node.has_error() => {}
            "package_declaration" => edits.push(removed(node)),
            "import_declaration" if in_place => edits.push((node.byte_range(), import(node, text, classes))),
            "import_declaration" => {
                first_line += &import(node, text, classes);
                edits.push(removed(node));
            }
            _ => in_place = false,
        }
    }
    (first_line, edits)
}

/// An import as it is now needed: the answer's own classes share one package, and no library is available.
fn import(node: Node<'_>, text: &str, classes: &HashSet<&str>) -> String {
    let (name, is_static) = import_of(node, text);
    if is_in_the_jdk(name) {
        return text_of(node, text).replace('\n', " ");
    }
    let path: Vec<&str> = name.split('.').skip_while(|part| !is_class_name(part)).collect();
    if !path.first().is_some_and(|class| classes.contains(class)) {
        return String::new();
    }
    let all = if children(node).iter().any(|part| part.kind() == "asterisk") { ".*" } else { "" };
    format!("import {}{PACKAGE}.{}{all};", if is_static { "static " } else { "" }, path.join("."))
}

/// The import from a library that is not available which one of the compiler's `errors` comes from, if any does.
pub fn absent_import<'a>(text: &'a str, errors: &[String]) -> Option<&'a str> {
    let symbols = errors.iter().filter_map(|error| error.split_once("cannot find symbol; symbol: "));
    let unknown: Vec<&str> = symbols.filter_map(|(_, symbol)| words(symbol).nth(1)).collect();
    let tree = parse(text);
    let imports = children(tree.root_node()).into_iter().filter(|node| node.kind() == "import_declaration");
    imports.map(|node| import_of(node, text).0).filter(|name| !is_in_the_jdk(name)).find(|name| {
        // Lombok writes methods and constructors, which no import names.
        let writes_members = name.starts_with("lombok")
            && errors.iter().any(|error| error.contains("method") || error.contains("constructor"));
        writes_members || words(name).last().is_some_and(|own| unknown.contains(&own))
    })
}

/// Drops test calls, `public`, which ties a class to its file's name, and the modifiers of a class cut out of another.
fn top_level_edits(root: Node<'_>) -> Vec<Edit> {
    let is_snippet = is_snippet(root);
    let is_loose = |node: &Node<'_>| {
        node.kind().ends_with("_statement") || (node.kind() == "local_variable_declaration" && !is_snippet)
    };
    let statements = children(root).into_iter().filter(|node| !root.has_error() && is_loose(node));
    let keywords = top_level_types(root).flat_map(modifiers);
    let misplaced = keywords.filter(|keyword| !is_snippet && matches!(keyword.kind(), "public" | "private" | "static"));
    statements.chain(misplaced).map(removed).collect()
}

/// Drops each class or method of `body` that is defined again later, or is in `defined` already.
fn repeats(body: Node<'_>, text: &str, defined: &mut HashSet<String>) -> Vec<Edit> {
    let identity = |node: Node<'_>| {
        let name = field_text(node, "name", text);
        let classes = || parameters(node, text).iter().map(|p| erased(&p.written)).collect::<Vec<_>>();
        match node.kind() {
            "method_declaration" => Some(format!("{name}{:?}", classes())),
            _ => is_type(node).then(|| name.to_owned()),
        }
    };
    let is_repeat = |node: &Node<'_>| identity(*node).is_some_and(|name| !defined.insert(name) && !node.has_error());
    children(body).into_iter().rev().filter(is_repeat).map(removed).collect()
}

/// Drops what is not judged, and might need a library: tests, and the body of a `main` that only tests the answer.
fn member_edits(node: Node<'_>, text: &str, is_program: bool) -> Vec<Edit> {
    match (node.kind(), node.child_by_field_name("body")) {
        ("class_body", _) => repeats(node, text, &mut HashSet::new()),
        ("method_declaration", _) if is_test(node, text) => vec![removed(node)],
        // Only the compiler's own annotations can change whether an answer is right.
        ("annotation" | "marker_annotation", _) if field_text(node, "name", text) != "Override" => vec![removed(node)],
        ("class_declaration", Some(body)) if field_text(node, "superclass", text).ends_with("TestCase") => {
            let is_test = |member: &Node<'_>| {
                field_text(*member, "type", text) == "void" && is_junit_3_name(field_text(*member, "name", text))
            };
            children(body)
                .into_iter()
                .filter(is_test)
                .chain(node.child_by_field_name("superclass"))
                .map(removed)
                .collect()
        }
        ("method_declaration", Some(body)) if !is_program && is_main(node, text) => {
            vec![(body.byte_range(), "{}".into())]
        }
        _ => Vec::new(),
    }
}

fn is_junit_3_name(name: &str) -> bool {
    name.starts_with("test") || matches!(name, "setUp" | "tearDown")
}

fn is_main(method: Node<'_>, text: &str) -> bool {
    field_text(method, "name", text) == "main" && field_text(method, "type", text) == "void"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_class_on_the_first_line_joins_the_package() {
        let prepared = sources(&["public class A {\n}"], false).remove(0);
        assert!(prepared.starts_with("package judged_answer;") && prepared.ends_with(".*; class A {\n}"), "{prepared}");
    }
}
