//! Built-in code as whole Rust programs.

use anyhow::Context;
use heck::ToSnakeCase;
use judge_cases::Signature;

use super::Code;
use crate::run::builtin;

// It is compiled here too, so that the linter reads it.
#[cfg(test)]
#[path = "../templates/stdio.rs"]
mod stdio;

pub fn submission(answer: &builtin::Answer) -> anyhow::Result<Code> {
    let owner = builtin::owner_of(answer.name);
    let signature = owner.with_context(|| format!("{} belongs to no built-in problem", answer.name))?.signature;
    let (entry, arguments) = (signature.name().to_snake_case(), arguments(&signature));
    Ok(Code::file("main.rs", program(answer.source, &format!("submit(|[{arguments}]| {entry}({arguments}))"))))
}

pub fn input_validator(validator: &builtin::Validator, signature: &Signature) -> Code {
    let arguments = arguments(signature);
    built_by_script(program(validator.source, &format!("validate(|[{arguments}]| validate({arguments}))")))
}

pub fn output_validator(checker: &builtin::Checker, signature: &Signature) -> Code {
    let arguments = arguments(signature);
    built_by_script(program(checker.source, &format!("check(|[{arguments}], output| check({arguments}, output))")))
}

/// The problem's own names might be keywords.
fn arguments(signature: &Signature) -> String {
    (0..signature.input_names().len()).map(|position| format!("a{position}")).collect::<Vec<_>>().join(", ")
}

/// Some judges compile with the 2018 edition, whose prelude lacks these traits.
const PRELUDE: &str = "#[allow(unused_imports)]\nuse std::{convert::TryFrom, convert::TryInto, iter::FromIterator};";

fn program(source: &str, call: &str) -> String {
    let indented = |line: &str| format!("    {line}").trim_end().to_owned() + "\n";
    let stdio: String = include_str!("../templates/stdio.rs").lines().map(indented).collect();
    format!("{source}\n{PRELUDE}\n\nfn main() {{\n    stdio::{call};\n}}\n\nmod stdio {{\n{stdio}}}\n")
}

/// The format allows a validator in Rust only with a script that builds it.
fn built_by_script(program: String) -> Code {
    Code::file("main.rs", program).with("build", include_str!("../templates/rust-build.sh"))
}
