//! Lists the answers that a command line names.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

/// Folders that hold what tools made, not what people wrote.
const GENERATED: [&str; 5] = ["node_modules", "__pycache__", "target", "venv", "site-packages"];

/// An answer as named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Named {
    /// A path, `-`, or `PROBLEM:NAME`.
    pub name: String,
    pub path: PathBuf,
    /// Whether it was merely found in a folder, and so may be no answer at all.
    pub in_folder: bool,
}

impl Named {
    pub fn new(name: &str) -> Named {
        Named { name: name.to_owned(), path: name.into(), in_folder: false }
    }
}

/// `names`, with each folder replaced by the files in it, in a fixed order.
pub fn expand(names: &[impl AsRef<str>]) -> Vec<Named> {
    let expand_one = |name: &str| if Path::new(name).is_dir() { files_in(name) } else { vec![Named::new(name)] };
    names.iter().flat_map(|name| expand_one(name.as_ref())).collect()
}

fn files_in(folder: &str) -> Vec<Named> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || entry.file_type().is_dir() && GENERATED.contains(&&*name))
    };
    let paths =
        WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted).filter_map(|entry| match entry {
            Ok(entry) => entry.path().is_file().then(|| entry.into_path()),
            // Reading it will say what is wrong.
            Err(error) => error.path().map(Path::to_owned),
        });
    paths.map(|path| Named { name: path.display().to_string(), path, in_folder: true }).collect()
}
