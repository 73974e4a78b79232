//! What pages say of binary trees and their traversals.

use super::just;
use super::layout::{arguments, is_sequence, meant};
use crate::Type;
use crate::statement::hints::{Clue, Guess};
use crate::text::pattern;

fn tree<'a>(clue: &'a Clue) -> Option<&'a str> {
    Some(meant(arguments(clue, |ty| *ty == Type::TreeNode))?.name)
}

pub fn shape(clue: &Clue, found: &[&str]) -> Option<Vec<Guess>> {
    just(format!("{} is a {} binary tree", tree(clue)?, found[0].to_lowercase()))
}

pub fn full(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    shape(clue, &["full"])
}

pub fn balanced(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    just(format!("{} is height-balanced", tree(clue)?))
}

/// Some pages allow a tie on one side only.
pub fn ties(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    let allows_left = clue.page.says(pattern!(r"(?:less|smaller) than or equal|at most|no (?:greater|larger)|<="));
    let allows_right = clue.page.says(pattern!(r"(?:greater|larger) than or equal|at least|no (?:less|smaller)|>="));
    let is_denied = pattern!(r"\b(?:no|not|without)\b").is_match(clue.text);
    (allows_left == allows_right && !is_denied).then_some(())?;
    just(format!("{} is a binary search tree with ties", tree(clue)?))
}

/// Counting levels, not edges, is the narrower reading.
pub fn depth(clue: &Clue, found: &[&str]) -> Option<Vec<Guess>> {
    just(format!("{} has at most {} levels", tree(clue)?, found[0]))
}

pub fn values(clue: &Clue, found: &[&str]) -> Option<Vec<Guess>> {
    let values: Vec<i64> = pattern!(r"\d+").find_iter(found[1]).filter_map(|it| it.as_str().parse().ok()).collect();
    values.is_sorted_by(|a, b| b - a == 1).then_some(())?;
    let nodes = if found[0].to_lowercase().starts_with("lea") { "leaves" } else { "inner nodes" };
    just(format!("the {nodes} of {} are in the range [{}, {}]", tree(clue)?, values.first()?, values.last()?))
}

/// No one clause need name both lists, so they are told by their names, or by what the description calls them.
pub fn traversals(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    let order = pattern!(r"(?i)^(pre|in|post)(?:_?order)?$");
    let called = pattern!(
        r"\b(\w+),? (?:is|holds|lists|gives|(?:which|that) (?:is|represents)) [\w' ]*?\b(pre|in|post)-?order (?:traversal|walk)"
    );
    let order_of = |name: &str| {
        let mut described = clue.page.description.iter().flat_map(|sentence| called.captures_iter(sentence));
        let own = order.captures(name).map(|found| found[1].to_lowercase());
        own.or_else(|| described.find(|found| &found[1] == name).map(|found| found[2].to_owned()))
    };
    let lists = arguments(clue, is_sequence);
    let lists: Vec<(&str, String)> = lists.iter().filter_map(|list| Some((list.name, order_of(list.name)?))).collect();
    let is_checked = clue.signature.members().any(|function| *function.output() == Type::Bool);
    (!is_checked && pattern!(r"(?i)order\b|traversal|search tree|BST").is_match(clue.text)).then_some(())?;
    match &lists[..] {
        [(a, first), (b, second)] => {
            just(format!("{a} and {b} are the {first}order and {second}order traversals of one tree"))
        }
        [(list, order)] if clue.page.says(pattern!(r"(?i)search tree|\bBST\b")) => {
            just(format!("{list} is the {order}order traversal of a binary search tree"))
        }
        _ => None,
    }
}
