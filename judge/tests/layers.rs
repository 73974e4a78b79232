//! Each folder of `judge/` uses only those below it, in the order of the table in `docs/architecture.md`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// From the top down.
fn layers() -> Vec<String> {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows = page.lines().filter_map(|line| line.strip_prefix("| `judge/")?.split_once('`'));
    rows.map(|(path, _)| path.trim_end_matches('/').trim_end_matches(".rs").to_owned())
        .filter(|it| !it.is_empty())
        .collect()
}

/// The items of the crate's root that `source` names, in a module `depth` levels below it.
fn roots_named(source: &str, depth: usize) -> BTreeSet<String> {
    let code: String =
        source.lines().filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| [line, " "]).collect();
    let mut names = BTreeSet::new();
    // A module within the file is one deeper, where as many `super`s name the layer itself.
    let (code, inner) = code.split_once("#[cfg(test)] mod tests {").unwrap_or((&code, ""));
    for (code, depth) in [(code, depth), (inner, depth + 1)] {
        for rest in ["crate::", &"super::".repeat(depth)].into_iter().flat_map(|root| code.split(root).skip(1)) {
            let mut nesting = 0;
            let mut is_first = true;
            for token in rest.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_' && c != '*') {
                let word = token.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_' && c != '*');
                if is_first && !word.is_empty() {
                    names.insert(word.to_owned());
                    is_first = false;
                }
                nesting +=
                    i32::from(token.ends_with('{') && (nesting > 0 || is_first)) - i32::from(token.ends_with('}'));
                is_first |= nesting == 1 && token.ends_with(',');
                if nesting <= 0 {
                    break;
                }
            }
        }
    }
    names
}

#[test]
fn no_folder_uses_one_above_it() {
    let layers = layers();
    let sources = WalkDir::new(root().join("judge")).into_iter().map(|entry| entry.unwrap().into_path());
    let mut seen = BTreeSet::new();
    for file in sources.filter(|path| path.extension().is_some_and(|extension| extension == "rs")) {
        let module = file.strip_prefix(root().join("judge")).unwrap().with_extension("");
        let parts: Vec<&str> = module.iter().map(|part| part.to_str().unwrap()).filter(|part| *part != "mod").collect();
        // Drivers are compiled with an answer, as crates of their own.
        if matches!(parts[..], ["lib" | "main"] | ["tests", ..] | ["run", "drivers", ..]) {
            continue;
        }
        let own =
            layers.iter().position(|layer| layer == parts[0]).unwrap_or_else(|| panic!("{} is in no layer", parts[0]));
        seen.insert(own);
        for name in roots_named(&fs::read_to_string(&file).unwrap(), parts.len()) {
            assert!(layers[own..].contains(&name), "{} uses {name}, which is not below {}", module.display(), parts[0]);
        }
    }
    assert_eq!(seen.len(), layers.len(), "a layer of {layers:?} has no source");
}

#[test]
fn every_way_to_name_a_folder_is_seen() {
    let named = |source, depth| Vec::from_iter(roots_named(source, depth));
    assert_eq!(named("use crate::jobs::check::Task;", 2), ["jobs"]);
    assert_eq!(named("use crate::{\n    jobs::{a, b},\n    run,\n};\nfn f(x: u8, y: u8) {}", 2), ["jobs", "run"]);
    assert_eq!(named("let judge = crate::Judge { host, options };", 2), ["Judge"]);
    assert_eq!(named("use super::super::jobs::Judge;\nuse super::sibling;", 2), ["jobs"]);
    assert_eq!(named("use super::*;", 1), ["*"]);
    assert!(named("// crate::jobs\n#[cfg(test)]\nmod tests {\n    use super::*;\n}", 1).is_empty());
}
