//! From a script to the statements of one language.

use anyhow::ensure;

use super::script::Scene;
use super::text::indented;
use super::{Argument, Call, Form, NodeTable, Output, Script};
use crate::report::units;

/// How one language says each thing. A statement comes without its last line end.
pub trait Spelling {
    /// What ends a statement.
    const END: &'static str = ";";
    const INDENT: &'static str = "    ";
    /// So many fit in a Java method, and take the other compilers a few seconds.
    const MOST_STATEMENTS: usize = 1500;

    /// The statements that build the array `nodes`.
    fn nodes(&self, table: &NodeTable) -> Vec<String>;

    /// The expression for a value that is not a node of the table.
    fn literal(&self, argument: &Argument) -> String;

    /// The expression for a node of the table, or null.
    fn node(&self, node: Option<usize>) -> String;

    /// The statement that gives `argument` its variable, and that the `value`.
    fn declare(&self, argument: &Argument, value: &str) -> String;

    /// The expression that passes the variable of `argument`.
    fn pass(&self, argument: &Argument, _call: &Call<'_>) -> String {
        argument.name.clone()
    }

    /// A function without parameters. Its `body` is indented, and ends its last line.
    fn function(&self, name: &str, body: &str) -> String;

    /// A name of the program's own, from one in snake case.
    fn name(&self, name: &str) -> String {
        name.to_owned()
    }
}

/// How one language makes a call and prints its output.
pub trait Performing: Spelling {
    /// The statements of `call`, after those that declare its arguments.
    fn perform(&self, call: &Call<'_>, passed: &[String]) -> anyhow::Result<Vec<String>>;
}

/// The pieces of that, in a language whose values know their own sizes.
pub trait Calling: Spelling {
    /// The statement that makes an object of the entry's class.
    fn new_object(&self, name: &str, passed: &str) -> String;

    /// The expression that makes `call`.
    fn invoke(&self, call: &Call<'_>, passed: &str) -> String;

    /// The statement that keeps `value` in a new variable.
    fn keep(&self, name: &str, value: &str) -> String;

    /// Whether the answer can change `argument` for its caller to see. If not, it must return the output.
    fn can_change(&self, _argument: &Argument, _call: &Call<'_>) -> bool {
        true
    }

    /// The expression for the first `count` items of `list`.
    fn first_items(&self, list: &str, count: &str) -> String;

    /// The statement that prints `output` beside what `call` should give.
    fn report(&self, call: &Call<'_>, output: &str) -> String;
}

impl<S: Calling> Performing for S {
    fn perform(&self, call: &Call<'_>, passed: &[String]) -> anyhow::Result<Vec<String>> {
        let (passed, result) = (passed.join(", "), call.result());
        let invoked = self.invoke(call, &passed);
        let (alone, kept) = (format!("{invoked}{}", S::END), self.keep(&result, &invoked));
        let object = call.object.as_deref().unwrap_or_default();
        let statements = match call.output {
            Output::Object => vec![self.new_object(object, &passed)],
            Output::Nothing => vec![alone],
            Output::Kept => vec![kept],
            Output::Returned if !call.suffix.is_empty() => vec![self.report(call, &invoked)],
            Output::Changed(position) if self.can_change(&call.arguments[position], call) => {
                vec![alone, self.report(call, &call.arguments[position].name)]
            }
            Output::Returned | Output::Changed(_) => vec![kept, self.report(call, &result)],
            Output::Prefix(position) => {
                vec![kept, self.report(call, &self.first_items(&call.arguments[position].name, &result))]
            }
            Output::Watched(node) => vec![alone, self.report(call, &self.node(Some(node)))],
        };
        Ok(call.needs_object.then(|| self.new_object(object, "")).into_iter().chain(statements).collect())
    }
}

/// A function for each case, and the indented statements that call them in order.
pub fn functions<S: Performing>(spelling: &S, script: &Script<'_>) -> anyhow::Result<(String, String)> {
    let bodies = script.scenes.iter().map(|scene| statements(spelling, scene)).collect::<anyhow::Result<Vec<_>>>()?;
    let count = bodies.iter().map(Vec::len).sum::<usize>() + script.api.as_ref().map_or(0, |api| api.steps.len());
    ensure!(
        count <= S::MOST_STATEMENTS,
        "it would take {} statements, and the limit in this language is {}: give a smaller input",
        units::count(count as u64),
        units::count(S::MOST_STATEMENTS as u64)
    );
    let (mut definitions, mut calls) = (String::new(), Vec::new());
    for (number, body) in (1..).zip(&bodies) {
        let name = if number == bodies.len() { "run_case".to_owned() } else { format!("run_earlier_case_{number}") };
        let name = spelling.name(&name);
        definitions += &(spelling.function(&name, &indented(&body.join("\n"), S::INDENT)) + "\n");
        calls.push(format!("{name}(){}", S::END));
    }
    Ok((definitions, indented(&calls.join("\n"), S::INDENT)))
}

fn statements(spelling: &impl Performing, Scene { nodes, calls }: &Scene<'_>) -> anyhow::Result<Vec<String>> {
    let table = nodes.iter().filter(|table| !table.values.is_empty());
    let mut statements: Vec<String> = table.flat_map(|table| spelling.nodes(table)).collect();
    for call in calls {
        let mut passed = Vec::new();
        for argument in &call.arguments {
            match argument.form {
                Form::Inline | Form::Kept => {}
                Form::Node(node) => statements.push(spelling.declare(argument, &spelling.node(node))),
                Form::Variable | Form::Intervals => {
                    statements.push(spelling.declare(argument, &spelling.literal(argument)))
                }
            }
            let is_inline = argument.form == Form::Inline;
            passed.push(if is_inline { spelling.literal(argument) } else { spelling.pass(argument, call) });
        }
        statements.extend(spelling.perform(call, &passed)?);
    }
    Ok(statements)
}
