//! Writes a stand-alone program in C++.

use judge_cases::{Type, Value};

use super::{DIALECT, spell};
use crate::run::language::Entry;
use crate::run::language::c_family::standalone::{Frame, frame, scalar, string};
use crate::run::language::c_family::syntax::File;
use crate::run::language::c_family::types::Aliases;
use crate::run::language::standalone::text::{expected, listed, mentions};
use crate::run::language::standalone::{
    Argument, Call, Calling, Form, NodeTable, Script, Spelling, Standalone, functions, item_of,
};

const PARTS: &str = include_str!("../standalone/parts/cpp.txt");

pub fn write(script: &Script<'_>) -> anyhow::Result<Standalone> {
    let Frame { headers, supplied, answer, clashes, options, command } = frame(&DIALECT, script, None)?;
    // Only libstdc++ has the header that brings all the others, and the standard headers are there already.
    let prelude = DIALECT.driver[0].1.lines().take_while(|line| !line.starts_with("#if __cplusplus"));
    let library: String = match cfg!(target_os = "macos") {
        true => prelude.filter(|line| line.starts_with("#include <")).map(|line| format!("{line}\n")).collect(),
        false => "#include <bits/stdc++.h>\n".to_owned(),
    };
    let is_standard = |include: &&str| include.starts_with("#if __has_include(<") && !include.contains(['.', '/']);
    let others = headers.split_inclusive("#endif\n").filter(|it| cfg!(target_os = "macos") || !is_standard(it));
    let mut head = format!("#define _GLIBCXX_ASSERTIONS\n{library}{}using namespace std;\n", String::from_iter(others));
    // In a namespace of its own, the answer's `y1` or `next` hides the library's.
    let (scope, closing) = if clashes.is_empty() { ("", "") } else { ("answer::", "}  // namespace answer\n\n") };
    head += &format!("{}{supplied}", if clashes.is_empty() { "" } else { "namespace answer {\n" });
    let tail = if let Entry::Program = script.build.entry {
        let main = if clashes.is_empty() { "" } else { "signed main() { return answer::main(); }\n" };
        format!("{closing}{options}{main}")
    } else {
        let file = File::parse(&DIALECT, &script.build.source.text);
        let (definitions, calls) = functions(&Cpp { script, aliases: Aliases::of(&file) }, script)?;
        let packs = |node: &Type| script.arguments().any(|it| is_packed(it) && it.ty.leaf() == node);
        let is_needed = |part: &str| match part {
            "packed" => script.arguments().any(is_packed),
            "packed-list" => packs(&Type::ListNode),
            "packed-tree" => packs(&Type::TreeNode),
            "pairs" => script.calls().any(|call| mentions(&call.member.own.returns.written, "pair")),
            _ => script.build.presentation.class().is_some(),
        };
        // The answer may have made a macro of `int`.
        let returns = if answer.contains("define int ") { "signed" } else { "int" };
        let calls = calls.replace("    ", &format!("    {scope}"));
        format!("{}{definitions}{closing}{options}{returns} main() {{\n{calls}}}\n", script.parts(PARTS, is_needed))
    };
    Ok(Standalone::new(head, answer, tail, command))
}

struct Cpp<'a> {
    script: &'a Script<'a>,
    aliases: Aliases<'a>,
}

fn is_packed(argument: &Argument) -> bool {
    argument.is_large_and_nested() && !["array", "pair"].iter().any(|it| mentions(&argument.declared.written, it))
}

impl Cpp<'_> {
    /// The type of the variable that owns it.
    fn type_of(&self, argument: &Argument) -> String {
        let written = self.aliases.expand(&argument.declared.written);
        let is_view = ["span", "string_view"].iter().any(|view| mentions(&written, view));
        match &argument.declared.ty {
            Some(ty) if is_view => spell(ty),
            None if argument.form != Form::Intervals => spell(&argument.ty),
            _ if written.ends_with('*') => written,
            _ => {
                written.trim_end_matches(['&', ' ']).trim_start_matches("const ").trim_end_matches(" const").to_owned()
            }
        }
    }
}

fn literal(value: &Value, ty: &Type) -> String {
    match (value, ty) {
        (_, Type::ListNode) => format!("case_list({})", string(&value.to_string())),
        (_, Type::TreeNode) => format!("case_tree({})", string(&value.to_string())),
        (Value::List(items), _) => format!("{{{}}}", listed(items.iter().map(|item| literal(item, item_of(ty))))),
        (Value::String(text), _) if text.contains('\0') => format!("std::string({}, {})", string(text), text.len()),
        _ => scalar(value),
    }
}

impl Spelling for Cpp<'_> {
    fn nodes(&self, table: &NodeTable) -> Vec<String> {
        let class = self.script.build.node_name().unwrap_or_default();
        let links = table.links.iter().map(|(from, link, to)| {
            let targets = listed(to.iter().map(|to| self.node(Some(*to))));
            format!(
                "nodes[{from}]->{} = {};",
                link.name(),
                if link.is_list() { format!("{{{targets}}}") } else { targets }
            )
        });
        let fill = format!("for (int64_t value : {{{}}}) nodes.push_back(case_node<{class}>(value));", table.listed());
        [format!("std::vector<{class} *> nodes;"), fill.replace("-2147483648", "INT32_MIN")]
            .into_iter()
            .chain(links)
            .collect()
    }

    fn literal(&self, argument: &Argument) -> String {
        if is_packed(argument) {
            return format!(
                "case_unpack<{}>(std::istringstream({}))",
                self.type_of(argument),
                string(&argument.packed())
            );
        }
        let (ty, value) = argument.typed();
        literal(&value, ty)
    }

    fn node(&self, node: Option<usize>) -> String {
        node.map_or("nullptr".to_owned(), |node| format!("nodes[{node}]"))
    }

    fn declare(&self, argument: &Argument, value: &str) -> String {
        match argument.form {
            Form::Node(_) => {
                format!("{} *{} = {value};", self.script.build.node_name().unwrap_or_default(), argument.name)
            }
            _ => format!("{} {} = {value};", self.type_of(argument), argument.name),
        }
    }

    fn pass(&self, Argument { name, declared, .. }: &Argument, _: &Call<'_>) -> String {
        if declared.written.ends_with("&&") { format!("std::move({name})") } else { name.clone() }
    }

    fn function(&self, name: &str, body: &str) -> String {
        format!("void {name}() {{\n{body}}}\n")
    }
}

impl Calling for Cpp<'_> {
    /// On the heap, since it may hold large arrays.
    fn new_object(&self, name: &str, passed: &str) -> String {
        let class = self.script.build.entry.owner().unwrap_or_default().replace('.', "::");
        self.keep(name, &format!("new {class}({passed})"))
    }

    fn invoke(&self, call: &Call<'_>, passed: &str) -> String {
        let own = call.member.own;
        let callee = call.object.as_ref().map_or(own.label().replace('.', "::"), |it| format!("{it}->{}", own.name));
        format!("{callee}({passed})")
    }

    fn keep(&self, name: &str, value: &str) -> String {
        format!("auto {name} = {value};")
    }

    fn can_change(&self, argument: &Argument, call: &Call<'_>) -> bool {
        argument.declared.written.ends_with(['&', '*']) || call.member.own.returns.ty == Some(Type::Void)
    }

    fn first_items(&self, list: &str, count: &str) -> String {
        format!("decltype({list})({list}.begin(), {list}.begin() + {count})")
    }

    fn report(&self, call: &Call<'_>, output: &str) -> String {
        format!("case_report({}, {output}, {});", string(&call.label()), string(&expected(call)))
    }
}
