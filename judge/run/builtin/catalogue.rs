//! The built-in code of the catalogue, as `judge_solutions` lists it. Each entry's source is its problem's whole file.

use judge_cases::Value;
use judge_generator::Random;
use judge_solutions::inputs::Dice;
use judge_solutions::{each_answer, each_checker, each_generator, each_large, each_validator};
use rand::{Rng, SeedableRng};

use super::adapter::{self, Arguments, IntoInput, answer, taking};
use super::{Answer, Checker, Generator, LargeInputs, Validator};
use crate::run::interface::AS_STORED;

const OTHER_TYPES: &str = "this built-in code is for a problem with other types";

macro_rules! checker {
    ($name:literal, $source:expr, function($($argument:ident),+) => $decision:expr) => {
        Checker {
            name: $name,
            source: $source,
            call: |input, output| {
                decide(&[input, std::slice::from_ref(output)].concat(), |arguments| {
                    taking!(arguments: $($argument)+);
                    Some($decision)
                })
            },
        }
    };
}

macro_rules! validator {
    ($name:literal, $source:expr, function($($argument:ident),+) => $decision:expr) => {
        Validator {
            name: $name,
            source: $source,
            call: |input| {
                decide(input, |arguments| {
                    taking!(arguments: $($argument)+);
                    Some($decision)
                })
            },
        }
    };
}

macro_rules! generator {
    ($name:literal, $source:expr, function($dice:ident) => $input:expr) => {
        Generator {
            name: $name,
            source: $source,
            call: |random| {
                let mut $dice = Dice(&mut || random.next_u64());
                $input.into_input()
            },
        }
    };
}

macro_rules! large {
    ($name:literal, $source:expr, function($dice:ident) => $inputs:expr) => {
        LargeInputs {
            name: $name,
            source: $source,
            call: || {
                let mut random = Random::seed_from_u64(0);
                let mut $dice = Dice(&mut || random.next_u64());
                $inputs.into_iter().map(|(why, input)| (input.into_input(), why.to_owned())).collect()
            },
        }
    };
}

pub static ANSWERS: &[Answer] = each_answer!(answer);
pub static CHECKERS: &[Checker] = each_checker!(checker);
pub static VALIDATORS: &[Validator] = each_validator!(validator);
pub static GENERATORS: &[Generator] = each_generator!(generator);
pub static LARGE_INPUTS: &[LargeInputs] = each_large!(large);

#[inline(never)]
fn decide(values: &[Value], work: fn(&mut Arguments<'_>) -> Option<Result<(), String>>) -> Result<(), String> {
    adapter::call(values, &AS_STORED, work).unwrap_or_else(|| Err(OTHER_TYPES.to_owned()))
}
