//! Keeps a failure in the problem's folder, for next time.

use std::fs;
use std::path::Path;

use anyhow::Context;
use judge_cases::{Case, Problem, Value, read_cases, text};

use crate::host::files::write_atomically;

/// Saves `input` in the folder of a user's `problem`, to be tried first from then on, and gives a note that says so.
pub fn save(problem: &Problem, input: &[Value]) -> Option<String> {
    let path = problem.folder.as_ref()?.join("counterexamples.jsonl");
    let is_new = problem.cases.iter().all(|known| known.input != input);
    is_new.then(|| match append(&path, problem, &Case { input: input.to_vec(), ..Case::default() }) {
        Ok(()) => format!("Saved in {}, to be tried first next time.", path.display()),
        Err(error) => format!("The input was not saved: {error:#}."),
    })
}

fn append(path: &Path, problem: &Problem, case: &Case) -> anyhow::Result<()> {
    // The lock keeps two judges from losing each other's lines.
    let lock = fs::File::open(path.with_file_name("problem.toml"))?;
    lock.lock()?;
    let (name, signature) = (path.display().to_string(), &problem.signature);
    let read = |bytes: &[u8]| -> anyhow::Result<Vec<Case>> {
        Ok(read_cases(&problem.presentation.respell(&text::decode(bytes)), &name, signature)?
            .into_iter()
            .map(|(_, case)| case)
            .collect())
    };
    let saved = if path.exists() { fs::read(path)? } else { Vec::new() };
    let known = read(&saved)?;
    if known.iter().any(|known| known.input == case.input) {
        return Ok(());
    }
    // A file that the user typed keeps its form, and its bytes unless they are UTF-16.
    let mut jsonl = Vec::new();
    case.write_jsonl(signature, &mut jsonl)?;
    let named = signature.describe(&case.input);
    let by_lines: String = case.input.iter().map(|argument| format!("{argument}\n")).collect();
    let forms = [jsonl, format!("{named}\n").into(), by_lines.into(), format!("Input: {named}\n").into()];
    let starts = [saved.clone(), text::decode(&saved).into()];
    let mut attempts = starts.iter().flat_map(|start| {
        let line_end: &[u8] = if start.is_empty() || start.ends_with(b"\n") { b"" } else { b"\n" };
        forms.iter().map(move |form| [start, line_end, form].concat())
    });
    let is_whole = |longer: &Vec<u8>| {
        let is_new = |last: &Case| last.input == case.input && last.expected.is_none();
        read(longer).is_ok_and(|cases| cases.split_last().is_some_and(|(last, rest)| rest == known && is_new(last)))
    };
    let longer = attempts.find(is_whole).with_context(|| format!("{name} is in a form that cannot be added to"))?;
    write_atomically(path, &longer)
}
