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
const MAX_SENTENCE: usize = 600;

const MAX_FACTS: usize = 100;

pub(super) fn propose(description: &[String], signature: &Signature) -> Vec<Fact> {
    let lists: Vec<&Parameter> =
        signature.members().flat_map(|member| &member.parameters).filter(|p| p.ty.item().is_some()).collect();
    let sentences = || description.iter().filter(|sentence| sentence.len() <= MAX_SENTENCE);
    let mut facts: Vec<Fact> = sentences().flat_map(|sentence| tuples(sentence)).collect();
    for text in sentences().filter_map(|sentence| premise(sentence)) {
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

/// `edges[i] = [ui, vi]`.
fn tuples(sentence: &str) -> Vec<Fact> {
    let tuple = pattern!(r"\b(\w+(?:\[[a-z]\])*) *(?:==?|is) *[\[(]([[:alpha:]]\w*(?:, *[[:alpha:]]\w*)+)[\])]");
    tuple.captures_iter(sentence).map(|found| vec![format!("{} = [{}]", &found[1], &found[2])]).collect()
}
