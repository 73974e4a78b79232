//! Lays an answer out as a module, and builds it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use judge_cases::Verdict;

use super::gods::{self, Module};
use super::imports::{self, Import};
use super::prepare::Prepared;
use super::{ANSWER, COMPILER, DRIVER_FOLDER, glue, loops, outline, presented, recent};
use crate::host::sandbox::Launch;
use crate::run::fault::{Fault, Halt};
use crate::run::language::compile_errors::{Located, failure};
use crate::run::language::toolchain::{Need, Toolchain};
use crate::run::language::{Build, Entry, SourceFile};

const DRIVER: [(&str, &str); 7] =
    driver_files!["go/driver": "decode.go", "driver.go", "encode.go", "entry.go", "faults.go", "nodes.go", "tables.go"];

/// Each of these joins the answer's package unless the answer defines the name.
pub const SUPPLIED: [(&str, &str); 4] = [
    ("ListNode", include_str!("../../drivers/go/supplied/list_node.go")),
    ("TreeNode", include_str!("../../drivers/go/supplied/tree_node.go")),
    ("max", include_str!("../../drivers/go/supplied/max.go")),
    ("min", include_str!("../../drivers/go/supplied/min.go")),
];

/// Without paths, the driver is compiled once for all folders; without debugging data, linking is quicker.
const OPTIONS: [&str; 5] = ["build", "-trimpath", "-buildvcs=false", "-gcflags=all=-dwarf=false", "-ldflags=-s -w"];
const OFFLINE: [(&str, &str); 5] =
    [("GOPROXY", "off"), ("GOTOOLCHAIN", "local"), ("GOWORK", "off"), ("GOENV", "off"), ("CGO_ENABLED", "0")];

/// The answer's executable.
pub fn executable(build: &Build<'_>, go: &Toolchain) -> Result<PathBuf, Halt> {
    let mut answer = Prepared::new(&build.source.text, matches!(build.entry, Entry::Program));
    answer.body = as_on_leetcode(answer.body, go);
    let missing = resolve_imports(&mut answer.imports, build.helpers, go);
    let (others, flags) = (other_files(build, &answer, go)?, COMPILER.flags()?);
    let key = format!("{} {others:?} {OPTIONS:?} {flags:?}", go.identity());
    let folder = build.host.cache.entry(&[&key, &answer.text()], |folder| {
        let (module, home) = (folder.join("module"), folder.join("home"));
        others.iter().try_for_each(|file| file.write_into(&module))?;
        let mut launch = command(build, go, &home)?.args(&flags).args(["-o"]).args([folder.join("answer")]);
        launch.writable.push(folder.into());
        loop {
            fs::write(module.join(ANSWER), answer.text())?;
            let compiled = build.host.sandbox.compile(&launch, &module)?;
            if compiled.succeeded {
                return Ok([module, home].iter().try_for_each(fs::remove_dir_all)?);
            }
            // Only the compiler knows whether a local variable hides a package's name everywhere.
            let before = answer.imports.len();
            answer.imports.retain(|import| !is_reported_unused(import, &compiled.messages));
            if answer.imports.len() == before {
                return Err(explain(build, go, &answer.imports, &missing, &compiled.messages));
            }
        }
    })?;
    Ok(folder.join("answer"))
}

fn as_on_leetcode(text: String, go: &Toolchain) -> String {
    if go.meets(&Need::new("a variable for each iteration", "Go 1.22")) {
        text
    } else {
        loops::with_own_variables(&text)
    }
}

fn command(build: &Build<'_>, go: &Toolchain, home: &Path) -> anyhow::Result<Launch> {
    // Telemetry would start a process that outlives the build.
    SourceFile { name: "go/telemetry/mode".into(), text: "off".into() }.write_into(home)?;
    let kept = build.host.cache.kept_folder("go-build")?;
    let mut launch = go.launch().args(OPTIONS).env("GOCACHE", &kept).env("GOROOT", &go.homes[0]);
    launch.env.extend(OFFLINE.map(|(name, value)| (name.into(), value.into())));
    // Go ignores a module that lies in the temporary folder itself.
    launch.env.extend(["HOME", "TMPDIR", "XDG_CONFIG_HOME"].map(|name| (name.into(), home.into())));
    launch.writable.push(kept);
    Ok(launch)
}

/// Points the imports of helpers into the module, and takes out those that this toolchain does not have.
fn resolve_imports(imports: &mut Vec<Import>, helpers: &[SourceFile], go: &Toolchain) -> Vec<Import> {
    let is_missing = |import: &mut Import| match helper_package(import, helpers) {
        Some(package) => {
            import.path = package;
            false
        }
        None => !package_folder(&import.path, go).is_some_and(|folder| folder.is_dir()),
    };
    imports.extract_if(.., is_missing).collect()
}

fn package_folder(path: &str, go: &Toolchain) -> Option<PathBuf> {
    match Module::of(path) {
        Some(module) if is_too_old_for(module, go) => None,
        Some(module) => Some(module.folder(go)?.join(Path::new(path).strip_prefix(module.path).ok()?)),
        None => Some(go.homes[0].join("src").join(path)),
    }
}

fn is_too_old_for(module: Module, go: &Toolchain) -> bool {
    module == gods::GENERIC && !go.meets(&Need::new(module.path, "Go 1.21"))
}

fn helper_package(import: &Import, helpers: &[SourceFile]) -> Option<String> {
    let file = import.helper_files().into_iter().find(|file| helpers.iter().any(|helper| helper.name == *file))?;
    Some(format!("judged/{}", file.parent()?.display()))
}

/// All of the module but the answer itself.
fn other_files(build: &Build<'_>, answer: &Prepared, go: &Toolchain) -> anyhow::Result<Vec<SourceFile>> {
    let file = |name: String, text: &str| SourceFile { name: name.into(), text: text.into() };
    let mut files = vec![file("judged_main.go".into(), &glue::main_file(build)?)];
    let mut manifest = format!("module judged\n\ngo {}\n", go.facts[0]);
    let modules: BTreeSet<Module> = answer.imports.iter().filter_map(|import| Module::of(&import.path)).collect();
    for (module, folder) in modules.into_iter().filter_map(|module| Some((module, module.folder(go)?))) {
        manifest += &module.requirement();
        files.extend(module.files(&folder, go)?);
    }
    files.push(file("go.mod".into(), &manifest));
    files.extend(DRIVER.map(|(name, text)| file(format!("{DRIVER_FOLDER}/{name}"), text)));
    let supplied =
        SUPPLIED.map(|(name, text)| (name.to_owned(), text.to_owned())).into_iter().chain(presented::supplied(build));
    let supplied = supplied.filter(|(name, _)| !answer.names.contains(name));
    files.extend(supplied.map(|(name, text)| file(format!("judged_{name}.go"), &text)));
    for mut helper in build.helpers.iter().cloned() {
        for import in imports::written(outline::parse(&helper.text).root_node(), &helper.text) {
            if let Some(package) = helper_package(&import, build.helpers) {
                helper.text = helper.text.replacen(&format!("{:?}", import.path), &format!("{package:?}"), 1);
            }
        }
        files.push(SourceFile { text: as_on_leetcode(helper.text, go), ..helper });
    }
    Ok(files)
}

fn is_reported_unused(import: &Import, messages: &str) -> bool {
    let mut errors = messages.lines().filter(|line| line.contains("imported") && line.contains("not used"));
    errors.any(|line| line.contains(&format!("{:?}", import.path)))
}

fn explain(build: &Build<'_>, go: &Toolchain, present: &[Import], missing: &[Import], messages: &str) -> Halt {
    let errors: Vec<_> = messages.lines().filter_map(Located::read).collect();
    let is_ours =
        |error: &&Located<'_>| error.file.starts_with(DRIVER_FOLDER) || error.message.starts_with("could not import");
    if let Some(error) = errors.iter().find(is_ours) {
        return anyhow!("{} or its build cache is damaged: {}", go.version, error.message).into();
    }
    let is_needed =
        |import: &&Import| errors.iter().any(|error| error.message == format!("undefined: {}", import.name));
    if let Some(import) = missing.iter().find(is_needed) {
        return explain_absence(&import.path, go);
    }
    for (import, module) in present.iter().filter_map(|import| Some((import, Module::of(&import.path)?))) {
        let owner = format!("{}.", import.name);
        let lacks_a_member =
            |error: &&Located<'_>| error.message.contains("undefined") && error.message.contains(&owner);
        if let Some(folder) = module.folder(go).filter(|folder| !module.is_exactly(folder))
            && let Some(error) = errors.iter().find(lacks_a_member)
        {
            let (folder, command) = (folder.display(), module.install_command());
            return anyhow!("{}, but {folder} may be older than LeetCode's copy: run {command}", error.message).into();
        }
    }
    failure(build, ANSWER, &errors, messages)
}

fn explain_absence(path: &str, go: &Toolchain) -> Halt {
    match (Module::of(path), recent::absence(path)) {
        (Some(module), _) if !is_too_old_for(module, go) => {
            anyhow!("it needs {path}, which is not installed: run {}", module.install_command()).into()
        }
        (_, Some(error)) => Halt::Unloadable(Fault::new(Verdict::CompileError, error)),
        _ => anyhow!("it needs {path}, which is not in the standard library of {}", go.version).into(),
    }
}
