//! Bridging the names on a page and the names in a signature.

use regex::Captures;

use super::page::Page;
use crate::arguments::{Arguments, position_of};
use crate::case::paste::Example;
use crate::text::{outside_quotes, pattern, same_name};
use crate::{Design, Signature, Value};

/// Each of the page's names that differs from the signature's, with the signature's.
#[derive(Default)]
pub(super) struct Renaming(Vec<(String, String)>);

impl Renaming {
    /// When the examples use other names than the signature, the two are matched by position.
    pub fn between<'a>(mut examples: impl Iterator<Item = &'a Example>, signature: &Signature) -> Renaming {
        let ours = signature.input_names();
        let all_names = |example: &'a Example| {
            example.arguments.0.iter().map(|(name, _)| name.as_deref()).collect::<Option<Vec<_>>>()
        };
        let Some(theirs) = examples.find_map(|example| all_names(example).filter(|names| names.len() == ours.len()))
        else {
            return Renaming::default();
        };
        let by_name = theirs.iter().map(|name| Some(ours[position_of(name, &ours)?])).collect::<Option<Vec<_>>>();
        let pairs = theirs.into_iter().zip(by_name.unwrap_or(ours)).filter(|(theirs, ours)| theirs != ours);
        Renaming(pairs.map(|(theirs, ours)| (theirs.to_owned(), ours.to_owned())).collect())
    }

    /// A design problem's page declares each method, whose parameters are matched by position. Its constraints may also
    /// cut a name short: `start` for `startTime`.
    pub fn of_methods(page: &Page, design: &Design) -> Renaming {
        let ours = || design.members().flat_map(|member| &member.parameters).map(|parameter| parameter.name.as_str());
        let mut pairs: Vec<(&str, &str)> = Vec::new();
        for found in page.description.iter().filter_map(|it| pattern!(r"^(?:\S+ ){0,2}?(\w+)\(([^()]+)\)").captures(it))
        {
            let Some(member) = design.members().find(|member| same_name(&member.name, &found[1])) else { continue };
            let names = pattern!(r"(\w+) *(?::[^,]*)?(?:,|$)").captures_iter(found.get(2).map_or("", |it| it.as_str()));
            let theirs: Vec<&str> = names.filter_map(|name| Some(name.get(1)?.as_str())).collect();
            if theirs.len() == member.parameters.len() {
                pairs.extend(theirs.into_iter().zip(member.parameters.iter().map(|it| it.name.as_str())));
            }
        }
        let bounds = page.constraints.iter().filter(|line| line.contains('<'));
        let bounded: Vec<&str> =
            bounds.flat_map(|line| pattern!(r"\w+").find_iter(line)).map(|it| it.as_str()).collect();
        let is_bounded = |name: &str| bounded.iter().any(|word| same_name(word, name));
        pairs.retain(|(theirs, ours)| !is_bounded(ours) && is_bounded(theirs));
        for short in &bounded {
            let is_cut = |name: &&str| {
                name.strip_prefix(short).is_some_and(|rest| rest.starts_with(|c: char| c.is_uppercase() || c == '_'))
            };
            pairs.extend(ours().filter(is_cut).filter(|name| !is_bounded(name)).map(|name| (*short, name)));
        }
        pairs.sort_unstable();
        pairs.dedup();
        let is_clear = |&&(theirs, _): &&(&str, &str)| {
            pairs.iter().filter(|pair| pair.0 == theirs).count() == 1 && !ours().any(|name| same_name(name, theirs))
        };
        Renaming(pairs.iter().filter(is_clear).map(|&(theirs, ours)| (theirs.to_owned(), ours.to_owned())).collect())
    }

    pub fn notes(&self) -> Vec<String> {
        self.0.iter().map(|(theirs, ours)| format!("The statement's `{theirs}` is the parameter `{ours}`.")).collect()
    }

    fn ours(&self, name: &str) -> Option<&String> {
        self.0.iter().find(|(theirs, _)| theirs == name).map(|(_, ours)| ours)
    }

    pub fn arguments(&self, mut arguments: Arguments) -> Arguments {
        for name in arguments.0.iter_mut().filter_map(|(name, _)| name.as_mut()) {
            *name = self.ours(name).unwrap_or(name).clone();
        }
        arguments
    }

    pub fn page(&self, page: &Page) -> Page {
        let all = |lines: &[String]| lines.iter().map(|line| outside_quotes(line, |text| self.words(text))).collect();
        Page { description: all(&page.description), constraints: all(&page.constraints), ..page.clone() }
    }

    fn words(&self, line: &str) -> String {
        let rename = |found: &Captures| {
            let (word, after) = (&found[0], &line[found.get_match().end()..]);
            let is_article = word == "a"
                && pattern!(r"^ \p{L}").is_match(after)
                && !pattern!(r"^ (?:and|is|consists|contains|has)\b").is_match(after);
            match self.ours(word) {
                _ if is_article => word.to_owned(),
                Some(ours) => ours.clone(),
                // The page's own `n` must not be taken for a parameter that happens to be called `n`.
                None if word.len() == 1 && self.0.iter().any(|(_, ours)| ours == word) => format!("{word}_"),
                None => word.to_owned(),
            }
        };
        pattern!(r"\w+").replace_all(line, rename).into_owned()
    }
}

/// An example's `arguments` with each call spelled as in the signature: `getRoot` for the page's `get_root`.
pub(super) fn with_our_methods(mut arguments: Arguments, signature: &Signature) -> Arguments {
    if let (Signature::Design(design), Some((_, Value::List(calls)))) = (signature, arguments.0.first_mut()) {
        let ours: Vec<&str> = design.members().map(|member| member.name.as_str()).collect();
        for call in calls {
            if let Some(position) = call.as_str().and_then(|name| position_of(name, &ours)) {
                *call = Value::String(ours[position].to_owned());
            }
        }
    }
    arguments
}
