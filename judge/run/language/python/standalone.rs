//! Writes a stand-alone program in Python.

mod surroundings;

use judge_cases::{Type, Value};

use super::{PYTHON, driver, prepare};
use crate::run::language::standalone::text::{code_point, expected, listed, mentions, quoted};
use crate::run::language::standalone::{
    Argument, Call, Calling, Form, NodeTable, Script, Spelling, Standalone, functions, item_of,
};
use crate::run::language::{Entry, Language};

const PARTS: &str = include_str!("../standalone/parts/python.txt");

pub fn write(script: &Script<'_>) -> anyhow::Result<Standalone> {
    let build = script.build;
    let answer = surroundings::without_tests(&prepare::source(&build.source.text), build);
    let homes = std::fs::read_to_string(driver(&PYTHON.find(&build.host.cache)?, build.host)?.join("names.txt"))?;
    let names = surroundings::Names::of(&answer);
    let code = super::Python.outline(&answer).code;
    let (mut early, mut late) = (names.imports(&homes), String::new());
    let links = build.special_nodes().iter().flat_map(|class| class.links()).map(|link| link.name()).collect();
    let classes =
        [("ListNode", vec!["next"]), ("TreeNode", vec!["left", "right"]), ("Node", links), ("Interval", vec!["end"])];
    let mut head = String::new();
    for (name, fields) in classes.iter().filter(|(name, _)| script.needs_class(name, &code) && !names.defines(name)) {
        *(if names.is_used_on_loading(name) { &mut head } else { &mut late }) += &class(name, fields);
    }
    let is_program = matches!(build.entry, Entry::Program);
    // Nothing that follows a whole program is there when it runs.
    if is_program {
        head += &std::mem::take(&mut late);
        early.push(DEEP.to_owned());
    }
    let early = early.join("; ");
    let first_line = answer.lines().next().unwrap_or_default();
    let can_share = head.is_empty() && (first_line.trim().is_empty() || first_line.starts_with('#'));
    let start = match early.is_empty() {
        _ if code.contains("from __future__") => surroundings::after_future_imports(&answer, &early),
        false if can_share => format!("{early}  {answer}"),
        false => {
            head.insert_str(0, &format!("{early}\n"));
            answer.clone()
        }
        true => answer.clone(),
    };
    let tail = if is_program { late } else { late + &calls(script, &names, &code)? };
    let command = script.with_deep_stack(format!("python3 {}", script.file()));
    Ok(Standalone { comment: "#", ..Standalone::new(head, start, tail, command) })
}

const DEEP: &str = "import sys; sys.setrecursionlimit(550_000)";

fn class(name: &str, links: &[&str]) -> String {
    let fields = [if name == "Interval" { "start" } else { "val" }].into_iter().chain(links.iter().copied());
    let (mut parameters, mut body) = (String::new(), String::new());
    for field in fields {
        let start = if matches!(field, "val" | "start" | "end") { "0" } else { "None" };
        let or_empty = if matches!(field, "neighbors" | "children") { " or []" } else { "" };
        parameters += &format!(", {field}={start}");
        body += &format!("        self.{field} = {field}{or_empty}\n");
    }
    format!("class {name}:\n    def __init__(self{parameters}):\n{body}\n\n")
}

fn calls(script: &Script<'_>, names: &surroundings::Names<'_>, code: &str) -> anyhow::Result<String> {
    let owner = script.build.entry.owner().unwrap_or_default();
    let mut text = String::new();
    // Methods that were copied without their class.
    if owner == "Solution" && !names.defines(owner) {
        let methods = super::Python.outline(code).callables.into_iter().filter(|it| it.owner.as_deref() == Some(owner));
        text += &format!(
            "class Solution:\n{}\n\n",
            String::from_iter(methods.map(|it| format!("    {0} = {0}\n", it.name)))
        );
    }
    if let Some(table) = &script.api {
        let body = table.body("    if CONDITION:\n        return RESULT", "    return RESULT", ["False", "True"]);
        let name = &table.api.name;
        text += &format!("def {name}({}):\n{body}\n\n", table.parameters(str::to_owned));
        if code.contains(&format!(".{name}")) && mentions(code, "self") {
            text += &format!("{owner}.{name} = staticmethod({name})\n\n\n");
        }
    }
    let (definitions, calls) = functions(&Python { script }, script)?;
    let deep = DEEP.replace("; ", "\n\n    ");
    Ok(format!(
        "{text}{}{definitions}if __name__ == \"__main__\":\n    {deep}\n{calls}",
        script.parts(PARTS, |_| false)
    ))
}

struct Python<'a> {
    script: &'a Script<'a>,
}

fn literal(value: &Value, ty: &Type) -> String {
    match (value, ty) {
        (_, Type::ListNode) => format!("case_list({})", literal(value, &Type::Int)),
        (_, Type::TreeNode) => format!("case_tree({})", literal(value, &Type::Int)),
        (Value::List(items), _) => format!("[{}]", listed(items.iter().map(|item| literal(item, item_of(ty))))),
        (Value::Null, _) => "None".to_owned(),
        (Value::Bool(flag), _) => if *flag { "True" } else { "False" }.to_owned(),
        (Value::Int(n), _) => n.to_string(),
        (Value::Double(x), _) => format!("{x:?}"),
        (Value::Char(c), _) => string(&c.to_string()),
        (Value::String(text), _) => string(text),
    }
}

fn string(text: &str) -> String {
    quoted(text, '"', code_point)
}

impl Spelling for Python<'_> {
    const END: &'static str = "";
    const MOST_STATEMENTS: usize = 500_000;

    fn nodes(&self, table: &NodeTable) -> Vec<String> {
        let class = self.script.build.presentation.class().map_or("", |class| class.name());
        let links = table.links.iter().map(|(from, link, to)| {
            let targets = listed(to.iter().map(|to| self.node(Some(*to))));
            format!("nodes[{from}].{} = {}", link.name(), if link.is_list() { format!("[{targets}]") } else { targets })
        });
        let mut statements = vec![format!("nodes = [{class}(value) for value in [{}]]", table.listed())];
        // An answer's own class may leave a list of links as None.
        let lists = self.script.build.presentation.class().into_iter().flat_map(|class| class.links());
        statements.extend(
            lists.filter(|it| it.is_list()).map(|it| format!("for each in nodes:\n    each.{} = []", it.name())),
        );
        statements.into_iter().chain(links).collect()
    }

    fn literal(&self, Argument { value, ty, form, .. }: &Argument) -> String {
        match form {
            Form::Intervals => format!("[Interval(*pair) for pair in {}]", literal(value, ty)),
            _ => literal(value, ty),
        }
    }

    fn node(&self, node: Option<usize>) -> String {
        node.map_or("None".to_owned(), |node| format!("nodes[{node}]"))
    }

    fn declare(&self, argument: &Argument, value: &str) -> String {
        self.keep(&argument.name, value)
    }

    fn function(&self, name: &str, body: &str) -> String {
        format!("def {name}():\n{body}\n")
    }
}

impl Calling for Python<'_> {
    fn new_object(&self, name: &str, passed: &str) -> String {
        format!("{name} = {}({passed})", self.script.build.entry.owner().unwrap_or_default())
    }

    fn invoke(&self, call: &Call<'_>, passed: &str) -> String {
        let own = call.member.own;
        format!("{}({passed})", call.object.as_ref().map_or(own.label(), |object| format!("{object}.{}", own.name)))
    }

    fn keep(&self, name: &str, value: &str) -> String {
        format!("{name} = {value}")
    }

    fn first_items(&self, list: &str, count: &str) -> String {
        format!("{list}[:{count}]")
    }

    fn report(&self, call: &Call<'_>, output: &str) -> String {
        format!("case_report({}, {output}, {})", string(&call.label()), quoted(&expected(call), '\'', code_point))
    }
}
