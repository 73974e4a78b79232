//! Writes the `main` that hands an answer to the driver. Its names start with `judged`, to keep clear of the answer's.

use anyhow::{Context, ensure};
use judge_cases::{Function, Type};

use super::outline::{constructor_function, is_generic, library_node};
use super::{DRIVER_FOLDER, spell};
use crate::run::language::signature::{Member, members};
use crate::run::language::{Build, Callable, Declared, Entry};

pub fn main_file(build: &Build<'_>) -> anyhow::Result<String> {
    let text = &build.source.text;
    let members = members(build.entry, build.signature);
    let body = match build.entry {
        Entry::Function(_) => serve_function(members[0], text)?,
        Entry::Class { owner, .. } => serve_design(owner, &members, text)?,
        // The driver still sets the stack's limit.
        Entry::Program => return Ok(format!("package main\nimport _ \"judged/{DRIVER_FOLDER}\"\n")),
    };
    Ok(format!("package main\nimport judgedDriver \"judged/{DRIVER_FOLDER}\"\nfunc main() {{\n{body}\n}}\n"))
}

fn serve_function(Member { own, function }: Member<'_>, text: &str) -> anyhow::Result<String> {
    let mut own = own.clone();
    if is_generic(&own, text) {
        let types = function.parameters.iter().map(|p| &p.ty);
        let declared = own.parameters.iter_mut().zip(types).chain([(&mut own.returns, &function.returns)]);
        declared.filter(|(declared, _)| declared.ty.is_none()).for_each(|(generic, ty)| generic.written = spell(ty));
    }
    let receiver = own.owner.as_ref().map(|owner| format!("new({owner}).")).unwrap_or_default();
    Ok(format!("judgedDriver.ServeFunction({})", member(&own, function, &format!("{receiver}{}", own.name))?))
}

fn serve_design(owner: &str, members: &[Member<'_>], text: &str) -> anyhow::Result<String> {
    let Member { own, function } = members[0];
    let (object, make) = match own.is_constructor {
        true => (own.returns.written.clone(), constructor_function(own, text).context("it has no constructor")?),
        false => (format!("*{owner}"), format!("func() *{owner} {{ return new({owner}) }}")),
    };
    let constructor = Callable { returns: Declared::default(), ..own.clone() };
    let mut literals = vec![member(&constructor, function, &format!("judgedObject = {make}"))?];
    for Member { own, function } in &members[1..] {
        literals.push(member(own, function, &format!("judgedObject.{}", own.name))?);
    }
    Ok(format!("var judgedObject {object}\n_ = judgedObject\njudgedDriver.ServeDesign({})", literals.join(",\n")))
}

/// A `driver.Member` that calls `callee`, whose declaration is `own`, as the problem's `function`.
fn member(own: &Callable, function: &Function, callee: &str) -> anyhow::Result<String> {
    let (mut fields, mut arguments) = (Vec::new(), Vec::new());
    for (position, parameter) in own.parameters.iter().take(function.parameters.len()).enumerate() {
        fields.push(format!("A{position} {}", field_type(&parameter.written)));
        arguments.push(format!("judgedFrame.A{position}{}", if parameter.optional { "..." } else { "" }));
    }
    let mut call = format!("{callee}({})", arguments.join(", "));
    let result = &own.returns.written;
    if function.returns != Type::Void && !result.is_empty() {
        ensure!(!result.contains(','), "{} returns ({result}), and the problem takes one value", own.label());
        fields.push(format!("Result {}", field_type(result)));
        call = format!("judgedFrame.Result = {call}");
    }
    Ok(format!(
        "judgedDriver.Member{{Signature: {:?}, Prepare: func() (judgedDriver.Frame, func()) {{\n\
        var judgedFrame struct {{ {} }}\n\
        return &judgedFrame, func() {{ {call} }}\n}}}}",
        Member { own, function }.encode(|_| String::new()),
        fields.join("; "),
    ))
}

fn field_type(written: &str) -> String {
    let written = written.replacen("...", "[]", 1);
    let (shape, name) = written.split_at(written.rfind(['*', ']']).map_or(0, |last| last + 1));
    format!("{shape}{}", library_node(name).unwrap_or(name))
}
