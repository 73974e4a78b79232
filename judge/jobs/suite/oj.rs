//! What a suite for online-judge-tools needs beside its cases, since `oj test` compares bytes unless told otherwise.

use std::fs;
use std::path::Path;

use judge_cases::{Problem, Type};

use super::package::{Version, output_validator};
use crate::engine::oracle::Matcher;

/// `oj test` refuses a folder with any other file whose name has a dot.
const INSTRUCTIONS: &str = "README";
const HEADING: &str = "A suite for online-judge-tools, written by judge gen.\n";
pub const CHECKER: &str = "checker";
pub const CHECKER_MARK: &str = "checker/oj";

/// Writes into `folder`, which will be called `name`, how to run it where that takes an option. Gives notes that say so.
pub fn write_instructions(folder: &Path, name: &Path, problem: &Problem) -> anyhow::Result<Vec<String>> {
    let (comparison, mut notes) = (&problem.comparison, Vec::new());
    let has_doubles = problem.signature.members().any(|member| *member.output().leaf() == Type::Double)
        || Matcher::of(problem).has_real_words();
    let note = if comparison.accepts_others() && !comparison.has_a_checker() {
        "Several outputs are right, so oj test needs a --judge-command: give the problem `accept` or a checker.".into()
    } else if comparison.accepts_others() || comparison.unordered_levels > 0 {
        let why = if comparison.accepts_others() { "Several outputs are right" } else { "The order is free" };
        match output_validator(problem, Version::Current, &mut notes) {
            Ok(validator) => {
                let validator = validator.unwrap_or_default().with("oj", include_str!("templates/oj-judge.sh"));
                validator.write_files(&folder.join(CHECKER))?;
                let command = name.join(CHECKER_MARK).to_string_lossy().into_owned();
                // `oj` hands the command to a shell once more.
                format!("{why}, so give oj test the option --judge-command {}", quoted(&quoted(&command)))
            }
            Err(error) => format!("{why}, so oj test needs a --judge-command of your own: {error:#}."),
        }
    } else if has_doubles {
        format!("A double may be slightly off, so give oj test the option --error {:e}", comparison.tolerance)
    } else {
        return Ok(notes);
    };
    notes.insert(0, note);
    fs::write(folder.join(INSTRUCTIONS), format!("{HEADING}{}\n", notes.join("\n")))?;
    Ok(notes)
}

pub fn is_instructions(path: &Path) -> bool {
    path.ends_with(INSTRUCTIONS) && fs::read_to_string(path).is_ok_and(|text| text.starts_with(HEADING))
}

fn quoted(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into)
}
