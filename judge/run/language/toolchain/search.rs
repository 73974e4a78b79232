//! Looks for every installed version of a tool.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use judge_cases::sorting::Arrange;

/// Where packages and version managers put what is not on `PATH`.
const FOLDERS: [&str; 37] = [
    "$HOME/.asdf/installs/*/*/bin",
    "$HOME/.asdf/installs/golang/*/go/bin",
    "$HOME/.local/share/mise/installs/*/*/bin",
    "/opt/homebrew/opt/*/bin",
    "/usr/local/opt/*/bin",
    "/home/linuxbrew/.linuxbrew/opt/*/bin",
    // C and C++
    "/opt/rh/gcc-toolset-*/root/usr/bin",
    "/usr/lib/llvm-*/bin",
    // Go
    "$HOME/go/pkg/mod/golang.org/toolchain@*/bin",
    "$HOME/sdk/go*/bin",
    "/usr/lib/go-*/bin",
    "/usr/local/go/bin",
    // Java
    "$HOME/.jdks/*/bin",
    "$HOME/.sdkman/candidates/java/*/bin",
    "$HOME/Library/Java/JavaVirtualMachines/*/Contents/Home/bin",
    "$JAVA_HOME/bin",
    "$SDKMAN_DIR/candidates/java/*/bin",
    "/Library/Java/JavaVirtualMachines/*/Contents/Home/bin",
    "/usr/lib/jvm/*/bin",
    "/usr/lib64/jvm/*/bin",
    // Node.js
    "$FNM_DIR/node-versions/*/installation/bin",
    "$HOME/.local/share/fnm/node-versions/*/installation/bin",
    "$HOME/.nodenv/versions/*/bin",
    "$HOME/.nvm/versions/node/*/bin",
    "$HOME/.volta/tools/image/node/*/bin",
    "$NVM_DIR/versions/node/*/bin",
    "/usr/local/n/versions/node/*/bin",
    // Python
    "$HOME/.local/share/uv/python/cpython-*/bin",
    "$HOME/.pyenv/versions/[0-9]*/bin",
    "$PYENV_ROOT/versions/[0-9]*/bin",
    "/Library/Frameworks/Python.framework/Versions/*/bin",
    // Rust, without the nightly builds
    "$HOME/.rustup/toolchains/1.*/bin",
    "$HOME/.rustup/toolchains/stable-*/bin",
    "$RUSTUP_HOME/toolchains/1.*/bin",
    "$RUSTUP_HOME/toolchains/stable-*/bin",
    "/usr/lib/rust-*/bin",
    "/usr/local/rustup/toolchains/1.*/bin",
];

/// `PATH`, then the usual folders. Shims are slow, and what they lead to is among the latter.
pub fn folders() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&path).filter(|folder| folder.is_absolute() && !folder.ends_with("shims"));
    let usual = FOLDERS.into_iter().filter_map(|pattern| glob::glob(&expanded(pattern)?).ok());
    on_path.chain(usual.flatten().flatten()).collect()
}

fn expanded(pattern: &str) -> Option<String> {
    let Some((variable, rest)) = pattern.strip_prefix('$').and_then(|pattern| pattern.split_once('/')) else {
        return Some(pattern.to_owned());
    };
    let start = env::var(variable).ok().filter(|start| Path::new(start).is_absolute())?;
    Some(format!("{}/{rest}", glob::Pattern::escape(&start)))
}

/// The distinct files in `folders` that are named as one of `commands`, perhaps with a version: `g++-14`, `python3.13`.
pub fn versions_of(commands: &[&str], folders: &[PathBuf]) -> Vec<PathBuf> {
    let is_version = |suffix: &str| suffix.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | '-'));
    let is_wanted = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        commands.iter().any(|command| name.strip_prefix(command).is_some_and(is_version))
    };
    let mut seen = HashSet::new();
    let mut is_new = |path: &PathBuf| fs::canonicalize(path).is_ok_and(|real| seen.insert(real));
    let mut found = Vec::new();
    for folder in folders {
        let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<PathBuf> = files.filter(is_wanted).collect();
        files.arrange();
        found.extend(files.into_iter().filter(&mut is_new));
    }
    found
}
