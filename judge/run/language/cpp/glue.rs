//! Writes the few lines that join a C++ answer to the driver.

use judge_cases::Type;

use super::{Cpp, spell};
use crate::run::language::c_family::presented;
use crate::run::language::presented::Pair;
use crate::run::language::signature::{Member, members};
use crate::run::language::syntax::words;
use crate::run::language::{Build, Callable, Declared, Entry, Language};

pub fn write(build: &Build<'_>) -> String {
    let (known, members) = (Cpp.outline(&build.source.text).callables, members(build));
    let (class, pair) = (build.entry.owner().map(path), build.pair());
    // On the heap, since it may hold large arrays.
    let make =
        |name: &str| class.iter().map(|it| format!("::std::unique_ptr<{it}> {name}(new {it}()); ")).collect::<String>();
    let callee = |own: &Callable, object: &str| match &class {
        Some(_) if !own.is_static => format!("{object}->{}", own.name),
        _ => path(&own.label()),
    };
    let (mut glue, mut destroy) = (String::new(), "nullptr");
    let calls: Vec<String> = match (build.entry, &class) {
        (Entry::Class { .. }, _) if let Some(Pair { first, second, own, function, shares_object }) = &pair => {
            let receiver = if *shares_object { "judge_object" } else { "judge_receiver" };
            let (there, back) = (callee(first, "judge_object"), callee(second, receiver));
            let call =
                |passed: &str| format!("[&] {{ auto judge_data = {there}({passed}); return {back}(judge_data); }}()");
            vec![member(
                Member { own, function, ..members[1] },
                &known,
                &(make("judge_object") + &make("judge_receiver")),
                &call,
            )]
        }
        (Entry::Class { .. }, Some(class)) => {
            (glue, destroy) = (format!("static {class} *judge_object;\n"), "[] { delete judge_object; }");
            let callees = members[1..].iter().map(|method| format!("judge_object->{}", method.own.name));
            let callees = [format!("judge_object = new {class}")].into_iter().chain(callees);
            members
                .iter()
                .zip(callees)
                .map(|(it, callee)| member(*it, &known, "", &|passed| format!("{callee}({passed})")))
                .collect()
        }
        (Entry::Function(own), _) => {
            let setup = if own.is_static { String::new() } else { make("judge_object") };
            vec![member(members[0], &known, &setup, &|passed| format!("{}({passed})", callee(own, "judge_object")))]
        }
        _ => return String::new(),
    };
    let node = build.node_name().unwrap_or_default();
    let (node_class, tables) = presented::tables(build, node, true);
    glue.extend(build.node_name().map(|node| format!("using JudgeNode = {node};\n{node_class}")));
    glue.extend(calls.iter().enumerate().map(|(position, call)| format!("struct JudgeCall{position} {{\n{call}}};\n")));
    let table: String = (0..calls.len()).map(|position| format!("judge_member<JudgeCall{position}>, ")).collect();
    glue += &format!("const JudgeMember judge_members[] = {{{table}}};\n");
    glue + &format!(
        "extern \"C\" const JudgePlan judge_plan = {{judge_members, {destroy}, judge_flush_streams, {tables}}};\n"
    )
}

fn path(owner: &str) -> String {
    owner.replace('.', "::")
}

/// The inside of a struct that holds one call's arguments, and makes the `call` with them.
fn member(member: Member<'_>, known: &[Callable], setup: &str, call: &dyn Fn(&str) -> String) -> String {
    let Member { own, function, presentation, .. } = member;
    // An answer that takes a copy of the argument can only return it.
    let is_shared = |position: &usize| own.parameters[*position].written.ends_with(['&', '*']);
    let returns_nothing = own.returns.ty == Some(Type::Void);
    let in_place = function.prefix().or(function.in_place.filter(|position| returns_nothing || is_shared(position)));
    let (mut fields, mut passed) = (String::new(), Vec::new());
    for (position, parameter) in function.parameters.iter().enumerate() {
        if member.is_node(&parameter.ty) {
            fields += &format!("JudgeNode *judge_{position} = static_cast<JudgeNode *>(judge_read_node());\n");
            passed.push(format!("judge_{position}"));
            continue;
        }
        let ty = parameter_type(own, position, &parameter.ty, known);
        fields += &format!("JudgeArgument<{ty}> judge_{position}{{JUDGE_KIND(\"{}\")}};\n", parameter.ty);
        passed.push(format!("judge_{position}.judge_{}", if in_place == Some(position) { "value" } else { "pass()" }));
    }
    let call = call(&passed.join(", "));
    if presentation.takes_nodes() {
        let result = if function.returns == Type::Void { format!("({call}, nullptr)") } else { call };
        return format!("{fields}JUDGE_CALLER void judge_call() {{ {setup}judge_report((void *){result}); }}\n");
    }
    let body = match in_place {
        Some(_) if function.prefix().is_some() && returns_nothing => format!("{call};"),
        Some(position) if function.prefix().is_some() => format!("return judge_counted({call}, {});", passed[position]),
        Some(position) => format!("{call}; return ({});", passed[position]),
        None if function.returns == Type::Void => format!("{call};"),
        None => format!("return {call};"),
    };
    format!("{fields}void judge_call() {{ {setup}judge_reply([&]() JUDGE_CALLER -> decltype(auto) {{ {body} }}); }}\n")
}

/// The compiler deduces it where it can, since the text may use names that only its class can see.
fn parameter_type(own: &Callable, position: usize, expected: &Type, known: &[Callable]) -> String {
    let is_generic = |declared: &Declared| {
        declared.ty.is_none() && words(&declared.written).any(|word| matches!(word.as_bytes(), b"auto" | [b'A'..=b'Z']))
    };
    let Some(declared) = own.parameters.get(position) else { return format!("{}&", spell(expected)) };
    let is_overloaded = known.iter().filter(|other| other.label() == own.label()).count() > 1;
    if is_generic(declared) {
        format!("{}&", spell(expected))
    } else if is_overloaded || own.is_constructor || own.owner.is_none() || own.parameters.iter().any(is_generic) {
        declared.written.clone()
    } else {
        format!("JudgeParameter<decltype(&{}), {position}>", path(&own.label()))
    }
}
