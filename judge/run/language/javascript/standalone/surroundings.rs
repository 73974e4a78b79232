//! What a JavaScript or TypeScript answer needs, and what it must lose, to run without the driver.

use std::collections::HashSet;

use tree_sitter::{Node, Tree};

use crate::run::language::Entry;
use crate::run::language::javascript::modules::{declared_names, import};
use crate::run::language::javascript::outline::{reads_input, wrapped_body};
use crate::run::language::javascript::{queue_version, top_level};
use crate::run::language::standalone::Script;
use crate::run::language::standalone::text::{commented_out, indented, mentions};
use crate::run::language::syntax::{Edit, children, descendants, field_text, rewrite, text_of, without_prose};

/// The driver's files of data structures, each with the names that it supplies. The queues need the heaps.
const STRUCTURES: [(&str, &str); 4] = [
    ("Heap MinHeap MaxHeap", include_str!("../../../drivers/javascript/heaps.js")),
    ("PriorityQueue MinPriorityQueue MaxPriorityQueue", include_str!("../../../drivers/javascript/priority_queues.js")),
    ("Stack Queue Deque", include_str!("../../../drivers/javascript/sequences.js")),
    ("EnhancedSet", include_str!("../../../drivers/javascript/sets.js")),
];

/// The two functions of the V8 shell that Codeforces runs.
const SHELL: [(&str, &str); 2] = [
    ("print", "function print(...values) {\n  console.log(...values);\n}\n\n"),
    (
        "readline",
        "function readline() {\n  readline.lines ??= require(\"fs\").readFileSync(0, \"utf8\").split(/\\r?\\n/).values();\n  \
        return readline.lines.next().value;\n}\n\n",
    ),
];

/// `text`, line for line, as a script that exports nothing and runs no tests of its own.
pub fn as_script(text: &str, entry: &Entry, parse: fn(&str) -> Tree, keeps_imports: bool) -> String {
    let edited =
        |text: &str, edits: &dyn Fn(Node<'_>, &str) -> Vec<Edit>| rewrite(text, edits(parse(text).root_node(), text));
    let text =
        edited(text, &|root, text| children(root).into_iter().flat_map(|it| without_export(it, text, entry)).collect());
    let text = edited(&text, &|root, text| without_tests(root, text, entry));
    let text = edited(&text, &|root, text| {
        let code = without_prose(root, text);
        children(root).into_iter().flat_map(|it| as_required(it, text, &code, keeps_imports)).collect()
    });
    top_level::prepare(&text, entry)
}

fn without_tests(root: Node<'_>, text: &str, entry: &Entry) -> Vec<Edit> {
    let is_needless = |test: &Node<'_>| {
        let sets_something = test.kind().ends_with("declaration")
            || test.named_child(0).is_some_and(|it| it.kind() == "assignment_expression");
        let defines = wrapped_body(*test).is_some()
            || test.kind() == "import_statement"
            || descendants(*test).take(2).any(|it| it.kind() == "internal_module");
        !defines && (!sets_something || descendants(*test).any(|node| reads_input(node, text)))
    };
    let tests = top_level::tests(&children(root), entry, text).into_iter().filter(is_needless);
    tests.flat_map(|test| commented_out(text, test.byte_range(), "//")).collect()
}

/// Drops an import that the `code` does not use, or whose names the program has. Any other becomes a `require`.
fn as_required(statement: Node<'_>, text: &str, code: &str, keeps_imports: bool) -> Vec<Edit> {
    if statement.kind() != "import_statement" && !declared_by_require(statement, text) {
        return Vec::new();
    }
    let written = text_of(statement, text);
    let is_structure = |(names, _): &(&str, &str)| names.split(' ').any(|name| mentions(written, name));
    let is_supplied = written.contains("datastructures-js") && STRUCTURES.iter().any(is_structure)
        || ["ListNode", "TreeNode"].iter().any(|node| mentions(written, node));
    let names = descendants(statement).filter(|node| node.kind().contains("identifier")).map(|it| text_of(it, text));
    let rest = [code.get(..statement.start_byte()), code.get(statement.end_byte()..)];
    let is_used =
        names.filter(|name| *name != "require").any(|name| rest.iter().flatten().any(|it| mentions(it, name)));
    if is_supplied || !is_used {
        commented_out(text, statement.byte_range(), "//")
    } else if statement.kind() == "import_statement" && !keeps_imports {
        let required = import(statement, text).replace("$judgeImport", "require").replace(").default", ")");
        vec![(statement.byte_range(), required)]
    } else {
        Vec::new()
    }
}

fn without_export(statement: Node<'_>, text: &str, entry: &Entry) -> Vec<Edit> {
    match statement.kind() {
        "export_statement" => match ["declaration", "value"].map(|field| statement.child_by_field_name(field)) {
            [Some(declaration), _] => vec![(statement.start_byte()..declaration.start_byte(), String::new())],
            [_, Some(value)] if value.kind() != "identifier" => {
                let name = entry.label().split('.').next().unwrap_or_default().to_owned();
                let target = if name == "default" { "module.exports".to_owned() } else { format!("var {name}") };
                vec![(statement.start_byte()..value.start_byte(), format!("{target} = "))]
            }
            _ => commented_out(text, statement.byte_range(), "//"),
        },
        _ => Vec::new(),
    }
}

fn declared_by_require(statement: Node<'_>, text: &str) -> bool {
    let [declarator] = children(statement)[..] else { return false };
    declarator.kind() == "variable_declarator" && field_text(declarator, "value", text).starts_with("require(")
}

/// An answer that is a script.
pub struct File<'a> {
    text: &'a str,
    tree: Tree,
    code: String,
    declared: HashSet<&'a str>,
}

impl<'a> File<'a> {
    pub fn new(text: &'a str, parse: fn(&str) -> Tree) -> File<'a> {
        let tree = parse(text);
        let inner = |statement: Node<'_>| {
            // A test's variables are in a `try` block, and a namespace is an expression.
            let body = statement.child_by_field_name("body").filter(|_| statement.kind() == "try_statement");
            let namespace = statement.named_child(0).filter(|it| it.kind() == "internal_module");
            let parts = body.map(children).unwrap_or_default().into_iter().chain(namespace).chain([statement]);
            parts
                .filter(|it| it.kind() != "interface_declaration")
                .flat_map(|it| own_names(it, text))
                .collect::<Vec<_>>()
        };
        let declared = children(tree.root_node()).into_iter().flat_map(inner).collect();
        File { text, code: without_prose(tree.root_node(), text), tree, declared }
    }

    pub fn defines(&self, name: &str) -> bool {
        self.declared.contains(name)
    }

    fn lacks(&self, name: &str) -> bool {
        mentions(&self.code, name) && !self.defines(name)
    }

    /// The expression for the function or the class with this `label`.
    pub fn path_to(&self, label: &str) -> String {
        let (first, rest) = label.split_at(label.find('.').unwrap_or(label.len()));
        if self.code.contains("$judgeWrapped") {
            format!("($judgeWrapped()){rest}")
        } else if self.defines(first) || !mentions(&self.code, "exports") {
            label.to_owned()
        } else {
            format!("(module.exports.{first} ?? module.exports){rest}")
        }
    }

    /// The classes and functions that it lacks. As declarations of functions, they are there before it starts.
    pub fn supplied(&self, script: &Script<'_>) -> String {
        let links = script.build.special_nodes().into_iter().flat_map(|class| class.links());
        let links: Vec<_> = links.map(|link| (link.name(), if link.is_list() { "[]" } else { "null" })).collect();
        let classes = [
            ("ListNode", vec![("val", "0"), ("next", "null")]),
            ("TreeNode", vec![("val", "0"), ("left", "null"), ("right", "null")]),
            ("Interval", vec![("start", "0"), ("end", "0")]),
            ("Node", [&[("val", "0")], &links[..]].concat()),
        ];
        let mut text = String::new();
        for (name, fields) in
            classes.iter().filter(|(name, _)| script.needs_class(name, &self.code) && !self.defines(name))
        {
            let parameters: Vec<String> = fields.iter().map(|(field, start)| format!("{field} = {start}")).collect();
            let body: String = fields.iter().map(|(field, _)| format!("  this.{field} = {field};\n")).collect();
            text += &format!("function {name}({}) {{\n{body}}}\n\n", parameters.join(", "));
        }
        if script.build.special_nodes().is_some() && self.lacks("_Node") {
            text += "const _Node = Node;\n\n";
        }
        let is_program = matches!(script.build.entry, Entry::Program);
        text.extend(SHELL.iter().filter(|(name, _)| is_program && self.lacks(name)).map(|(_, code)| *code));
        text
    }

    /// The data structures and packages that it uses without an import.
    pub fn libraries(&self) -> String {
        let wanted = |names: &'static str| names.split(' ').filter(|name| self.lacks(name)).collect::<Vec<_>>();
        let needs_heaps = !wanted(STRUCTURES[1].0).is_empty();
        let files =
            STRUCTURES.iter().zip(0..).filter(|((names, _), at)| !wanted(names).is_empty() || *at == 0 && needs_heaps);
        let is_code =
            |line: &&str| !["require(", "module.exports", "use strict", "@typedef"].iter().any(|it| line.contains(it));
        let code: Vec<&str> = files.flat_map(|((_, code), _)| code.lines()).filter(is_code).collect();
        let reads_entries = queue_version::reads_entries(self.tree.root_node(), self.text).to_string();
        let code = code.join("\n").replace("process.env.JUDGE_READS_QUEUE_ENTRIES === \"true\"", &reads_entries);
        let names = STRUCTURES.iter().flat_map(|(names, _)| wanted(names)).collect::<Vec<_>>().join(", ");
        let mut text = String::new();
        if !names.is_empty() {
            text += &format!(
                "const {{ {names} }} = (() => {{\n{}  return {{ {names} }};\n}})();\n\n",
                indented(&code, "  ")
            );
        }
        if self.code.match_indices("_.").any(|(at, _)| !self.code[..at].ends_with(char::is_alphanumeric))
            && !self.defines("_")
        {
            text += "const _ = require(\"lodash\");\n\n";
        }
        text
    }
}

/// The names that `statement` declares. TypeScript gives a class's name a kind of its own.
fn own_names<'a>(statement: Node<'_>, text: &'a str) -> Vec<&'a str> {
    let class = statement.kind().ends_with("class_declaration").then(|| field_text(statement, "name", text));
    class.map_or_else(|| declared_names(statement, text), |name| vec![name])
}
