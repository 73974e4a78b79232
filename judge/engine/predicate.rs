//! The code that says yes or no: validators and checkers, from a file or from one line of Python.

use std::sync::Arc;

use anyhow::{Context, ensure};
use judge_cases::{Function, Input, Parameter, Problem, Program, Signature, Type, Value};

use crate::run::answer::{self, Answer, AnswerFile, Guess};
use crate::run::language::{self, Entry, SourceFile};

/// Names that a problem may give an argument, and Python may not.
const KEYWORDS: [&str; 10] = ["as", "def", "del", "from", "global", "in", "is", "lambda", "pass", "with"];

/// Trusted code, and what it is called with.
pub struct Callee {
    pub answer: Answer,
    pub signature: Signature,
}

/// The function `validate` of a file.
pub fn validator(problem: &Problem, file: &Program) -> anyhow::Result<Callee> {
    of_file(problem, file, "validate", &[])
}

/// The function `check` of a file, which need not take `expected`.
pub fn checker(problem: &Problem, file: &Program) -> anyhow::Result<Callee> {
    of_file(problem, file, "check", &["output", "expected"]).or_else(|_| of_file(problem, file, "check", &["output"]))
}

/// Whether all of the problem's assumptions hold; none if it has none.
pub fn assumption(problem: &Problem) -> anyhow::Result<Option<Callee>> {
    let build = || of_lines(problem, &problem.assumptions, "validate", &[]);
    (!problem.assumptions.is_empty()).then(build).transpose()
}

pub fn acceptance(problem: &Problem, line: &str) -> anyhow::Result<Callee> {
    let outputs = if line.contains("expected") { &["output", "expected"][..] } else { &["output"] };
    of_lines(problem, &[line.to_owned()], "check", outputs)
}

fn of_file(problem: &Problem, file: &Program, name: &str, outputs: &[&str]) -> anyhow::Result<Callee> {
    let signature = signature(problem, name, outputs);
    decoding(Callee { answer: Answer::of_program(file, &signature)?, signature }, problem)
}

/// A line that indexes past an end, or divides by zero, is not true.
fn of_lines(problem: &Problem, lines: &[String], name: &str, outputs: &[&str]) -> anyhow::Result<Callee> {
    let (python, signature) = (language::find("python")?, signature(problem, name, outputs));
    // A line of its own keeps a comment in it from swallowing the bracket.
    let bracketed = |line: &String| format!("(\n{}\n)", line.trim());
    for line in lines {
        let is_sound = !line.trim().is_empty() && !python.outline(&bracketed(line)).has_syntax_errors;
        ensure!(is_sound, "`{line}` is not a Python expression");
    }
    let spelt = |name: &str| if KEYWORDS.contains(&name) { format!("{name}_") } else { name.to_owned() };
    let parameters = signature.input_names().into_iter().map(spelt).collect::<Vec<_>>().join(", ");
    let test = lines.iter().map(bracketed).collect::<Vec<_>>().join(" and ");
    let text = format!(
        "def {name}({parameters}):\n    try:\n        return bool({test})\n    \
             except (LookupError, ArithmeticError, ValueError):\n        return False\n"
    );
    let source = SourceFile { name: "expression.py".into(), text };
    decoding(Callee { answer: entry(source, Vec::new(), &signature, name)?, signature }, problem)
}

/// Gives Python a design problem's arguments and results as lists, where other languages get their JSON.
fn decoding(callee: Callee, problem: &Problem) -> anyhow::Result<Callee> {
    let (Signature::Design(_), Answer::File(file, Entry::Function(function))) = (&problem.signature, &callee.answer)
    else {
        return Ok(callee);
    };
    if file.language.about().name != "python" {
        return Ok(callee);
    }
    let name = format!("{}_decoded", callee.signature.members().map(|member| &*member.name).collect::<String>());
    let owner = function.owner.iter().map(|owner| format!("{owner}().")).collect::<String>();
    let coded = callee.signature.input_names()[1..].join(", ");
    let text = format!(
        "{}\n\ndef {name}(calls, {coded}):\n    from json import loads\n    \
             return {owner}{}(calls, *(list(map(loads, each)) for each in [{coded}]))\n",
        file.source.text, function.name
    );
    let source = SourceFile { name: file.source.name.clone(), text };
    Ok(Callee { answer: entry(source, file.helpers.clone(), &callee.signature, &name)?, ..callee })
}

/// What a predicate is called with, given an input and then some outputs.
pub fn arguments<'v>(problem: &Problem, values: impl IntoIterator<Item = &'v Value>) -> Input {
    let as_json =
        |list: &Value| list.as_list().into_iter().flatten().map(|item| Value::from(item.to_string())).collect();
    let is_design = matches!(problem.signature, Signature::Design(_));
    let passed =
        |(position, value): (usize, &Value)| if is_design && position > 0 { as_json(value) } else { value.clone() };
    values.into_iter().enumerate().map(passed).collect()
}

fn signature(problem: &Problem, name: &str, outputs: &[&str]) -> Signature {
    let named = |names: &[&str], ty: &Type| -> Vec<Parameter> {
        names.iter().map(|name| Parameter { name: (*name).to_owned(), ty: ty.clone() }).collect()
    };
    let parameters = match &problem.signature {
        Signature::Function(function) => [function.parameters.clone(), named(outputs, function.output())].concat(),
        design => named(&[&design.input_names()[..], outputs].concat(), &Type::list(Type::String)),
    };
    Signature::Function(Function { name: name.to_owned(), parameters, returns: Type::Bool, in_place: None })
}

fn entry(source: SourceFile, helpers: Vec<SourceFile>, signature: &Signature, name: &str) -> anyhow::Result<Answer> {
    let language = language::find("python")?;
    let file = AnswerFile { language, outline: language.outline(&source.text), source, helpers };
    let entry = answer::entries(&file, signature, Some(name), Guess::No).pop().context("it is not valid Python")?;
    Ok(Answer::File(Arc::new(file), entry))
}
