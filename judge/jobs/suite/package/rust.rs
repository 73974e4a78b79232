//! Built-in code as whole Rust programs.

use anyhow::Context;
use heck::ToSnakeCase;
use judge_cases::{Function, Signature};
#[cfg(test)]
use judge_solutions::nodes;

use super::Code;
use crate::run::builtin::{self, Builtin};

// It is compiled here too, so that the linter reads it.
#[cfg(test)]
#[path = "../templates/stdio.rs"]
mod stdio;

pub fn submission(answer: &builtin::Answer) -> anyhow::Result<Code> {
    let owner = builtin::owner_of(answer.name);
    let body = match owner.with_context(|| format!("{} belongs to no built-in problem", answer.name))?.signature {
        Signature::Function(function @ Function { in_place: Some(changed), .. }) => {
            let passed =
                (0..function.parameters.len()).map(|at| format!("{}a{at}", if at == changed { "&mut " } else { "" }));
            let reads: String =
                (0..function.parameters.len()).map(|at| format!("let mut a{at} = input.read()?; ")).collect();
            format!("{reads}{}({}); Ok(a{changed})", function.name.to_snake_case(), Vec::from_iter(passed).join(", "))
        }
        Signature::Function(function) => format!("Ok({})", call(&function)),
        Signature::Design(design) => {
            let method =
                |method: &Function| format!("{:?} => stdio::Output::text(&object.{}), ", method.name, call(method));
            format!(
                "let (count, _): (usize, String) = (input.read()?, input.read()?); let mut object = {}::new({}); \
                 let mut results = \"null\".to_owned(); for _ in 1..count {{ results += \"\\n\"; \
                 results += &match input.read::<String>()?.as_str() {{ {}other => return Err(other.to_owned()) }}; }} Ok(results)",
                design.constructor.name,
                reads(design.constructor.parameters.len()),
                design.methods.iter().map(method).collect::<String>(),
            )
        }
    };
    Ok(Code::file("main.rs", program(answer, &format!("submit(|input| {{ {body} }})"))))
}

pub fn input_validator(validator: &builtin::Validator, signature: &Signature) -> Code {
    built_by_script(program(
        validator,
        &format!("validate(|input| validate({}))", reads(signature.input_names().len())),
    ))
}

pub fn output_validator(checker: &builtin::Checker, signature: &Signature) -> Code {
    let (output, passed) =
        if checker.module().is_some() { ("output", "output") } else { ("output: Vec<_>", "&output") };
    let arguments = reads(signature.input_names().len());
    built_by_script(program(checker, &format!("check(|input, {output}| check({arguments}, {passed}))")))
}

fn call(function: &Function) -> String {
    format!("{}({})", function.name.to_snake_case(), reads(function.parameters.len()))
}

fn reads(count: usize) -> String {
    vec!["input.read()?"; count].join(", ")
}

/// Some judges compile with the 2018 edition, whose prelude lacks these traits.
const PRELUDE: &str =
    "#[allow(unused_imports)]\nuse {nodes::*, std::{convert::TryFrom, convert::TryInto, iter::FromIterator}};";

/// `code`, the solutions that it calls, and a `main` that makes the `call` of `stdio`.
fn program<F>(code: &Builtin<F>, call: &str) -> String {
    let module = |name: &str, text: &str| {
        let indented: String = text.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect();
        format!("\n#[allow(dead_code)]\nmod {name} {{\n{indented}}}\n")
    };
    let (text, problem) = (code.text(), code.name.split(':').next().unwrap_or_default());
    let mut called: Vec<&str> = text.split("super::").skip(1).filter_map(|rest| rest.split("::").next()).collect();
    called.sort_unstable();
    called.dedup();
    let solution =
        |name: &str| Some(module(name, &builtin::answer(&format!("{problem}:{}", name.replace('_', "-")))?.text()));
    format!(
        "{}\n{PRELUDE}\n\n#[allow(unused_mut)]\nfn main() {{\n    stdio::{call};\n}}\n{}{}{}",
        text.replace("super::", "crate::"),
        called.into_iter().filter_map(solution).collect::<String>(),
        module("nodes", include_str!("../../../run/drivers/rust/nodes.rs")),
        module("stdio", include_str!("../templates/stdio.rs")),
    )
}

/// The format allows a validator in Rust only with a script that builds it.
fn built_by_script(program: String) -> Code {
    Code::file("main.rs", program).with("build", include_str!("../templates/rust-build.sh"))
}
