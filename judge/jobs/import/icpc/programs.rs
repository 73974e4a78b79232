//! Copies a package's validators and the jury's answers into the problem's folder, under the paths that they had.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, bail};
use judge_cases::{Program, Verdict};
use regex::Regex;

use super::settings::Constants;
use super::{entries, require_within, within};
use crate::jobs::import::listed;
use crate::report::units::counted;
use crate::run::answer::{AnswerFile, jury, language_of};
use crate::run::language::foreign;

pub struct Copier<'a> {
    pub root: &'a Path,
    pub target: &'a Path,
    pub constants: &'a Constants,
}

/// One of the jury's answers, copied.
pub struct Submission {
    pub name: String,
    pub program: Program,
    /// The folder that it is filed in.
    pub filed_as: String,
}

impl Submission {
    /// None if its folder allows several.
    pub fn verdict(&self) -> Option<Verdict> {
        match self.filed_as.as_str() {
            "accepted" => Some(Verdict::Accepted),
            "wrong_answer" => Some(Verdict::WrongAnswer),
            "time_limit_exceeded" => Some(Verdict::TimeLimit),
            "run_time_error" => Some(Verdict::RuntimeError),
            "memory_limit_exceeded" => Some(Verdict::MemoryLimit),
            _ => None,
        }
    }
}

impl Copier<'_> {
    pub fn output_validator(&self, notes: &mut Vec<String>) -> anyhow::Result<Program> {
        let single = self.root.join("output_validator");
        let mut all = if single.is_dir() { vec![single] } else { entries(&self.root.join("output_validators"))? };
        all.retain(|path| is_program(path));
        let [first, others @ ..] = &all[..] else { bail!("it asks for an output validator of its own, and has none") };
        let names = Vec::from_iter(others.iter().map(|path| within(self.root, path).display().to_string()));
        notes.extend(
            (!names.is_empty()).then(|| format!("Only one output validator is used, and not {}.", listed(&names))),
        );
        self.copy(first).context("its output validator cannot be used")
    }

    pub fn input_validators(&self) -> Vec<PathBuf> {
        let folders = ["input_validators", "input_format_validators"].map(|name| self.root.join(name));
        let all = folders.iter().flat_map(|folder| entries(folder).unwrap_or_default());
        let is_checktestdata = |path: &Path| path.extension().is_some_and(|it| it == "ctd" || it == "viva");
        all.filter(|path| is_program(path) || is_checktestdata(path)).collect()
    }

    pub fn submissions(&self, notes: &mut Vec<String>) -> anyhow::Result<Vec<Submission>> {
        let (mut found, mut names, mut left_out) = (Vec::new(), HashSet::new(), BTreeMap::<String, Vec<String>>::new());
        let top = self.root.join("submissions");
        for folder in entries(&top)? {
            let filed_as = within(&top, &folder).display().to_string();
            for path in entries(&folder)?.iter().filter(|path| is_program(path)) {
                let place = within(&top, path).display().to_string();
                match self.copy(path) {
                    Ok(program) => {
                        // A name with a language's extension would be taken for a file's.
                        let short =
                            [path.file_stem(), path.file_name()].map(|it| it.unwrap_or_default().to_string_lossy());
                        let mut choices = short.into_iter().map(String::from).chain((1..).map(|n| match n {
                            1 => place.clone(),
                            _ => format!("{place}-{n}"),
                        }));
                        let free = choices.find_map(|name| {
                            Some(name.replace(['.', '/', ':'], "-")).filter(|it| names.insert(it.clone()))
                        });
                        found.push(Submission { name: free.unwrap_or_default(), program, filed_as: filed_as.clone() });
                    }
                    Err(why) => left_out.entry(why.root_cause().to_string()).or_default().push(place),
                }
            }
        }
        for (why, places) in left_out {
            let why = why.split(" (it has").next().unwrap_or_default().to_owned();
            notes.push(format!(
                "Left out {} ({why}): {}.",
                counted(places.len() as u64, "jury answer"),
                places.join(", ")
            ));
        }
        Ok(found)
    }

    /// Copies the program at `path`, a file or a folder, with the files that it imports.
    pub fn copy(&self, path: &Path) -> anyhow::Result<Program> {
        require_within(self.root, path)?;
        let main = jury::main_file(path)?;
        require_within(self.root, &main)?;
        foreign::refuse_path(&main)?;
        let is_python_2 = main.extension().is_some_and(|extension| extension == "py2");
        anyhow::ensure!(
            is_python_2 || language_of(&main).is_some(),
            "it is in a language that the judge does not have"
        );
        let file = AnswerFile::read(&main, language_of(&main.with_extension("py")).filter(|_| is_python_2))?;
        if is_python_2 || file.language.about().name == "python" && needs_python_2(&file) {
            bail!("it is Python 2, and the judge runs Python 3");
        }
        for source in [&file.source].into_iter().chain(&file.helpers) {
            let from = main.with_file_name(&source.name);
            let to = self.target.join(within(self.root, &from));
            let bytes = match self.constants.applied_to(&source.text) {
                Some(text) => text.into_bytes(),
                None => fs::read(&from)?,
            };
            fs::create_dir_all(to.parent().unwrap_or(self.target)).and_then(|()| fs::write(&to, bytes))?;
        }
        Ok(Program::File { path: self.target.join(within(self.root, &main)), entry: None })
    }
}

/// Juries leave headers, notes and compiled programs beside their sources.
fn is_program(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let is_source = language_of(path).is_some() && extension != "h" && extension != "hpp";
    let is_foreign = foreign::refuse_path(path).is_err() || extension == "py2";
    path.is_dir() && !path.ends_with("__pycache__") || path.is_file() && (is_source || is_foreign)
}

fn needs_python_2(file: &AnswerFile) -> bool {
    static OLD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?m)(?:^|[:;])[ \t]*print[ \t]+[A-Za-z0-9_"']|(?:^|[^A-Za-z0-9_.])(?:raw_input|xrange)\("#)
            .expect("the pattern is valid")
    });
    let (first_line, code) = (file.source.text.lines().next().unwrap_or_default(), &file.outline.code);
    let says = |name: &str| first_line.starts_with("#!") && first_line.contains(name);
    let is_bridged = ["raw_input =", "xrange =", "def xrange", "def raw_input"].iter().any(|it| code.contains(it));
    says("python2") || !says("python3") && !is_bridged && OLD.is_match(code)
}
