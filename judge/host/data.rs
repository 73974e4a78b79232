//! Where the user's own data goes.

use std::env;
use std::path::PathBuf;

/// The folder of the user's library of problems, which need not exist; none if there is no home folder to put it in.
pub fn library_folder() -> Option<PathBuf> {
    let setting = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let chosen = || setting("XDG_DATA_HOME").filter(|folder| folder.is_absolute());
    let conventional = || {
        let home = env::home_dir().filter(|home| home.is_dir())?;
        Some(home.join(if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" }))
    };
    setting("JUDGE_LIBRARY").or_else(|| Some(chosen().or_else(conventional)?.join("judge/problems")))
}
