//! Sentences of a description that rule out inputs in a way that no constraint line covers.

use super::premise::{introduces, premise};
use crate::constraint::{Expr, Graph, Order, Relation, Rule};
use crate::text::pattern;
use crate::{Constraints, Signature, Type};

/// The sentences that must be kept beside `constraints`, so that nobody takes those for the whole truth.
pub(super) fn unmet<'a>(
    description: &'a [String],
    constraints: &Constraints,
    signature: &Signature,
) -> Vec<&'a String> {
    let is_unmet = |sentence: &&String| {
        let describes_input = |text: &&str| {
            introduces(text)
                || signature
                    .input_names()
                    .iter()
                    .any(|name| text.trim_start_matches("The ").starts_with(&format!("{name} ")))
        };
        let qualities = pattern!(
            r"(?i)\b(?:sorted|distinct|unique|permutation|non-overlapping|disjoint|connected (?:\w+ )?graph|valid|balanced|acyclic|(?:complete|perfect|full) binary|search tree|tree)\b"
        );
        let mut claimed =
            premise(sentence).filter(describes_input).into_iter().flat_map(|text| qualities.find_iter(text));
        is_promise(sentence) || claimed.any(|word| !is_covered(&word.as_str().to_lowercase(), constraints, signature))
    };
    description
        .iter()
        .filter(is_unmet)
        .filter(|sentence| constraints.lines.iter().all(|line| line.text != **sentence))
        .collect()
}

pub(super) fn is_promise(sentence: &str) -> bool {
    let promise = pattern!(
        r"(?ix) guarantee | \b(?:may|can)\ (?:safely\ )?assume | generated\ (?:so|such|in)\b | exactly\ one\ (?:valid\ )?(?:solution|answer)
          | (?:solution|answer)\ (?:always\ exists|will\ always|is\ unique) | there\ (?:is|will)\ always | always\ valid | (?:will|to)\ fit\ in"
    );
    let about_the_rules = pattern!(r"(?i)infinite|unlimited|optimally|can be (?:shown|proven|proved)");
    promise.is_match(sentence) && !about_the_rules.is_match(sentence)
}

/// Whether a rule, or a line that is already reported as unread, stands for the word `quality`.
fn is_covered(quality: &str, constraints: &Constraints, signature: &Signature) -> bool {
    let has_nodes = signature.members().flat_map(|member| &member.parameters).any(|p| *p.ty.leaf() == Type::TreeNode);
    let covers = |rule: &Rule| match rule {
        Rule::Sorted(_, Order { strict, .. }) | Rule::Rotated(_, Order { strict, .. }) => {
            quality == "sorted" || *strict && matches!(quality, "distinct" | "unique")
        }
        Rule::Distinct(_)
        | Rule::Edges(_, Graph::NoRepeats)
        | Rule::Compare(Expr::Value(_), Relation::Unequal, Expr::Value(_)) => matches!(quality, "distinct" | "unique"),
        Rule::Permutation(..) | Rule::Rearranges(..) => matches!(quality, "permutation" | "distinct" | "unique"),
        Rule::SearchTree(_) => matches!(quality, "search tree" | "distinct" | "unique" | "valid"),
        Rule::Edges(_, Graph::Tree) | Rule::Parents(_) => {
            matches!(quality, "tree" | "acyclic" | "valid") || quality.starts_with("connected")
        }
        Rule::Edges(_, Graph::Acyclic) => quality == "acyclic",
        _ => false,
    };
    quality == "tree" && has_nodes
        || constraints.rules().any(covers)
        || constraints.unread().any(|line| line.contains(quality))
}
