//! Folders of input and output files, for whole programs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use judge_cases::text::read_file;
use judge_cases::{Case, Problem};

use super::{Conversion, left_out, start_folder};
use crate::run::stdio::output_beside;

/// A program reads the text as it is, and what it prints is compared word by word.
const SIGNATURE: &str = "main(stdin: string) -> string";

/// Folders that only group the tests of the problem above them.
const GROUPS: [&str; 7] = ["data", "sample", "samples", "secret", "test", "tests", "testcases"];

/// The tests of one problem.
pub struct Folder {
    pub path: PathBuf,
    inputs: Vec<PathBuf>,
}

/// The problems that `files`, which are at or below `root`, have pairs for.
pub fn find(root: &Path, files: &[PathBuf]) -> Vec<Folder> {
    let is_group = |folder: &Path| folder != root && GROUPS.iter().any(|name| folder.ends_with(name));
    let mut folders: BTreeMap<&Path, Vec<PathBuf>> = BTreeMap::new();
    for input in files.iter().filter(|file| file.extension().is_some_and(|extension| extension == "in")) {
        let folder = input.ancestors().skip(1).find(|folder| !is_group(folder)).unwrap_or(root);
        folders.entry(folder).or_default().push(input.clone());
    }
    folders.retain(|_, inputs| inputs.iter().any(|input| output_beside(input).is_some()));
    folders.into_iter().map(|(path, inputs)| Folder { path: path.to_owned(), inputs }).collect()
}

impl Folder {
    pub(super) fn convert(&self, parent: &Path) -> anyhow::Result<Conversion> {
        let absolute = Path::new(".").join(&self.path).canonicalize()?;
        let (id, draft) = start_folder(&absolute.file_name().context("it has no name")?.to_string_lossy(), parent)?;
        let mut problem = Problem::new(id, SIGNATURE.parse().map_err(|cause: String| anyhow!(cause))?);
        for (input, output) in self.inputs.iter().filter_map(|input| Some((input, output_beside(input)?))) {
            let name = input.strip_prefix(&self.path).unwrap_or(input).with_extension("");
            problem.cases.push(Case {
                input: vec![read_file(input)?.into()],
                expected: Some(read_file(&output)?.into()),
                name: Some(name.display().to_string()),
                tags: Vec::new(),
            });
        }
        let notes = left_out(&[(self.inputs.len() - problem.cases.len(), "without a .out or .ans file")]);
        Ok(Conversion { problem, draft, notes })
    }
}
