//! Turns other tools' tests into problem folders.

pub mod doocs;
mod filed;
mod icpc;
mod openleetcode;
mod pairs;

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use judge_cases::Problem;
use walkdir::WalkDir;

use crate::host::Host;
use crate::host::files::Draft;
use crate::report::units::{self, counted};
use crate::resolve::catalogue::companion;

/// Said of every imported problem for which no input can be made.
pub const NO_CONSTRAINTS: &str = "No constraints are known, so only the given cases are used.";

/// A problem's cases are one file, and the judge reads no larger one.
const MOST_CASE_BYTES: u64 = 256 << 20;
/// A note names so many tests or files.
const MOST_LISTED: usize = 5;

/// What one problem is made from.
pub enum Source {
    Manifest(PathBuf),
    Pairs(pairs::Folder),
    Package(icpc::Package),
    /// A file of Competitive Companion or CPH.
    Companion(PathBuf),
    /// A folder that may hold problems.
    Unreadable(walkdir::Error),
}

/// A problem folder that was written.
pub struct Imported {
    pub folder: PathBuf,
    pub cases: usize,
    /// Whether inputs can be made for it.
    pub has_layout: bool,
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
    if path.ends_with("problem.yaml") && icpc::is_package(&path.with_file_name(".")) {
        return Ok(vec![Source::Package(icpc::Package { path: path.with_file_name(".") })]);
    }
    let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".") && name != ".cph";
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    // CPH's own files are hidden too.
    let mut entries = entries.filter_entry(|it| {
        it.depth() == 0 || !is_hidden(it.file_name()) || it.path().extension().is_some_and(|it| it == "prob")
    });
    let (mut files, mut packages, mut unreadable) = (Vec::new(), Vec::new(), Vec::new());
    while let Some(entry) = entries.next() {
        match entry {
            Ok(entry) if entry.path().is_dir() && icpc::is_package(entry.path()) => {
                if entry.file_type().is_dir() || entry.depth() == 0 {
                    entries.skip_current_dir();
                }
                packages.push(Source::Package(icpc::Package { path: entry.into_path() }));
            }
            Ok(entry) => files.extend(Some(entry.into_path()).filter(|path| path.is_file())),
            Err(error) => unreadable.push(Source::Unreadable(error)),
        }
    }
    let manifests = files.iter().filter(|file| *file == path && is_yaml(file) || openleetcode::is_manifest(file));
    let pairs = pairs::find(path, &files).into_iter().map(Source::Pairs);
    let tasks =
        files.iter().filter(|file| *file == path && companion::has_its_extension(file) || companion::is_one(file));
    let manifests = manifests.cloned().map(Source::Manifest).chain(tasks.cloned().map(Source::Companion));
    let sources: Vec<Source> = manifests.chain(packages).chain(pairs).chain(unreadable).collect();
    let hint = || doocs::find(path).map_or("", |_| "; to add doocs/leetcode to your library, leave out DIR");
    let name = path.display();
    ensure!(
        !sources.is_empty(),
        "{name} has no manifest.yaml, no package, no file of Competitive Companion or CPH, and no .in file with its .out or .ans{}",
        hint()
    );
    Ok(sources)
}

fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml")
}

impl Source {
    pub fn path(&self) -> &Path {
        match self {
            Source::Manifest(path) | Source::Companion(path) => path,
            Source::Package(package) => &package.path,
            Source::Pairs(folder) => &folder.path,
            Source::Unreadable(error) => error.path().unwrap_or(Path::new("")),
        }
    }

    /// Writes the problem's folder under `parent`, whole or not at all. One that exists is left as it is.
    pub fn import(&self, host: &Host, parent: &Path) -> anyhow::Result<Imported> {
        let Conversion { mut problem, draft, notes } = match self {
            Source::Manifest(path) => openleetcode::convert(host, path, parent)?,
            Source::Pairs(folder) => folder.convert(parent)?,
            Source::Package(package) => package.convert(host, parent)?,
            Source::Companion(path) => {
                let mut problem = companion::read(path)?;
                let (id, draft) = start_folder(&problem.title.to_lowercase(), parent)?;
                problem.id = id;
                Conversion { problem, draft, notes: Vec::new() }
            }
            Source::Unreadable(error) => bail!("{error}"),
        };
        problem.folder = Some(draft.path().to_owned());
        let has_layout = problem.layout.is_some();
        let comments =
            Vec::from_iter((!has_layout).then(|| NO_CONSTRAINTS.to_owned()).into_iter().chain(notes.clone()));
        for (name, bytes) in problem.files(&comments)? {
            ensure!(bytes.len() as u64 <= MOST_CASE_BYTES, too_large(bytes.len() as u64));
            fs::write(draft.path().join(name), bytes)
                .with_context(|| format!("cannot write in {}", parent.display()))?;
        }
        Problem::open(draft.path()).context("it makes no readable problem")?;
        draft.commit()?;
        Ok(Imported { folder: parent.join(problem.id), cases: problem.cases.len(), has_layout, notes })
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

fn too_large(size: u64) -> String {
    format!("its tests take {}, and a problem holds {} at most", units::bytes(size), units::bytes(MOST_CASE_BYTES))
}

/// The first few of `names`.
fn listed(names: &[String]) -> String {
    names[..names.len().min(MOST_LISTED)].join(", ") + if names.len() > MOST_LISTED { ", …" } else { "" }
}

/// A note for each reason for which some tests were not taken over.
fn left_out(counts: &[(usize, &str)]) -> Vec<String> {
    let note = |(count, why): &(usize, &str)| format!("Left out {} {why}.", counted(*count as u64, "test"));
    counts.iter().filter(|(count, _)| *count > 0).map(note).collect()
}
