//! Turns other tools' tests into problem folders.

pub mod doocs;
mod openleetcode;
mod pairs;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use judge_cases::Problem;
use walkdir::WalkDir;

use crate::host::Host;
use crate::host::files::Draft;
use crate::report::units::counted;

/// Said of every imported problem.
pub const NO_CONSTRAINTS: &str = "No constraints are known, so only the given cases are used.";

/// What one problem is made from.
pub enum Source {
    Manifest(PathBuf),
    Pairs(pairs::Folder),
    /// A folder that may hold problems.
    Unreadable(walkdir::Error),
}

/// A problem folder that was written.
pub struct Imported {
    pub folder: PathBuf,
    pub cases: usize,
    /// What was not taken over, and why.
    pub notes: Vec<String>,
}

/// A problem whose own files are yet to be written into its `draft`.
struct Conversion {
    problem: Problem,
    draft: Draft,
    notes: Vec<String>,
}

/// Everything at or below `path` that can be imported, in order of name.
pub fn find(path: &Path) -> anyhow::Result<Vec<Source>> {
    fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
    let is_hidden = |entry: &walkdir::DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes()[0] == b'.';
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(|entry| !is_hidden(entry));
    let (mut files, mut unreadable) = (Vec::new(), Vec::new());
    for entry in entries {
        match entry {
            Ok(entry) => files.extend(Some(entry.into_path()).filter(|path| path.is_file())),
            Err(error) => unreadable.push(Source::Unreadable(error)),
        }
    }
    let manifests = files.iter().filter(|file| *file == path && is_yaml(file) || openleetcode::is_manifest(file));
    let pairs = pairs::find(path, &files).into_iter().map(Source::Pairs);
    let sources: Vec<Source> = manifests.cloned().map(Source::Manifest).chain(pairs).chain(unreadable).collect();
    let hint = || doocs::find(path).map_or("", |_| "; to add doocs/leetcode to your library, leave out DIR");
    let name = path.display();
    ensure!(!sources.is_empty(), "{name} has no manifest.yaml, and no .in file with its .out or .ans{}", hint());
    Ok(sources)
}

fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml")
}

impl Source {
    pub fn path(&self) -> &Path {
        match self {
            Source::Manifest(path) => path,
            Source::Pairs(folder) => &folder.path,
            Source::Unreadable(error) => error.path().unwrap_or(Path::new("")),
        }
    }

    /// Writes the problem's folder under `parent`, whole or not at all. One that exists is left as it is.
    pub fn import(&self, host: &Host, parent: &Path) -> anyhow::Result<Imported> {
        let Conversion { mut problem, draft, notes } = match self {
            Source::Manifest(path) => openleetcode::convert(host, path, parent)?,
            Source::Pairs(folder) => folder.convert(parent)?,
            Source::Unreadable(error) => bail!("{error}"),
        };
        problem.folder = Some(draft.path().to_owned());
        let comments = [&[NO_CONSTRAINTS.to_owned()], &notes[..]].concat();
        for (name, bytes) in problem.files(&comments)? {
            fs::write(draft.path().join(name), bytes)
                .with_context(|| format!("cannot write in {}", parent.display()))?;
        }
        Problem::open(draft.path()).context("it makes no readable problem")?;
        draft.commit()?;
        Ok(Imported { folder: parent.join(problem.id), cases: problem.cases.len(), notes })
    }
}

/// The id for a problem called `title`, and a draft of its folder under `parent`.
fn start_folder(title: &str, parent: &Path) -> anyhow::Result<(String, Draft)> {
    let words = title.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    let id = words.collect::<Vec<_>>().join("-");
    ensure!(!id.is_empty(), "{title:?} cannot name a folder");
    let folder = parent.join(&id);
    let is_taken = fs::read_dir(&folder).is_ok_and(|mut entries| entries.next().is_some());
    ensure!(!is_taken, "{} exists already, and is left as it is", folder.display());
    Ok((id, Draft::folder(&folder, false)?))
}

/// A note for each reason for which some tests were not taken over.
fn left_out(counts: &[(usize, &str)]) -> Vec<String> {
    let note = |(count, why): &(usize, &str)| format!("Left out {} {why}.", counted(*count as u64, "test"));
    counts.iter().filter(|(count, _)| *count > 0).map(note).collect()
}
