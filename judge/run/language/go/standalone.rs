//! Writes a stand-alone program in Go.

use anyhow::{bail, ensure};
use heck::{ToLowerCamelCase, ToUpperCamelCase};
use judge_cases::{Type, Value};
use tree_sitter::Node;

use super::glue::{constructor, field_type};
use super::outline::parse;
use super::prepare::Prepared;
use super::{compile, presented, spell};
use crate::run::language::signature::members;
use crate::run::language::standalone::text::{code_point, expected, listed, quoted};
use crate::run::language::standalone::{
    Argument, Call, Calling, Form, NodeTable, Output, Script, Spelling, Standalone, functions, item_of,
};
use crate::run::language::syntax::{children, descendants, field_text, text_of};
use crate::run::language::{Entry, Language};

const PARTS: &str = include_str!("../standalone/parts/go.txt");

pub fn write(script: &Script<'_>) -> anyhow::Result<Standalone> {
    let build = script.build;
    ensure!(build.helpers.is_empty(), "it imports a package from its own folder, which needs a module");
    let answer = Prepared::new(&build.source.text, matches!(build.entry, Entry::Program));
    let code = super::Go.outline(&answer.body).code;
    let usual = compile::SUPPLIED[..2].iter().map(|(name, text)| ((*name).to_owned(), (*text).to_owned()));
    let mut tail = String::new();
    for (name, file) in usual.chain(presented::supplied(build)).filter(|(name, _)| !answer.names.contains(name)) {
        if let Some((_, definition)) = file.split_once("\ntype ").filter(|_| script.needs_class(&name, &code)) {
            tail += &format!("type {definition}\n");
        }
    }
    if let Some(table) = &script.api {
        let body = table.body("\tif CONDITION {\n\t\treturn RESULT\n\t}", "\treturn RESULT", ["false", "true"]);
        let (api, parameters) = (table.api, table.parameters(str::to_owned));
        tail += &format!("func {}({parameters} int) {} {{\n{body}}}\n\n", api.name, api.returns);
    }
    if !matches!(build.entry, Entry::Program) {
        let (definitions, calls) = functions(&Go { script }, script)?;
        tail += &format!("{}{definitions}func main() {{\n{calls}}}\n", script.parts(PARTS, |_| false));
    }
    let mut imports = answer.imports;
    // Only the parts use packages, and the calls may be long.
    let parts = Prepared::new(&script.parts(PARTS, |_| false), true).imports;
    // The judge has built the answer without a library whose names it imports all at once.
    imports.retain(|it| if it.name == "." { is_standard(&it.path) } else { is_used(&it.name, &answer.body) });
    let missing: Vec<_> = parts.into_iter().filter(|part| imports.iter().all(|it| it.name != part.name)).collect();
    imports.extend(missing.into_iter().filter(|_| !script.scenes.is_empty()));
    let mut first_line = "package main; ".to_owned();
    for import in imports {
        if !is_standard(&import.path) {
            bail!("it needs {}, which needs a module", import.path);
        }
        let name = if import.path.ends_with(&import.name) { String::new() } else { format!("{} ", import.name) };
        first_line += &format!("import {name}{:?}; ", import.path);
    }
    let first_line =
        if answer.body.starts_with(['\n', '\r']) { first_line.trim_end_matches([' ', ';']) } else { &first_line };
    Ok(Standalone::new(
        String::new(),
        format!("{first_line}{}", answer.body),
        tail,
        format!("go run {}", script.file()),
    ))
}

fn is_standard(path: &str) -> bool {
    !path.split('/').next().is_some_and(|host| host.contains('.'))
}

/// Whether `package` stands before a dot somewhere that no local variable of that name hides it.
fn is_used(package: &str, text: &str) -> bool {
    let tree = parse(text);
    let declares = |node: Node<'_>| {
        let names = match node.kind() {
            "short_var_declaration" | "range_clause" => {
                node.child_by_field_name("left").map(children).unwrap_or_default()
            }
            "var_spec" | "parameter_declaration" => node.children_by_field_name("name", &mut node.walk()).collect(),
            _ => Vec::new(),
        };
        names.iter().any(|name| text_of(*name, text) == package)
    };
    children(tree.root_node()).into_iter().any(|item| {
        let scopes: Vec<_> =
            descendants(item).filter(|it| declares(*it)).map(|it| it.end_byte()..scope_end(it)).collect();
        let mut uses =
            descendants(item).filter(|it| ["operand", "package"].iter().any(|f| field_text(*it, f, text) == package));
        uses.any(|it| it.kind() == "qualified_type" || !scopes.iter().any(|scope| scope.contains(&it.start_byte())))
    })
}

fn scope_end(declaration: Node<'_>) -> usize {
    let is_scope = |kind: &str| {
        matches!(
            kind,
            "block" | "func_literal" | "for_statement" | "if_statement" | "function_declaration" | "method_declaration"
        )
    };
    std::iter::successors(Some(declaration), Node::parent).find(|it| is_scope(it.kind())).map_or(0, |it| it.end_byte())
}

struct Go<'a> {
    script: &'a Script<'a>,
}

/// The type of its variable.
fn type_of(argument: &Argument) -> String {
    let is_known = argument.declared.ty.is_some() || argument.form == Form::Intervals;
    if is_known { field_type(&argument.declared.written) } else { spell(&argument.ty) }
}

/// A list is without its type, as it is inside another.
fn literal(value: &Value, ty: &Type) -> String {
    let items = |ty: &Type| listed(value.as_list().unwrap_or_default().iter().map(|item| literal(item, ty)));
    match (value, ty) {
        (_, Type::ListNode) => format!("caseList({})", items(&Type::Int)),
        (_, Type::TreeNode) => format!("caseTree({})", string(&value.to_string())),
        (Value::List(_), _) => format!("{{{}}}", items(item_of(ty))),
        (Value::Char(c), _) => quoted(&c.to_string(), '\'', code_point),
        (Value::String(text), _) => string(text),
        (Value::Double(x), _) => format!("{x:?}"),
        _ => value.to_string(),
    }
}

fn string(text: &str) -> String {
    quoted(text, '"', code_point)
}

impl Spelling for Go<'_> {
    const END: &'static str = "";
    const INDENT: &'static str = "\t";

    fn nodes(&self, table: &NodeTable) -> Vec<String> {
        let class = self.script.build.node_name().unwrap_or_default();
        let links = table.links.iter().map(|(from, link, to)| {
            let targets = listed(to.iter().map(|to| self.node(Some(*to))));
            let targets = if link.is_list() { format!("[]*{class}{{{targets}}}") } else { targets };
            format!("nodes[{from}].{} = {targets}", link.name().to_upper_camel_case())
        });
        let nodes = listed(table.values.iter().map(|value| format!("{{Val: {value}}}")));
        [format!("nodes := []*{class}{{{nodes}}}")].into_iter().chain(links).collect()
    }

    fn literal(&self, argument: &Argument) -> String {
        match (&argument.value, argument.typed()) {
            (Value::String(text), (Type::List(_), _)) => format!("{}({})", type_of(argument), string(text)),
            (_, (ty @ Type::List(_), value)) => type_of(argument) + &literal(&value, ty),
            (_, (ty, value)) => literal(&value, ty),
        }
    }

    fn node(&self, node: Option<usize>) -> String {
        node.map_or("nil".to_owned(), |node| format!("nodes[{node}]"))
    }

    fn declare(&self, argument: &Argument, value: &str) -> String {
        let ty = match argument.form {
            Form::Node(_) => format!("*{}", self.script.build.node_name().unwrap_or_default()),
            _ => type_of(argument),
        };
        let is_plain =
            value.starts_with(&ty) || value.ends_with([')', ']']) || matches!(&*ty, "int" | "string" | "bool");
        let is_plain = is_plain && !value.starts_with('\'');
        if is_plain { self.keep(&argument.name, value) } else { format!("var {} {ty} = {value}", argument.name) }
    }

    fn pass(&self, argument: &Argument, _: &Call<'_>) -> String {
        format!("{}{}", argument.name, if argument.declared.optional { "..." } else { "" })
    }

    fn function(&self, name: &str, body: &str) -> String {
        format!("func {name}() {{\n{body}}}\n")
    }

    fn name(&self, name: &str) -> String {
        name.to_lower_camel_case()
    }
}

impl Calling for Go<'_> {
    fn new_object(&self, name: &str, passed: &str) -> String {
        let (build, first) = (self.script.build, members(self.script.build)[0].own);
        let owner = build.entry.owner().unwrap_or_default();
        let made = constructor(owner, first, &build.source.text).ok().filter(|_| first.is_constructor);
        let statement = self.keep(name, &made.map_or(format!("new({owner})"), |(_, make)| format!("{make}({passed})")));
        // Go refuses a variable that is never used.
        let is_idle = self.script.scenes.iter().any(|scene| scene.calls.iter().all(|it| it.output == Output::Object));
        if is_idle { format!("{statement}\n_ = {name}") } else { statement }
    }

    fn invoke(&self, call: &Call<'_>, passed: &str) -> String {
        let callee = String::from_iter(call.object.iter().map(|object| format!("{object}."))) + &call.member.own.name;
        match &self.script.api {
            Some(table) if call.is_curried() => format!("{callee}({})({passed})", table.api.name),
            _ => format!("{callee}({passed})"),
        }
    }

    fn keep(&self, name: &str, value: &str) -> String {
        format!("{name} := {value}")
    }

    fn first_items(&self, list: &str, count: &str) -> String {
        format!("{list}[:{count}]")
    }

    fn report(&self, call: &Call<'_>, output: &str) -> String {
        let are_letters = matches!(call.ty.leaf(), Type::Char | Type::String);
        format!("caseReport({}, caseShow({output}, {are_letters}), {})", string(&call.label()), string(&expected(call)))
    }
}
