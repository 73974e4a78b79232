//! Reads an answer's file, however it was saved, and the helper files beside it.

use std::fs::File;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use anyhow::ensure;
use walkdir::{DirEntry, WalkDir};

use crate::report::{NamesAnswer, units};
use crate::run::language::{self, Language, SourceFile};

/// Far more than an answer with a precomputed table needs.
const MOST_BYTES: u64 = 4 << 20;
const MOST_HELPERS: usize = 100;
/// So many files are looked at for a mistyped name.
const MOST_SEARCHED: usize = 2000;

/// The text of the file at `path`, or of standard input for `-`.
pub fn read(path: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    let read = match path.to_str() {
        Some("-") => std::io::stdin().take(MOST_BYTES + 1).read_to_end(&mut bytes),
        _ => File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes)),
    };
    read.map_err(|error| match error.kind() {
        std::io::ErrorKind::NotFound => NamesAnswer(no_such_file(path)),
        _ => NamesAnswer(format!("cannot read {}: {error}", path.display())),
    })?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "it is larger than {}, the limit for source", units::bytes(MOST_BYTES));
    Ok(without_web_spaces(&judge_cases::text::decode(&bytes)))
}

/// Says that a file is `absent`, and what to do about it.
pub fn no_such_file(absent: &Path) -> String {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let near = WalkDir::new(absent.with_file_name(".")).max_depth(3).into_iter().take(MOST_SEARCHED).flatten();
    let files = near.filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path);
    let nearest = files.map(|path| (strsim::damerau_levenshtein(&name(absent), &name(&path)), path)).min();
    let step = match nearest.filter(|(distance, _)| *distance <= 1 + name(absent).len() / 12) {
        Some((_, path)) => {
            let plain: PathBuf = path.components().filter(|part| *part != Component::CurDir).collect();
            format!("did you mean {}?", plain.display())
        }
        None => "check its name, and the folder that you are in".to_owned(),
    };
    format!("there is no file {}: {step}", absent.display())
}

/// Replaces the invisible characters that come with code copied from a page.
fn without_web_spaces(text: &str) -> String {
    let plain = |c| match c {
        '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{200b}' | '\u{feff}' | '\u{1a}' => None,
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect()
}

/// The code inside Markdown fences, on its own lines, the language that they name, and their tag; none if it is not fenced.
///
/// Given a language, only the blocks that name it are kept; if none does, those that name nothing.
pub fn unfence(
    text: &str,
    wanted: Option<&'static dyn Language>,
) -> Option<(String, Option<&'static dyn Language>, String)> {
    let mut open: Option<&str> = None;
    let tagged: Vec<(Option<&str>, &str)> = (text.lines())
        .map(|line| match line.trim().strip_prefix("```").or(line.trim().strip_prefix("~~~")) {
            Some(tag) => {
                let tag = tag.trim_start_matches(['`', '~']).split_whitespace().next().unwrap_or_default();
                open = open.is_none().then_some(tag);
                (None, line)
            }
            None => (open, line),
        })
        .collect();
    let tags = || tagged.iter().filter_map(|(tag, _)| *tag);
    let language = wanted.or_else(|| tags().find_map(language::named));
    let names_it =
        |tag: &str| language::named(tag).zip(language).is_some_and(|(a, b)| a.about().name == b.about().name);
    let first = tags().next()?;
    let kept = tags().find(|tag| names_it(tag)).unwrap_or(first);
    let lines = tagged.iter().map(|(tag, line)| if *tag == Some(kept) { line } else { "" });
    Some((lines.flat_map(|line| [line, "\n"]).collect(), language, kept.to_owned()))
}

/// The files under `folder` that `source` imports, directly or not.
pub fn helpers(
    language: &dyn Language,
    folder: &Path,
    source: &SourceFile,
    imports: &[PathBuf],
) -> anyhow::Result<Vec<SourceFile>> {
    let mut helpers: Vec<SourceFile> = Vec::new();
    let mut pending: Vec<PathBuf> = imports.iter().rev().cloned().collect();
    while let Some(import) = pending.pop() {
        let Some(name) = within_folder(&import) else { continue };
        if name == source.name || helpers.iter().any(|helper| helper.name == name) || !folder.join(&name).is_file() {
            continue;
        }
        ensure!(helpers.len() < MOST_HELPERS, "it imports more than {MOST_HELPERS} files");
        // A link could otherwise hand the answer any of the user's files.
        if !folder.join(&name).canonicalize()?.starts_with(folder.join(".").canonicalize()?) {
            continue;
        }
        let text = read(&folder.join(&name))?;
        for import in language.outline(&text).imports {
            pending.extend([name.with_file_name("").join(&import), import]);
        }
        helpers.push(SourceFile { name, text });
    }
    Ok(helpers)
}

/// The texts of the other files with the folder and the extension of `path`, in order of name. Links are not followed.
pub fn neighbours(path: &Path) -> Vec<String> {
    let entries =
        WalkDir::new(path.with_file_name(".")).min_depth(1).max_depth(1).sort_by_file_name().into_iter().flatten();
    let is_neighbour = |entry: &DirEntry| {
        entry.file_type().is_file()
            && Some(entry.file_name()) != path.file_name()
            && path.extension().is_some()
            && entry.path().extension() == path.extension()
    };
    entries.filter(is_neighbour).filter_map(|entry| read(entry.path()).ok()).collect()
}

/// `path` without `.` and `..`; none if it leaves the folder that it starts in.
fn within_folder(path: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::Normal(part) => plain.push(part),
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            _ => return None,
        }
    }
    Some(plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fenced_code_keeps_its_line_numbers() {
        let (code, language, _) = unfence("Try this:\n```python\nx = 1\n```\nIt prints\n```\n1\n```\n", None).unwrap();
        assert_eq!(code, "\n\nx = 1\n\n\n\n\n\n");
        assert_eq!(language.unwrap().about().name, "python");
        assert!(unfence("x = 1\n", None).is_none());
    }

    #[test]
    fn imports_cannot_leave_the_folder() {
        assert_eq!(within_folder(Path::new("./a/../b.h")), Some("b.h".into()));
        assert_eq!([within_folder(Path::new("../b.h")), within_folder(Path::new("/etc/b.h"))], [None, None]);
    }
}
