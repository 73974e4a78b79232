//! Reads what a JavaScript or TypeScript file defines. The two grammars name their nodes alike.

use std::path::{Path, PathBuf};

use tree_sitter::{Node, Tree};

use super::types;
use crate::run::language::syntax::{body_of, children, descendants, field_text, line_of, qualified, text_of};
use crate::run::language::{Callable, Declared, Outline};

/// The name of a function or a class that is exported without one.
const ANONYMOUS: &str = "anonymous";

pub fn read(tree: &Tree, text: &str) -> Outline {
    let mut reader = Reader { text, found: Vec::new() };
    reader.block(tree.root_node(), None);
    let mut outline = Outline::of(tree, text);
    outline.callables = with_constructors(reader.found);
    for node in descendants(tree.root_node()) {
        outline.reads_input |= reads_input(node, text);
        outline.imports.extend(imported(node, text).into_iter().flat_map(files_for));
    }
    outline.is_program = outline.reads_input || acts(tree.root_node());
    outline
}

/// Whether a statement outside the file's definitions is a call, as `console.log(1)` and `main()` are.
fn acts(root: Node<'_>) -> bool {
    let mut pending = vec![root];
    while let Some(node) = pending.pop() {
        match node.kind() {
            "call_expression" => return true,
            "variable_declarator" | "assignment_expression" => {}
            _ if is_definition(node) || node.kind().contains("generator") => {}
            _ => pending.extend(children(node)),
        }
    }
    false
}

/// Whether `node` is a way to read standard input.
pub fn reads_input(node: Node<'_>, text: &str) -> bool {
    match node.kind() {
        "property_identifier" | "shorthand_property_identifier_pattern" | "import_specifier" => {
            text_of(node, text).starts_with("stdin")
        }
        "string_fragment" => text_of(node, text) == "/dev/stdin",
        "call_expression" => {
            let (function, arguments) = (field_text(node, "function", text), field_text(node, "arguments", text));
            function == "readline" || function.ends_with("Sync") && arguments.starts_with("(0")
        }
        _ => false,
    }
}

/// The body of a bare block, or of a function that is called at once, in which people keep a file's names to itself.
pub fn wrapped_body(statement: Node<'_>) -> Option<Node<'_>> {
    let is_block = |node: &Node<'_>| node.kind() == "statement_block";
    let called = || {
        let call = statement.named_child(0).filter(|_| statement.kind() == "expression_statement")?;
        call.child_by_field_name("function")?.named_child(0)?.child_by_field_name("body")
    };
    Some(statement).filter(is_block).or_else(|| called().filter(is_block))
}

/// Whether `node` is a function or a class.
pub fn is_definition(node: Node<'_>) -> bool {
    is_function(node) || is_class(node)
}

fn is_function(node: Node<'_>) -> bool {
    matches!(node.kind(), "function_declaration" | "function_expression" | "arrow_function" | "method_definition")
}

fn is_class(node: Node<'_>) -> bool {
    matches!(node.kind(), "class_declaration" | "abstract_class_declaration" | "class")
}

struct Reader<'a> {
    text: &'a str,
    found: Vec<Callable>,
}

/// Where a definition is put.
#[derive(Clone, Copy)]
struct Place<'a> {
    owner: Option<&'a str>,
    /// Whether it belongs to each object of the owner, not to the owner itself.
    on_instances: bool,
    /// The statement or member that its JSDoc comment precedes.
    commented: Node<'a>,
}

impl Reader<'_> {
    fn block(&mut self, block: Node<'_>, owner: Option<&str>) {
        for statement in children(block) {
            if let Some(body) = wrapped_body(statement).filter(|_| block.kind() == "program") {
                self.block(body, None);
            } else {
                self.statement(statement, Place { owner, on_instances: false, commented: statement });
            }
        }
    }

    fn statement(&mut self, node: Node<'_>, place: Place<'_>) {
        let own_name = field_text(node, "name", self.text);
        match node.kind() {
            "ERROR" => self.block(node, place.owner),
            "export_statement" | "expression_statement" | "lexical_declaration" | "variable_declaration" => {
                children(node).into_iter().for_each(|child| self.statement(child, place));
            }
            "variable_declarator" => self.value(own_name, node.child_by_field_name("value"), place),
            "assignment_expression" => self.assignment(node, place),
            "internal_module" | "module" => {
                if let Some(body) = node.child_by_field_name("body") {
                    self.block(body, Some(&qualified(place.owner, own_name)));
                }
            }
            _ if is_definition(node) => {
                self.value(if own_name.is_empty() { ANONYMOUS } else { own_name }, Some(node), place);
            }
            _ => {}
        }
    }

    fn assignment(&mut self, node: Node<'_>, place: Place<'_>) {
        let Some(right) = node.child_by_field_name("right") else { return };
        let left = field_text(node, "left", self.text);
        match left.trim_start_matches("module.").split('.').collect::<Vec<_>>()[..] {
            ["exports"] if right.kind() == "object" => self.members(right, None, false),
            ["exports"] => self.statement(right, place),
            [name] | ["exports" | "globalThis" | "global", name] => self.value(name, Some(right), place),
            [class, "prototype"] => self.members(right, Some(class), true),
            [class, "prototype", name] => {
                self.value(name, Some(right), Place { owner: Some(class), on_instances: true, ..place });
            }
            [object, name] => self.value(name, Some(right), Place { owner: Some(object), ..place }),
            _ => {}
        }
    }

    fn value(&mut self, name: &str, value: Option<Node<'_>>, place: Place<'_>) {
        let Some(value) = value.filter(|_| is_plain_name(name)) else { return };
        let path = qualified(place.owner, name);
        match value.kind() {
            "parenthesized_expression" | "as_expression" | "satisfies_expression" => {
                self.value(name, value.named_child(0), place);
            }
            "object" if !place.on_instances => self.members(value, Some(&path), false),
            "call_expression" => self.value(name, wrapped_function(value, self.text), place),
            _ if is_class(value) => {
                // A class that is defined again is replaced whole.
                self.found.retain(|earlier| earlier.owner.as_ref() != Some(&path));
                value.child_by_field_name("body").inspect(|body| self.members(*body, Some(&path), true));
            }
            _ if is_function(value) && name != "main" => {
                self.found.push(callable(value, name, place, self.text));
                self.methods_set_on_this(value, place.owner.filter(|_| name == "constructor").unwrap_or(&path));
            }
            _ => {}
        }
    }

    fn members(&mut self, body: Node<'_>, owner: Option<&str>, on_instances: bool) {
        for member in children(body) {
            let has = |keyword: &str| member.children(&mut member.walk()).any(|token| token.kind() == keyword);
            let name = ["name", "property", "key"].into_iter().find_map(|field| member.child_by_field_name(field));
            let value = if is_function(member) { Some(member) } else { member.child_by_field_name("value") };
            if let Some(name) = name.filter(|_| !has("get") && !has("set")) {
                let place = Place { owner, on_instances: on_instances && !has("static"), commented: member };
                self.value(text_of(name, self.text), value, place);
            }
        }
    }

    /// Finds `this.get = function …` in a constructor.
    fn methods_set_on_this(&mut self, function: Node<'_>, class: &str) {
        for statement in function.child_by_field_name("body").map(children).unwrap_or_default() {
            if let Some(assignment) = statement.named_child(0).filter(|node| node.kind() == "assignment_expression")
                && let Some(name) = field_text(assignment, "left", self.text).strip_prefix("this.")
            {
                let place = Place { owner: Some(class), on_instances: true, commented: statement };
                self.value(name, assignment.child_by_field_name("right").filter(|node| is_function(*node)), place);
            }
        }
    }
}

fn is_plain_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '$')
}

/// The function in `memoize(function …)`, or the one that `(() => { …; return function … })()` gives.
fn wrapped_function<'a>(call: Node<'a>, text: &str) -> Option<Node<'a>> {
    let callee = call.child_by_field_name("function")?;
    let inner = if callee.kind() == "parenthesized_expression" {
        let body = callee.named_child(0)?.child_by_field_name("body")?;
        children(body).into_iter().rfind(|statement| statement.kind() == "return_statement")?
    } else {
        let name = text_of(callee, text).to_lowercase();
        call.child_by_field_name("arguments").filter(|_| name.contains("memo") || name.contains("cache"))?
    };
    inner.named_child(0).filter(|node| is_function(*node))
}

fn callable(function: Node<'_>, name: &str, place: Place<'_>, text: &str) -> Callable {
    let comment = place.commented.prev_sibling().filter(|node| node.kind() == "comment");
    let declare = |name: &str, annotation: &str| {
        let documented = comment.and_then(|comment| types::documented(text_of(comment, text), name));
        let written = annotation.strip_prefix(':').or(documented).unwrap_or_default().trim();
        Declared { name: name.to_owned(), written: written.to_owned(), ty: types::meaning(written), optional: false }
    };
    let parameter = |node: Node<'_>| {
        let pattern = ["pattern", "left"].into_iter().find_map(|field| node.child_by_field_name(field)).unwrap_or(node);
        let optional = matches!(node.kind(), "assignment_pattern" | "optional_parameter")
            || pattern.kind() == "rest_pattern"
            || node.child_by_field_name("value").is_some();
        Declared { optional, ..declare(text_of(pattern, text).trim_start_matches('.'), field_text(node, "type", text)) }
    };
    let listed = function.child_by_field_name("parameters").map(children).unwrap_or_default();
    let parameters = listed.into_iter().chain(function.child_by_field_name("parameter")).map(parameter);
    let class = place.owner.and_then(|owner| owner.rsplit('.').next()).filter(|_| name == "constructor");
    let is_hidden = |node: &Node<'_>| node.kind() == "accessibility_modifier" && text_of(*node, text) != "public";
    Callable {
        owner: place.owner.map(str::to_owned),
        name: class.unwrap_or(name).to_owned(),
        parameters: parameters.filter(|parameter| parameter.name != "this").collect(),
        returns: declare("", field_text(function, "return_type", text)),
        is_constructor: class.is_some(),
        is_static: place.owner.is_some() && !place.on_instances,
        is_private: name.starts_with('_') || children(place.commented).iter().any(is_hidden),
        line: line_of(function),
        body: body_of(function),
        order: Default::default(),
    }
}

/// Marks as a constructor each function whose objects have methods, as in the prototype style.
fn with_constructors(mut callables: Vec<Callable>) -> Vec<Callable> {
    let methods = callables.iter().filter(|callable| !callable.is_static);
    let classes: Vec<String> = methods.filter_map(|method| method.owner.clone()).collect();
    for function in callables.iter_mut().filter(|callable| callable.owner.is_none()) {
        if classes.contains(&function.name) {
            (function.owner, function.is_constructor) = (Some(function.name.clone()), true);
        }
    }
    callables
}

/// The relative module that `node` imports or requires.
fn imported<'a>(node: Node<'_>, text: &'a str) -> Option<&'a str> {
    let source = match node.kind() {
        "call_expression" if matches!(field_text(node, "function", text), "require" | "import") => {
            node.child_by_field_name("arguments")?.named_child(0)?
        }
        _ => node.child_by_field_name("source")?,
    };
    Some(text_of(source, text).trim_matches(['\'', '"', '`'])).filter(|module| module.starts_with('.'))
}

/// The files that `module` may mean; `loader.js` tries the same.
fn files_for(module: &str) -> Vec<PathBuf> {
    let module = module.trim_start_matches("./");
    let endings = ["", ".js", ".ts", ".mjs", ".cjs", ".mts", ".cts", "/index.js", "/index.ts"];
    let as_typescript = module.strip_suffix("js").map(|stem| format!("{stem}ts"));
    let files = endings.iter().map(|ending| format!("{module}{ending}")).chain(as_typescript);
    files.filter(|file| Path::new(file).extension().is_some()).map(PathBuf::from).collect()
}
