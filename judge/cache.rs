//! Built artefacts, kept in the user's cache folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Folders of built files, each found by everything that went into it.
#[derive(Debug)]
pub struct Cache {
    root: PathBuf,
}

impl Cache {
    pub fn open() -> anyhow::Result<Cache> {
        let root =
            std::env::var_os("JUDGE_CACHE").map_or_else(|| std::env::temp_dir().join("judge-cache"), PathBuf::from);
        fs::create_dir_all(&root)?;
        Ok(Cache { root })
    }

    /// The folder for `key`, filled by `build` if there is none. `build` works in a folder that is then renamed.
    pub fn entry<E: From<io::Error>>(
        &self,
        key: &[&str],
        build: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<PathBuf, E> {
        let mut hasher = blake3::Hasher::new();
        for part in key {
            hasher.update(&part.len().to_le_bytes()).update(part.as_bytes());
        }
        let folder = self.root.join(&hasher.finalize().to_hex()[..32]);
        if !folder.is_dir() {
            let draft = tempfile::tempdir_in(&self.root)?;
            build(draft.path())?;
            if let Err(error) = fs::rename(draft.path(), &folder)
                && !folder.is_dir()
            {
                return Err(error.into());
            }
        }
        Ok(folder)
    }

    /// A lasting folder that a toolchain manages itself, such as Go's build cache.
    pub fn kept_folder(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.root.join(name);
        fs::create_dir_all(&folder)?;
        Ok(folder)
    }
}
