//! What decides, beside a command's own file, which version it runs and where that finds packages.

use std::env;
use std::path::{Path, PathBuf};

use judge_cases::sorting::Arrange;

use super::stamp;

/// The variables whose names start with one of these.
#[rustfmt::skip]
const VARIABLES: [&str; 16] = [
    "PATH", "HOME", "PYTHON", "PYENV_", "VIRTUAL_ENV", "NODE_PATH", "NODENV_", "NPM_CONFIG_", "npm_config_",
    "GOPATH", "GOMODCACHE", "RUSTUP_TOOLCHAIN", "JAVA_HOME", "JENV_", "ASDF_", "MISE_",
];

/// Version managers look for these in the working folder and above it.
#[rustfmt::skip]
const PROJECT_FILES: [&str; 9] = [
    ".python-version", ".node-version", ".nvmrc", ".java-version", "rust-toolchain", "rust-toolchain.toml",
    ".tool-versions", "mise.toml", ".mise.toml",
];

const HOME_FILES: [&str; 4] = [".npmrc", ".tool-versions", ".config/mise/config.toml", ".rustup/settings.toml"];

/// Above the command's folder: a virtual environment's settings, and the version that a shim runs by default.
const INSTALLATION_FILES: [&str; 2] = ["pyvenv.cfg", "version"];

/// The present state of them all, for a cache key.
pub fn of(command: &Path) -> String {
    let selects = |name: &str| VARIABLES.iter().any(|start| name.starts_with(start));
    let mut variables: Vec<_> = env::vars_os().filter(|(name, _)| name.to_str().is_some_and(selects)).collect();
    variables.arrange();
    let here = env::current_dir().unwrap_or_default();
    let project = here.ancestors().flat_map(|folder| PROJECT_FILES.map(|name| folder.join(name)));
    let home = env::home_dir().into_iter().flat_map(|home| HOME_FILES.map(|name| home.join(name)));
    let installation = command.ancestors().nth(2).map(|root| INSTALLATION_FILES.map(|name| root.join(name)));
    let files: Vec<PathBuf> = project.chain(home).chain(installation.into_iter().flatten()).collect();
    let stamps: Vec<String> = files.iter().filter(|file| file.is_file()).map(|file| stamp(file)).collect();
    format!("{variables:?} {stamps:?}")
}
