//! Code that problems name and that is compiled into the judge.

mod adapter;
mod catalogue;
mod grid_target;
mod grid_walks;
mod knight_moves;
mod knight_moves_board;
mod knights_tour;
mod source;
#[cfg(test)]
mod tests;

use judge_cases::{Input, Presentation, Problem, Value};
use judge_generator::Random;

use crate::host::threads;
use crate::report::picture::Picture;

/// Code of one kind, with the file that it is in.
pub struct Builtin<F: 'static> {
    pub name: &'static str,
    pub source: &'static str,
    pub call: F,
}

/// A solution or a known mistake, which is called and replies as a driver does. It gives null for other types.
pub type Answer = Builtin<fn(&[Value], &Presentation) -> Value>;
/// Given an input and a conformed output, says briefly what is wrong with the output.
pub type Checker = Builtin<fn(&[Value], &Value) -> Result<(), String>>;
/// Given an input that obeys the constraints, says why it is invalid all the same.
pub type Validator = Builtin<fn(&[Value]) -> Result<(), String>>;
/// Makes an input that blind sampling would not find.
pub type Generator = Builtin<fn(&mut Random) -> Input>;
/// Makes the inputs on which slow answers take longest, each with what it is.
pub type LargeInputs = Builtin<fn() -> Vec<(Input, String)>>;
/// Given a valid input and perhaps an answer's conformed output, draws the solution.
pub type Illustrator = Builtin<fn(&[Value], Option<&Value>) -> Option<Picture>>;

/// A reference may recurse once for each element, and a thread may have as little as 2 MiB of stack.
const MOST_ELEMENTS_ON_ANY_STACK: usize = 2000;

/// The most squares in a picture; a longer path is not drawn.
const LONGEST_PATH: usize = 4096;

/// Calls the answer that its first argument names, so that one worker can try many.
pub const ANY_ANSWER: Answer = Answer {
    name: "any",
    source: "",
    call: |input, presentation| {
        let call = |(name, input): (&Value, &[Value])| Some((answer(name.as_str()?)?.call)(input, presentation));
        input.split_first().and_then(call).unwrap_or(Value::Null)
    },
};

impl Answer {
    /// Its output for a valid input of `problem`, worked out in this process; null if it is no output.
    pub fn output(&self, problem: &Problem, input: &[Value]) -> Value {
        let Problem { signature, presentation, .. } = problem;
        let call = || match presentation.changes_values() {
            true => {
                presentation.take(signature, input, (self.call)(&presentation.give(signature, input), presentation))
            }
            false => Ok((self.call)(input, presentation)),
        };
        let is_large = input.iter().map(Value::elements).sum::<usize>() > MOST_ELEMENTS_ON_ANY_STACK;
        if is_large { threads::on_deep_stack(call) } else { call() }.unwrap_or(Value::Null)
    }
}

pub fn answer(name: &str) -> Option<&'static Answer> {
    find(
        &[
            knight_moves::ANSWERS,
            knight_moves_board::ANSWERS,
            grid_target::ANSWERS,
            knights_tour::ANSWERS,
            &[ANY_ANSWER],
            catalogue::ANSWERS,
        ],
        name,
    )
}

pub fn checker(name: &str) -> Option<&'static Checker> {
    find(&[knights_tour::CHECKERS, catalogue::CHECKERS], name)
}

pub fn validator(name: &str) -> Option<&'static Validator> {
    find(&[knights_tour::VALIDATORS, catalogue::VALIDATORS], name)
}

pub fn generator(name: &str) -> Option<&'static Generator> {
    find(&[grid_target::GENERATORS, catalogue::GENERATORS], name)
}

pub fn large_inputs(name: &str) -> Option<&'static LargeInputs> {
    find(&[catalogue::LARGE_INPUTS], name)
}

pub fn illustrator(name: &str) -> Option<&'static Illustrator> {
    find(
        &[
            knight_moves::ILLUSTRATORS,
            knight_moves_board::ILLUSTRATORS,
            grid_target::ILLUSTRATORS,
            knights_tour::ILLUSTRATORS,
        ],
        name,
    )
}

/// The built-in problem that the built-in code `PROBLEM:NAME` belongs to.
pub fn owner_of(name: &str) -> Option<Problem> {
    Problem::builtin(name.split_once(':')?.0)
}

fn find<F>(lists: &[&'static [Builtin<F>]], name: &str) -> Option<&'static Builtin<F>> {
    lists.iter().copied().flatten().find(|builtin| builtin.name == name)
}
