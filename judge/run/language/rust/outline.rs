//! Reads what a Rust file defines.

use std::path::PathBuf;

use judge_cases::Type;
use tree_sitter::{Node, Tree};

use crate::run::language::syntax::{
    self, body_of, children, descendants, field_text, line_of, qualified, text_of, words,
};
use crate::run::language::{Callable, Declared, Outline};

pub fn parse(text: &str) -> Tree {
    syntax::parse(tree_sitter_rust::LANGUAGE, text)
}

pub fn read(text: &str) -> Outline {
    let tree = parse(text);
    let root = tree.root_node();
    let aliases = descendants(root).filter(|node| node.kind() == "type_item").collect();
    let mut outline = Outline::of(&tree, text);
    Reader { text, aliases }.collect(root, None, &mut outline.callables);
    let has_main = children(root).into_iter().any(|item| is_main(item, text));
    outline.is_program = has_main;
    outline.reads_input = has_main && words(text).any(|word| matches!(word, "stdin" | "from_raw_fd"));
    let modules = children(root).into_iter().filter_map(|item| module_in_a_file(item, text));
    outline.imports =
        modules.flat_map(|name| [format!("{name}.rs"), format!("{name}/mod.rs")]).map(PathBuf::from).collect();
    outline
}

/// Whether `text` defines a struct of this name that holds anything.
pub fn has_fields(text: &str, name: &str) -> bool {
    let tree = parse(text);
    let is_it = |node: &Node<'_>| node.kind() == "struct_item" && field_text(*node, "name", text) == name;
    let body = descendants(tree.root_node()).filter(is_it).last().and_then(|node| node.child_by_field_name("body"));
    body.is_some_and(|body| !children(body).is_empty())
}

/// Whether `item` is `impl super::Trait for …`, which only the project that the file was cut from can compile.
pub fn implements_an_outer_trait(item: Node<'_>, text: &str) -> bool {
    field_text(item, "trait", text).starts_with("super::")
}

pub fn is_main(item: Node<'_>, text: &str) -> bool {
    item.kind() == "function_item" && field_text(item, "name", text) == "main"
}

/// The `name` of `mod name;`, `use crate::name::…` or `use super::name::…`.
pub fn module_in_a_file<'a>(item: Node<'_>, text: &'a str) -> Option<&'a str> {
    match item.kind() {
        "mod_item" if item.child_by_field_name("body").is_none() => Some(field_text(item, "name", text)),
        "use_declaration" => {
            let mut path = words(field_text(item, "argument", text));
            path.next().filter(|first| matches!(*first, "crate" | "super")).and_then(|_| path.next())
        }
        _ => None,
    }
}

/// The attributes in front of `item`, nearest first.
pub fn attributes(item: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(previous(item), |node| previous(*node)).take_while(|node| node.kind() == "attribute_item")
}

/// The sibling before `node`, comments aside. Each step back reads a whole run of comments, so a long run is read once.
fn previous(node: Node<'_>) -> Option<Node<'_>> {
    let mut near = std::iter::successors(node.prev_named_sibling(), Node::prev_named_sibling).take(8);
    let far = || children(node.parent()?).into_iter().take_while(|sibling| *sibling != node).last();
    near.find(|sibling| !sibling.kind().ends_with("comment")).or_else(far)
}

pub fn is_public(item: Node<'_>) -> bool {
    item.named_child(0).is_some_and(|first| first.kind() == "visibility_modifier")
}

/// The bare name of the type that an `impl` block is for.
pub fn implemented<'a>(block: Node<'_>, text: &'a str) -> &'a str {
    let path = field_text(block, "type", text).split('<').next().unwrap_or_default();
    words(path).last().unwrap_or_default()
}

struct Reader<'a> {
    text: &'a str,
    aliases: Vec<Node<'a>>,
}

impl Reader<'_> {
    fn collect(&self, scope: Node<'_>, owner: Option<&str>, found: &mut Vec<Callable>) {
        let text = self.text;
        let is_test = |item| attributes(item).any(|node| matches!(text_of(node, text), "#[test]" | "#[cfg(test)]"));
        for item in
            children(scope).into_iter().filter(|item| !is_test(*item) && !implements_an_outer_trait(*item, text))
        {
            match (item.kind(), item.child_by_field_name("body")) {
                ("function_item", _) if !is_main(item, text) => found.push(self.callable(item, owner)),
                ("impl_item" | "mod_item", Some(body)) => {
                    let is_module = item.kind() == "mod_item";
                    let name = if is_module { field_text(item, "name", text) } else { implemented(item, text) };
                    self.collect(body, Some(&qualified(owner, name)), found);
                }
                ("ERROR", _) => self.collect(item, owner, found),
                _ => {}
            }
        }
    }

    fn callable(&self, function: Node<'_>, owner: Option<&str>) -> Callable {
        let text = self.text;
        let name = field_text(function, "name", text);
        let class = owner.and_then(|owner| owner.rsplit('.').next()).filter(|_| name == "new");
        let mut parameters = function.child_by_field_name("parameters").map(children).unwrap_or_default();
        let is_receiver =
            |node: &Node<'_>| node.kind() == "self_parameter" || field_text(*node, "pattern", text) == "self";
        let is_static = class.is_none() && owner.is_some() && !parameters.iter().any(is_receiver);
        parameters.retain(|node| node.kind() == "parameter" && !is_receiver(node));
        let parameter = |node: Node<'_>| Declared {
            name: field_text(node, "pattern", text).trim_start_matches('_').to_owned(),
            ..self.declared(node.child_by_field_name("type"))
        };
        // Many files mark nothing as public, so a missing `pub` counts only beside a function that has one.
        let siblings = function.parent().map(children).unwrap_or_default();
        let beside_public = siblings.into_iter().any(|item| item.kind() == "function_item" && is_public(item));
        Callable {
            owner: owner.map(str::to_owned),
            name: class.unwrap_or(name).to_owned(),
            parameters: parameters.into_iter().map(parameter).collect(),
            returns: self.declared(function.child_by_field_name("return_type")),
            is_constructor: class.is_some(),
            is_static,
            is_private: beside_public && !is_public(function),
            line: line_of(function),
            body: body_of(function),
            order: Default::default(),
        }
    }

    fn declared(&self, ty: Option<Node<'_>>) -> Declared {
        let written = ty.map_or("", |ty| text_of(ty, self.text)).to_owned();
        Declared { written, ty: ty.map_or(Some(Type::Void), |ty| self.type_of(ty, 0)), ..Declared::default() }
    }

    fn type_of(&self, ty: Node<'_>, depth: usize) -> Option<Type> {
        // An alias may refer to itself.
        let inner = |node: Option<Node<'_>>| self.type_of(node.filter(|_| depth < 32)?, depth + 1);
        match ty.kind() {
            "unit_type" => return Some(Type::Void),
            "reference_type" => return inner(ty.child_by_field_name("type")),
            "array_type" => return inner(ty.child_by_field_name("element")).map(Type::list),
            "generic_type" => {
                let argument = inner(children(ty.child_by_field_name("type_arguments")?).pop());
                return match words(field_text(ty, "type", self.text)).last()? {
                    "Vec" | "VecDeque" | "LinkedList" => argument.map(Type::list),
                    "Option" | "Box" | "Rc" | "RefCell" => argument,
                    _ => None,
                };
            }
            _ => {}
        }
        match text_of(ty, self.text).rsplit("::").next()? {
            "i8" | "i16" | "i32" | "u8" | "u16" | "usize" | "isize" => Some(Type::Int),
            "u32" | "i64" | "u64" | "i128" | "u128" => Some(Type::Long),
            "f32" | "f64" => Some(Type::Double),
            "bool" => Some(Type::Bool),
            "char" => Some(Type::Char),
            "String" | "str" => Some(Type::String),
            "ListNode" => Some(Type::ListNode),
            "TreeNode" => Some(Type::TreeNode),
            name => {
                let alias = self.aliases.iter().find(|alias| field_text(**alias, "name", self.text) == name)?;
                inner(alias.child_by_field_name("type"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_are_seen_through_references_and_aliases() {
        let text = "type Tree = Option<Rc<RefCell<TreeNode>>>; type Loop = Vec<Loop>;
            impl A { fn f(&self, g: &mut [Vec<char>], mut t: Tree, s: &str, l: Loop) {} }
            #[cfg(test)] mod tests { fn helper() {} }";
        let [f] = &read(text).callables[..] else { panic!() };
        let types: Vec<_> = f.parameters.iter().map(|p| p.ty.clone()).collect();
        assert_eq!(types, [Some(Type::list(Type::list(Type::Char))), Some(Type::TreeNode), Some(Type::String), None]);
        assert_eq!((f.label(), f.is_static, &f.returns.ty), ("A.f".to_owned(), false, &Some(Type::Void)));
    }
}
