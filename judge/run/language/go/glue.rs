//! Writes the `main` that hands an answer to the driver. Its names start with `judged`, to keep clear of the answer's.

use anyhow::{Context, ensure};
use judge_cases::Type;

use super::outline::{constructor_function, is_generic, library_node};
use super::{DRIVER_FOLDER, spell};
use crate::run::language::presented::Pair;
use crate::run::language::signature::{Member, members};
use crate::run::language::{Build, Callable, Declared, Entry};

pub fn main_file(build: &Build<'_>) -> anyhow::Result<String> {
    let text = &build.source.text;
    let members = members(build);
    let body = match build.entry {
        Entry::Function(_) => serve_function(members[0], text)?,
        Entry::Class { owner, .. } if let Some(pair) = build.pair() => serve_pair(owner, &pair, members[0], text)?,
        Entry::Class { owner, .. } => serve_design(owner, &members, text)?,
        // The driver still sets the stack's limit.
        Entry::Program => return Ok(format!("package main\nimport _ \"judged/{DRIVER_FOLDER}\"\n")),
    };
    Ok(format!("package main\nimport judgedDriver \"judged/{DRIVER_FOLDER}\"\nfunc main() {{\n{body}\n}}\n"))
}

fn serve_function(whole @ Member { own, function, .. }: Member<'_>, text: &str) -> anyhow::Result<String> {
    let mut own = own.clone();
    // It is given the API, and returns the function to call.
    if let Some(api) = whole.presentation.api().filter(|api| own.takes_only(&api.name)) {
        let declare = |ty: &Type| Declared { written: spell(ty), ..Declared::default() };
        own.parameters = function.parameters.iter().map(|parameter| declare(&parameter.ty)).collect();
        own.returns = declare(&function.returns);
        let callee = format!("{}({})", own.name, api.name);
        return Ok(format!("judgedDriver.ServeFunction({})", member(Member { own: &own, ..whole }, &callee)?));
    }
    if is_generic(&own, text) {
        let types = function.parameters.iter().map(|p| &p.ty);
        let declared = own.parameters.iter_mut().zip(types).chain([(&mut own.returns, &function.returns)]);
        declared.filter(|(declared, _)| declared.ty.is_none()).for_each(|(generic, ty)| generic.written = spell(ty));
    }
    let receiver = own.owner.as_ref().map(|owner| format!("new({owner}).")).unwrap_or_default();
    Ok(format!(
        "judgedDriver.ServeFunction({})",
        member(Member { own: &own, ..whole }, &format!("{receiver}{}", own.name))?
    ))
}

/// The type of the class's objects, and the function that makes one.
pub fn constructor(owner: &str, own: &Callable, text: &str) -> anyhow::Result<(String, String)> {
    Ok(match own.is_constructor {
        true => (own.returns.written.clone(), constructor_function(own, text).context("it has no constructor")?),
        false => (format!("*{owner}"), format!("func() *{owner} {{ return new({owner}) }}")),
    })
}

fn serve_pair(owner: &str, pair: &Pair<'_>, first_member: Member<'_>, text: &str) -> anyhow::Result<String> {
    let Pair { first, second, own, function, shares_object } = pair;
    let (_, make) = constructor(owner, first_member.own, text)?;
    let (objects, sender, receiver) = match shares_object {
        _ if owner.is_empty() => (String::new(), "", ""),
        true => (format!("judgedSender := {make}(); "), "judgedSender.", "judgedSender."),
        false => (format!("judgedSender, judgedReceiver := {make}(), {make}(); "), "judgedSender.", "judgedReceiver."),
    };
    let names: Vec<String> = (0..first.parameters.len()).map(|position| format!("judged{position}")).collect();
    let parameters: String =
        names.iter().zip(&first.parameters).map(|(name, it)| format!("{name} {}, ", field_type(&it.written))).collect();
    let call = format!("{receiver}{}({sender}{}({}))", second.name, first.name, names.join(", "));
    let callee = format!("func({parameters}) {} {{ {objects}return {call} }}", field_type(&own.returns.written));
    Ok(format!("judgedDriver.ServeFunction({})", member(Member { own, function, ..first_member }, &callee)?))
}

fn serve_design(owner: &str, members: &[Member<'_>], text: &str) -> anyhow::Result<String> {
    let (object, make) = constructor(owner, members[0].own, text)?;
    let own = &Callable { returns: Declared::default(), ..members[0].own.clone() };
    let mut literals = vec![member(Member { own, ..members[0] }, &format!("judgedObject = {make}"))?];
    for method in &members[1..] {
        literals.push(member(*method, &format!("judgedObject.{}", method.own.name))?);
    }
    Ok(format!("var judgedObject {object}\n_ = judgedObject\njudgedDriver.ServeDesign({})", literals.join(",\n")))
}

/// A `driver.Member` that calls `callee`, with the arguments and the result of `whole`.
fn member(whole @ Member { own, function, .. }: Member<'_>, callee: &str) -> anyhow::Result<String> {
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
        whole.encode(|_| String::new()),
        fields.join("; "),
    ))
}

pub fn field_type(written: &str) -> String {
    let written = written.replacen("...", "[]", 1);
    let (shape, name) = written.split_at(written.rfind(['*', ']']).map_or(0, |last| last + 1));
    format!("{shape}{}", library_node(name).unwrap_or(name))
}
