//! Finds problems by the names that users give them.

use std::path::Path;

use anyhow::{Context, bail};
use judge_cases::{Constraints, Problem, Program};

use super::identify::clue::Clue;
use crate::report::text::suggest;

/// The built-in problem with this slug, number, title or address, or the one in this folder.
pub fn open(name: &str) -> anyhow::Result<Problem> {
    let path = Path::new(name);
    if path.join("problem.toml").is_file() || path.is_file() && path.ends_with("problem.toml") {
        return Ok(Problem::open(path)?);
    }
    let index = || Problem::builtin_index().iter();
    let by_clue = || match name.parse::<u32>() {
        Ok(number) => index().find(|problem| problem.number == Some(number)),
        Err(_) => Clue::of_address(name).or_else(|| (!name.contains('/')).then(|| Clue::of(name)))?.problem(),
    };
    match index().find(|problem| problem.id == name).or_else(by_clue) {
        Some(problem) => Ok(problem.read()),
        None if path.is_dir() => bail!("{name} is no problem folder: it has no problem.toml"),
        None if name.parse::<u32>().is_ok() => bail!("LeetCode's problem {name} is not built in: see judge list"),
        None => bail!("there is no problem {name}: {}", suggest(name, Problem::builtin_ids())),
    }
}

/// Whether `path` has the name of a file that a problem's folder is read from, and is in such a folder.
pub fn is_problem_file(path: &Path) -> bool {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let is_named =
        ["problem.toml", "statement.md", "cases.jsonl", "counterexamples.jsonl"].map(|it| path.ends_with(it));
    is_named.contains(&true) && path.with_file_name("problem.toml").is_file()
}

/// The files of code that `problem` names.
pub fn code_files(problem: &Problem) -> impl Iterator<Item = &Path> {
    let trusted = [&problem.reference, &problem.comparison.checker, &problem.validator, &problem.generator];
    let answers = problem.solutions.iter().map(|it| &it.program).chain(problem.mistakes.iter().map(|it| &it.program));
    trusted.into_iter().flatten().chain(answers).filter_map(|program| match program {
        Program::File { path, .. } => Some(path.as_path()),
        Program::Builtin(_) => None,
    })
}

/// One of a problem's own solutions or mistakes.
pub struct Own<'a> {
    pub program: &'a Program,
    pub range: Option<&'a Constraints>,
}

/// The solution or mistake of `problem` that is called `name`.
pub fn own_answer<'a>(problem: &'a Problem, name: &str) -> anyhow::Result<Own<'a>> {
    let solutions =
        problem.solutions.iter().map(|own| (&own.name, Own { program: &own.program, range: own.range.as_ref() }));
    let mistakes = problem.mistakes.iter().map(|own| (&own.name, Own { program: &own.program, range: None }));
    let (names, mut all): (Vec<&String>, Vec<Own<'a>>) = solutions.chain(mistakes).unzip();
    let position = names.iter().position(|own| *own == name).with_context(|| {
        format!("{} has no solution {name}: {}", problem.id, suggest(name, names.iter().map(|name| name.as_str())))
    })?;
    Ok(all.swap_remove(position))
}

/// `problem`, cut down to the inputs in `range`, if there is one.
pub fn within(mut problem: Problem, range: Option<&Constraints>) -> Problem {
    let Some(range) = range else { return problem };
    problem.cases.retain(|case| range.check(&problem.signature, &case.input).is_ok());
    problem.constraints.lines.extend(range.lines.iter().cloned());
    problem
}
