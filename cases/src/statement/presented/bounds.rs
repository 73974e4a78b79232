//! What a page says of nodes, said of the values that they are stored as.

use std::collections::HashSet;

use crate::case::paste::Example;
use crate::statement::page::Page;
use crate::text::pattern;
use crate::{Presentation, Value};

/// Rewrites the constraints of `page` and its `examples` for `presentation`.
pub(in crate::statement) fn restate(
    page: &mut Page,
    examples: &mut [&mut Example],
    presentation: &Presentation,
    lists_output: bool,
) {
    for line in presentation.lines() {
        match line.split_once(' ').unwrap_or_default() {
            // A node that may be null is stored as a list of one value or none.
            ("output", said) if said.starts_with("is a node of") && lists_output => {
                for output in examples.iter_mut().filter_map(|example| example.output.as_mut()) {
                    *output = output.as_int().map(Value::Int).into_iter().collect();
                }
            }
            ("output", _) => {}
            (name, "is a graph") => graph(page, name),
            (name, "has random pointers") => random_list(page, name),
            (name, "is an N-ary tree") => nary_tree(page, name),
            (name, said) if let Some(position) = said.strip_prefix("loops back to ") => {
                page.constraints.retain(|line| !line.starts_with(position));
                page.constraints.push(format!("-1 <= {position} < {name}.length"));
            }
            (name, said) if let Some(whole) = said.strip_prefix("is a node of ") => node_of(page, name, whole),
            _ => {}
        }
    }
    if presentation.pair().is_some() {
        page.constraints.retain(|line| !line.contains("same object"));
    }
    let mut seen = HashSet::new();
    page.constraints.retain(|line| seen.insert(line.clone()));
}

fn graph(page: &mut Page, name: &str) {
    let count = pattern!(r"(?i)^The (?:total )?number of nodes\b.*\[(.+), *(.+)\]\.?$");
    let is_implied = pattern!(r"(?i)Node\.val|repeated edges|self.loops|connected");
    page.constraints.retain(|line| !is_implied.is_match(line));
    page.constraints
        .iter_mut()
        .for_each(|line| *line = count.replace(line, format!("$1 <= {name}.length <= $2")).into_owned());
    page.constraints.push(format!("0 <= {name}[i].length < {name}.length"));
    // Each is true of some graphs, so that an input is valid whichever the page allows.
    let properties = ["is undirected", "is connected", "has no self-loops", "has no repeated edges"];
    page.constraints.extend(properties.map(|property| format!("the adjacency list {name} from 1 {property}")));
    page.forget(pattern!(r"(?i)connected|adjacency list|will always be"));
}

fn random_list(page: &mut Page, name: &str) {
    page.constraints.retain(|line| !line.contains("random"));
    page.constraints.iter_mut().for_each(|line| *line = line.replace("Node.val", "val"));
    let has_length = page.constraints.iter().any(|line| pattern!(r"\bn\b").is_match(line));
    page.constraints.extend(has_length.then(|| format!("n == {name}.length")));
    page.constraints.extend([format!("{name}[i] = [val, random]"), format!("-1 <= random < {name}.length")]);
}

fn nary_tree(page: &mut Page, name: &str) {
    let depth = pattern!(r"(?i)^The (?:height|depth)\b.*(?:less than or equal to|at most|<=) (\d+)\.?$");
    page.constraints.iter_mut().for_each(|line| {
        *line = depth.replace(line, format!("{name} is an N-ary tree of at most $1 levels")).into_owned();
    });
    page.constraints.push(format!("{name} is an N-ary tree"));
}

fn node_of(page: &mut Page, name: &str, whole: &str) {
    let exists = pattern!(
        r"(?i)\b(?:exists?|is|are|be) in the (?:tree|list|BST)|\bone of the nodes\b|\bis a node (?:in|of)\b|^All nodes .*unique"
    );
    let is_not_last =
        page.constraints.iter().any(|line| pattern!(r"(?i)\bnot (?:a|the) (?:tail|last)\b").is_match(line));
    page.constraints.retain(|line| !exists.is_match(line));
    // A node is found by its value.
    page.constraints
        .extend([format!("All the values of {whole} are unique"), format!("{name} is an element of {whole}")]);
    page.constraints.extend(is_not_last.then(|| format!("{name} != {whole}[{whole}.length - 1]")));
    page.forget(pattern!(r"(?i)\bguaranteed\b.*\bnot the last\b"));
}
