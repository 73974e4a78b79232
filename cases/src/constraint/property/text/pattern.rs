//! Regular expressions for whole strings.

use std::collections::BTreeSet;

use regex::bytes::{Regex, RegexBuilder};
use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind};

use super::range;

/// The most memory that a compiled pattern may take.
const MAX_SIZE: usize = 1 << 20;

/// A regular expression over ASCII, in which `<1..300>` is any numeral in that range.
#[derive(Clone, Debug)]
pub struct TextPattern {
    regex: Regex,
    syntax: Hir,
}

impl PartialEq for TextPattern {
    fn eq(&self, other: &TextPattern) -> bool {
        self.as_regex() == other.as_regex()
    }
}

impl TextPattern {
    pub(crate) fn parse(source: &str) -> Option<TextPattern> {
        let source = format!("(?s-u){}", range::expand(source).filter(|source| source.is_ascii())?);
        let syntax = ParserBuilder::new().utf8(false).build().parse(&source).ok()?;
        let regex = RegexBuilder::new(&format!(r"\A(?:{source})\z")).size_limit(MAX_SIZE).build().ok()?;
        Some(TextPattern { regex, syntax })
    }

    /// The pattern in the syntax of the `regex` crate, over bytes and anchored at both ends.
    pub fn as_regex(&self) -> &str {
        self.regex.as_str()
    }

    pub(super) fn matches(&self, text: &str) -> bool {
        self.regex.is_match(text.as_bytes())
    }

    /// The least length of a match, and the greatest if there is one.
    pub(crate) fn lengths(&self) -> (usize, Option<usize>) {
        let properties = self.syntax.properties();
        (properties.minimum_len().unwrap_or(0), properties.maximum_len())
    }

    /// The characters that a match may have; none if `.` or `[^…]` leaves them open.
    pub(crate) fn alphabet(&self) -> Option<BTreeSet<char>> {
        Some(characters(&self.syntax)?).filter(|all| !all.is_empty() && all.iter().all(char::is_ascii))
    }
}

fn characters(syntax: &Hir) -> Option<BTreeSet<char>> {
    Some(match syntax.kind() {
        HirKind::Literal(literal) => literal.0.iter().copied().map(char::from).collect(),
        HirKind::Class(Class::Unicode(class)) => {
            class.is_ascii().then(|| class.iter().flat_map(|range| range.start()..=range.end()).collect())?
        }
        HirKind::Class(Class::Bytes(class)) => {
            class.iter().flat_map(|range| range.start()..=range.end()).map(char::from).collect()
        }
        other => other.subs().iter().map(characters).collect::<Option<Vec<_>>>()?.into_iter().flatten().collect(),
    })
}
