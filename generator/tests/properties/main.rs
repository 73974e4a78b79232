//! Seeded property tests of enumeration, sampling and shrinking.

mod calls;
mod enumeration;
mod generation;
mod graphs;
mod lists;
mod records;
mod shrinking;
mod table;
mod texts;

use judge_cases::{Case, Constraints, Input, Problem, Value};
use judge_generator::Space;

/// A problem with these parameters, and these lines of constraints between semicolons, all of which must be read.
fn problem(parameters: &str, constraints: &str) -> Problem {
    let text = if parameters.contains('(') { parameters.to_owned() } else { format!("f({parameters}) -> int") };
    let mut problem = Problem::new("test", text.parse().unwrap());
    let lines: Vec<&str> = constraints.split_terminator(';').map(str::trim).collect();
    problem.constraints = Constraints::parse(&lines, &problem.signature);
    assert_eq!(problem.constraints.unread().next(), None);
    problem
}

fn space(parameters: &str, constraints: &str) -> Space {
    Space::new(&problem(parameters, constraints)).unwrap()
}

fn with_examples(mut problem: Problem, examples: &[&str]) -> Problem {
    let case = |text: &&str| Case { input: problem.signature.parse_input(text).unwrap(), ..Case::default() };
    problem.cases = examples.iter().map(case).collect();
    problem
}

#[track_caller]
fn assert_valid(problem: &Problem, input: &Input) {
    let Problem { signature, constraints, .. } = problem;
    assert_eq!(signature.conform_input(input.clone()).as_ref(), Ok(input));
    if let Err(line) = constraints.check(signature, input) {
        panic!("{} breaks {}", signature.describe(input), line.text);
    }
}

fn int(value: &Value) -> i64 {
    value.as_int().unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_list().unwrap()
}

/// The items of a list, or the nodes of a tree.
fn ints(value: &Value) -> Vec<i64> {
    list(value).iter().filter_map(Value::as_int).collect()
}

fn elements(input: &Input) -> usize {
    input.iter().map(Value::elements).sum()
}
