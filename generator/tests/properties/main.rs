//! Seeded property tests of enumeration, sampling and shrinking.

mod calls;
mod enumeration;
mod generation;
mod graphs;
mod guides;
mod layouts;
mod lists;
mod records;
mod shrinking;
mod table;
mod texts;

use std::collections::HashSet;

use judge_cases::{Case, Constraints, Input, Problem, Value};
use judge_generator::{Probe, Space};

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

fn last_line(problem: &Problem) -> &str {
    &problem.constraints.lines.last().unwrap().text
}

/// Nearly all of 100 samples are made, at least so many are `different`, and some extremes are large.
fn assert_generated(problem: &Problem, different: usize) {
    let space = Space::new(problem).unwrap();
    let samples: Vec<Input> = (0..100).filter_map(|index| space.sample(0, index)).collect();
    let extremes: Vec<Input> = space.extremes().map(|(input, _)| input).collect();
    samples.iter().chain(&extremes).for_each(|input| assert_valid(problem, input));
    let large = extremes.iter().filter(|input| elements(input) >= 500).count();
    let counts = (samples.len(), samples.iter().collect::<HashSet<_>>().len(), large);
    assert!(counts.0 >= 90 && counts.1 >= different && large >= 2, "{}: {counts:?}", last_line(problem));
}

/// A failure of every input with 7 elements shrinks, through valid inputs, to the `most` elements or fewer.
fn assert_shrunk(problem: &Problem, most: usize) {
    let space = Space::new(problem).unwrap();
    for start in (0..500).filter_map(|index| space.sample(1, index)).filter(|input| elements(input) > 30).take(4) {
        let shrunk = space.shrink(start, &mut |batch| {
            batch.iter().for_each(|candidate| assert_valid(problem, candidate));
            batch.iter().position(|input| elements(input) >= 7).map_or(Probe::Passes, Probe::Fails)
        });
        assert!(elements(&shrunk) <= most, "{}: {}", last_line(problem), problem.signature.describe(&shrunk));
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
