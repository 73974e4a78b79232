//! The problems that are compiled in. Each is read only when it is wanted, since there are many.

use std::path::Path;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

use super::folder::{Folder, MANIFEST};
use crate::Problem;
use crate::sorting::Arrange;

pub(super) static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/problems");

const INDEXED_KEYS: [&str; 5] = ["signature = ", "number = ", "other_names = ", "present = ", "variant_of = "];

static INDEX: LazyLock<Vec<Indexed>> = LazyLock::new(|| {
    let mut index: Vec<Indexed> =
        FILES.dirs().flat_map(|top| top.dirs().chain([top])).filter_map(Indexed::of).collect();
    index.arrange_by_key(|entry| entry.id);
    index
});

/// As much of a built-in problem as tells whether to read it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Indexed {
    /// The name that commands use.
    pub id: &'static str,
    /// Its number on LeetCode.
    pub number: Option<u32>,
    /// The name of its function or class, then its other names and that of its API.
    pub names: Vec<&'static str>,
    /// Whether it varies another problem, so that no name selects it.
    pub is_variant: bool,
    folder: &'static Path,
}

impl Indexed {
    /// The keys are found by their lines, which takes a hundredth of the time of reading the manifest.
    fn of(folder: &'static Dir<'static>) -> Option<Indexed> {
        let is_manifest = |file: &&File<'_>| file.path().as_os_str().as_encoded_bytes().ends_with(MANIFEST.as_bytes());
        let manifest = folder.files().find(is_manifest)?.contents_utf8()?;
        let (mut values, mut rest) = ([None; INDEXED_KEYS.len()], manifest);
        while let Some((line, after)) = rest.split_once('\n').filter(|_| !rest.starts_with('[')) {
            let position = INDEXED_KEYS.iter().position(|key| line.starts_with(key));
            position.inspect(|&position| values[position] = Some(&rest[INDEXED_KEYS[position].len()..]));
            rest = after;
        }
        // Each runs from the start of its value to the end of the file.
        let [signature, number, other_names, present, variant_of] = values;
        let line = |value: Option<&'static str>| value.and_then(|rest| rest.lines().next());
        let name = signature?.split('(').next()?.trim_matches(['"', '\n']);
        let other_names = line(other_names).unwrap_or_default().split('"').skip(1).step_by(2);
        let api = present
            .and_then(|lines| lines.split_once('('))
            .map(|(before, _)| before.trim_matches(['[', '"', '\n', ' ']));
        let api = api.filter(|name| name.chars().all(char::is_alphanumeric));
        Some(Indexed {
            id: folder.path().file_name()?.to_str()?,
            number: line(number).and_then(|number| number.parse().ok()),
            names: [name].into_iter().chain(other_names).chain(api).collect(),
            is_variant: variant_of.is_some(),
            folder: folder.path(),
        })
    }

    /// The whole problem.
    pub fn read(&self) -> Problem {
        Folder::Embedded(self.folder).read(self.id).unwrap_or_else(|error| panic!("built-in {error}"))
    }
}

impl Problem {
    /// The built-in problems in order of id, without reading them.
    pub fn builtin_index() -> &'static [Indexed] {
        &INDEX
    }

    /// The ids of the built-in problems, in alphabetical order.
    pub fn builtin_ids() -> Vec<&'static str> {
        INDEX.iter().map(|entry| entry.id).collect()
    }

    /// The built-in problem called `id`.
    pub fn builtin(id: &str) -> Option<Problem> {
        INDEX.iter().find(|entry| entry.id == id).map(Indexed::read)
    }

    /// Every built-in problem, in order of id.
    pub fn builtins() -> Vec<Problem> {
        INDEX.iter().map(Indexed::read).collect()
    }
}
