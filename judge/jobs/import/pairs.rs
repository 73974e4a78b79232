//! Folders of input and output files, for whole programs.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use judge_cases::text::read_file;
use judge_cases::{Case, Problem, Signature};

use super::{Conversion, MOST_CASE_BYTES, left_out, listed, start_folder, too_large};
use crate::run::stdio::output_beside;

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
        // A package's tests may be in groups of any name.
        let is_of_a_package = |folder: &&Path| {
            folder.starts_with(root) && ["data/sample", "data/secret"].iter().any(|it| folder.ends_with(it))
        };
        let group = input.ancestors().find(is_of_a_package).or(input.parent()).unwrap_or(root);
        let folder = group.ancestors().find(|folder| !is_group(folder)).unwrap_or(root);
        folders.entry(folder).or_default().push(input.clone());
    }
    folders.retain(|_, inputs| inputs.iter().any(|input| output_beside(input).is_some()));
    folders.into_iter().map(|(path, inputs)| Folder { path: path.to_owned(), inputs }).collect()
}

impl Folder {
    pub(super) fn convert(&self, parent: &Path) -> anyhow::Result<Conversion> {
        let absolute = Path::new(".").join(&self.path).canonicalize()?;
        let (id, draft) = start_folder(&absolute.file_name().context("it has no name")?.to_string_lossy(), parent)?;
        let mut problem = Problem::new(id, Signature::plain_text());
        let pairs = Vec::from_iter(self.inputs.iter().filter_map(|input| Some([input.clone(), output_beside(input)?])));
        let size =
            pairs.iter().flatten().map(|file| file.metadata().map_or(0, |it| it.len())).fold(0, u64::saturating_add);
        ensure!(size <= MOST_CASE_BYTES, too_large(size));
        let mut recoded = Vec::new();
        for pair @ [input, output] in &pairs {
            let name = input.strip_prefix(&self.path).unwrap_or(input).with_extension("");
            if pair.iter().any(|file| fs::read(file).is_ok_and(|bytes| str::from_utf8(&bytes).is_err())) {
                recoded.push(name.display().to_string());
            }
            problem.cases.push(Case {
                input: vec![read_file(input)?.into()],
                expected: Some(read_file(output)?.into()),
                name: Some(name.display().to_string()),
                tags: Vec::new(),
            });
        }
        let mut notes = left_out(&[(self.inputs.len() - problem.cases.len(), "without a .out or .ans file")]);
        notes.extend(
            (!recoded.is_empty()).then(|| format!("Converted to UTF-8 from another encoding: {}.", listed(&recoded))),
        );
        Ok(Conversion { problem, draft, notes })
    }
}
