//! ICPC problem packages, which work without this program.

mod code;
mod constraints;
mod python;
mod rust;
mod statement;
mod submissions;
mod validators;

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::Duration;

use anyhow::ensure;
use code::Code;
use judge_cases::{Case, Problem, text};
use submissions::Submissions;
pub(super) use validators::of_output as output_validator;

use super::write::{stem, write_pair};
use super::wrong::WrongAnswers;

/// The output limit that judges have unless a package asks for more, in MiB.
const USUAL_OUTPUT: u64 = 8;

/// A version of the package format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    Legacy,
    /// 2025-09.
    Current,
}

/// A package that lacks only its cases.
pub(super) struct Package<'a> {
    wrong: &'a WrongAnswers<'a>,
    problem: &'a Problem,
    version: Version,
    input_validators: Vec<(&'static str, Code)>,
    output_validator: Option<Code>,
    notes: Vec<String>,
}

impl<'a> Package<'a> {
    /// # Errors
    /// If the package would give wrong verdicts, for lack of the problem's checker or of its presentation.
    pub fn new(wrong: &'a WrongAnswers<'a>, version: Version) -> anyhow::Result<Package<'a>> {
        let (problem, mut notes) = (&wrong.spec.problem, Vec::new());
        let presentation = &problem.presentation;
        ensure!(
            !presentation.changes_values() && presentation.pair().is_none(),
            "a package's programs read plain text, which cannot stand for this problem's `{}`: use --format jsonl",
            presentation.lines()[0]
        );
        let input_validators = validators::of_input(problem, &mut notes)?;
        let output_validator = output_validator(problem, version, &mut notes)?;
        Ok(Package { wrong, problem, version, input_validators, output_validator, notes })
    }

    /// Fills `folder`, and says what the user should know of the result.
    pub fn write(mut self, folder: &Path, cases: &[Case]) -> anyhow::Result<Vec<String>> {
        let longest_output = self.write_data(&folder.join("data"), cases)?;
        for (name, code) in &self.input_validators {
            code.write(&folder.join("input_validators"), name)?;
        }
        let (statement_folder, validator_folder, validator) = match self.version {
            Version::Legacy => ("problem_statement", folder.join("output_validators"), "checker"),
            Version::Current => ("statement", folder.to_owned(), "output_validator"),
        };
        self.output_validator.iter().try_for_each(|code| code.write(&validator_folder, validator))?;
        Code::file("problem.en.tex", statement::latex(self.problem)).write_files(&folder.join(statement_folder))?;
        let submissions = Submissions::write(&folder.join("submissions"), self.wrong, self.version, cases)?;
        fs::write(folder.join("problem.yaml"), self.metadata(submissions.time_limit, longest_output))?;

        self.notes.extend(submissions.notes);
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        if !name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit()) {
            self.notes.push(format!("Rename {name}: a package's name may have only lower-case letters and digits."));
        }
        Ok(self.notes)
    }

    /// Writes the documented cases as samples and the rest as secret. Gives the bytes in the longest output.
    fn write_data(&self, data: &Path, cases: &[Case]) -> anyhow::Result<u64> {
        let is_documented = |case: &&Case| case.is_documented();
        let samples = cases.iter().take(cases.len() - 1).take_while(is_documented).count();
        let mut longest = 0;
        for (position, case) in cases.iter().enumerate() {
            let group = data.join(if position < samples { "sample" } else { "secret" });
            fs::create_dir_all(&group)?;
            let stem = group.join(stem(position as u64, cases.len() as u64, case));
            write_pair(&stem, "ans", &self.problem.signature, case)?;
            if case.expected.is_none() {
                let input = text::shorten(&self.problem.signature.describe(&case.input), 100).into_owned();
                ensure!(self.problem.comparison.has_a_checker(), "a package needs an expected output for {input}");
                fs::write(stem.with_extension("ans"), "")?;
            }
            longest = longest.max(stem.with_extension("ans").metadata()?.len());
            case.name.iter().try_for_each(|name| match self.version {
                Version::Legacy => fs::write(stem.with_extension("desc"), format!("{name}\n")),
                Version::Current => fs::write(stem.with_extension("yaml"), format!("description: {}\n", quoted(name))),
            })?;
        }
        Ok(longest)
    }

    fn metadata(&self, time_limit: Option<Duration>, longest_output: u64) -> String {
        let kind = match self.version {
            Version::Current => "problem_format_version: 2025-09\n",
            Version::Legacy if self.output_validator.is_some() => "validation: custom\n",
            Version::Legacy => "",
        };
        let yaml = format!("{kind}name: {}\nuuid: {}\n", quoted(&self.problem.title), fresh_uuid());
        let mebibytes = |bytes: u64| bytes.div_ceil(1 << 20);
        let limits = [
            (
                "time_limit",
                time_limit.filter(|_| self.version == Version::Current).map(|t| t.as_millis().div_ceil(1000) as u64),
            ),
            ("memory", self.problem.limits.memory.map(mebibytes)),
            ("output", Some(mebibytes(2 * longest_output)).filter(|needed| *needed > USUAL_OUTPUT)),
        ];
        let lines: String =
            limits.iter().filter_map(|(key, limit)| Some(format!("  {key}: {}\n", (*limit)?))).collect();
        if lines.is_empty() { yaml } else { format!("{yaml}limits:\n{lines}") }
    }
}

/// `text` as a JSON string, which is one in YAML and in Python too.
fn quoted(text: &str) -> String {
    crate::report::style::harmless(&serde_json::Value::from(text).to_string())
}

/// Tools refuse a uuid that they have seen in another folder, so it cannot come from the seed.
fn fresh_uuid() -> uuid::Uuid {
    let [high, low] = [0, 1].map(|half| u128::from(RandomState::new().hash_one(half)));
    uuid::Builder::from_random_bytes((high << 64 | low).to_le_bytes()).into_uuid()
}
