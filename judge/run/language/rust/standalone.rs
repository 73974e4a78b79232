//! Writes a stand-alone program in Rust.

mod literal;

use heck::ToSnakeCase;
use judge_cases::Type;

use self::literal::{Literals, string};
use super::glue::{has_constructor, new_object};
use super::{NODES, environment, outline, presented};
use crate::run::language::standalone::text::{expected, indented, listed, mentions};
use crate::run::language::standalone::{
    ApiTable, Argument, Call, Calling, Form, NodeTable, Output, Script, Spelling, Standalone, functions,
};
use crate::run::language::syntax::{descendants, words};
use crate::run::language::{Callable, Entry};

const PARTS: &str = include_str!("../standalone/parts/rust.txt");

pub fn write(script: &Script<'_>) -> anyhow::Result<Standalone> {
    let build = script.build;
    let (answer, modules) = environment::own_code(build);
    let files = build.helpers.iter().chain([build.source]);
    let known: Vec<Callable> = files.flat_map(|file| outline::read(&file.text).callables).collect();
    let rust = Rust { script, known, literals: Literals::new(&answer) };
    let mut calls = String::from_iter(script.api.iter().map(|table| api(table, &answer)));
    if !matches!(build.entry, Entry::Program) {
        let (definitions, main) = functions(&rust, script)?;
        let is_needed = |part: &str| match part {
            "packed" => definitions.contains("case_unpack("),
            _ => {
                definitions.contains("case_show_list")
                    && (part == "shared-list") == build.presentation.class().is_some()
            }
        };
        calls += &script.parts(PARTS, is_needed);
        calls = calls.replace("@new ListNode@", &rust.new_node("ListNode", &["next"]));
        calls = calls.replace("@new TreeNode@", &rust.new_node("TreeNode", &["left", "right"]));
        calls += &format!("{definitions}fn main() {{\n{main}}}\n");
    }
    let code = outline::read(&answer).code;
    let tail = format!("{modules}{}{calls}", supplied(script, &code, &calls));
    let has_let_chain = descendants(outline::parse(&answer).root_node()).any(|node| node.kind() == "let_chain");
    let edition = if has_let_chain { 2024 } else { 2021 };
    let stem = script.path.file_stem().unwrap_or_default().to_string_lossy();
    let name =
        if stem.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)) { "" } else { " --crate-name case" };
    let (file, executable) = (script.file(), script.executable());
    let flags = format!("--edition {edition} -g -C overflow-checks=off --cap-lints allow{name}");
    let command = script.with_deep_stack(format!("rustc {flags} {file} -o {executable} && {executable}"));
    Ok(Standalone::new(String::new(), answer, tail, command))
}

/// A module of the names that the answer's `code` and the `calls` use. The answer's own win over a glob import.
fn supplied(script: &Script<'_>, code: &str, calls: &str) -> String {
    let (paths, classes) = environment::supplied(script.build);
    let is_own = |name: &str| code.split("struct ").skip(1).any(|rest| words(rest).next() == Some(name));
    let mut items = String::new();
    for node in NODES.split("#[derive").skip(1) {
        let name = if node.contains("struct ListNode") { "ListNode" } else { "TreeNode" };
        if script.needs_class(name, code) && !is_own(name) && paths.iter().any(|(_, names)| names.contains(&name)) {
            items += &format!("#[derive{}\n\n", node.trim_end());
        }
    }
    items.extend(presented::classes(script.build).map(|class| class + "\n\n"));
    items.extend(classes.iter().filter(|it| !is_own(it)).map(|it| format!("#[derive(Default)]\npub struct {it};\n\n")));
    let mut imports = String::new();
    for (module, names) in paths.iter().filter(|(module, _)| module.starts_with("std")) {
        let is_used = |name: &&&str| [code, calls, &items].iter().any(|text| mentions(text, name));
        imports.extend(names.iter().filter(is_used).map(|name| format!("pub use {module}::{name};\n")));
    }
    let body = indented(format!("{imports}\n{items}").trim(), "    ");
    if body.is_empty() { body } else { format!("mod supplied {{\n{body}}}\nuse supplied::*;\n\n") }
}

/// LeetCode has it as a method in some problems and a free function in others, under either spelling.
fn api(table: &ApiTable<'_>, answer: &str) -> String {
    let name = Some(table.api.name.to_snake_case()).filter(|it| mentions(answer, it)).unwrap_or(table.api.name.clone());
    let (parameters, passed) = (table.parameters(|name| format!("{name}: i32")), table.parameters(str::to_owned));
    let returns = if table.api.returns == Type::Bool { "bool" } else { "i32" };
    let body = table.body("    if CONDITION {\n        return RESULT;\n    }", "    RESULT", ["false", "true"]);
    let method = format!(
        "trait CaseApi {{\n    fn {name}(&self, {parameters}) -> {returns} {{\n        {name}({passed})\n    }}\n}}\nimpl<T> CaseApi for T {{}}\n\n"
    );
    let method = if answer.contains(&format!(".{name}")) { &*method } else { "" };
    format!("fn {name}({parameters}) -> {returns} {{\n{body}}}\n\n{method}")
}

struct Rust<'a> {
    script: &'a Script<'a>,
    known: Vec<Callable>,
    literals: Literals,
}

impl Rust<'_> {
    /// The expression for a node that holds `val`.
    fn new_node(&self, class: &str, links: &[&str]) -> String {
        if has_constructor(class, 1, &self.known) {
            return format!("{class}::new(val)");
        }
        let blank = |link: &&str| {
            format!(", {link}: {}", if matches!(*link, "neighbors" | "children") { "Vec::new()" } else { "None" })
        };
        format!("{class} {{ val{} }}", String::from_iter(links.iter().map(blank)))
    }
}

/// The expression for the text that shows `value`.
fn shown(value: &str, ty: &Type) -> String {
    match ty {
        Type::ListNode => format!("case_show_list(&{value})"),
        Type::TreeNode => format!("case_show_tree(&{value})"),
        Type::List(item) if matches!(ty.leaf(), Type::ListNode | Type::TreeNode) => {
            format!(
                "format!(\"[{{}}]\", {value}.iter().map(|item| {}).collect::<Vec<_>>().join(\",\"))",
                shown("item", item)
            )
        }
        _ => format!("format!(\"{{:?}}\", {value})"),
    }
}

impl Spelling for Rust<'_> {
    fn nodes(&self, table: &NodeTable) -> Vec<String> {
        let build = self.script.build;
        let fields: Vec<&str> =
            build.presentation.class().iter().flat_map(|it| it.links()).map(|it| it.name()).collect();
        let new = self.new_node(build.node_name().unwrap_or_default(), &fields);
        let links = table.links.iter().map(|(from, link, to)| {
            let targets = listed(to.iter().map(|to| format!("nodes[{to}].clone()")));
            let targets = if link.is_list() { format!("vec![{targets}]") } else { format!("Some({targets})") };
            format!("RefCell::borrow_mut(&nodes[{from}]).{} = {targets};", link.name())
        });
        let nodes = format!("let nodes = [{}].map(|val| Rc::new(RefCell::new({new})));", table.listed());
        [nodes].into_iter().chain(links).collect()
    }

    fn literal(&self, argument: &Argument) -> String {
        self.literals.of_argument(argument)
    }

    fn node(&self, node: Option<usize>) -> String {
        node.map_or("None".to_owned(), |node| format!("Some(nodes[{node}].clone())"))
    }

    fn declare(&self, argument: &Argument, value: &str) -> String {
        let ty = match argument.form {
            Form::Node(_) => String::new(),
            _ => format!(": {}", self.literals.type_of(argument)),
        };
        let is_changed = argument.declared.written.starts_with('&') && mentions(&argument.declared.written, "mut");
        format!("let {}{}{ty} = {value};", if is_changed { "mut " } else { "" }, argument.name)
    }

    fn pass(&self, Argument { name, declared, .. }: &Argument, call: &Call<'_>) -> String {
        let is_needed_later =
            matches!(call.output, Output::Changed(at) | Output::Prefix(at) if call.arguments[at].name == *name);
        match declared.written.starts_with('&') {
            true => format!("&{}{name}", if mentions(&declared.written, "mut") { "mut " } else { "" }),
            false if is_needed_later => format!("{name}.clone()"),
            false => name.clone(),
        }
    }

    fn function(&self, name: &str, body: &str) -> String {
        format!("fn {name}() {{\n{body}}}\n")
    }
}

impl Calling for Rust<'_> {
    fn new_object(&self, name: &str, passed: &str) -> String {
        let owner = self.script.build.entry.owner().unwrap_or_default();
        match self.script.build.entry {
            Entry::Class { constructor: Some(_), .. } => {
                format!("let mut {name} = {}::new({passed});", owner.replace('.', "::"))
            }
            _ => format!("let mut {name} = {};", new_object(self.script.build, owner, &self.known)),
        }
    }

    fn invoke(&self, call: &Call<'_>, passed: &str) -> String {
        let own = call.member.own;
        let callee = call.object.as_ref().map_or(own.label().replace('.', "::"), |it| format!("{it}.{}", own.name));
        format!("{callee}({passed})")
    }

    fn keep(&self, name: &str, value: &str) -> String {
        format!("let {name} = {value};")
    }

    fn can_change(&self, argument: &Argument, call: &Call<'_>) -> bool {
        argument.declared.written.starts_with('&') || call.member.own.returns.ty == Some(Type::Void)
    }

    fn first_items(&self, list: &str, count: &str) -> String {
        format!("&{list}[..{count} as usize]")
    }

    fn report(&self, call: &Call<'_>, output: &str) -> String {
        format!("case_report({}, {}, {});", string(&call.label()), shown(output, &call.ty), string(&expected(call)))
    }
}
