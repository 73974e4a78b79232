//! What to tell the owner of a file whose problem was not found.

use heck::ToSnakeCase;
use judge_cases::{Indexed, Problem};

use super::Finder;
use crate::run::answer::{self, Guess};

/// Shorter words, such as `max` and `sum`, are in too many names.
const SHORTEST_WORD: usize = 4;

/// How to say that a file answers the built-in problem with this slug and number.
pub fn how_to_name(id: &str, number: Option<u32>) -> String {
    let label = number.map(|number| format!(", or start the file with the comment `{number}. {id}`"));
    format!("add --problem {id}{}", label.unwrap_or_default())
}

impl Finder<'_> {
    /// A step that names the built-in problem which is nearest to the words of the file's name, first line and functions.
    pub fn hint(&self) -> Option<String> {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let first_line = self.file.source.text.lines().next().filter(|line| line.starts_with(['#', '/']));
        let functions = self.file.outline.callables.iter().map(|it| it.name.as_str());
        let text = Vec::from_iter(functions.chain([&*stem]).chain(first_line)).join(" ").to_snake_case();
        let own = Vec::from_iter(text.split('_').filter(|word| word.len() >= SHORTEST_WORD));
        let nearness = |it: &Indexed| {
            let words = || it.id.split('-').filter(|word| word.len() >= SHORTEST_WORD);
            let shared =
                words().filter(|word| own.iter().any(|own| own.trim_end_matches('s') == word.trim_end_matches('s')));
            100 * shared.count() / words().count().max(1)
        };
        let fits = |it: &&Indexed| !answer::entries(self.file, &it.read(), None, Guess::Inner).is_empty();
        let near = Problem::builtin_index().iter().filter(|it| !it.is_variant && nearness(it) >= 50);
        let best = near.filter(fits).max_by_key(|it| (nearness(it), std::cmp::Reverse(it.id.len())))?;
        Some(format!("if it is for {}, {}", best.id, how_to_name(best.id, best.number)))
    }
}
