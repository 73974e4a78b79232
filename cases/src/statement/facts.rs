//! Constraints that a page states only in its description, reworded as constraint lines.
//!
//! These are proposals: one is kept only if it is understood, says something new and fits the examples.

use super::premise::{Premise, premise};
use crate::constraint::{Expr, Place, Relation, Rule};
use crate::text::pattern;
use crate::{Constraints, Parameter, Signature, Type};

/// Lines that stand or fall together.
pub(super) type Fact = Vec<String>;

/// A longer sentence is not a description of the input.
pub(super) const MAX_SENTENCE: usize = 600;

const MAX_FACTS: usize = 100;

pub(super) fn propose(description: &[String], signature: &Signature) -> Vec<Fact> {
    let lists: Vec<&Parameter> =
        signature.members().flat_map(|member| &member.parameters).filter(|p| p.ty.item().is_some()).collect();
    let sentences = || description.iter().filter(|sentence| sentence.len() <= MAX_SENTENCE);
    let mut facts: Vec<Fact> = sentences().flat_map(|sentence| tuples(sentence, &lists)).collect();
    facts.extend(variants(sentences(), &lists));
    for text in sentences().filter_map(|sentence| premise(sentence)) {
        let denied = pattern!(r"(?i)\b(?:not(?: necessarily| always)?|may or may not be) (?:sorted|distinct|unique)\b");
        let text = &denied.replace_all(text, "");
        facts.extend(Premise { text, lists: &lists, signature }.facts());
    }
    facts.truncate(MAX_FACTS);
    facts
}

/// A grid is rectangular, even where only bounds are given for the lengths of its rows.
pub(super) fn rectangles(constraints: &Constraints, signature: &Signature) -> Vec<Fact> {
    let Signature::Function(function) = signature else { return Vec::new() };
    let is_row = |side: &Expr, position| *side == Expr::Length(Place::of(position).each());
    let has_width = |position| {
        constraints.rules().any(
            |rule| matches!(rule, Rule::Compare(a, Relation::Equal, b) if is_row(a, position) || is_row(b, position)),
        )
    };
    let is_grid = |list: &Parameter| {
        is_table(list) && pattern!(r"^(?:grid|mat|matrix|board|image|maze)\d?$").is_match(&list.name)
    };
    let grids =
        function.parameters.iter().enumerate().filter(|(position, list)| is_grid(list) && !has_width(*position));
    grids.map(|(_, Parameter { name, .. })| vec![format!("{name}[i].length == {name}[0].length")]).collect()
}

pub(super) fn is_table(list: &Parameter) -> bool {
    list.ty.item().and_then(Type::item).is_some()
}

/// `edges[i] = [ui, vi]`. What is said of `items[i]` holds for `items1` and `items2`.
fn tuples(sentence: &str, lists: &[&Parameter]) -> Vec<Fact> {
    let tuple = pattern!(r"\b(\w+)((?:\[[a-z]\])*) *(?:==?|is) *[\[(]([[:alpha:]]\w*(?:, *[[:alpha:]]\w*)+)[\])]");
    let fact = |found: regex::Captures| {
        let (_, [name, indices, columns]) = found.extract();
        let names = lists.iter().map(|list| list.name.as_str());
        let numbered: Vec<&str> = names.filter(|own| own.trim_end_matches(char::is_numeric) == name).collect();
        let names = if numbered.is_empty() || numbered.contains(&name) { vec![name] } else { numbered };
        names.iter().map(|name| format!("{name}{indices} = [{columns}]")).collect()
    };
    tuple.captures_iter(sentence).map(fact).collect()
}

/// `[1, l, r]` in one sentence and `[2, x]` in another are the types of the queries.
fn variants<'a>(sentences: impl Iterator<Item = &'a String>, lists: &[&Parameter]) -> Option<Fact> {
    let variant = pattern!(r"\[(\d)(?:, *(?:[[:alpha:]]\w*|0))*\]");
    let mut rows: Vec<&str> = Vec::new();
    for sentence in sentences.filter(|sentence| !sentence.to_lowercase().contains("for example")) {
        // `nums[0]` is no row.
        let is_row = |row: &regex::Match| !sentence[..row.start()].ends_with(|c: char| c.is_alphanumeric() || c == ']');
        for row in variant.find_iter(sentence).filter(is_row).map(|row| row.as_str()) {
            rows.extend(rows.iter().all(|known| known[..2] != row[..2]).then_some(row));
        }
    }
    let is_log = |list: &&&Parameter| {
        is_table(list) && pattern!(r"(?i)quer|^op|request|command|event|action").is_match(&list.name)
    };
    let list = lists.iter().find(is_log).filter(|_| rows.len() > 1 && rows.concat().contains(char::is_alphabetic))?;
    Some(vec![format!("{}[i] = {}", list.name, rows.join(" or "))])
}
