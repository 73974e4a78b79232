//! Patterns for English sentences.

use regex::Regex;

/// A regular expression that is compiled on first use. A line break and the indent after it mean nothing.
macro_rules! phrase {
    ($source:expr) => {{
        static PHRASE: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| $crate::statement::contest::phrase::compile($source));
        $crate::text::compiled(&PHRASE)
    }};
}
pub(super) use phrase;

/// Words and digits are ASCII here, which compiles many times faster.
#[inline(never)]
pub fn compile(source: &str) -> Regex {
    let (first, rest) = source.split_once('\n').unwrap_or((source, ""));
    let source: String = [first].into_iter().chain(rest.lines().map(str::trim_start)).collect();
    let classes = [
        (r"\w", "[0-9A-Za-z_]"),
        (r"\W", "[^0-9A-Za-z_]"),
        (r"\d", "[0-9]"),
        (r"\b", r"(?-u:\b)"),
        (r"\B", r"(?-u:\B)"),
    ];
    Regex::new(&classes.iter().fold(source, |source, (class, ascii)| source.replace(class, ascii)))
        .expect("the pattern is valid")
}
