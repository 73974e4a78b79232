//! Writes a stand-alone program in JavaScript or TypeScript.

mod surroundings;

use std::iter::successors;

use anyhow::{bail, ensure};
use heck::ToLowerCamelCase;
use judge_cases::{Type, Value};
use tree_sitter::{Node, Tree};

use super::types::representation;
use crate::run::language::standalone::text::{code_units, expected, listed, quoted};
use crate::run::language::standalone::{
    Argument, Call, Calling, Form, NodeTable, Script, Spelling, Standalone, functions, item_of,
};
use crate::run::language::syntax::{children, descendants, text_of};
use crate::run::language::{Entry, SourceFile};

const PARTS: &str = include_str!("../standalone/parts/javascript.txt");
/// The greatest integer below which a number holds them all.
const EXACT: u64 = 1 << 53;

/// `text` is the answer in the language that `parse` reads.
pub fn write(script: &Script<'_>, text: &str, parse: fn(&str) -> Tree) -> anyhow::Result<Standalone> {
    if script.extension() != "ts" {
        ensure!(!text.contains("$judge"), "it has an enum or a namespace, so its name must end in .ts");
        let is_plain = |helper: &&SourceFile| {
            let tree = super::parse(&helper.text);
            let is_module = children(tree.root_node())
                .iter()
                .any(|it| matches!(it.kind(), "import_statement" | "export_statement"));
            !is_module
                && helper.name.extension().is_some_and(|it| ["js", "cjs", "json"].iter().any(|plain| it == *plain))
        };
        if let Some(helper) = script.build.helpers.iter().find(|helper| !is_plain(helper)) {
            bail!("it imports {}, which a plain script cannot load", helper.name.display());
        }
    }
    let answer = surroundings::as_script(text, script.build.entry, parse, script.extension() == "ts");
    let tree = parse(&answer);
    let is_in_a_function = |node: Node<'_>| {
        successors(Some(node), Node::parent)
            .any(|it| it.child_by_field_name("parameters").or(it.child_by_field_name("parameter")).is_some())
    };
    let needs_a_module = descendants(tree.root_node()).any(|node| match node.kind() {
        "await_expression" => !is_in_a_function(node),
        "meta_property" => text_of(node, &answer).starts_with("import"),
        _ => false,
    });
    ensure!(!needs_a_module, "it uses `import.meta`, or `await` outside a function, which a plain script cannot");
    let file = surroundings::File::new(&answer, parse);
    let mut tail = file.supplied(script);
    if let Some(table) = &script.api {
        let body = table.body("  if (CONDITION) return RESULT;", "  return RESULT;", ["false", "true"]);
        tail += &format!("function {}({}) {{\n{body}}}\n\n", table.api.name, table.parameters(str::to_owned));
    }
    let mut head = file.libraries();
    if !matches!(script.build.entry, Entry::Program) {
        let (definitions, calls) = functions(&JavaScript { script, file: &file }, script)?;
        tail += &std::mem::take(&mut head);
        tail += &(script.parts(PARTS, |_| false) + &definitions);
        tail.extend(calls.lines().map(|call| format!("{}\n", call.trim_start())));
    }
    let runtime = if script.extension() == "ts" { "npx tsx" } else { "node" };
    let stack = if script.may_be_deep { " --stack-size=60000" } else { "" };
    let command = script.with_deep_stack(format!("{runtime}{stack} {}", script.file()));
    Ok(Standalone::new(head, answer.clone(), tail, command))
}

struct JavaScript<'a> {
    script: &'a Script<'a>,
    file: &'a surroundings::File<'a>,
}

/// `declared` is a typed array's name, `bigint`, or empty.
fn literal(value: &Value, ty: &Type, declared: &str) -> String {
    match (value, ty) {
        (_, Type::ListNode) => format!("caseList({})", literal(value, &Type::Int, "")),
        (_, Type::TreeNode) => format!("caseTree({})", literal(value, &Type::Int, "")),
        (Value::List(items), _) => {
            let list = format!("[{}]", listed(items.iter().map(|item| literal(item, item_of(ty), declared))));
            let is_typed = declared.ends_with("Array") && !matches!(item_of(ty), Type::List(_));
            if is_typed { format!("new {declared}({list})") } else { list }
        }
        (Value::Int(n), _) if n.unsigned_abs() > EXACT || declared.to_lowercase().starts_with("big") => format!("{n}n"),
        (Value::Double(x), _) => format!("{x:?}"),
        (Value::Char(c), _) => string(&c.to_string()),
        (Value::String(text), _) => string(text),
        _ => value.to_string(),
    }
}

fn string(text: &str) -> String {
    quoted(text, '"', code_units)
}

impl Spelling for JavaScript<'_> {
    const INDENT: &'static str = "  ";
    const MOST_STATEMENTS: usize = 500_000;

    fn nodes(&self, table: &NodeTable) -> Vec<String> {
        let class = self.script.build.presentation.class();
        let name = class.map_or("", |class| class.name());
        let name = if name == "Node" && self.file.defines("_Node") { "_Node" } else { name };
        let blanks = class.iter().flat_map(|class| class.links());
        let blanks: String =
            blanks.map(|it| format!(", {}: {}", it.name(), if it.is_list() { "[]" } else { "null" })).collect();
        let links = table.links.iter().map(|(from, link, to)| {
            let targets = listed(to.iter().map(|to| self.node(Some(*to))));
            format!(
                "nodes[{from}].{} = {};",
                link.name(),
                if link.is_list() { format!("[{targets}]") } else { targets }
            )
        });
        let nodes = format!("[{}].map((val) => Object.assign(new {name}(val), {{ val{blanks} }}))", table.listed());
        [self.keep("nodes", &nodes)].into_iter().chain(links).collect()
    }

    fn literal(&self, Argument { value, ty, form, declared, .. }: &Argument) -> String {
        let plain = literal(value, ty, &representation(&declared.written));
        if *form == Form::Intervals {
            format!("{plain}.map(([start, end]) => new Interval(start, end))")
        } else {
            plain
        }
    }

    fn node(&self, node: Option<usize>) -> String {
        node.map_or("null".to_owned(), |node| format!("nodes[{node}]"))
    }

    fn declare(&self, argument: &Argument, value: &str) -> String {
        self.keep(&argument.name, value)
    }

    fn function(&self, name: &str, body: &str) -> String {
        format!("function {name}() {{\n{body}}}\n")
    }

    fn name(&self, name: &str) -> String {
        name.to_lower_camel_case()
    }
}

impl Calling for JavaScript<'_> {
    fn new_object(&self, name: &str, passed: &str) -> String {
        self.keep(
            name,
            &format!("new {}({passed})", self.file.path_to(self.script.build.entry.owner().unwrap_or_default())),
        )
    }

    fn invoke(&self, call: &Call<'_>, passed: &str) -> String {
        let own = call.member.own;
        let callee = call.object.as_ref().map_or(self.file.path_to(&own.label()), |it| format!("{it}.{}", own.name));
        match &self.script.api {
            Some(table) if call.is_curried() => format!("{callee}({})({passed})", table.api.name),
            _ => format!("{callee}({passed})"),
        }
    }

    fn keep(&self, name: &str, value: &str) -> String {
        format!("const {name} = {value};")
    }

    fn first_items(&self, list: &str, count: &str) -> String {
        format!("{list}.slice(0, {count})")
    }

    fn report(&self, call: &Call<'_>, output: &str) -> String {
        format!("caseReport({}, {output}, {});", string(&call.label()), quoted(&expected(call), '\'', code_units))
    }
}
