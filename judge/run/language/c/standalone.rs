//! Writes a stand-alone program in C.

use anyhow::{Context, bail};
use heck::ToUpperCamelCase;
use judge_cases::{Type, Value};

use super::DIALECT;
use super::convention::{Role, Routine, base, depth, routines};
use crate::run::language::Entry;
use crate::run::language::c_family::recent;
use crate::run::language::c_family::standalone::{Frame, frame, scalar, string};
use crate::run::language::c_family::syntax::File;
use crate::run::language::standalone::text::{expected, listed, mentions};
use crate::run::language::standalone::{
    Argument, Call, Form, NodeTable, Output, Performing, Script, Spelling, Standalone, functions, item_of,
};
use crate::run::language::syntax::words;

const PARTS: &str = include_str!("../standalone/parts/c.txt");
/// The prelude's headers that few answers need, each with the beginnings of the names that call for it.
const RARE_HEADERS: [(&str, &str); 7] = [
    ("assert.h", "assert static_assert"),
    (
        "ctype.h",
        "isal isblank iscntrl isdigit isgraph islower isprint ispunct isspace isupper isxdigit tolower toupper",
    ),
    ("errno.h", "errno ERANGE EDOM"),
    ("float.h", "DBL_ FLT_ LDBL_"),
    ("inttypes.h", "PRI SCN imax strtoimax strtoumax"),
    ("stdarg.h", "va_"),
    ("time.h", "time clock CLOCK"),
];

pub fn write(script: &Script<'_>) -> anyhow::Result<Standalone> {
    let code = script.build.code(&super::C);
    let standard = (!recent::in_c(&code).is_empty()).then_some("-std=gnu2x");
    let Frame { headers, supplied, answer, clashes, options, command } = frame(&DIALECT, script, standard)?;
    let is_wanted = |starts: &str| words(&code).any(|word| starts.split(' ').any(|start| word.starts_with(start)));
    let rare = RARE_HEADERS.iter().filter(|(_, starts)| is_wanted(starts)).map(|(header, _)| *header);
    let has_own_bool = code.split(';').any(|it| mentions(it, "typedef") && words(it).last() == Some("bool"));
    let usual = ["limits.h", "math.h", "stdbool.h", "stdint.h", "stdio.h", "stdlib.h", "string.h"];
    let includes: String = usual
        .into_iter()
        .filter(|it| *it != "stdbool.h" || !has_own_bool)
        .chain(rare)
        .map(|header| format!("#include <{header}>\n"))
        .collect();
    let is_repeat = |include: &&str| include.lines().nth(1).is_some_and(|line| includes.contains(line));
    let others: String = headers.split_inclusive("#endif\n").filter(|include| !is_repeat(include)).collect();
    let renamed: String = clashes.iter().map(|name| format!("#undef {name}\n#define {name} own_{name}\n")).collect();
    let head = format!("#define _GNU_SOURCE\n{includes}{others}{renamed}{supplied}");
    if let Entry::Program = script.build.entry {
        return Ok(Standalone::new(head, answer, options, command));
    }
    let routines = routines(&File::parse(&DIALECT, &script.build.source.text));
    let (definitions, calls) = functions(&C { script, routines }, script)?;
    let parts = script.parts(PARTS, |name| mentions(&definitions, name));
    let unbuffered = "    setbuf(stdout, NULL);  // so that a crash loses no prints\n";
    let tail = format!("{parts}{definitions}{options}signed main(void) {{\n{unbuffered}{calls}}}\n");
    Ok(Standalone::new(head, answer, tail, command))
}

struct C<'a> {
    script: &'a Script<'a>,
    routines: Vec<Routine>,
}

/// The type of its innermost items, and how many stars follow that.
fn shape(argument: &Argument) -> (String, usize) {
    let is_node = matches!(argument.ty.leaf(), Type::ListNode | Type::TreeNode);
    (base(&argument.declared), depth(&argument.declared) + usize::from(is_node))
}

/// Every array is one that the answer may change.
fn literal(value: &Value, ty: &Type, base: &str, stars: usize) -> String {
    match (value, ty) {
        (_, Type::ListNode) => format!("case_list({})", string(&value.to_string())),
        (_, Type::TreeNode) => format!("case_tree({})", string(&value.to_string())),
        (Value::List(items), _) => {
            let stars = stars.saturating_sub(1);
            let items = listed(items.iter().map(|item| literal(item, item_of(ty), base, stars)));
            // Answers use a row of characters as a string too.
            let end = if *item_of(ty) != Type::Char {
                ""
            } else if items.is_empty() {
                "0"
            } else {
                ", 0"
            };
            format!("({base}{}[]){{{items}{end}}}", "*".repeat(stars))
        }
        (Value::String(text), _) => format!("strdup({})", string(text)),
        _ => scalar(value),
    }
}

/// The expression that reads such a value from [`Argument::packed`].
fn reader(ty: &Type, base: &str, stars: usize) -> String {
    let text = "CASE_UNPACK(char, case_next())";
    match ty {
        Type::ListNode => format!("case_list({text})"),
        Type::TreeNode => format!("case_tree({text})"),
        Type::String => text.to_owned(),
        Type::List(item) => {
            let stars = stars.saturating_sub(1);
            format!("CASE_UNPACK({base}{}, {})", "*".repeat(stars), reader(item, base, stars))
        }
        Type::Double => "((union { int64_t bits; double real; }){case_next()}).real".to_owned(),
        _ => "case_next()".to_owned(),
    }
}

fn length(value: &Value) -> usize {
    value.as_list().map_or(value.as_str().map_or(0, str::len), <[Value]>::len)
}

/// The statement that prints `value`. `sizes` are its length, then the array of its rows' lengths.
fn show(value: &str, ty: &Type, leaf: &Type, sizes: &[String]) -> anyhow::Result<String> {
    Ok(match (ty, leaf, sizes) {
        (Type::List(item), _, [count, rest @ ..]) => {
            let index = if value.ends_with("[i]") { "j" } else { "i" };
            let rest: Vec<String> = rest.iter().map(|columns| format!("{columns}[i]")).collect();
            format!("CASE_SHOW_EACH({index}, {count}, {})", show(&format!("{value}[{index}]"), item, leaf, &rest)?)
        }
        (Type::List(_), ..) => bail!("its output is an array whose size it does not give"),
        (Type::String, ..) => format!("case_show_text({value})"),
        (_, Type::ListNode, _) => format!("case_show_list({value})"),
        (_, Type::TreeNode, _) => format!("case_show_tree({value})"),
        (_, Type::Char | Type::String, _) => format!("case_show_text((char[]){{{value}, 0}})"),
        (_, Type::Bool, _) => format!("printf({value} ? \"true\" : \"false\")"),
        (Type::Double, ..) => format!("printf(\"%.15g\", (double){value})"),
        _ => format!("printf(\"%jd\", (intmax_t){value})"),
    })
}

impl C<'_> {
    fn node_type(&self) -> String {
        let nodes = self.script.arguments().filter(|argument| matches!(argument.form, Form::Node(_)));
        nodes.map(|argument| base(&argument.declared)).next().unwrap_or_default()
    }
}

impl Spelling for C<'_> {
    fn nodes(&self, table: &NodeTable) -> Vec<String> {
        let (class, count) = (self.node_type(), table.values.len());
        let mut statements = vec![
            format!("{class} *nodes[{count}];\nint64_t node_values[] = {{{}}};", table.listed()),
            format!(
                "for (size_t i = 0; i < {count}; i++) (nodes[i] = calloc(1, sizeof **nodes))->val = node_values[i];"
            ),
        ];
        for (from, link, to) in &table.links {
            let (name, targets) = (link.name(), listed(to.iter().map(|to| self.node(Some(*to)))));
            statements.push(match link.is_list() {
                true => format!(
                    "nodes[{from}]->{name} = ({class} *[]){{{targets}}};\nnodes[{from}]->num{} = {};",
                    name.to_upper_camel_case(),
                    to.len()
                ),
                false => format!("nodes[{from}]->{name} = {targets};"),
            });
        }
        statements
    }

    fn literal(&self, argument: &Argument) -> String {
        let ((base, stars), (ty, value)) = (shape(argument), argument.typed());
        match argument.is_large_and_nested() {
            true => format!("(case_numbers = {}, {})", string(&argument.packed()), reader(ty, &base, stars)),
            false => literal(&value, ty, &base, stars),
        }
    }

    fn node(&self, node: Option<usize>) -> String {
        node.map_or("NULL".to_owned(), |node| format!("nodes[{node}]"))
    }

    fn declare(&self, argument: &Argument, value: &str) -> String {
        let (base, stars) = shape(argument);
        format!("{base} {}{} = {value};", "*".repeat(stars), argument.name)
    }

    fn function(&self, name: &str, body: &str) -> String {
        format!("static void {name}(void) {{\n{body}}}\n")
    }
}

impl Performing for C<'_> {
    fn perform(&self, call: &Call<'_>, passed: &[String]) -> anyhow::Result<Vec<String>> {
        let (own, result) = (call.member.own, call.result());
        let routine = self.routines.iter().find(|it| it.callable.line == own.line && it.callable.name == own.name);
        let Routine { symbol, roles, .. } =
            routine.with_context(|| format!("the definition of {} cannot be read", own.name))?;
        let sizes_of = |position: usize| {
            let value = call.arguments[position].typed().1;
            let columns = listed(value.as_list().unwrap_or_default().iter().map(|row| length(row).to_string()));
            [length(&value).to_string(), format!("(int[]){{{columns}}}")]
        };
        let (mut statements, mut actual, mut returned) = (Vec::new(), Vec::new(), Vec::new());
        let columns_of = |position: usize| format!("{}_columns", call.arguments[position].name);
        for role in roles {
            actual.push(match role {
                Role::Object => call.object.clone().unwrap_or_default(),
                Role::Value(position) => passed[*position].clone(),
                Role::Length(position) if call.arguments[*position].form == Form::Kept => {
                    format!("strlen({})", Call::KEPT)
                }
                Role::Length(position) => sizes_of(*position)[0].clone(),
                Role::Columns(position) => {
                    statements.push(format!("int *{} = {};", columns_of(*position), sizes_of(*position)[1]));
                    columns_of(*position)
                }
                Role::ResultLength(ty) => {
                    statements.push(format!("{ty} {result}_size = 0;"));
                    returned.insert(0, format!("{result}_size"));
                    format!("&{result}_size")
                }
                Role::ResultColumns => {
                    statements.push(format!("int *{result}_columns = NULL;"));
                    returned.push(format!("{result}_columns"));
                    format!("&{result}_columns")
                }
            });
        }
        let invoked = format!("{symbol}({})", actual.join(", "));
        let name = call.object.clone().filter(|_| call.output == Output::Object).unwrap_or(result.clone());
        let is_kept = matches!(call.output, Output::Object | Output::Returned | Output::Kept | Output::Prefix(_));
        statements.push(if is_kept { format!("{} {name} = {invoked};", own.returns.written) } else { invoked + ";" });
        let leaf = call.ty.leaf();
        let shown = match call.output {
            Output::Object | Output::Nothing | Output::Kept => return Ok(statements),
            Output::Returned => show(&result, own.returns.ty.as_ref().unwrap_or(&call.ty), leaf, &returned)?,
            Output::Watched(node) => show(&self.node(Some(node)), &call.ty, leaf, &[])?,
            Output::Changed(position) | Output::Prefix(position) => {
                let count = if let Output::Prefix(_) = call.output { result } else { sizes_of(position)[0].clone() };
                let argument = &call.arguments[position];
                show(&argument.name, argument.typed().0, leaf, &[count, columns_of(position)])?
            }
        };
        statements.push(report(call, &shown));
        Ok(statements)
    }
}

/// The statements that print what `call` should give, around the one that prints its `output`.
fn report(call: &Call<'_>, output: &str) -> String {
    let (label, expected) = (format!("{}: got ", call.label()), format!(", expected {}", expected(call)));
    format!("printf({});\n{output};\nputs({});", string(&label), string(&expected))
}
