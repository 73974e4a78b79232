//! Each folder of `judge/` uses only those below it, in the order of the table in `docs/architecture.md`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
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
fn roots_named(source: TokenStream, depth: usize) -> BTreeSet<String> {
    let tokens: Vec<TokenTree> = source.into_iter().collect();
    let ends_with = |end: usize, words: &[&str]| {
        end >= words.len()
            && tokens[end - words.len()..end].iter().zip(words).all(|(token, word)| token.to_string() == *word)
    };
    let mut names = BTreeSet::new();
    for (at, token) in tokens.iter().enumerate() {
        let is_in_root = ends_with(at, &["crate", ":", ":"]) || ends_with(at, &["super", ":", ":"].repeat(depth));
        match token {
            TokenTree::Group(list) if is_in_root => {
                let list: Vec<String> = list.stream().into_iter().map(|token| token.to_string()).collect();
                names.extend(list.split(|token| token == ",").filter_map(|path| path.first().cloned()));
            }
            TokenTree::Group(group) => {
                let is_module = at > 0 && ends_with(at - 1, &["mod"]);
                names.extend(roots_named(group.stream(), depth + usize::from(is_module)));
            }
            _ => names.extend(is_in_root.then(|| token.to_string())),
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
        for name in roots_named(fs::read_to_string(&file).unwrap().parse().unwrap(), parts.len()) {
            assert!(layers[own..].contains(&name), "{} uses {name}, which is not below {}", module.display(), parts[0]);
        }
    }
    assert_eq!(seen.len(), layers.len(), "a layer of {layers:?} has no source");
}

#[test]
fn every_way_to_name_a_folder_is_seen() {
    let named = |source: &str, depth| Vec::from_iter(roots_named(source.parse().unwrap(), depth));
    assert_eq!(named("use crate::jobs::check::Task;", 2), ["jobs"]);
    assert_eq!(named("use crate::{\n    jobs::{a, b},\n    run,\n};\nfn f(x: u8, y: u8) {}", 2), ["jobs", "run"]);
    assert_eq!(named("let judge = crate::Judge { host, options };", 2), ["Judge"]);
    assert_eq!(named("use super::super::jobs::Judge;\nuse super::sibling;", 2), ["jobs"]);
    assert_eq!(named("use super::*;", 1), ["*"]);
    assert!(named(r#"/* crate::jobs */ const TEXT: &str = "crate::jobs"; mod tests { use super::*; }"#, 1).is_empty());
}
