//! Writes a stand-alone program in Java.

mod literal;
mod surroundings;

use anyhow::Context;
use heck::ToLowerCamelCase;
use judge_cases::Type;

use self::literal::{Literals, string};
use self::surroundings::File;
use super::outline;
use crate::run::language::Entry;
use crate::run::language::standalone::text::{expected, indented, listed, mentions};
use crate::run::language::standalone::{
    Argument, Call, Calling, Form, NodeTable, Script, Spelling, Standalone, functions,
};

const PARTS: &str = include_str!("../standalone/parts/java.txt");
/// The class that holds the calls.
const CLASS: &str = "JudgeCase";

pub fn write(script: &Script<'_>) -> anyhow::Result<Standalone> {
    let file = File::new(script)?;
    let mut members = String::new();
    let calls = if let Entry::Program = script.build.entry {
        let main = outline::main_method(&file.text).context("the file has no main method")?;
        let class = main.owner.unwrap_or_default();
        let receiver = if main.is_static { class } else { format!("{}()", file.creation(&class)) };
        format!("    {receiver}.main({});\n", if main.parameters.is_empty() { "" } else { "args" })
    } else {
        let java = Java { script, literals: Literals { file: &file }, file: &file };
        let (definitions, calls) = functions(&java, script)?;
        members = script.parts(PARTS, |name| mentions(&definitions, name));
        for node in ["ListNode", "TreeNode"] {
            members = members.replace(&format!("@{node}@"), &file.path_to(node));
            members = members.replace(&format!("@new {node}@"), &file.creation(node));
        }
        if let Some(table) = &script.api {
            let body = table.body("    if (CONDITION) return RESULT;", "    return RESULT;", ["false", "true"]);
            members += &format!("{} {{\n{body}}}\n\n", surroundings::api_head(table));
        }
        members += &definitions;
        calls
    };
    members += &format!("public static void main(String[] args) throws Throwable {{\n{calls}}}\n");
    let tail = format!("{}class {CLASS} {{\n{}}}\n", file.supplied(script), indented(&members, "    "));
    let command = format!("java -Xss{}m {}", super::STACK >> 20, script.file());
    Ok(Standalone { holds_helpers: true, ..Standalone::new(String::new(), file.answer(script), tail, command) })
}

struct Java<'a> {
    script: &'a Script<'a>,
    file: &'a File,
    literals: Literals<'a>,
}

impl Java<'_> {
    fn node_class(&self) -> &str {
        self.script.build.presentation.class().map_or("", |class| class.name())
    }
}

impl Spelling for Java<'_> {
    fn nodes(&self, table: &NodeTable) -> Vec<String> {
        let (class, new) = (self.file.path_to(self.node_class()), self.file.creation(self.node_class()));
        let nodes = listed(table.values.iter().map(|value| format!("{new}({value})")));
        let lists = self.script.build.presentation.class().into_iter().flat_map(|class| class.links());
        let blanks = lists
            .filter(|it| it.is_list())
            .map(|it| format!("for ({class} each : nodes) each.{} = new ArrayList<>();", it.name()));
        let links = table.links.iter().flat_map(|(from, link, to)| {
            to.iter().map(move |to| match link.is_list() {
                true => format!("nodes[{from}].{}.add(nodes[{to}]);", link.name()),
                false => format!("nodes[{from}].{} = nodes[{to}];", link.name()),
            })
        });
        [format!("{class}[] nodes = {{{nodes}}};")].into_iter().chain(blanks).chain(links).collect()
    }

    fn literal(&self, argument: &Argument) -> String {
        let (written, (ty, value)) = (self.literals.type_of(argument), argument.typed());
        match ty {
            Type::List(_) if argument.is_large => {
                format!("unpack({}, () -> {})", string(&argument.packed()), self.literals.reader(&written, ty))
            }
            _ => self.literals.of(&value, &written, ty),
        }
    }

    fn node(&self, node: Option<usize>) -> String {
        node.map_or("null".to_owned(), |node| format!("nodes[{node}]"))
    }

    fn declare(&self, argument: &Argument, value: &str) -> String {
        let ty = match argument.form {
            Form::Node(_) => self.file.path_to(self.node_class()),
            _ => self.literals.type_of(argument),
        };
        format!("{ty} {} = {};", argument.name, value.strip_prefix(&format!("new {ty} ")).unwrap_or(value))
    }

    fn function(&self, name: &str, body: &str) -> String {
        format!("static void {name}() throws Throwable {{\n{body}}}\n")
    }

    fn name(&self, name: &str) -> String {
        name.to_lower_camel_case()
    }
}

impl Calling for Java<'_> {
    fn new_object(&self, name: &str, passed: &str) -> String {
        let owner = self.script.build.entry.owner().unwrap_or_default();
        self.keep(name, &format!("{}({passed})", self.file.creation(owner)))
    }

    fn invoke(&self, call: &Call<'_>, passed: &str) -> String {
        let own = call.member.own;
        let receiver = match (&call.object, &own.owner) {
            (Some(object), _) => object.clone(),
            (None, Some(owner)) => self.file.path_to(owner),
            (None, None) => format!("new {}()", super::prepare::SNIPPET),
        };
        format!("{receiver}.{}({passed})", own.name)
    }

    fn keep(&self, name: &str, value: &str) -> String {
        format!("var {name} = {value};")
    }

    fn first_items(&self, list: &str, count: &str) -> String {
        format!("items({list}).subList(0, (int) {count})")
    }

    fn report(&self, call: &Call<'_>, output: &str) -> String {
        format!("report({}, {output}, {});", string(&call.label()), string(&expected(call)))
    }
}
