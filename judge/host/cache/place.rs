//! Where the cache goes.

use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, ensure};

/// The judge's part of the user's cache folder.
pub fn usual() -> anyhow::Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
    let conventional = || {
        let home = env::home_dir().filter(|home| home.is_dir())?;
        Some(home.join(if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" }))
    };
    Ok(chosen.or_else(conventional).context("there is no home folder")?.join("judge"))
}

/// A folder among the temporary files that lasts between runs. It will hold programs, so it must be the user's alone.
pub fn temporary() -> anyhow::Result<PathBuf> {
    let user = rustix::process::geteuid().as_raw();
    let folder = env::temp_dir().join(format!("judge-cache-{user}"));
    fs::DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(&folder)
        .with_context(|| format!("cannot make {}", folder.display()))?;
    let found = fs::symlink_metadata(&folder)?;
    ensure!(found.is_dir() && found.uid() == user && found.mode() & 0o077 == 0, "{} is not private", folder.display());
    Ok(folder)
}
