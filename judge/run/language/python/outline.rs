//! Reads what a Python file defines.

use std::path::PathBuf;

use judge_cases::Type;
use tree_sitter::Node;

use crate::run::language::syntax::{body_of, children, descendants, field_text, line_of, parse, qualified, text_of};
use crate::run::language::{Callable, Declared, Outline};

pub fn read(text: &str) -> Outline {
    let tree = parse(tree_sitter_python::LANGUAGE, text);
    let mut outline = Outline::of(&tree, text);
    collect(tree.root_node(), None, text, &mut outline.callables);
    let (mut python_2, mut has_old_class, mut divides, mut has_self) = (false, false, false, false);
    for node in descendants(tree.root_node()) {
        match (node.kind(), text_of(node, text)) {
            ("identifier", "input" | "stdin" | "__stdin__" | "fileinput") | ("string_content", "/dev/stdin") => {
                outline.reads_input = true;
            }
            ("call", _) => outline.reads_input |= opens_input(node, text),
            ("identifier", "raw_input") => (outline.reads_input, python_2) = (true, true),
            ("identifier", "self") => has_self = true,
            ("print_statement", _) | ("identifier", "xrange" | "maxint" | "iteritems") => python_2 = true,
            ("class_definition", _) => has_old_class |= field_text(node, "superclasses", text) == "(object)",
            ("binary_operator" | "augmented_assignment", _) => {
                divides |= matches!(field_text(node, "operator", text), "/" | "/=");
            }
            ("import_statement" | "import_from_statement", _) => outline.imports.extend(imported_files(node, text)),
            _ => {}
        }
    }
    outline.is_program = outline.reads_input || acts(tree.root_node());
    let lacks_self = !has_self && outline.callables.iter().any(|it| it.owner.is_some() && !it.is_static);
    outline.slip = lacks_self.then_some("a method needs `self` as its first parameter");
    outline.caveat = (python_2 || has_old_class && divides).then(|| {
        let caveat = "This looks like Python 2 but ran under Python 3, where / between integers gives a fraction";
        format!("{caveat}{}.", if divides { ": write // for whole division" } else { "" })
    });
    outline
}

/// Whether `call` is one such as `open(0)` or `os.read(0, size)`.
fn opens_input(call: Node<'_>, text: &str) -> bool {
    let first = call.child_by_field_name("arguments").and_then(|arguments| arguments.named_child(0));
    let function = field_text(call, "function", text).rsplit('.').next();
    matches!(function, Some("open" | "fdopen" | "read" | "fstat" | "FileIO" | "mmap"))
        && first.is_some_and(|first| text_of(first, text) == "0")
}

/// Whether a statement outside the file's definitions is a call, as `print(1)` and `main()` are.
fn acts(root: Node<'_>) -> bool {
    let mut pending = vec![root];
    while let Some(node) = pending.pop() {
        match node.kind() {
            "call" | "print_statement" => return true,
            "function_definition" | "class_definition" | "decorated_definition" | "assignment" => {}
            _ => pending.extend(children(node)),
        }
    }
    false
}

fn collect(block: Node<'_>, owner: Option<&str>, text: &str, found: &mut Vec<Callable>) {
    for statement in children(block) {
        let node = statement.child_by_field_name("definition").unwrap_or(statement);
        let name = field_text(node, "name", text);
        match node.kind() {
            "class_definition" if !field_text(node, "superclasses", text).contains("TestCase") => {
                let class = qualified(owner, name);
                // A class that is defined again is replaced whole.
                found.retain(|earlier| earlier.owner.as_ref() != Some(&class));
                if let Some(body) = node.child_by_field_name("body") {
                    collect(body, Some(&class), text, found);
                }
            }
            "function_definition" if name != "main" && !name.starts_with("test_") => {
                let is_static = text[statement.start_byte()..node.start_byte()].contains("@staticmethod");
                // A method that was copied without its class; the driver gives it one.
                let is_classless = field_text(node, "parameters", text).starts_with("(self,");
                found.push(callable(node, name, owner.or(is_classless.then_some("Solution")), is_static, text));
            }
            "expression_statement" => {
                let assignment = node.named_child(0).filter(|child| child.kind() == "assignment");
                let lambda = assignment.and_then(|node| node.child_by_field_name("right"));
                if let (Some(assignment), Some(lambda)) = (assignment, lambda.filter(|node| node.kind() == "lambda")) {
                    found.push(callable(lambda, field_text(assignment, "left", text), owner, false, text));
                }
            }
            "ERROR" => collect(node, owner, text, found),
            _ => {}
        }
    }
}

fn callable(node: Node<'_>, name: &str, owner: Option<&str>, is_static: bool, text: &str) -> Callable {
    let docstring = node.child_by_field_name("body").and_then(|body| body.named_child(0));
    let documented = |field: &str| {
        let (_, rest) = text_of(docstring?, text).split_once(field)?;
        rest.lines().next()
    };
    let declare = |name: &str, hint: &str, field: &str| {
        let written = if hint.is_empty() { documented(field).unwrap_or_default().trim() } else { hint };
        Declared { name: name.to_owned(), written: written.to_owned(), ty: type_of(written), optional: false }
    };
    let parameter = |node: Node<'_>| {
        let name = descendants(node).find(|part| part.kind() == "identifier").map(|name| text_of(name, text))?;
        let optional = node.kind().contains("default") || text_of(node, text).starts_with('*');
        Some(Declared { optional, ..declare(name, field_text(node, "type", text), &format!(":type {name}:")) })
    };
    let parameters = node.child_by_field_name("parameters").map(children).unwrap_or_default();
    let receivers = usize::from(owner.is_some() && !is_static);
    let class = owner.and_then(|owner| owner.rsplit('.').next()).filter(|_| name == "__init__");
    Callable {
        owner: owner.map(str::to_owned),
        name: class.unwrap_or(name).to_owned(),
        parameters: parameters.into_iter().skip(receivers).filter_map(parameter).collect(),
        returns: declare("", field_text(node, "return_type", text), ":rtype:"),
        is_constructor: class.is_some(),
        is_static,
        is_private: class.is_none() && name.starts_with('_'),
        line: line_of(node),
        body: body_of(node),
        order: Default::default(),
    }
}

fn type_of(hint: &str) -> Option<Type> {
    let hint = hint.trim().trim_matches(['\'', '"']).trim_start_matches("typing.");
    let hint = hint.strip_suffix("None").and_then(|rest| rest.trim_end().strip_suffix('|')).unwrap_or(hint).trim();
    if let Some((generic, inner)) = hint.strip_suffix(']').and_then(|hint| hint.split_once('[')) {
        return match generic {
            "List" | "list" | "Sequence" => type_of(inner).map(Type::list),
            "Optional" => type_of(inner),
            _ => None,
        };
    }
    match hint.split_whitespace().next()? {
        "int" => Some(Type::Int),
        "float" => Some(Type::Double),
        "bool" => Some(Type::Bool),
        "str" => Some(Type::String),
        "None" | "void" => Some(Type::Void),
        "ListNode" => Some(Type::ListNode),
        "TreeNode" => Some(Type::TreeNode),
        _ => None,
    }
}

/// The files that an import would load if they were beside the answer.
fn imported_files(import: Node<'_>, text: &str) -> Vec<PathBuf> {
    let package = field_text(import, "module_name", text).trim_start_matches('.');
    let mut cursor = import.walk();
    let names =
        import.children_by_field_name("name", &mut cursor).map(|name| name.child_by_field_name("name").unwrap_or(name));
    let modules = names.map(|name| format!("{package}.{}", text_of(name, text))).chain([package.to_owned()]);
    let mut files = Vec::new();
    for module in modules {
        let mut path = PathBuf::new();
        for part in module.split('.').filter(|part| !part.is_empty()) {
            path.push(part);
            files.extend([path.with_extension("py"), path.join("__init__.py")]);
        }
    }
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_come_from_hints_or_the_docstring() {
        let text = "class A:\n  def f(self, g: List[list[str]], t: 'TreeNode | None', k, memo={}):\n    '''\n    :type k: float\n    :rtype: bool\n    '''";
        let [f] = &read(text).callables[..] else { panic!() };
        let types: Vec<_> = f.parameters.iter().map(|p| (p.ty.as_ref().map(Type::to_string), p.optional)).collect();
        let known = |ty: &str| (Some(ty.to_owned()), false);
        assert_eq!(types, [known("string[][]"), known("TreeNode"), known("double"), (None, true)]);
        assert_eq!(f.returns.ty, Some(Type::Bool));
    }
}
