//! Lays an answer out as a module, and builds it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use super::imports::{self, Import};
use super::prepare::Prepared;
use super::{ANSWER, COMPILER, DRIVER_FOLDER, glue, outline};
use crate::host::sandbox::Launch;
use crate::run::fault::Halt;
use crate::run::language::compile_errors::{Located, failure};
use crate::run::language::toolchain::Toolchain;
use crate::run::language::{Build, Entry, SourceFile};

const DRIVER: [(&str, &str); 6] =
    driver_files!["go/driver": "decode.go", "driver.go", "encode.go", "entry.go", "faults.go", "nodes.go"];

/// Each of these joins the answer's package unless the answer defines the name.
const SUPPLIED: [(&str, &str); 4] = [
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
                return Err(explain(build, go, &missing, &compiled.messages));
            }
        }
    })?;
    Ok(folder.join("answer"))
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
        None => !go.homes[0].join("src").join(&import.path).is_dir(),
    };
    imports.extract_if(.., is_missing).collect()
}

fn helper_package(import: &Import, helpers: &[SourceFile]) -> Option<String> {
    let file = import.helper_files().into_iter().find(|file| helpers.iter().any(|helper| helper.name == *file))?;
    Some(format!("judged/{}", file.parent()?.display()))
}

/// All of the module but the answer itself.
fn other_files(build: &Build<'_>, answer: &Prepared, go: &Toolchain) -> anyhow::Result<Vec<SourceFile>> {
    let file = |name: String, text: &str| SourceFile { name: name.into(), text: text.into() };
    let mut files = vec![
        file("go.mod".into(), &format!("module judged\n\ngo {}\n", go.facts[0])),
        file("judged_main.go".into(), &glue::main_file(build)?),
    ];
    files.extend(DRIVER.map(|(name, text)| file(format!("{DRIVER_FOLDER}/{name}"), text)));
    let supplied = SUPPLIED.iter().filter(|(name, _)| !answer.names.iter().any(|own| own == name));
    files.extend(supplied.map(|(name, text)| file(format!("judged_{name}.go"), text)));
    for mut helper in build.helpers.iter().cloned() {
        for import in imports::written(outline::parse(&helper.text).root_node(), &helper.text) {
            if let Some(package) = helper_package(&import, build.helpers) {
                helper.text = helper.text.replacen(&format!("{:?}", import.path), &format!("{package:?}"), 1);
            }
        }
        files.push(helper);
    }
    Ok(files)
}

fn is_reported_unused(import: &Import, messages: &str) -> bool {
    let mut errors = messages.lines().filter(|line| line.contains("imported") && line.contains("not used"));
    errors.any(|line| line.contains(&format!("{:?}", import.path)))
}

fn explain(build: &Build<'_>, go: &Toolchain, missing: &[Import], messages: &str) -> Halt {
    let errors: Vec<_> = messages.lines().filter_map(Located::read).collect();
    let is_ours =
        |error: &&Located<'_>| error.file.starts_with(DRIVER_FOLDER) || error.message.starts_with("could not import");
    if let Some(error) = errors.iter().find(is_ours) {
        return anyhow!("{} or its build cache is damaged: {}", go.version, error.message).into();
    }
    let is_needed =
        |import: &&Import| errors.iter().any(|error| error.message == format!("undefined: {}", import.name));
    match missing.iter().find(is_needed) {
        Some(import) => {
            anyhow!("it needs {}, which is not in the standard library of {}", import.path, go.version).into()
        }
        None => failure(build, ANSWER, &errors, messages),
    }
}
