//! Code that problems name and that is compiled into the judge.

mod adapter;
mod grid_target;
mod grid_walks;
mod knight_moves;
mod knight_moves_board;
mod knights_tour;
#[cfg(test)]
mod tests;

use judge_cases::{Input, Problem, Value};
use judge_generator::Random;

use crate::report::picture::Picture;

/// Code of one kind, with the self-contained source that `show` prints and packages carry.
pub struct Builtin<F: 'static> {
    pub name: &'static str,
    pub source: &'static str,
    pub call: F,
}

/// A solution or a known mistake, called with a conformed input.
pub type Answer = Builtin<fn(&[Value]) -> Value>;
/// Given an input and a conformed output, says briefly what is wrong with the output.
pub type Checker = Builtin<fn(&[Value], &Value) -> Result<(), String>>;
/// Given an input that obeys the constraints, says why it is invalid all the same.
pub type Validator = Builtin<fn(&[Value]) -> Result<(), String>>;
/// Makes an input that blind sampling would not find.
pub type Generator = Builtin<fn(&mut Random) -> Input>;
/// Given a valid input and perhaps an answer's conformed output, draws the solution.
pub type Illustrator = Builtin<fn(&[Value], Option<&Value>) -> Option<Picture>>;

/// The most squares in a picture; a longer path is not drawn.
const LONGEST_PATH: usize = 4096;

/// Calls the answer that its first argument names, so that one worker can try many.
pub const ANY_ANSWER: Answer = Answer {
    name: "any",
    source: "",
    call: |input| {
        let call = |(name, input): (&Value, &[Value])| Some((answer(name.as_str()?)?.call)(input));
        input.split_first().and_then(call).unwrap_or(Value::Null)
    },
};

pub fn answer(name: &str) -> Option<&'static Answer> {
    find(
        &[
            knight_moves::ANSWERS,
            knight_moves_board::ANSWERS,
            grid_target::ANSWERS,
            knights_tour::ANSWERS,
            &[ANY_ANSWER],
        ],
        name,
    )
}

pub fn checker(name: &str) -> Option<&'static Checker> {
    find(&[knights_tour::CHECKERS], name)
}

pub fn validator(name: &str) -> Option<&'static Validator> {
    find(&[knights_tour::VALIDATORS], name)
}

pub fn generator(name: &str) -> Option<&'static Generator> {
    find(&[grid_target::GENERATORS], name)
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
