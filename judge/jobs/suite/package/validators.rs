//! Chooses a package's input and output validators.

use anyhow::{Context, bail, ensure};
use judge_cases::{Problem, Program, Signature, Type};

use super::python::{self, Callee};
use super::{Code, Version, rust};
use crate::engine::predicate;
use crate::run::answer::jury::JuryProgram;
use crate::run::builtin;

/// The programs that must all accept an input, each with its name.
pub fn of_input(problem: &Problem, notes: &mut Vec<String>) -> anyhow::Result<Vec<(&'static str, Code)>> {
    let carried = |code: predicate::Callee| {
        let is_function = matches!(problem.signature, Signature::Function(_));
        Callee::of(&code.answer).filter(|_| is_function).map(|it| it.input_validator(&problem.signature))
    };
    let own = match &problem.validator {
        None => None,
        Some(Program::Builtin(name)) => {
            builtin::validator(name).map(|validator| rust::input_validator(validator, &problem.signature))
        }
        Some(file) if JuryProgram::unless_function(problem, file, "validate")?.is_some() => None,
        Some(file) => carried(predicate::validator(problem, file)?),
    };
    let assumption = predicate::assumption(problem)?.and_then(carried);
    if problem.validator.is_some() && own.is_none() || !problem.assumptions.is_empty() && assumption.is_none() {
        notes.push("The problem's own validator is left out, since only a Python function can be carried.".into());
    }
    let (constraints, unchecked) = python::constraint_validator(problem);
    let unchecked = unchecked.into_iter().filter(|_| !problem.is_vouched_for());
    notes.extend(unchecked.map(|line| format!("The input validator does not check `{line}`.")));
    let programs = [("constraints", Some(constraints)), ("problem", own), ("assumption", assumption)];
    Ok(programs.into_iter().filter_map(|(name, code)| Some((name, code?))).collect())
}

/// The program that judges an output; none where the format's own comparison of words is right.
pub fn of_output(problem: &Problem, version: Version, notes: &mut Vec<String>) -> anyhow::Result<Option<Code>> {
    let (signature, comparison) = (&problem.signature, &problem.comparison);
    ensure!(comparison.interactor.is_none(), "a package cannot carry an interactor");
    let outputs: Vec<(usize, &Type)> = signature.members().map(|member| levels(member.output())).collect();
    let has_leaf = |leaves: &[Type]| outputs.iter().any(|(_, leaf)| leaves.contains(leaf));
    let depth = outputs.iter().map(|(depth, _)| *depth).max().unwrap_or(0);
    let is_unordered = comparison.unordered_levels > 0 && !comparison.has_a_checker();
    ensure!(
        !is_unordered || depth < 2 || matches!(signature, Signature::Function(_)),
        "a package cannot have this problem's order: plain text does not show which rows belong to which call"
    );
    if is_unordered && (depth > 2 || has_leaf(&[Type::String])) {
        notes.push("Outputs are compared as words and lines in any order, however those group into items.".into());
    }
    if comparison.accepts_others() && !comparison.has_a_checker() {
        notes.push("Several outputs may be right, but the output validator admits only one: give it `accept`.".into());
    }
    let carry = |checker: predicate::Callee| {
        ensure!(depth <= 2, "a package cannot have this problem's checker: plain text shows only two levels of lists");
        let callee = Callee::of(&checker.answer).filter(|_| matches!(signature, Signature::Function(_)));
        Ok(callee.context("a package can carry a checker only if it is a Python function")?.output_validator(signature))
    };
    Ok(Some(match &comparison.checker {
        Some(Program::Builtin(name)) => rust::output_validator(
            builtin::checker(name).with_context(|| format!("{name} is not built in"))?,
            signature,
        ),
        Some(file) if JuryProgram::unless_function(problem, file, "check")?.is_some() => {
            bail!("a package can carry a checker only if it is a Python function")
        }
        Some(file) => carry(predicate::checker(problem, file)?)?,
        None if let Some(line) = &comparison.acceptance => carry(predicate::acceptance(problem, line)?)?,
        // The format's own comparison ignores case, and BAPCtools takes a package that relies on it as unfinished.
        None if version == Version::Current || is_unordered || has_leaf(&[Type::Double, Type::Char, Type::String]) => {
            python::comparing_validator(signature, comparison)
        }
        None => return Ok(None),
    }))
}

/// How many levels of lists `ty` prints as, and what they hold.
fn levels(ty: &Type) -> (usize, &Type) {
    match ty.item().filter(|_| *ty != Type::String).map(levels) {
        Some((depth, leaf)) => (depth + 1, leaf),
        None => (0, ty),
    }
}
