//! Writes the `main` that hands an answer to the driver. Its names start with `judged`, to keep clear of the answer's.

use anyhow::Context;
use judge_cases::{Function, Signature, Type};

use super::outline::{borrowed_node, constructor_function};
use crate::language::{Build, Callable, Entry};

pub fn main_file(build: &Build<'_>) -> anyhow::Result<String> {
    let body = match (build.entry, build.signature) {
        (Entry::Function(callable), Signature::Function(function)) => {
            let receiver = callable.owner.as_ref().map(|owner| format!("new({owner}).")).unwrap_or_default();
            let member = member(callable, function, &format!("{receiver}{}", callable.name));
            format!("judgedDriver.ServeFunction({member})")
        }
        (Entry::Class { owner, constructor, methods }, Signature::Design(design)) => {
            let implicit = Callable::default();
            let (own, object, make) = match constructor {
                Some(own) => {
                    let function = constructor_function(own, &build.source.text).context("the constructor is lost")?;
                    (own, own.returns.written.clone(), function)
                }
                None => (&implicit, format!("*{owner}"), format!("func() *{owner} {{ return new({owner}) }}")),
            };
            let own = Callable { parameters: own.parameters.clone(), ..Callable::default() };
            let mut members = vec![member(&own, &design.constructor, &format!("judgedObject = {make}"))];
            for (own, method) in methods.iter().zip(&design.methods) {
                members.push(member(own, method, &format!("judgedObject.{}", own.name)));
            }
            format!("var judgedObject {object}\n_ = judgedObject\njudgedDriver.ServeDesign({})", members.join(",\n"))
        }
        _ => return Ok("package main\nimport _ \"judged/judged_driver\"\n".into()),
    };
    Ok(format!("package main\nimport judgedDriver \"judged/judged_driver\"\nfunc main() {{\n{body}\n}}\n"))
}

/// A `driver.Member` that calls `callee`, whose declaration is `own`, as the problem's `function`.
fn member(own: &Callable, function: &Function, callee: &str) -> String {
    let (mut fields, mut arguments) = (Vec::new(), Vec::new());
    for (position, parameter) in own.parameters.iter().take(function.parameters.len()).enumerate() {
        fields.push(format!("A{position} {}", field_type(&parameter.written)));
        arguments.push(format!("judgedFrame.A{position}{}", if parameter.optional { "..." } else { "" }));
    }
    let mut call = format!("{callee}({})", arguments.join(", "));
    let mut output = function.in_place;
    if output.is_none() && function.returns != Type::Void && !own.returns.written.is_empty() {
        output = Some(fields.len());
        fields.push(format!("Result {}", field_type(&own.returns.written)));
        call = format!("judgedFrame.Result = {call}");
    }
    let kinds: Vec<String> = function.parameters.iter().map(|p| p.ty.to_string()).collect();
    format!(
        "judgedDriver.Member{{Parameters: \"{}\", Output: \"{}\", OutputField: {}, \
        Prepare: func() (judgedDriver.Frame, func()) {{\n\
        var judgedFrame struct {{ {} }}\n\
        return &judgedFrame, func() {{ {call} }}\n}}}}",
        kinds.join(" "),
        function.output(),
        output.map_or(-1, |field| field as isize),
        fields.join("; "),
    )
}

fn field_type(written: &str) -> String {
    let written = written.replacen("...", "[]", 1);
    let (shape, name) = written.split_at(written.rfind(['*', ']']).map_or(0, |last| last + 1));
    format!("{shape}{}", borrowed_node(name).unwrap_or(name))
}
