//! Words such as "sorted" or "tree" that a description uses of the input, and whether the constraints stand for them.

use super::premise::{introduces, premise};
use crate::constraint::{Expr, Graph, ListProperty, Operator, Order, Property, PropertyKind, Relation, Rule};
use crate::text::pattern;
use crate::{Constraints, Parameter, Signature, Type};

/// Whether `sentence` gives the input a quality that no line has. Only in prose is "All … are distinct" about the input.
pub(super) fn are_unmet(sentence: &str, is_prose: bool, constraints: &Constraints, signature: &Signature) -> bool {
    let Some(text) = premise(sentence) else { return false };
    let text = pattern!(r"(?i)(?:not necessarily|may or may not be|possibly not)(?: with)? \w+").replace_all(text, "");
    let is_subject = |name: &&str| text.trim_start_matches("The ").starts_with(&format!("{name} "));
    let generalises = pattern!(
        r"^(?:All|Each|Every|The) [\w ]+ (?:is|are) (?:all |pairwise |already )?(?:distinct|unique|sorted)(?: (?:in|from|by) [\w -]+)?$"
    );
    let of_the_task = pattern!(r"\b(?:answer|output|result\w*|should|must|returned|indices|until|that)\b");
    let describes_input = introduces(&text)
        || signature.input_names().iter().any(is_subject)
        || is_prose && generalises.is_match(&text) && !of_the_task.is_match(sentence);
    let quality = pattern!(
        r"(?ix) \b(?: sorted | distinct | unique | permutation | non-overlapping | disjoint | connected\ (?:\w+\ )?graph | valid
          | balanced | acyclic | (?:complete|perfect|full)\ binary | search\ tree | tree(?:\ nodes)? | palindromic | symmetric
          | (?:strictly\ |non-)(?:in|de)creasing | (?:without|no)\ (?:duplicates|leading\ zero\w*) | (?:even|odd)\ (?:length|number)
          | there\ is\ exactly\ one )\b"
    );
    let mut claimed = quality.find_iter(&text).map(|word| word.as_str().to_lowercase());
    describes_input && claimed.any(|word| can_apply(&word, &text, signature) && !is_covered(&word, constraints))
}

/// Whether there is an argument that `quality`, as `text` uses it, can be about.
fn can_apply(quality: &str, text: &str, signature: &Signature) -> bool {
    let parameters: Vec<&Parameter> = signature.members().flat_map(|member| &member.parameters).collect();
    let has_nodes = parameters.iter().any(|parameter| *parameter.ty.leaf() == Type::TreeNode);
    let lists = || parameters.iter().filter(|parameter| parameter.ty.item().is_some());
    let is_named = |parameter: &Parameter| pattern!(r"\w+").find_iter(text).any(|word| word.as_str() == parameter.name);
    let links =
        pattern!(r"(?i)edge|road|par|pid|manager|boss|prev|child|connection|pair|graph|adj|(?:pre|post|in)order");
    let has_links = lists().any(|list| links.is_match(&list.name))
        || lists().any(|list| is_named(list)) && pattern!(r"\ba\b[\w -]* tree\b").is_match(text) && says_nodes(text);
    let names_a_list = pattern!(
        r"(?i)\b(?:array|list|string|matri|grid|graph|tree|integers|numbers|values|elements|interval|point|word|row)"
    );
    match quality {
        "tree nodes" => false,
        "tree" => has_links && !has_nodes,
        "search tree" | "complete binary" | "perfect binary" | "full binary" => has_nodes || has_links,
        "distinct" | "unique" if lists().count() == 0 => {
            parameters.iter().filter(|p| is_named(p)).count() > 1
                && text.contains(" and ")
                && !text.starts_with("There")
        }
        "distinct" | "unique" | "permutation" if text.starts_with("All ") => true,
        "distinct" | "unique" | "permutation" => lists().any(|list| is_named(list)) || names_a_list.is_match(text),
        "even number" | "odd number" => true,
        _ => lists().count() > 0,
    }
}

fn says_nodes(text: &str) -> bool {
    pattern!(r"\b(?:nodes?|root\w*|edges?|vert(?:ex|ices))\b").is_match(text)
}

/// Whether a rule, or a line that has the same word, stands for `quality`.
fn is_covered(quality: &str, constraints: &Constraints) -> bool {
    let is_order = quality == "sorted" || quality.ends_with("creasing");
    let is_variety = matches!(quality, "distinct" | "unique") || quality.ends_with("duplicates");
    let covers = |rule: &Rule| match rule {
        Rule::Sorted(_, Order { strict, .. }) | Rule::Rotated(_, Order { strict, .. }) => {
            is_order || *strict && is_variety
        }
        Rule::Distinct(_)
        | Rule::Edges(_, Graph::NoRepeats)
        | Rule::Compare(Expr::Value(_), Relation::Unequal, Expr::Value(_)) => is_variety,
        Rule::Compare(Expr::Value(a), relation, Expr::Value(b)) if a.indices.first() != b.indices.first() => {
            let are_neighbours = a.parameter == b.parameter && a.free_indices().next().is_some();
            are_neighbours && (is_order || is_variety && *relation == Relation::Less)
        }
        Rule::Compare(Expr::Binary(_, Operator::Remainder, _), ..) => quality.starts_with(['e', 'o']),
        Rule::Permutation(..) | Rule::Rearranges(..) => is_variety || quality == "permutation",
        Rule::SearchTree(_) => is_variety || matches!(quality, "search tree" | "valid"),
        Rule::Edges(_, Graph::Tree) | Rule::Parents(_) => {
            matches!(quality, "tree" | "acyclic" | "valid") || quality.starts_with("connected")
        }
        Rule::Edges(_, Graph::Acyclic) => quality == "acyclic",
        Rule::Property(Property { kind: PropertyKind::Text(_), .. }) => matches!(quality, "valid" | "balanced"),
        Rule::Property(Property { kind: PropertyKind::List(ListProperty::Distinct), .. }) => is_variety,
        _ => false,
    };
    let key = pattern!(r"connected|complete|perfect|palindrom|creasing|leading|even|odd|exactly one").find(quality);
    let key = key.map_or(quality, |key| key.as_str());
    let has_word = |line: &str| line.contains(key) || is_variety && pattern!("distinct|unique").is_match(line);
    constraints.rules().any(covers) || constraints.lines.iter().any(|line| has_word(&line.text))
}
