//! Writes the few lines that join a C++ answer to the driver.

use judge_cases::{Function, Type};

use super::{Cpp, spell};
use crate::run::language::signature::{Member, members};
use crate::run::language::syntax::words;
use crate::run::language::{Build, Callable, Declared, Entry, Language};

pub fn write(build: &Build<'_>) -> String {
    let known = Cpp.outline(&build.source.text).callables;
    let (mut glue, destroy) = match build.entry {
        Entry::Function(_) => (String::new(), "nullptr"),
        Entry::Class { owner, .. } => {
            (format!("static {} *judge_object;\n", path(owner)), "[] { delete judge_object; }")
        }
        Entry::Program => return String::new(),
    };
    let mut table = String::new();
    for (position, Member { own, function }) in members(build.entry, build.signature).into_iter().enumerate() {
        let (mut setup, method) = (String::new(), format!("judge_object->{}", own.name));
        let callee = match (build.entry, build.entry.owner().map(path)) {
            (Entry::Class { .. }, Some(class)) if position == 0 => format!("judge_object = new {class}"),
            (Entry::Class { .. }, _) => method,
            (_, Some(class)) if !own.is_static => {
                // On the heap, since it may hold large arrays.
                setup = format!("::std::unique_ptr<{class}> judge_object(new {class}()); ");
                method
            }
            _ => path(&own.label()),
        };
        glue += &format!("struct JudgeCall{position} {{\n{}}};\n", member(own, function, &known, &setup, &callee));
        table += &format!("judge_member<JudgeCall{position}>, ");
    }
    glue += &format!("const JudgeMember judge_members[] = {{{table}}};\n");
    glue + &format!("extern \"C\" const JudgePlan judge_plan = {{judge_members, {destroy}, judge_flush_streams}};\n")
}

fn path(owner: &str) -> String {
    owner.replace('.', "::")
}

/// The inside of a struct that holds one call's arguments, and makes the call by putting them after `callee`.
fn member(own: &Callable, function: &Function, known: &[Callable], setup: &str, callee: &str) -> String {
    // An answer that takes a copy of the argument can only return it.
    let is_shared = |position: &usize| own.parameters[*position].written.ends_with(['&', '*']);
    let returns_nothing = own.returns.ty == Some(Type::Void);
    let in_place = function.prefix().or(function.in_place.filter(|position| returns_nothing || is_shared(position)));
    let (mut fields, mut passed) = (String::new(), Vec::new());
    for (position, parameter) in function.parameters.iter().enumerate() {
        let ty = parameter_type(own, position, &parameter.ty, known);
        fields += &format!("JudgeArgument<{ty}> judge_{position}{{JUDGE_KIND(\"{}\")}};\n", parameter.ty);
        passed.push(format!("judge_{position}.judge_{}", if in_place == Some(position) { "value" } else { "pass()" }));
    }
    let call = format!("{callee}({})", passed.join(", "));
    let body = match in_place {
        Some(_) if function.prefix().is_some() && returns_nothing => format!("{call};"),
        Some(position) if function.prefix().is_some() => format!("return judge_counted({call}, {});", passed[position]),
        Some(position) => format!("{call}; return ({});", passed[position]),
        None if function.returns == Type::Void || callee.contains('=') => format!("{call};"),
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
