//! The user's library: a folder of problem folders, with an index that spares reading them all.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use judge_cases::sorting::Arrange;
use judge_cases::{Problem, Signature};
use serde::{Deserialize, Serialize};

use crate::host::data;
use crate::host::files::write_atomically;

const INDEX: &str = ".index.json";
const INDEX_FORMAT: u32 = 1;

#[derive(Default)]
pub struct Library {
    pub folder: PathBuf,
    /// In order of id, without those that are built in.
    pub problems: Vec<Shelved>,
}

/// As much of a library's problem as tells whether to read it.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shelved {
    pub id: String,
    pub number: Option<u32>,
    pub title: String,
    /// The names by which an answer tells it.
    pub names: Vec<String>,
    /// Of the manifest that this was read from; none if the folder could not be read.
    stamp: Option<Stamp>,
}

/// A file's length, and the seconds and nanoseconds of its last change.
type Stamp = (u64, i64, i64);

#[derive(Serialize, Deserialize)]
struct Index {
    format: u32,
    problems: Vec<Shelved>,
}

impl Library {
    /// The user's, as it was when first asked for. It is empty if there is none.
    pub fn usual() -> &'static Library {
        static USUAL: LazyLock<Library> =
            LazyLock::new(|| data::library_folder().map(Library::open).unwrap_or_default());
        &USUAL
    }

    /// Reads the folders that the index lacks or that have changed, and brings it up to date.
    pub fn open(folder: PathBuf) -> Library {
        let Ok(entries) = fs::read_dir(&folder) else { return Library { folder, problems: Vec::new() } };
        let mut known = read_index(&folder);
        let (mut problems, mut has_changed) = (Vec::new(), false);
        let ids = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        for id in ids.filter(|id| !id.starts_with('.')) {
            let Some(stamp) = stamp_of(&folder.join(&id).join("problem.toml")) else { continue };
            problems.push(match known.remove(&id) {
                Some(old) if old.stamp == Some(stamp) => old,
                old => {
                    let new = match Problem::open(&folder.join(&id)) {
                        Ok(problem) => Shelved::of(problem, stamp),
                        // Its answers should meet the fault, and not be taken for a namesake's.
                        Err(_) => Shelved { id, stamp: None, ..old.clone().unwrap_or_default() },
                    };
                    has_changed |= old.as_ref() != Some(&new);
                    new
                }
            });
        }
        problems.arrange_by(|a, b| a.id.cmp(&b.id));
        let mut index = Index { format: INDEX_FORMAT, problems };
        if has_changed || !known.is_empty() {
            // A library that cannot be written to is only slower.
            let bytes = serde_json::to_vec(&index).map_err(anyhow::Error::from);
            let written = bytes.and_then(|bytes| write_atomically(&folder.join(INDEX), &bytes));
            tracing::debug!("the library's index is written anew: {written:?}");
        }
        index.problems.retain(|it| !is_built_in(&it.id, it.number));
        tracing::debug!("the library in {} has {} problems", folder.display(), index.problems.len());
        Library { folder, problems: index.problems }
    }

    pub fn read(&self, shelved: &Shelved) -> anyhow::Result<Problem> {
        Ok(Problem::open(&self.folder.join(&shelved.id))?)
    }
}

/// Whether the catalogue has the problem with this slug or this number.
pub fn is_built_in(id: &str, number: Option<u32>) -> bool {
    Problem::builtin_index().iter().any(|it| it.id == id || number.is_some() && it.number == number)
}

impl Shelved {
    fn of(Problem { id, title, listing, signature, presentation, .. }: Problem, stamp: Stamp) -> Shelved {
        let mut names = match &signature {
            // Nearly every answer has a class of that name.
            Signature::Design(design) if design.constructor.name == "Solution" => {
                design.methods.iter().map(|method| method.name.clone()).collect()
            }
            // Nothing in a whole program tells its problem.
            _ if signature.is_plain_text() => Vec::new(),
            _ => vec![signature.name().to_owned()],
        };
        names.extend(listing.other_names.into_iter().chain(presentation.api().map(|api| api.name.clone())));
        Shelved { id, number: listing.number, title, names, stamp: Some(stamp) }
    }
}

fn stamp_of(path: &Path) -> Option<Stamp> {
    fs::metadata(path).ok().map(|found| (found.len(), found.mtime(), found.mtime_nsec()))
}

/// By id. An index that is damaged, or in another format, is as good as none.
fn read_index(folder: &Path) -> HashMap<String, Shelved> {
    let index = fs::read(folder.join(INDEX)).ok().and_then(|bytes| serde_json::from_slice::<Index>(&bytes).ok());
    let problems = index.filter(|index| index.format == INDEX_FORMAT).map(|index| index.problems);
    problems.into_iter().flatten().map(|shelved| (shelved.id.clone(), shelved)).collect()
}
