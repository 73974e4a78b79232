//! Finds problems by the names that users give them.

pub mod companion;
pub mod library;

use std::path::Path;

use anyhow::{Context, bail};
use judge_cases::{Comparison, Constraints, Problem, Program, Signature};
use library::Library;

use super::identify::clue::Clue;
use crate::report::text::suggest;

/// The next step for a problem that is neither built in nor in the library.
pub const HOW_TO_IMPORT: &str = "add it to your library with judge import CLONE, from a clone of doocs/leetcode";

/// The problem of any whole program, of which nothing is known.
pub const STDIN: &str = "stdin";

pub fn stdin() -> Problem {
    Problem::new(STDIN, Signature::plain_text())
}

/// The problem in this folder or file; or the one with this slug, number, title or address, built in or else in the library.
pub fn open(name: &str) -> anyhow::Result<Problem> {
    let path = Path::new(name);
    if path.join("problem.toml").is_file() || path.is_file() && path.ends_with("problem.toml") {
        return Ok(Problem::open(path)?);
    }
    if name == STDIN {
        return Ok(stdin());
    }
    if companion::has_its_extension(path) && path.is_file() {
        return companion::read(path).with_context(|| name.to_owned());
    }
    let number = name.parse::<u32>().ok();
    let is_named = |id: &str, own: Option<u32>| id == name || number.is_some() && own == number;
    if let Some(builtin) = Problem::builtin_index().iter().find(|it| is_named(it.id, it.number)) {
        return Ok(builtin.read());
    }
    let library = Library::usual();
    if let Some(shelved) = library.problems.iter().find(|it| is_named(&it.id, it.number)) {
        return library.read(shelved);
    }
    let clue = Clue::of_address(name).or_else(|| (!name.contains('/') && number.is_none()).then(|| Clue::of(name)));
    if let Some(builtin) = clue.as_ref().and_then(Clue::problem) {
        return Ok(builtin.read());
    }
    match clue.as_ref().and_then(Clue::shelved) {
        Some(shelved) => library.read(shelved),
        None if path.is_dir() => bail!("{name} is no problem folder: it has no problem.toml"),
        None if path.is_file() => bail!("{name} is a file: if it is the problem's page, give it as --statement {name}"),
        None if number.is_some() => bail!("LeetCode's problem {name} is not built in: {HOW_TO_IMPORT}"),
        None => {
            let ids = Problem::builtin_ids().into_iter().chain(library.problems.iter().map(|it| &*it.id));
            let hint = if library.problems.is_empty() { " (judge import adds LeetCode's others)" } else { "" };
            bail!("there is no problem {name}: {}{hint}", suggest(name, ids))
        }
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
    let Comparison { checker, interactor, .. } = &problem.comparison;
    let trusted = [&problem.reference, checker, interactor, &problem.validator, &problem.generator];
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
