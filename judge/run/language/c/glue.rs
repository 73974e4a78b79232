//! Writes the functions that join a C answer to the runtime.

use anyhow::{Context, ensure};
use judge_cases::Type;

use super::DIALECT;
use super::convention::{DESTRUCTOR, Role, Routine, base, depth, routines};
use crate::run::language::c_family::presented;
use crate::run::language::c_family::syntax::File;
use crate::run::language::presented::Pair;
use crate::run::language::signature::{Member, members};
use crate::run::language::{Build, Callable, Declared, Entry};

/// What keeps the answer from being called is left to the compiler to report, since the answer's own errors come first.
pub fn write(build: &Build<'_>) -> String {
    join(build).unwrap_or_else(|error| format!("#error {error}\n"))
}

fn join(build: &Build<'_>) -> anyhow::Result<String> {
    let routines = routines(&File::parse(&DIALECT, &build.source.text));
    let pair = build.pair();
    let destroy = match build.entry {
        Entry::Function(_) => None,
        Entry::Class { owner, .. } if pair.is_some() => {
            ensure!(owner.is_empty(), "the two functions must take no object");
            None
        }
        Entry::Class { owner, constructor, .. } => {
            ensure!(constructor.is_some(), "{owner} has no Create function");
            let destructor = routines.iter().rfind(|other| other.callable.label() == format!("{owner}.{DESTRUCTOR}"));
            Some(destructor.map(|routine| format!("{}(judge_object);", routine.symbol)).unwrap_or_default())
        }
        Entry::Program => return Ok(String::new()),
    };
    let find = |own: &Callable| {
        let is_it = |routine: &&Routine| routine.callable.line == own.line && routine.callable.name == own.name;
        routines.iter().find(is_it).with_context(|| format!("the definition of {} cannot be read", own.name))
    };
    let mut members = members(build);
    let declared = members.iter().flat_map(|member| member.own.parameters.iter().chain([&member.own.returns]));
    let node = declared.map(base).find(|ty| ty.split(' ').next_back() == build.node_name()).unwrap_or_default();
    if let Some(Pair { own, function, .. }) = &pair {
        members = vec![Member { own, function, ..members[1] }];
    }
    let (node_class, tables) = presented::tables(build, &node, false);
    let (mut glue, mut table) = (node_class + "static void *judge_object;\n", String::new());
    for (position, member) in members.into_iter().enumerate() {
        let second = pair.as_ref().map(|pair| find(pair.second)).transpose()?;
        let wrapper = Wrapper { prefix: format!("judge_{position}"), routine: find(member.own)?, second, member };
        glue += &wrapper.write()?;
        table += &format!("{{{0}_decode, {0}_call, judge_free}}, ", wrapper.prefix);
    }
    glue += &format!("static const struct JudgeMember judge_members[] = {{{table}}};\n");
    glue += &format!("static void judge_destroy(void) {{ {} }}\n", destroy.as_deref().unwrap_or_default());
    let destroy = if destroy.is_some() { "judge_destroy" } else { "0" };
    Ok(glue + &format!("const struct JudgePlan judge_plan = {{judge_members, {destroy}, 0, {tables}}};\n"))
}

/// The functions that decode one member's arguments and call it.
struct Wrapper<'a> {
    prefix: String,
    routine: &'a Routine,
    /// What is given the routine's result, in a pair.
    second: Option<&'a Routine>,
    member: Member<'a>,
}

impl Wrapper<'_> {
    fn write(&self) -> anyhow::Result<String> {
        let Wrapper { prefix, routine, member: member @ Member { function, .. }, .. } = self;
        let (mut types, mut fields, mut reads) = (String::new(), String::new(), String::new());
        for (position, (declared, given)) in routine.callable.parameters.iter().zip(&function.parameters).enumerate() {
            if member.is_node(&given.ty) {
                fields += &format!("void *judge_{position}; ");
                reads += &format!("judge_a->judge_{position} = judge_read_node();\n");
                continue;
            }
            types += &describe(&format!("{prefix}_type_{position}"), declared)?;
            fields += &format!("{} judge_{position}; struct JudgeSizes judge_sizes_{position}; ", field_type(declared));
            reads += &format!(
                "judge_a->judge_sizes_{position} = judge_read_c(JUDGE_KIND(\"{}\"), &{prefix}_type_{position}, {}, &judge_a->judge_{position});\n",
                given.ty,
                depth(declared)
            );
        }
        let body = self.call(&mut types)?;
        Ok(format!(
            "{types}struct {prefix} {{ {fields}}};\n\
            static void *{prefix}_decode(void) {{\n\
            struct {prefix} *judge_a = judge_allocate(sizeof *judge_a);\n{reads}return judge_a;\n}}\n\
            JUDGE_CALLER static void {prefix}_call(void *judge_arguments) {{\nstruct {prefix} *judge_a = judge_arguments;\n{body}}}\n"
        ))
    }

    /// The statements that make the call and write its output. The result's description joins `types`.
    fn call(&self, types: &mut String) -> anyhow::Result<String> {
        let Wrapper { prefix, routine, second, member: Member { function, presentation, .. } } = self;
        let mut call = format!("{}({})", routine.symbol, routine.roles.iter().map(pass).collect::<Vec<_>>().join(", "));
        if let Some(Routine { symbol, roles, .. }) = second {
            let passed = roles.iter().map(|role| if *role == Role::Value(0) { call.clone() } else { pass(role) });
            call = format!("{symbol}({})", passed.collect::<Vec<_>>().join(", "));
        }
        let Routine { callable, roles, .. } = second.unwrap_or(routine);
        let length = roles.iter().find_map(|role| if let Role::ResultLength(ty) = role { Some(&**ty) } else { None });
        let start = if length.is_some() { 0 } else { -1 };
        let sizes = format!("{} judge_length = {start}; JudgeInt *judge_columns = 0;\n", length.unwrap_or("JudgeInt"));
        let write = |ty: &str, declared: &Declared, value: &str, sizes: &str| {
            let (kind, depth) = (format!("JUDGE_KIND(\"{}\")", function.output()), depth(declared));
            format!("if (judge_returned(&{value})) judge_write_c({kind}, &{ty}, {depth}, &{value}, {sizes});\n")
        };
        let nothing = "judge_returned(0); judge_put(\"null\");\n";
        let statements = match function.in_place {
            _ if callable.is_constructor => format!("judge_object = {call};\n{nothing}"),
            _ if presentation.takes_nodes() && function.returns == Type::Void => format!("{call};\njudge_report(0);\n"),
            _ if presentation.takes_nodes() => format!("judge_report((void *){call});\n"),
            Some(position) => {
                let (value, sizes) = (pass(&Role::Value(position)), format!("judge_a->judge_sizes_{position}"));
                let list = write(&format!("{prefix}_type_{position}"), &callable.parameters[position], &value, &sizes);
                if function.prefix().is_none() {
                    format!("{call};\n{list}")
                } else {
                    let is_count = callable.returns.ty.as_ref().is_some_and(Type::is_integer);
                    ensure!(is_count, "it must return the number of items that it keeps");
                    *types += &describe(&format!("{prefix}_result"), &callable.returns)?;
                    format!(
                        "__auto_type judge_count = {call};\njudge_put(\"[\");\n\
                        if (judge_returned(&judge_count)) judge_write(&{prefix}_result, &judge_count);\n\
                        judge_put(\",\");\n{list}judge_put(\"]\");\n"
                    )
                }
            }
            None if function.returns == Type::Void || callable.returns.ty == Some(Type::Void) => {
                format!("{call};\n{nothing}")
            }
            None => {
                let (ty, returns) = (format!("{prefix}_result"), &callable.returns);
                let is_text = returns.ty == Some(Type::String);
                ensure!(
                    depth(returns) == 0 || is_text || length.is_some(),
                    "it returns an array but has no returnSize"
                );
                *types += &describe(&ty, returns)?;
                let write = write(&ty, returns, "judge_result", "(struct JudgeSizes){judge_length, judge_columns}");
                format!("__auto_type judge_result = {call};\n{write}")
            }
        };
        Ok(sizes + &statements)
    }
}

fn pass(role: &Role) -> String {
    match role {
        Role::Object => "judge_object".to_owned(),
        Role::Value(position) => format!("judge_a->judge_{position}"),
        Role::Length(position) => format!("judge_a->judge_sizes_{position}.judge_length"),
        Role::Columns(position) => format!("judge_a->judge_sizes_{position}.judge_columns"),
        Role::ResultLength(_) => "&judge_length".to_owned(),
        Role::ResultColumns => "&judge_columns".to_owned(),
    }
}

fn field_type(declared: &Declared) -> String {
    if declared.written.contains('*') { "void *".to_owned() } else { base(declared) }
}

/// The line that describes to the runtime what `declared` is, or points to.
fn describe(name: &str, declared: &Declared) -> anyhow::Result<String> {
    let ty = declared.ty.as_ref().with_context(|| format!("the judge does not know the type {}", declared.written))?;
    let form = match ty.leaf() {
        Type::ListNode => "LIST",
        Type::TreeNode => "TREE",
        _ => "SCALAR",
    };
    Ok(format!("JUDGE_{form}_TYPE({name}, {})\n", base(declared)))
}
