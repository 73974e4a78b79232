//! The code that says yes or no: validators and checkers, from a file or from one line of Python.

use std::sync::Arc;

use anyhow::{Context, ensure};
use judge_cases::{Function, Input, Layout, Parameter, Problem, Program, Signature, Type, Value};

use super::spec::Trusted;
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
    let is_function = |callee: &Callee| !matches!(callee.answer, Answer::File(_, Entry::Program));
    let with_expected = of_file(problem, file, "check", &["output", "expected"]);
    if with_expected.as_ref().is_ok_and(is_function) {
        return with_expected;
    }
    // A file that names `stdin` passes for a whole program, though that is only a parameter.
    let without = of_file(problem, file, "check", &["output"]);
    if without.as_ref().is_ok_and(is_function) { without } else { with_expected.or(without) }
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
    let (python, mut signature) = (language::find("python")?, signature(problem, name, outputs));
    let variables = problem.layout.iter().flat_map(Layout::variables);
    let names = Vec::from_iter(variables.clone().map(|variable| variable.name));
    if let Signature::Function(function) = &mut signature {
        function.parameters.extend(variables.map(|it| Parameter { ty: Type::list(it.ty), ..it }));
    }
    // A line of its own keeps a comment in it from swallowing the bracket.
    let bracketed = |line: &String| format!("(\n{}\n)", line.trim());
    for line in lines {
        let is_sound = !line.trim().is_empty() && !python.outline(&bracketed(line)).has_syntax_errors;
        ensure!(is_sound, "`{line}` is not a Python expression");
    }
    let spelt = |name: &str| if KEYWORDS.contains(&name) { format!("{name}_") } else { name.to_owned() };
    let parameters = signature.input_names().into_iter().map(spelt).collect::<Vec<_>>().join(", ");
    let test = lines.iter().map(bracketed).collect::<Vec<_>>().join(" and ");
    let names = String::from_iter(names.iter().map(|name| spelt(name) + ", "));
    let test = match &problem.layout {
        _ if names.is_empty() => test,
        // An output is that of all the tests together.
        Some(layout) if layout.repetition().is_some() && !outputs.is_empty() => test,
        _ => format!("all({test} for {names} in zip({names}))"),
    };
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

/// What `predicate` is called with, given an input and then some outputs.
pub(super) fn arguments<'v>(predicate: &Trusted<'_>, values: impl IntoIterator<Item = &'v Value>) -> Input {
    let problem = &predicate.spec.problem;
    let as_json =
        |list: &Value| list.as_list().into_iter().flatten().map(|item| Value::from(item.to_string())).collect();
    let is_design = matches!(problem.signature, Signature::Design(_));
    let passed =
        |(position, value): (usize, &Value)| if is_design && position > 0 { as_json(value) } else { value.clone() };
    let mut arguments: Input = values.into_iter().enumerate().map(passed).collect();
    let takes_more = predicate.runnable.signature.input_names().len() > arguments.len();
    if let (Some(layout), Some(Value::String(text))) =
        (problem.layout.as_ref().filter(|_| takes_more), arguments.first())
    {
        arguments.extend(variables(layout, text));
    }
    arguments
}

/// For each name of the layout, its value in each test of `text`. A query's column is 0 or empty where it has none.
fn variables(layout: &Layout, text: &str) -> Vec<Value> {
    fn filled(value: &Value, ty: &Type) -> Value {
        match (value, ty) {
            (Value::List(items), Type::List(item)) => items.iter().map(|value| filled(value, item)).collect(),
            (Value::Null, Type::Double) => Value::Double(0.0),
            (Value::Null, Type::Char) => Value::Char(' '),
            (Value::Null, Type::String) => String::new().into(),
            (Value::Null, _) => Value::Int(0),
            _ => value.clone(),
        }
    }
    let tests = Vec::from_iter(layout.read(text).iter().flatten().map(|test| layout.values(test)));
    let of_all =
        |(at, variable): (usize, &Parameter)| tests.iter().map(|test| filled(&test[at], &variable.ty)).collect();
    layout.variables().iter().enumerate().map(of_all).collect()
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
