//! The one reader of problem folders, embedded or on disk.

use std::io::ErrorKind;
use std::path::Path;

use super::builtin::FILES;
use super::manifest;
use crate::text::{decode, read_file, shorten};
use crate::{Case, Problem, ReadError, read_cases};

pub(super) const MANIFEST: &str = "problem.toml";
pub(super) const STATEMENT: &str = "statement.md";
pub(super) const CASES: &str = "cases.jsonl";
const COUNTEREXAMPLES: &str = "counterexamples.jsonl";
const COUNTEREXAMPLE_TAG: &str = "counterexample";

impl Problem {
    /// Reads a problem from its folder, or from the path of its `problem.toml`.
    ///
    /// # Errors
    /// Names the file, the line and the cause.
    pub fn open(path: &Path) -> Result<Problem, ReadError> {
        let folder = match path.parent() {
            Some(parent) if path.ends_with(MANIFEST) && parent.as_os_str().is_empty() => Path::new("."),
            Some(parent) if path.ends_with(MANIFEST) => parent,
            _ => path,
        };
        let fault = |cause: String| ReadError::new(folder.display().to_string(), None, cause);
        let absolute = folder.canonicalize().map_err(|error| fault(error.to_string()))?;
        if !absolute.is_dir() {
            return Err(fault(format!("this is a file; a problem is a folder that holds a {MANIFEST}")));
        }
        let name = folder.file_name().or(absolute.file_name()).unwrap_or_default();
        Folder::OnDisk(folder).read(&name.to_string_lossy())
    }
}

#[derive(Clone, Copy)]
pub(super) enum Folder<'a> {
    Embedded(&'a Path),
    OnDisk(&'a Path),
}

impl Folder<'_> {
    pub fn read(self, id: &str) -> Result<Problem, ReadError> {
        let missing = || ReadError::new(self.name_of(MANIFEST), None, "there is no such file, so this is no problem");
        let text = self.file(MANIFEST)?.ok_or_else(missing)?;
        let on_disk = if let Folder::OnDisk(path) = self { Some(path) } else { None };
        let mut problem = manifest::read(id, &text, &self.name_of(MANIFEST), on_disk)?;
        problem.statement = self.file(STATEMENT)?.unwrap_or_default();
        for (line, case) in self.cases(CASES, &problem)? {
            if let Err(broken) = problem.constraints.check(&problem.signature, &case.input) {
                let input = problem.signature.describe(&case.input);
                let cause = format!("{} breaks the constraint `{}`", shorten(&input, 80), broken.text);
                return Err(ReadError::new(self.name_of(CASES), Some(line), cause));
            }
            problem.cases.push(case);
        }
        for (_, mut case) in self.cases(COUNTEREXAMPLES, &problem)? {
            if !case.tags.iter().any(|tag| tag == COUNTEREXAMPLE_TAG) {
                case.tags.push(COUNTEREXAMPLE_TAG.to_owned());
            }
            // The constraints may have been tightened since it was saved.
            if problem.objection(&case.input).is_none() {
                problem.cases.push(case);
            }
        }
        Ok(problem)
    }

    fn cases(self, name: &str, problem: &Problem) -> Result<Vec<(usize, Case)>, ReadError> {
        let text = self.file(name)?.unwrap_or_default();
        read_cases(&problem.presentation.respell(&text), &self.name_of(name), &problem.signature)
    }

    fn file(self, name: &str) -> Result<Option<String>, ReadError> {
        match self {
            Folder::Embedded(path) => Ok(FILES.get_file(path.join(name)).map(|file| decode(file.contents()))),
            Folder::OnDisk(path) => match path.join(name).symlink_metadata() {
                Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
                _ => read_file(&path.join(name)).map(Some),
            },
        }
    }

    fn name_of(self, name: &str) -> String {
        let (Folder::Embedded(path) | Folder::OnDisk(path)) = self;
        path.join(name).display().to_string()
    }
}
