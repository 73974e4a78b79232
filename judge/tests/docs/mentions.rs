//! Tries the commands that stand outside the console blocks: in the README's set-up, and within sentences.

use std::fs;
use std::path::Path;

use crate::support::{Ran, judge, root};
use crate::{examples, files_in};

/// One within a sentence may have placeholders, so only its command and options are tried.
pub fn try_inline(page: &Path) {
    let (text, desk) = (fs::read_to_string(page).unwrap(), examples());
    let prose = text.split("```").step_by(2).collect::<String>().replace('\n', " ");
    for span in prose.split('`').skip(1).step_by(2) {
        if let Some(arguments) = span.strip_prefix("judge ").filter(|it| !it.starts_with("COMMAND")) {
            desk.run(&format!("{arguments} --help")).expect(0, &["Usage:"]);
        }
        let words = Vec::from_iter(span.split(' ').skip_while(|word| *word != "cargo"));
        if let [_, _, kind @ ("--bench" | "--test"), name, rest @ ..] = &words[..] {
            let manifest = fs::read_to_string(root().join("Cargo.toml")).unwrap();
            assert!(manifest.contains(&format!("[[{}]]\nname = \"{name}\"", &kind[2..])), "{span}");
            for section in rest.iter().skip(1).filter(|_| *kind == "--bench") {
                let source = fs::read_to_string(root().join(format!("benches/{name}.rs"))).unwrap();
                let is_named = |form: String| source.contains(&form);
                assert!(is_named(format!("\"{section}\"")) || is_named(format!("fn {section}(")), "{span}");
            }
        }
    }
}

/// Those that would build the judge again are left to the scripts of CI.
pub fn the_set_up_is_run() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let lines = readme.split("```").filter_map(|block| block.strip_prefix("sh\n")).flat_map(str::lines);
    let scripts = String::from_iter(files_in(".ci").map(|script| fs::read_to_string(script).unwrap()));
    let commands = Vec::from_iter(lines.map(|line| line.split('#').next().unwrap().trim()));
    assert!(commands.contains(&"cargo test"), "{commands:?}");
    for command in commands {
        if let Some(arguments) = command.strip_prefix("cargo run --release -- ") {
            Ran::of(judge().current_dir(root()).args(arguments.split(' '))).expect(0, &["accepted"]);
        } else {
            let start = Vec::from_iter(command.split(' ').take(2)).join(" ");
            assert!(scripts.lines().any(|line| line.starts_with(&start)), "CI does not run {command}");
        }
    }
}
