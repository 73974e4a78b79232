//! Finds the definitions that a C or C++ compiler would see, without running the preprocessor.

use std::collections::HashSet;

use tree_sitter::{Node, Tree};

use super::Dialect;
use crate::run::language::Outline;
use crate::run::language::syntax::{children, descendants, field_text, parse, text_of};

/// A parsed file.
pub struct File<'a> {
    pub text: &'a str,
    /// What its first, whole parse says.
    pub outline: Outline,
    tree: Tree,
    predefined: &'static [&'static str],
}

impl<'a> File<'a> {
    pub fn parse(dialect: &Dialect, text: &'a str) -> File<'a> {
        let tree = parse((dialect.grammar)(), text);
        let outline = Outline::of(&tree, text);
        let has_errors = outline.has_syntax_errors;
        // Loop macros confuse the parser about where a function ends, so it tries again without the bodies.
        let tree = if has_errors { parse((dialect.grammar)(), &without_bodies(&tree, text)) } else { tree };
        File { text, outline, tree, predefined: dialect.predefined }
    }

    /// The items at file scope.
    pub fn globals(&self) -> Vec<Node<'_>> {
        self.items(self.tree.root_node())
    }

    /// The items directly in `scope`, through those conditions that may hold.
    pub fn items<'t>(&self, scope: Node<'t>) -> Vec<Node<'t>> {
        let mut items = Vec::new();
        let mut pending: Vec<Node<'t>> = children(scope).into_iter().rev().collect();
        while let Some(node) = pending.pop() {
            let mut inner = match node.kind() {
                "ERROR" | "preproc_else" | "linkage_specification" | "declaration_list" => children(node),
                kind if kind.starts_with("preproc_if") || kind.starts_with("preproc_elif") => self.live_branch(node),
                _ => {
                    items.push(node);
                    continue;
                }
            };
            inner.reverse();
            pending.append(&mut inner);
        }
        items
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        descendants(self.tree.root_node())
    }

    fn live_branch<'t>(&self, condition: Node<'t>) -> Vec<Node<'t>> {
        let alternative = condition.child_by_field_name("alternative");
        let mut parts = children(condition);
        match self.holds(condition) {
            Some(true) => parts.retain(|part| Some(*part) != alternative),
            Some(false) => parts.retain(|part| Some(*part) == alternative),
            None => {}
        }
        parts
    }

    fn holds(&self, condition: Node<'_>) -> Option<bool> {
        if let Some(name) = condition.child_by_field_name("name").map(|name| text_of(name, self.text)) {
            let defines = |node: Node<'_>| node.kind().ends_with("_def") && field_text(node, "name", self.text) == name;
            let mut earlier = self.nodes().take_while(|node| node.start_byte() < condition.start_byte());
            let is_defined = self.predefined.contains(&name) || earlier.any(defines);
            // Names with an underscore in front belong to the compiler or the system.
            let is_known = is_defined || !name.starts_with('_') || name.contains("_H") || name.contains("WIN");
            return is_known.then_some(is_defined != condition.child(0)?.kind().ends_with("ndef"));
        }
        match field_text(condition, "condition", self.text) {
            "0" | "false" => Some(false),
            "1" | "true" => Some(true),
            _ => None,
        }
    }

    /// The name that a declarator declares, and the `*`, `&` and `(` that it adds to the type, outermost last.
    pub fn declared(&self, declaration: Node<'_>) -> (&'a str, String) {
        self.unwrap(declaration.child_by_field_name("declarator"))
    }

    pub fn unwrap(&self, declarator: Option<Node<'_>>) -> (&'a str, String) {
        let (mut name, mut marks) = ("", String::new());
        for layer in layers(declarator) {
            match layer.kind().trim_start_matches("abstract_") {
                "pointer_declarator" => marks.push('*'),
                "array_declarator" => marks.push(if marks.ends_with('[') { ']' } else { '[' }),
                "reference_declarator" => marks.push('&'),
                "function_declarator" => marks.push('('),
                "init_declarator" | "parenthesized_declarator" => {}
                _ => name = text_of(layer, self.text),
            }
        }
        (name, marks.replace("[]", "?").replace('[', "*"))
    }

    /// The names of the functions, variables and types that the file defines at its top level.
    pub fn global_names(&self) -> HashSet<&'a str> {
        let mut names = HashSet::new();
        for item in self.globals() {
            let mut cursor = item.walk();
            let declared = item.children_by_field_name("declarator", &mut cursor).map(|node| self.unwrap(Some(node)));
            let is_prototype = |marks: &str| item.kind() == "declaration" && marks.contains('(');
            names.extend(declared.filter(|(_, marks)| !is_prototype(marks)).map(|(name, _)| name));
            let specifier = item.child_by_field_name("type").unwrap_or(item);
            let values = specifier.child_by_field_name("body").filter(|body| body.kind() == "enumerator_list");
            names.extend(values.into_iter().flat_map(children).map(|value| field_text(value, "name", self.text)));
        }
        names.remove("");
        names
    }
}

/// A declarator and those inside it, down to the name.
pub fn layers(declarator: Option<Node<'_>>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(declarator, |layer| match layer.kind() {
        "reference_declarator" | "parenthesized_declarator" => layer.named_child(0),
        _ => layer.child_by_field_name("declarator"),
    })
}

/// The class, struct or union that `item` defines, with its body.
pub fn class_in(item: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let specifier = item.child_by_field_name("type").unwrap_or(item);
    let body = specifier.child_by_field_name("body").filter(|body| body.kind() == "field_declaration_list")?;
    Some((specifier, body))
}

/// `text` with spaces for whatever is inside braces that follow a parameter list.
fn without_bodies(tree: &Tree, text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    let (mut depth, mut start, mut previous) = (0, 0, "");
    let mut pending = vec![tree.root_node()];
    while let Some(node) = pending.pop() {
        if node.child_count() > 0 && !node.kind().ends_with("_literal") {
            let inner: Vec<_> = node.children(&mut node.walk()).collect();
            pending.extend(inner.into_iter().rev());
        } else if !node.is_missing() && node.kind() != "comment" {
            match (node.kind(), depth) {
                ("{", 0) if matches!(previous, ")" | "const" | "noexcept") => (depth, start) = (1, node.end_byte()),
                ("{", 1..) => depth += 1,
                ("}", 1) => {
                    bytes[start..node.start_byte()].iter_mut().filter(|byte| **byte != b'\n').for_each(|b| *b = b' ');
                    depth = 0;
                }
                ("}", 2..) => depth -= 1,
                _ => {}
            }
            previous = node.kind();
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
