//! A package's tests, in all their groups.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use judge_cases::{Case, OutputFlags};
use serde::Deserialize;
use serde_json::Value;

use super::settings::{Settings, Validation, read_yaml, words};
use super::{entries, require_within, within};
use crate::jobs::import::{MOST_CASE_BYTES, listed, too_large};
use crate::report::units::counted;
use crate::run::stdio::output_beside;

/// Links can make a small package look endless.
const MOST_ENTRIES: usize = 100_000;
const DEEPEST_GROUP: usize = 20;

/// A group's `testdata.yaml`, or a test's own YAML file.
#[derive(Default, Deserialize)]
#[serde(default)]
struct GroupFile {
    #[serde(alias = "output_validator_args")]
    output_validator_flags: Value,
    args: Value,
}

struct Test {
    name: String,
    input: PathBuf,
    answer: Option<PathBuf>,
}

struct Walk<'a> {
    root: &'a Path,
    settings: &'a Settings,
    tests: Vec<Test>,
    flags: OutputFlags,
    entries: usize,
}

/// The tests of the package at `root`, byte for byte, and the flags of their output validator.
pub fn read(root: &Path, settings: &Settings, notes: &mut Vec<String>) -> anyhow::Result<(Vec<Case>, OutputFlags)> {
    let mut walk = Walk { root, settings, tests: Vec::new(), flags: OutputFlags::default(), entries: 0 };
    let data = root.join("data");
    walk.flags.usual = walk.flags_of_group(&data)?.unwrap_or_else(|| settings.flags.clone());
    // The other folders hold inputs and outputs that test the validators.
    let groups = Vec::from_iter(["sample", "secret"].map(|name| data.join(name)).into_iter().filter(|it| it.is_dir()));
    let usual = walk.flags.usual.clone();
    if groups.is_empty() { vec![data] } else { groups }.iter().try_for_each(|group| walk.group(group, &usual, 0))?;

    let Walk { mut tests, flags, .. } = walk;
    let needs_answers = settings.validation != Validation::Interactive;
    let unanswered =
        Vec::from_iter(tests.extract_if(.., |test| needs_answers && test.answer.is_none()).map(|it| it.name));
    // Groups often share tests through links.
    let mut seen = HashSet::new();
    let place = |path: &PathBuf| path.canonicalize().ok();
    tests.retain(|test| seen.insert((place(&test.input), test.answer.as_ref().map(place), flags.of_case(&test.name))));
    let files = tests.iter().flat_map(|test| test.answer.iter().chain([&test.input]));
    let size = files.map(|file| file.metadata().map_or(0, |it| it.len())).fold(0, u64::saturating_add);
    ensure!(size <= MOST_CASE_BYTES, too_large(size));

    let (mut cases, mut binary) = (Vec::new(), Vec::new());
    for Test { name, input, answer } in tests {
        let read = |path: &PathBuf| {
            require_within(root, path)?;
            let bytes = fs::read(path).with_context(|| format!("cannot read {}", within(root, path).display()))?;
            anyhow::Ok(String::from_utf8(bytes))
        };
        match (read(&input)?, answer.as_ref().map(read).transpose()?.transpose()) {
            (Ok(input), Ok(answer)) => {
                let tags = Vec::from_iter(name.starts_with("sample/").then(|| "documented".to_owned()));
                cases.push(Case {
                    input: vec![input.into()],
                    expected: answer.map(Into::into),
                    name: Some(name),
                    tags,
                });
            }
            _ => binary.push(name),
        }
    }
    for (names, why) in [(unanswered, "without an .ans file"), (binary, "with bytes that are not UTF-8")] {
        let note = || format!("Left out {} {why}: {}.", counted(names.len() as u64, "test"), listed(&names));
        notes.extend((!names.is_empty()).then(note));
    }
    ensure!(!cases.is_empty(), "data/ has no test that can be used: an .in file with its .ans, both in UTF-8");
    Ok((cases, flags))
}

impl Walk<'_> {
    fn group(&mut self, folder: &Path, inherited: &[String], depth: usize) -> anyhow::Result<()> {
        require_within(self.root, folder)?;
        ensure!(
            depth < DEEPEST_GROUP,
            "the groups in data/ are nested more than {DEEPEST_GROUP} deep, or link in a circle"
        );
        let own = self.flags_of_group(folder)?;
        let flags = self.note(self.name_of(folder), own, inherited);
        for path in entries(folder)? {
            self.entries += 1;
            ensure!(self.entries <= MOST_ENTRIES, "data/ has more than {MOST_ENTRIES} files");
            let (name, extension) = (self.name_of(&path.with_extension("")), path.extension().unwrap_or_default());
            if path.is_dir() {
                ensure!(extension != "files", "the test {name} gives the answer files to read, which the judge cannot");
                self.group(&path, &flags, depth + 1)?;
            } else if extension == "in" {
                ensure!(path.is_file(), "data/{name}.in is no file that can be read");
                let own = self.flags_in(&path.with_extension("yaml"))?;
                self.note(name.clone(), own, &flags);
                self.tests.push(Test { name, answer: output_beside(&path), input: path });
            }
        }
        Ok(())
    }

    /// The flags in force at `name`, which are stored if they are new there.
    fn note(&mut self, name: String, own: Option<Vec<String>>, inherited: &[String]) -> Vec<String> {
        let flags = own.unwrap_or_else(|| inherited.to_vec());
        if flags != inherited {
            self.flags.of_groups.insert(name, flags.clone());
        }
        flags
    }

    fn flags_of_group(&self, folder: &Path) -> anyhow::Result<Option<Vec<String>>> {
        Ok(self.flags_in(&folder.join("test_group.yaml"))?.or(self.flags_in(&folder.join("testdata.yaml"))?))
    }

    fn flags_in(&self, path: &Path) -> anyhow::Result<Option<Vec<String>>> {
        let GroupFile { output_validator_flags: flags, args } = read_yaml(self.root, path)?;
        let name = within(self.root, path).display();
        ensure!(words(&args).is_empty(), "{name} gives the answer arguments, which the judge cannot");
        let own = words(&flags).into_iter().map(|flag| self.settings.constants.applied_to(&flag).unwrap_or(flag));
        Ok((!flags.is_null()).then(|| self.settings.flags.iter().cloned().chain(own).collect()))
    }

    fn name_of(&self, path: &Path) -> String {
        within(&self.root.join("data"), path).display().to_string()
    }
}
