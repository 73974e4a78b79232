//! Works out a signature. A manifest has no result type, so the solutions beside it and its data decide.

use std::path::Path;

use anyhow::{Context, ensure};
use judge_cases::{Function, Parameter, Type};

use super::manifest::{Call, Manifest, Test};
use crate::run::answer::{AnswerFile, folded};
use crate::run::language::{Callable, Declared};

/// The solutions whose types are heeded, those that say most first.
const SOLUTIONS: [&str; 6] = ["sol.java", "sol.cpp", "sol.rs", "sol.go", "sol.py", "sol.ts"];

pub fn infer(manifest: &Manifest, tests: &[&Test], folder: &Path) -> anyhow::Result<Function> {
    let call = manifest.call()?;
    let solutions = solutions(&call, folder);
    let parameter = |(position, name): (usize, &&str)| {
        let declared = types(solutions.iter().map(|solution| &solution.parameters[position]));
        let listed = Some(manifest.parameter_type(name)?).filter(|_| !call.converts_arguments);
        let candidates = declared.chain(listed.into_iter().flat_map(|ty| [ty.clone(), widened(&ty)]));
        let ty = best(candidates, tests, |test, ty| test.argument(name, ty).is_some()).with_context(|| {
            if call.converts_arguments {
                format!("its call converts {name} with code of its own, which cannot be imported")
            } else {
                format!("no test gives {name} a value of its type")
            }
        })?;
        anyhow::Ok(Parameter { name: (*name).to_owned(), ty })
    };
    let parameters = call.parameters.iter().enumerate().map(parameter).collect::<anyhow::Result<Vec<_>>>()?;
    let answered: Vec<&Test> = tests.iter().copied().filter(|test| test.has_output()).collect();
    let mut function = Function { name: call.function.to_owned(), parameters, returns: Type::Void, in_place: None };
    let declared: Vec<Type> = types(solutions.iter().map(|solution| &solution.returns)).collect();
    if declared.first() == Some(&Type::Void) {
        function.in_place = Some(changed_argument(&function, &answered)?);
    } else {
        ensure!(!declared.is_empty() || !answered.is_empty(), "no solution and no test shows the result's type");
        let candidates = declared.into_iter().chain(guesses(&call, &answered));
        function.returns = best(candidates, &answered, |test, ty| test.output(ty).is_some())
            .context("the expected outputs are of no supported type")?;
    }
    Ok(function)
}

/// The called function as each solution in `folder` declares it.
fn solutions(call: &Call<'_>, folder: &Path) -> Vec<Callable> {
    let is_called = |callable: &Callable| {
        folded(&callable.name) == folded(call.function) && callable.parameters.len() == call.parameters.len()
    };
    let files = SOLUTIONS.iter().filter_map(|name| AnswerFile::read(&folder.join(name), None).ok());
    files.filter_map(|file| file.outline.callables.into_iter().find(is_called)).collect()
}

fn types<'a>(declarations: impl Iterator<Item = &'a Declared>) -> impl Iterator<Item = Type> {
    declarations.filter_map(|declared| declared.ty.clone())
}

/// The first of the `candidates` that fits most `tests`; none if there are tests and it fits none.
fn best(candidates: impl Iterator<Item = Type>, tests: &[&Test], fits: impl Fn(&Test, &Type) -> bool) -> Option<Type> {
    let mut best = (0, None);
    for ty in candidates {
        let fitted = tests.iter().filter(|test| fits(test, &ty)).count();
        if fitted == tests.len() {
            return Some(ty);
        } else if fitted > best.0 {
            best = (fitted, Some(ty));
        }
    }
    best.1
}

fn widened(ty: &Type) -> Type {
    match ty {
        Type::Int => Type::Long,
        Type::Char => Type::String,
        Type::List(item) => Type::list(widened(item)),
        other => other.clone(),
    }
}

/// The types that a result may have, narrowest first.
fn guesses(call: &Call<'_>, answered: &[&Test]) -> impl Iterator<Item = Type> {
    let mut items = match &call.node_result {
        Some(node) => vec![node.clone()],
        None if answered.iter().any(|test| test.output_has_text()) => vec![Type::String],
        None => vec![Type::Bool, Type::Int, Type::Long, Type::Double],
    };
    (0..4).flat_map(move |_| {
        let lists = items.iter().cloned().map(Type::list).collect();
        std::mem::replace(&mut items, lists)
    })
}

/// The position of the first argument that can be changed in place into the expected outputs.
fn changed_argument(function: &Function, answered: &[&Test]) -> anyhow::Result<usize> {
    let types = || function.parameters.iter().map(|parameter| parameter.ty.clone());
    let mutable = types().filter(|ty| matches!(ty, Type::List(_) | Type::ListNode | Type::TreeNode));
    let changed = best(mutable, answered, |test, ty| test.output(ty).is_some());
    types().position(|ty| Some(ty) == changed).context("it returns nothing, and no argument can hold the result")
}
