//! Reads what a Go file defines.

use judge_cases::Type;
use tree_sitter::{Node, Tree};

use super::imports::{self, Import};
use crate::run::language::syntax::{self, body_of, children, descendants, field_text, line_of, text_of};
use crate::run::language::{Callable, Declared, Outline};

/// How often a type may be defined as another before it is taken to be defined as itself.
const LONGEST_TYPE_CHAIN: usize = 16;

pub fn parse(text: &str) -> Tree {
    // The grammar wants a line end after the last declaration.
    syntax::parse(tree_sitter_go::LANGUAGE, &format!("{text}\n"))
}

pub fn read(text: &str) -> Outline {
    let tree = parse(text);
    let root = tree.root_node();
    let file = File { text, types: type_specs(root).collect() };
    let has_main = functions(root).any(|function| is_named(function, "main", text));
    let is_answer = |node: &Node<'_>| !["main", "init"].iter().any(|name| is_named(*node, name, text));
    let answers = functions(root).filter(is_answer).filter(|node| !is_test(*node, text));
    Outline {
        callables: answers.map(|node| file.callable(node)).chain(file.function_variables(root)).collect(),
        is_program: has_main,
        reads_input: has_main && ["Stdin", "Scan", "/dev/stdin"].iter().any(|reader| text.contains(reader)),
        imports: imports::written(root, text).iter().flat_map(Import::helper_files).collect(),
        ..Outline::of(&tree, text)
    }
}

/// The name of the function behind a constructor, which the outline names after its type.
pub fn constructor_function(constructor: &Callable, text: &str) -> Option<String> {
    let tree = parse(text);
    let mut on_its_line = functions(tree.root_node()).filter(|function| line_of(*function) == constructor.line);
    on_its_line.find(|function| is_constructor(*function, text)).map(|node| field_text(node, "name", text).to_owned())
}

pub fn is_generic(callable: &Callable, text: &str) -> bool {
    let tree = parse(text);
    let definition = functions(tree.root_node()).filter(|function| is_named(*function, &callable.name, text)).last();
    definition.is_some_and(|function| function.child_by_field_name("type_parameters").is_some())
}

/// Whether `node` is the function, not a method, with this name.
pub fn is_named(node: Node<'_>, name: &str, text: &str) -> bool {
    node.kind() == "function_declaration" && field_text(node, "name", text) == name
}

pub fn is_test(function: Node<'_>, text: &str) -> bool {
    field_text(function, "parameters", text).contains("testing.")
}

/// The type that a method belongs to.
pub fn receiver<'a>(method: Node<'_>, text: &'a str) -> Option<&'a str> {
    let name = descendants(method.child_by_field_name("receiver")?).find(|node| node.kind() == "type_identifier");
    name.map(|name| text_of(name, text))
}

/// The type definitions and aliases at the top level.
pub fn type_specs(root: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    children(root).into_iter().filter(|node| node.kind() == "type_declaration").flat_map(children)
}

/// The node that we supply for `name`, if that is a repository's own `structures.TreeNode` or the like.
pub fn library_node(name: &str) -> Option<&str> {
    name.split_once('.').map(|(_, node)| node).filter(|node| matches!(*node, "ListNode" | "TreeNode"))
}

fn functions(root: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    descendants(root).filter(|node| matches!(node.kind(), "function_declaration" | "method_declaration"))
}

fn is_constructor(function: Node<'_>, text: &str) -> bool {
    let name = field_text(function, "name", text).to_lowercase();
    function.kind() == "function_declaration" && (name.contains("constructor") || name.starts_with("new"))
}

struct File<'a> {
    text: &'a str,
    types: Vec<Node<'a>>,
}

impl File<'_> {
    fn callable(&self, node: Node<'_>) -> Callable {
        let results = node.child_by_field_name("result").map(|result| match result.kind() {
            "parameter_list" => self.parameters(result).into_iter().map(|result| result.written).collect(),
            _ => vec![text_of(result, self.text).to_owned()],
        });
        let returns = self.declared("", &results.unwrap_or_default().join(", "));
        let made = returns.written.trim_start_matches('*');
        let is_constructor = is_constructor(node, self.text) && returns.ty.is_none() && self.definition(made).is_some();
        let owner = if is_constructor { Some(made) } else { receiver(node, self.text) };
        Callable {
            owner: owner.map(str::to_owned),
            name: if is_constructor { made } else { field_text(node, "name", self.text) }.to_owned(),
            parameters: node.child_by_field_name("parameters").map(|list| self.parameters(list)).unwrap_or_default(),
            is_constructor,
            is_static: owner.is_none(),
            is_private: false,
            line: line_of(node),
            body: body_of(node),
            order: Default::default(),
            returns,
        }
    }

    /// `var name = func(…) { … }` at the top level.
    fn function_variables(&self, root: Node<'_>) -> impl Iterator<Item = Callable> {
        let specs = children(root).into_iter().filter(|node| node.kind() == "var_declaration").flat_map(children);
        specs.filter_map(|spec| {
            let function =
                spec.child_by_field_name("value")?.named_child(0).filter(|value| value.kind() == "func_literal")?;
            Some(Callable { name: field_text(spec, "name", self.text).to_owned(), ..self.callable(function) })
        })
    }

    fn parameters(&self, list: Node<'_>) -> Vec<Declared> {
        let mut parameters = Vec::new();
        for group in children(list) {
            let optional = group.kind() == "variadic_parameter_declaration";
            let written = format!("{}{}", if optional { "..." } else { "" }, field_text(group, "type", self.text));
            let mut names: Vec<&str> =
                group.children_by_field_name("name", &mut group.walk()).map(|name| text_of(name, self.text)).collect();
            if names.is_empty() {
                names.push("_");
            }
            parameters.extend(names.into_iter().map(|name| Declared { optional, ..self.declared(name, &written) }));
        }
        parameters
    }

    fn declared(&self, name: &str, written: &str) -> Declared {
        let ty = self.type_of(written, LONGEST_TYPE_CHAIN);
        Declared { name: name.to_owned(), written: written.to_owned(), ty, optional: false }
    }

    fn definition(&self, name: &str) -> Option<&str> {
        let spec = self.types.iter().rfind(|spec| field_text(**spec, "name", self.text) == name)?;
        Some(field_text(*spec, "type", self.text))
    }

    fn type_of(&self, written: &str, steps: usize) -> Option<Type> {
        let written = written.trim().trim_start_matches('*');
        if let Some(item) = written.strip_prefix("...").or_else(|| Some(written.strip_prefix('[')?.split_once(']')?.1))
        {
            return self.type_of(item, steps).map(Type::list);
        }
        match library_node(written).unwrap_or(written) {
            "int" | "int32" | "int16" | "int8" | "uint16" => Some(Type::Int),
            "int64" | "uint" | "uint32" | "uint64" => Some(Type::Long),
            "float64" | "float32" => Some(Type::Double),
            "bool" => Some(Type::Bool),
            "byte" | "rune" | "uint8" => Some(Type::Char),
            "string" => Some(Type::String),
            "ListNode" => Some(Type::ListNode),
            "TreeNode" => Some(Type::TreeNode),
            "" => Some(Type::Void),
            name => self.type_of(self.definition(name)?, steps.checked_sub(1)?),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grouped_and_named_types_are_read() {
        let text =
            "type Grid [][]byte\ntype Loop []Loop\nfunc f(a, b int64, g Grid, l Loop, p [][2]int) (t *kit.TreeNode) {}";
        let [f] = &read(text).callables[..] else { panic!() };
        let types = f.parameters.iter().chain([&f.returns]).map(|p| p.ty.as_ref().map_or("?".into(), Type::to_string));
        assert_eq!(types.collect::<Vec<_>>(), ["long", "long", "char[][]", "?", "int[][]", "TreeNode"]);
    }

    #[test]
    fn a_constructor_is_named_after_its_type() {
        let text =
            "type Cache struct{}\nfunc NewCache() *Cache {}\nfunc (c *Cache) Get() int {}\nfunc newInteger() int {}";
        let callables = read(text).callables;
        assert_eq!(
            callables.iter().map(Callable::label).collect::<Vec<_>>(),
            ["Cache.Cache", "Cache.Get", "newInteger"]
        );
        assert_eq!(constructor_function(&callables[0], text).as_deref(), Some("NewCache"));
    }
}
