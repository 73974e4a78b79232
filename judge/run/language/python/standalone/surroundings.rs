//! What a Python answer needs, and what it must lose, to run without the driver.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use tree_sitter::Node;

use crate::run::language::python::parse;
use crate::run::language::standalone::text::commented_out;
use crate::run::language::syntax::{children, descendants, field_text, rewrite, text_of};
use crate::run::language::{Build, Entry};

/// Names that only tests, input and output use.
const TEST_NAMES: [&str; 5] = ["__name__", "print", "unittest", "pytest", "exit"];
const INPUT_NAMES: [&str; 4] = ["input", "raw_input", "stdin", "argv"];
const PYTHON_2: [(&str, &str); 7] = [
    ("xrange", "range"),
    ("raw_input", "input"),
    ("unicode", "str"),
    ("basestring", "str"),
    ("long", "int"),
    ("unichr", "chr"),
    ("cmp", "lambda a, b: (a > b) - (a < b)"),
];

/// `text` with comments made of its own tests, and of the imports that only they or the judge's classes answer to.
pub fn without_tests(text: &str, build: &Build<'_>) -> String {
    if matches!(build.entry, Entry::Program) {
        return text.to_owned();
    }
    let (tree, label) = (parse(text), build.entry.label());
    let mut test_names: HashSet<&str> = label.split('.').chain(TEST_NAMES).collect();
    let (mut input_names, mut dropped, mut kept) = (HashSet::from(INPUT_NAMES), Vec::new(), Vec::new());
    for statement in children(tree.root_node()) {
        let used: HashSet<&str> = identifiers(statement).map(|name| text_of(name, text)).collect();
        let (reads, tests) = (!used.is_disjoint(&input_names), !used.is_disjoint(&test_names));
        let definition = statement.child_by_field_name("definition").unwrap_or(statement);
        let name = field_text(definition, "name", text);
        let is_test = match definition.kind() {
            "function_definition" | "class_definition" => {
                test_names.extend(tests.then_some(name));
                let is_test = name.starts_with("test_") || name.starts_with("Test") && used.contains("unittest");
                is_test && !label.split('.').any(|part| part == name)
            }
            "import_statement" | "import_from_statement" | "future_import_statement" => false,
            "assert_statement" => true,
            _ if statement.named_child(0).is_some_and(|it| it.kind() == "assignment") => reads,
            _ => reads || tests,
        };
        if is_test && reads {
            input_names.extend(identifiers(statement).filter(|it| is_binding(*it)).map(|it| text_of(it, text)));
        }
        if is_test { dropped.push(statement) } else { kept.push(statement) }
    }
    let (imports, code): (Vec<_>, Vec<_>) = kept.into_iter().partition(|it| it.kind().starts_with("import"));
    let used: HashSet<&str> = code.into_iter().flat_map(identifiers).map(|name| text_of(name, text)).collect();
    let is_needless = |import: &Node<'_>| {
        let module = import.child_by_field_name("module_name");
        let is_standard = module.is_some_and(|module| text_of(module, text).split('.').all(is_standard));
        let mut given = identifiers(*import).filter(|name| module.is_none_or(|it| name.start_byte() >= it.end_byte()));
        let is_supplied = |name: &str| build.helpers.is_empty() && matches!(name, "ListNode" | "TreeNode" | "Node");
        match children(*import).iter().any(|part| part.kind() == "wildcard_import") {
            true => !is_standard && build.helpers.is_empty(),
            false => {
                !is_standard
                    && given.all(|name| !used.contains(text_of(name, text)) || is_supplied(text_of(name, text)))
            }
        }
    };
    dropped.extend(imports.into_iter().filter(is_needless));
    rewrite(text, dropped.into_iter().flat_map(|it| commented_out(text, it.byte_range(), "#")).collect())
}

/// The modules whose names answers commonly import all at once.
fn is_standard(module: &str) -> bool {
    let modules = "abc array bisect builtins cmath collections copy dataclasses datetime decimal enum fractions functools \
        graphlib heapq io itertools json math numpy operator os queue random re sortedcontainers statistics string sys \
        threading time typing";
    modules.split(' ').any(|known| known == module)
}

/// `text` with `statements` on the line of its last `from __future__`, which nothing may come before.
pub fn after_future_imports(text: &str, statements: &str) -> String {
    let tree = parse(text);
    let last = children(tree.root_node()).into_iter().rfind(|it| it.kind() == "future_import_statement");
    let end = last.filter(|_| !statements.is_empty()).map(|last| last.end_byte());
    rewrite(text, end.map(|end| (end..end, format!("; {statements}"))).into_iter().collect())
}

/// The names that a file uses and does not define.
#[derive(Default)]
pub struct Names<'a> {
    global: HashSet<&'a str>,
    free: BTreeSet<&'a str>,
    /// Those that are called, and so are no modules.
    called: HashSet<&'a str>,
    /// Those that stand before a dot.
    qualifiers: HashSet<&'a str>,
    on_loading: HashSet<&'a str>,
    /// Whether a hint has a name that may not be defined yet.
    needs_lazy_hints: bool,
    uses_maxint: bool,
}

impl<'a> Names<'a> {
    pub fn of(text: &'a str) -> Names<'a> {
        let (tree, mut names) = (parse(text), Names::default());
        let all: Vec<Node<'_>> = identifiers(tree.root_node()).collect();
        let bindings = all.iter().filter(|name| is_binding(**name));
        let bound: HashSet<_> =
            bindings.map(|name| (scopes(*name).next().map(|it| it.id()), text_of(*name, text))).collect();
        names.global = bound.iter().filter(|(scope, _)| scope.is_none()).map(|(_, name)| *name).collect();
        for node in all {
            let (name, parent) = (text_of(node, text), node.parent().unwrap_or(node));
            let is_field = |field: &str| parent.child_by_field_name(field) == Some(node);
            names.uses_maxint |= name == "maxint";
            if is_field("attribute") || is_field("name") || is_binding(node) {
                continue;
            }
            if ancestors(node).any(|it| it.kind().contains("import_")) {
                continue;
            }
            if ancestors(node).any(|it| it.kind() == "type") {
                names.needs_lazy_hints |= !matches!(name, "int" | "str" | "bool" | "float" | "list");
                continue;
            }
            let mut functions = scopes(node).filter(|scope| scope.kind() != "class_definition").peekable();
            if functions.peek().is_none() {
                names.on_loading.insert(name);
            }
            // A global variable may be set after the function of that name has been called, as in `gcd = gcd(a, b)`.
            let is_global = names.global.contains(name) && !is_field("function");
            if !is_global && !functions.any(|scope| bound.contains(&(Some(scope.id()), name))) {
                names.free.insert(name);
                names.qualifiers.extend(is_field("object").then_some(name));
                names.called.extend(is_field("function").then_some(name));
            }
        }
        let defined = children(tree.root_node()).into_iter().flat_map(|it| match it.kind() {
            "import_statement" | "import_from_statement" => identifiers(it).filter(|it| is_binding(*it)).collect(),
            _ => Vec::from_iter(it.child_by_field_name("definition").unwrap_or(it).child_by_field_name("name")),
        });
        defined.for_each(|name| _ = names.free.remove(text_of(name, text)));
        names
    }

    pub fn defines(&self, name: &str) -> bool {
        self.global.contains(name)
    }

    pub fn is_used_on_loading(&self, name: &str) -> bool {
        self.on_loading.contains(name)
    }

    /// The statements that supply them. Each line of `homes` is a name and its module.
    pub fn imports(&self, homes: &str) -> Vec<String> {
        let (mut modules, mut members) = (Vec::new(), BTreeMap::<&str, Vec<&str>>::new());
        let homes = homes.lines().filter_map(|line| line.split_once(' '));
        for (name, home) in homes.filter(|(name, _)| self.free.contains(name)) {
            match (name == home, self.called.contains(name)) {
                (true, false) => modules.push(format!("import {name}")),
                // As in `bisect.bisect_left(a, x)` beside `bisect(a, x)`.
                (true, true) if self.qualifiers.contains(name) => modules.push(format!(
                    "import functools, {name} as {name}_module; {name} = functools.partial({name}_module.{name}); \
                    vars({name}).update(vars({name}_module))"
                )),
                _ => members.entry(home).or_default().push(name),
            }
        }
        let lazy = self.needs_lazy_hints.then(|| "from __future__ import annotations".to_owned());
        let members = members.into_iter().map(|(home, names)| format!("from {home} import {}", names.join(", ")));
        let old =
            PYTHON_2.iter().filter(|(name, _)| self.free.contains(name)).map(|(old, new)| format!("{old} = {new}"));
        let maxint = self.uses_maxint.then(|| "import sys; sys.maxint = sys.maxsize".to_owned());
        lazy.into_iter().chain(modules).chain(members).chain(old).chain(maxint).collect()
    }
}

fn identifiers(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    descendants(node).filter(|node| node.kind() == "identifier")
}

fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}

/// The functions and classes that `name` is local to, innermost first. A default value is outside its function.
fn scopes(name: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    ancestors(name).filter(move |scope| {
        let holds =
            |field| scope.child_by_field_name(field).is_some_and(|it| it.byte_range().contains(&name.start_byte()));
        matches!(scope.kind(), "function_definition" | "lambda" | "class_definition")
            && (holds("body") || holds("parameters") && is_binding(name))
            || (scope.kind().ends_with("_comprehension") || scope.kind() == "generator_expression")
                && ancestors(*scope).any(|outer| outer.kind() == "function_definition")
    })
}

/// Whether this mention gives the name a value.
fn is_binding(name: Node<'_>) -> bool {
    let Some(parent) = name.parent() else { return false };
    let is_field = |field: &str| parent.child_by_field_name(field) == Some(name);
    match parent.kind() {
        "parameters" | "lambda_parameters" | "typed_parameter" | "as_pattern_target" | "pattern_list" => true,
        "tuple_pattern" | "list_pattern" | "list_splat_pattern" | "dictionary_splat_pattern" => true,
        "assignment" | "augmented_assignment" | "for_statement" | "for_in_clause" => is_field("left"),
        "aliased_import" => is_field("alias"),
        "dotted_name" => parent.parent().is_some_and(|import| {
            let is_first = parent.named_child(0) == Some(name);
            is_first && import.kind().starts_with("import") && import.child_by_field_name("module_name") != Some(parent)
        }),
        "keyword_argument" => false,
        _ => is_field("name"),
    }
}
