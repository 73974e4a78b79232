//! The `judge run` command that shows a failure again.

use std::fs;
use std::path::Path;

use judge_cases::Value;
use serde_json::json;

use super::Task;
use crate::host::sandbox::Containment;
use crate::report::Arguments;
use crate::resolve::own_name;

/// A longer input goes in a file, since it would swamp the screen and might not fit on a command line.
const LONGEST_INLINE: usize = 300;

/// What it takes to see a failure.
pub struct Replay<'a> {
    /// The last one fails.
    pub calls: &'a [&'a Arguments],
    /// Of the last call, where the problem cannot supply it.
    pub expected: Option<&'a Value>,
    /// Whether the input may break a constraint that is not understood.
    pub is_generated: bool,
    /// The file that holds the input, where that is plain text.
    pub file: Option<&'a str>,
}

impl Replay<'_> {
    /// Quoted for a shell; none if the page or the reference came through a pipe, and is gone.
    pub fn command(&self, task: Task<'_>) -> Option<String> {
        let Task { submission, options, .. } = task;
        let statement = options.statement.as_ref().map(|path| path.display().to_string());
        if statement.iter().chain(&options.against).any(|name| !can_be_read_again(name)) {
            return None;
        }
        let mut words = vec!["judge".to_owned(), "run".to_owned(), answer(task)?];
        words.extend(self.inputs(task)?);
        words.extend(self.is_generated.then(|| "--generated".to_owned()));
        let flags = [
            ("--problem", options.problem.clone()),
            ("--against", options.against.clone()),
            ("--statement", statement),
            ("--generator", options.generator.as_ref().map(|path| path.display().to_string())),
            ("--checker", options.checker.as_ref().map(|path| path.display().to_string())),
            ("--interactor", options.interactor.as_ref().map(|path| path.display().to_string())),
            ("--entry", submission.heading.entry.clone().filter(|_| submission.has_siblings).or(options.entry.clone())),
            ("--language", options.language.clone()),
            ("--time-limit", options.time_limit.map(|time| format!("{}s", time.as_secs_f64()))),
            ("--memory-limit", options.memory_limit.map(|bytes| format!("{}KiB", bytes >> 10))),
            ("--sandbox", (options.containment == Containment::Off).then(|| "off".to_owned())),
            ("--accept", options.accept.clone()),
        ];
        let assumptions = options.assume.iter().map(|line| ("--assume", Some(line.clone())));
        words.extend(
            flags.into_iter().chain(assumptions).filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten(),
        );
        Some(words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" "))
    }

    fn inputs(&self, task: Task<'_>) -> Option<Vec<String>> {
        let expected = self.expected.into_iter().flat_map(|expected| ["--expected".to_owned(), expected.to_string()]);
        let typed =
            self.calls.iter().map(|input| self.file.map_or_else(|| input.to_string(), |file| format!("@{file}")));
        let inline: Vec<String> = typed.chain(expected).collect();
        if inline.iter().map(String::len).sum::<usize>() <= LONGEST_INLINE {
            return Some(inline);
        }
        let line = |(input, number)| match self.expected.filter(|_| number == self.calls.len()) {
            Some(expected) => format!("{}\n", json!({ "input": input, "expected": expected })),
            None => format!("{}\n", json!({ "input": input })),
        };
        let lines: String = self.calls.iter().zip(1..).map(line).collect();
        Some(vec![format!("@{}", kept(task, Path::new("input.jsonl"), &lines)?)])
    }
}

/// The answer's name, or that of a copy if it came through a pipe.
fn answer(task: Task<'_>) -> Option<String> {
    match (task.submission.heading.answer.as_str(), task.submission.answer.file()) {
        (piped, Some(file)) if !can_be_read_again(piped) => {
            kept(task, &Path::new("answer").with_extension(file.language.about().extensions[0]), &file.source.text)
        }
        (dashed, _) if dashed.starts_with('-') => Some(format!("./{dashed}")),
        (name, _) => Some(name.to_owned()),
    }
}

fn can_be_read_again(name: &str) -> bool {
    own_name(name).is_some() || name != "-" && name != "/dev/stdin" && Path::new(name).is_file()
}

/// The path of a file in the cache that holds `text`.
pub(super) fn kept(task: Task<'_>, name: &Path, text: &str) -> Option<String> {
    let folder = task.host.cache.entry(&["replay", name.to_str()?, text], |folder| fs::write(folder.join(name), text));
    Some(folder.ok()?.join(name).display().to_string())
}

/// Single quotes keep JSON readable, where a general quoter would escape every `"`.
fn quote(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "@%+:,./-_".contains(c));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_quoted_words_back() {
        let words = ["a.py", "s = \"it's $(x) `y` \\\"", "my file;.py", ""];
        assert_eq!(shlex::split(&words.map(quote).join(" ")).unwrap(), words);
    }
}
