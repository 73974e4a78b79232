//! Python programs: a short generated `main.py` beside the modules in `templates/`.

use std::ops::Range;

use judge_cases::{Comparison, Function, Problem, Signature};

use super::{Code, Version, constraints, quoted};
use crate::run::answer::{Answer, AnswerFile};
use crate::run::language::Entry;

/// A Python function or class of the user's.
pub struct Callee<'a> {
    file: &'a AnswerFile,
    /// The expression that names it in `main.py`.
    entry: String,
    arity: usize,
}

impl<'a> Callee<'a> {
    pub fn of(answer: &'a Answer) -> Option<Callee<'a>> {
        let Answer::File(file, entry) = answer else { return None };
        let (owner, callables) = match entry {
            _ if file.language.about().name != "python" => return None,
            Entry::Function(function) => {
                (function.owner.as_deref().unwrap_or_default(), std::slice::from_ref(function))
            }
            Entry::Class { owner, methods, .. } => (owner.as_str(), &methods[..]),
            Entry::Program => return None,
        };
        let names: Vec<String> = callables.iter().map(|callable| quoted(&callable.name)).collect();
        let entry = format!("plain_calls.Entry({}, [{}])", quoted(owner), names.join(", "));
        Some(Callee { file, entry, arity: callables.first().map_or(0, |callable| callable.parameters.len()) })
    }

    /// `code`, with what it takes to call this.
    fn join(&self, code: Code) -> Code {
        code.with("plain_calls.py", include_str!("../templates/plain_calls.py"))
            .with("judge_names.py", include_str!("../../../run/drivers/python/judge_names.py"))
            .with("answer.py", &self.file.source.text)
            .with_all(&self.file.helpers)
    }

    pub fn submission(&self, signature: &Signature, version: Version) -> Code {
        let name = if version == Version::Legacy { "main.py" } else { "__main__.py" };
        self.join(program(
            name,
            signature,
            "import plain_calls",
            &format!("plain_calls.submit(SIGNATURE, {})", self.entry),
        ))
    }

    pub fn input_validator(&self, signature: &Signature) -> Code {
        let call =
            format!("plain_input.validate(SIGNATURE, {{\"in answer.py\": plain_calls.validator({})}})", self.entry);
        self.join(validator(signature, "import plain_calls\nimport plain_input", &call))
    }

    pub fn output_validator(&self, signature: &Signature) -> Code {
        let takes_expected = boolean(self.arity == signature.input_names().len() + 2);
        let call = format!("check(SIGNATURE, plain_calls.checker({}, takes_expected={takes_expected}))", self.entry);
        self.join(output_validator(signature, "import plain_calls\n", &call))
    }
}

/// Checks the layout and the constraints, but for the lines that come with it.
pub fn constraint_validator(problem: &Problem) -> (Code, Vec<&str>) {
    let (table, unchecked) = constraints::table(&problem.constraints, &problem.signature);
    (validator(&problem.signature, "from plain_input import *", &format!("validate(SIGNATURE, {table})")), unchecked)
}

/// Compares with the expected output, as the judge does where there is no checker.
pub fn comparing_validator(signature: &Signature, comparison: &Comparison) -> Code {
    let (Range { start, end }, tolerance) = (comparison.free_levels(), comparison.tolerance);
    let call = match signature.is_plain_text() {
        true => format!("compare_words(SIGNATURE, tolerance={tolerance:?})"),
        false => format!("compare(SIGNATURE, free_levels=range({start}, {end}), tolerance={tolerance:?})"),
    };
    output_validator(signature, "", &call)
}

pub fn boolean(flag: bool) -> &'static str {
    if flag { "True" } else { "False" }
}

fn output_validator(signature: &Signature, imports: &str, call: &str) -> Code {
    validator(signature, &format!("{imports}import plain_output"), &format!("plain_output.{call}"))
        .with("plain_output.py", include_str!("../templates/plain_output.py"))
}

/// With these scripts it runs under `python3`, where tools would otherwise look for PyPy.
fn validator(signature: &Signature, imports: &str, call: &str) -> Code {
    program("main.py", signature, imports, call)
        .with("plain_input.py", include_str!("../templates/plain_input.py"))
        .with("build", include_str!("../templates/python-build.sh"))
        .with("run", include_str!("../templates/python-run.sh"))
}

fn program(name: &str, signature: &Signature, imports: &str, call: &str) -> Code {
    let members: String = signature.members().map(|member| format!("    {},\n", function(member))).collect();
    let is_design = boolean(matches!(signature, Signature::Design(_)));
    let main = format!(
        "{imports}\nfrom plain_layout import Function, Signature\n\n\
         SIGNATURE = Signature(is_design={is_design}, members=[\n{members}])\n\n{call}\n"
    );
    Code::file(name, main).with("plain_layout.py", include_str!("../templates/plain_layout.py"))
}

fn function(function: &Function) -> String {
    let parameters: Vec<String> =
        function.parameters.iter().map(|p| format!("{}: \"{}\"", quoted(&p.name), p.ty)).collect();
    let counts = if function.prefix().is_some() { ", counts_prefix=True" } else { "" };
    let in_place = function.in_place.map(|position| format!(", in_place={position}{counts}")).unwrap_or_default();
    format!("Function({}, {{{}}}, \"{}\"{in_place})", quoted(&function.name), parameters.join(", "), function.output())
}
