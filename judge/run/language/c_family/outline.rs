//! Reads the functions of a C or C++ file, with their parameters as declared.

use std::path::{Path, PathBuf};

use tree_sitter::Node;

use super::syntax::{File, class_in, layers};
use super::types::{Aliases, type_of};
use crate::run::language::syntax::{body_of, children, field_text, line_of, text_of, words};
use crate::run::language::{Callable, Declared, Outline};

/// Functions that are no part of an answer: its own `main`, and the macros with which frameworks define tests.
pub const TEST_FUNCTIONS: [&str; 9] =
    ["main", "_tmain", "wmain", "TEST", "TEST_F", "TEST_P", "TEST_CASE", "SCENARIO", "BOOST_AUTO_TEST_CASE"];

/// All of the outline of `file` but its callables.
pub fn describe(file: &File<'_>, extensions: &[&str], callables: Vec<Callable>) -> Outline {
    let is_input =
        |word| matches!(word, "cin" | "scanf" | "getchar" | "getchar_unlocked" | "gets" | "stdin" | "STDIN_FILENO");
    let code: String = file.outline.code.split_whitespace().collect();
    let reads = words(file.text).any(is_input) || ["read(0,", "fstat(0,"].iter().any(|call| code.contains(call));
    // Macros may hide `main` from the parser.
    let is_program = main_of(file).is_some() || reads && code.contains("main(");
    let included = file.nodes().filter_map(|node| included_file(node, file.text)).map(Path::new);
    // What a header declares is often defined in a source file of the same name.
    let with_sources = |path: &Path| -> Vec<PathBuf> {
        extensions.iter().map(|extension| path.with_extension(extension)).chain([path.to_owned()]).collect()
    };
    Outline {
        callables,
        is_program,
        reads_input: is_program && reads,
        imports: included.flat_map(with_sources).collect(),
        ..file.outline.clone()
    }
}

/// The path in `#include "path"`.
pub fn included_file<'a>(node: Node<'_>, text: &'a str) -> Option<&'a str> {
    let path = (node.kind() == "preproc_include").then(|| field_text(node, "path", text))?;
    Some(path.strip_prefix('"')?.strip_suffix('"')?.trim_start_matches("./"))
}

pub fn main_of<'t>(file: &'t File<'_>) -> Option<Node<'t>> {
    file.globals().into_iter().find(|item| item.kind() == "function_definition" && file.declared(*item).0 == "main")
}

/// The parameters of the function that `item` declares.
pub fn parameter_nodes(item: Node<'_>) -> Option<Vec<Node<'_>>> {
    let function =
        layers(item.child_by_field_name("declarator")).find(|layer| layer.kind() == "function_declarator")?;
    let mut parameters = children(function.child_by_field_name("parameters")?);
    parameters.retain(|parameter| parameter.kind().ends_with("parameter_declaration"));
    Some(parameters)
}

/// Every function and method, in source order.
pub fn functions(file: &File<'_>) -> Vec<Callable> {
    let mut reader = Reader { file, aliases: Aliases::of(file), found: Vec::new() };
    reader.collect(file.globals(), &Scope::default());
    reader.found
}

#[derive(Clone, Default)]
struct Scope {
    owner: Option<String>,
    is_class: bool,
    is_private: bool,
}

impl Scope {
    fn inner(&self, name: &str) -> Option<String> {
        let parts: Vec<&str> = self.owner.as_deref().into_iter().chain(words(name)).collect();
        (!parts.is_empty()).then(|| parts.join("."))
    }
}

struct Reader<'a> {
    file: &'a File<'a>,
    aliases: Aliases<'a>,
    found: Vec<Callable>,
}

impl Reader<'_> {
    fn collect(&mut self, items: Vec<Node<'_>>, scope: &Scope) {
        let (file, mut scope) = (self.file, scope.clone());
        for item in items {
            if let Some((class, body)) = class_in(item) {
                let owner = scope.inner(field_text(class, "name", file.text));
                // A class that is defined again is replaced whole.
                self.found.retain(|earlier| owner.is_none() || earlier.owner != owner);
                let is_private = class.kind() == "class_specifier";
                self.collect(file.items(body), &Scope { owner, is_class: true, is_private });
                continue;
            }
            match (item.kind(), item.child_by_field_name("body")) {
                ("access_specifier", _) => scope.is_private = !text_of(item, file.text).starts_with("public"),
                ("namespace_definition", Some(body)) => {
                    let owner = scope.inner(field_text(item, "name", file.text));
                    self.collect(file.items(body), &Scope { owner, ..Scope::default() });
                }
                ("template_declaration", _) => {
                    let functions = children(item).into_iter().filter(|inner| inner.kind() == "function_definition");
                    self.collect(functions.collect(), &scope);
                }
                ("function_definition", _) => self.function(item, &scope),
                ("declaration" | "field_declaration", _) if scope.is_class => self.function(item, &scope),
                _ => {}
            }
        }
    }

    fn function(&mut self, item: Node<'_>, scope: &Scope) {
        let text = self.file.text;
        let (path, marks) = self.file.declared(item);
        let (qualifier, name) = path.rsplit_once("::").unwrap_or(("", path));
        let is_plain = marks.ends_with('(') && words(name).eq([name]) && !TEST_FUNCTIONS.contains(&name);
        let Some(parameters) = parameter_nodes(item).filter(|_| is_plain) else { return };
        let owner = scope.inner(qualifier);
        let is_marked_static = children(item).into_iter().any(|part| text_of(part, text) == "static");
        let mut parameters: Vec<Declared> = parameters.into_iter().map(|node| self.declared(node)).collect();
        parameters.retain(|parameter| parameter.written != "void");
        let callable = Callable {
            name: name.to_owned(),
            parameters,
            returns: Declared { name: String::new(), ..self.declared(item) },
            is_constructor: owner.as_deref().and_then(|owner| owner.rsplit('.').next()) == Some(name),
            is_static: owner.is_some() && if scope.is_class { is_marked_static } else { qualifier.is_empty() },
            is_private: scope.is_private,
            line: line_of(item),
            body: body_of(item),
            order: Default::default(),
            owner,
        };
        // A method that is defined outside its class was already seen inside, where more is said about it.
        let is_its_declaration = |earlier: &&mut Callable| !qualifier.is_empty() && earlier.label() == callable.label();
        let mut declarations = self.found.iter_mut().filter(is_its_declaration).peekable();
        if declarations.peek().is_none() {
            self.found.push(callable);
        } else if let Some(declared) =
            declarations.find(|earlier| earlier.parameters.len() == callable.parameters.len())
        {
            declared.body = callable.body;
        }
    }

    fn declared(&self, declaration: Node<'_>) -> Declared {
        let text = self.file.text;
        let (name, marks) = self.file.declared(declaration);
        let is_function = !declaration.kind().ends_with("parameter_declaration");
        let marks = if is_function { marks.trim_end_matches('(') } else { &marks };
        let is_const = children(declaration).into_iter().any(|part| text_of(part, text) == "const");
        let trailing = layers(declaration.child_by_field_name("declarator"))
            .flat_map(children)
            .find_map(|part| (part.kind() == "trailing_return_type").then(|| part.named_child(0))?);
        let base = trailing.map_or(field_text(declaration, "type", text), |ty| text_of(ty, text));
        let written = format!("{}{base}{marks}", if is_const { "const " } else { "" }).replace('\n', " ");
        Declared {
            name: name.to_owned(),
            ty: type_of(&self.aliases.expand(&written)),
            written,
            optional: declaration.kind().starts_with("optional"),
        }
    }
}
