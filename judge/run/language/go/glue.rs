//! Writes the `main` that hands an answer to the driver. Its names start with `judged`, to keep clear of the answer's.

use anyhow::{Context, ensure};
use judge_cases::{Design, Function, Signature, Type};

use super::outline::{borrowed_node, constructor_function, is_generic};
use super::{DRIVER_FOLDER, spell};
use crate::run::language::{Build, Callable, Declared, Entry};

pub fn main_file(build: &Build<'_>) -> anyhow::Result<String> {
    let text = &build.source.text;
    let body = match (build.entry, build.signature) {
        (Entry::Function(callable), Signature::Function(function)) => serve_function(callable, function, text)?,
        (Entry::Class { owner, constructor, methods }, Signature::Design(design)) => {
            serve_design(owner, constructor.as_ref(), methods, design, text)?
        }
        // The driver still sets the stack's limit.
        _ => return Ok(format!("package main\nimport _ \"judged/{DRIVER_FOLDER}\"\n")),
    };
    Ok(format!("package main\nimport judgedDriver \"judged/{DRIVER_FOLDER}\"\nfunc main() {{\n{body}\n}}\n"))
}

fn serve_function(callable: &Callable, function: &Function, text: &str) -> anyhow::Result<String> {
    let mut own = callable.clone();
    if is_generic(callable, text) {
        let due = function.parameters.iter().map(|p| &p.ty);
        let declared = own.parameters.iter_mut().zip(due).chain([(&mut own.returns, &function.returns)]);
        declared.filter(|(declared, _)| declared.ty.is_none()).for_each(|(open, due)| open.written = spell(due));
    }
    let receiver = own.owner.as_ref().map(|owner| format!("new({owner}).")).unwrap_or_default();
    Ok(format!("judgedDriver.ServeFunction({})", member(&own, function, &format!("{receiver}{}", own.name))?))
}

fn serve_design(
    owner: &str,
    constructor: Option<&Callable>,
    methods: &[Callable],
    design: &Design,
    text: &str,
) -> anyhow::Result<String> {
    let (object, make) = match constructor {
        Some(own) => (own.returns.written.clone(), constructor_function(own, text).context("it has no constructor")?),
        None => (format!("*{owner}"), format!("func() *{owner} {{ return new({owner}) }}")),
    };
    let constructor = Callable { returns: Declared::default(), ..constructor.cloned().unwrap_or_default() };
    let mut members = vec![member(&constructor, &design.constructor, &format!("judgedObject = {make}"))?];
    for (own, method) in methods.iter().zip(&design.methods) {
        members.push(member(own, method, &format!("judgedObject.{}", own.name))?);
    }
    Ok(format!("var judgedObject {object}\n_ = judgedObject\njudgedDriver.ServeDesign({})", members.join(",\n")))
}

/// A `driver.Member` that calls `callee`, whose declaration is `own`, as the problem's `function`.
fn member(own: &Callable, function: &Function, callee: &str) -> anyhow::Result<String> {
    let (mut fields, mut arguments) = (Vec::new(), Vec::new());
    for (position, parameter) in own.parameters.iter().take(function.parameters.len()).enumerate() {
        fields.push(format!("A{position} {}", field_type(&parameter.written)));
        arguments.push(format!("judgedFrame.A{position}{}", if parameter.optional { "..." } else { "" }));
    }
    let mut call = format!("{callee}({})", arguments.join(", "));
    let mut output = function.in_place;
    let result = &own.returns.written;
    if output.is_none() && function.returns != Type::Void && !result.is_empty() {
        ensure!(!result.contains(','), "{} returns ({result}), and the problem takes one value", own.label());
        output = Some(fields.len());
        fields.push(format!("Result {}", field_type(result)));
        call = format!("judgedFrame.Result = {call}");
    }
    let kinds: Vec<String> = function.parameters.iter().map(|p| p.ty.to_string()).collect();
    Ok(format!(
        "judgedDriver.Member{{Parameters: \"{}\", Output: \"{}\", OutputField: {}, \
        Prepare: func() (judgedDriver.Frame, func()) {{\n\
        var judgedFrame struct {{ {} }}\n\
        return &judgedFrame, func() {{ {call} }}\n}}}}",
        kinds.join(" "),
        function.output(),
        output.map_or(-1, |field| field as isize),
        fields.join("; "),
    ))
}

fn field_type(written: &str) -> String {
    let written = written.replacen("...", "[]", 1);
    let (shape, name) = written.split_at(written.rfind(['*', ']']).map_or(0, |last| last + 1));
    format!("{shape}{}", borrowed_node(name).unwrap_or(name))
}
