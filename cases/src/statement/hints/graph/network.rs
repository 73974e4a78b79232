//! What pages say of graphs that are given as lists.

use super::layout::{Argument, Layout, arguments, graph, meant};
use super::{just, numeral};
use crate::constraint::Graph;
use crate::statement::hints::{Clue, Guess};
use crate::text::pattern;

fn is_directed(clue: &Clue) -> bool {
    clue.page.says(pattern!(r"(?i)\bdirected|\bone[- ](?:way|direction)\b|unidirectional|prerequisite"))
}

/// A line about the graph, in the words for its layout.
fn about(list: Argument, layout: Layout, predicate: &str) -> Guess {
    let name = list.name;
    match layout {
        Layout::Edges => vec![format!("the edge list {name} {predicate}")],
        Layout::Parents => vec![format!("the parent array {name} {predicate}")],
        Layout::Neighbours => {
            vec![format!("the adjacency list {name} {predicate}"), format!("{name}[i].length <= {name}.length")]
        }
        Layout::Matrix => vec![format!("the adjacency matrix {name} {predicate}")],
    }
}

/// For each range that the nodes may have, a line that ends with it.
fn on_nodes(edges: Argument, predicate: &str) -> Vec<Guess> {
    edges
        .node_ranges()
        .iter()
        .map(|nodes| about(edges, Layout::Edges, &format!("{predicate} the nodes {nodes}")))
        .collect()
}

/// Like [`on_nodes`], with every node reachable from the first.
fn from_first_node(edges: Argument) -> Vec<Guess> {
    let line = |nodes: &String| about(edges, Layout::Edges, &format!("reaches the nodes {nodes} from {}", &nodes[..1]));
    edges.node_ranges().iter().map(line).collect()
}

fn parent_tree(parents: Argument) -> Vec<Guess> {
    parents.roots().iter().map(|root| about(parents, Layout::Parents, &format!("is a tree rooted at {root}"))).collect()
}

fn each_with(mut guesses: Vec<Guess>, lines: &[String]) -> Vec<Guess> {
    guesses.iter_mut().for_each(|guess| guess.extend_from_slice(lines));
    guesses
}

fn edge_list<'a>(clue: &'a Clue) -> Option<Argument<'a>> {
    graph(clue).and_then(|(list, layout)| (layout == Layout::Edges).then_some(list))
}

fn parent_array<'a>(clue: &'a Clue) -> Option<Argument<'a>> {
    graph(clue).and_then(|(list, layout)| (layout == Layout::Parents).then_some(list))
}

pub fn tree(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    let (list, layout) = graph(clue)?;
    let is_binary = clue.text.contains("binary tree");
    Some(match layout {
        Layout::Parents if is_binary => {
            each_with(parent_tree(list), &about(list, layout, "has at most 2 children at a node"))
        }
        Layout::Parents => parent_tree(list),
        Layout::Edges if !is_binary => {
            let trees = if list.is_known_as(Graph::Tree) { vec![Vec::new()] } else { on_nodes(list, "is a tree on") };
            let points_down = list.is_described(pattern!(r"\[par\w*, *child|\bis the parent of"))
                || is_directed(clue) && pattern!(r"\b(?:rooted|directed tree)").is_match(clue.text);
            if points_down { super::combined(&[trees, from_first_node(list)]) } else { trees }
        }
        _ => Vec::new(),
    })
}

/// "parent[0] == -1, as 0 is the root", and a bound that forgets the root.
pub fn root(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    let parents = parent_array(clue).filter(|parents| parents.is_named_in(clue.text))?;
    Some(parent_tree(parents))
}

pub fn leaf_entries(clue: &Clue, found: &[&str]) -> Option<Vec<Guess>> {
    just(format!("{} is {} at the leaves of {}", found[0], found[1], parent_array(clue)?.name))
}

pub fn extra_edge(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    let edges = edge_list(clue)?;
    let spanning = if is_directed(clue) { from_first_node(edges) } else { on_nodes(edges, "is a connected graph on") };
    let repeats = if is_directed(clue) { "has no repeated directed edges" } else { "has no repeated edges" };
    let simple = [repeats, "has no self-loops"].map(|it| about(edges, Layout::Edges, it)).concat();
    let with_length = |(guess, nodes): (Guess, String)| {
        let count = nodes.strip_prefix("1 to ").or_else(|| nodes.strip_prefix("0 to ")?.strip_suffix(" - 1"))?;
        Some([guess, simple.clone(), vec![format!("{}.length == {count}", edges.name)]].concat())
    };
    Some(spanning.into_iter().zip(edges.node_ranges()).filter_map(with_length).collect())
}

pub fn star(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    Some(on_nodes(edge_list(clue)?, "is a star on"))
}

pub fn connected(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    let (list, layout) = graph(clue)?;
    Some(match layout {
        // It may have to be connected both ways.
        _ if is_directed(clue) && !clue.text.contains("connected") || clue.text.contains("strongly") => return None,
        Layout::Edges if list.is_known_as(Graph::Tree) => vec![Vec::new()],
        Layout::Edges => on_nodes(list, "is a connected graph on"),
        Layout::Parents => parent_tree(list),
        _ => vec![about(list, layout, "is connected")],
    })
}

/// One node reaches another, or all the others. In an undirected graph it is enough that it is connected.
pub fn rooted(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    let (list, layout) = graph(clue)?;
    let ignores_direction =
        pattern!(r"\b(?:after|once|by|if)\b.*\b(?:reorder|reorient|revers|redirect|flip)").is_match(clue.text);
    let is_from_first = pattern!(r"\b(?:from|between) (?:\w+ )?[01]\b").is_match(clue.text);
    match layout {
        Layout::Parents => Some(parent_tree(list)),
        Layout::Edges if ignores_direction && list.is_known_as(Graph::Tree) => Some(vec![Vec::new()]),
        Layout::Edges if ignores_direction => Some(on_nodes(list, "is a connected graph on")),
        _ if !is_directed(clue) => connected(clue, &[]),
        Layout::Edges if is_from_first => Some(from_first_node(list)),
        _ => None,
    }
}

pub fn route(clue: &Clue, found: &[&str]) -> Option<Vec<Guess>> {
    let kind = if is_directed(clue) { "directed path" } else { "path" };
    Some(vec![about(edge_list(clue)?, Layout::Edges, &format!("has a {kind} from {} to {}", found[0], found[1]))])
}

pub fn edge_count(clue: &Clue, found: &[&str]) -> Option<Vec<Guess>> {
    let bounds = found[0];
    match graph(clue)? {
        (list, Layout::Edges) => just(format!("{}.length {bounds}", list.name)),
        (list, Layout::Neighbours) if is_directed(clue) => just(format!("sum({}[i].length) {bounds}", list.name)),
        _ => None,
    }
}

/// That the ends of edges are nodes goes without saying on some pages.
pub fn node_bounds(clue: &Clue) -> Option<Vec<Guess>> {
    pattern!(r"\b(?:n|num\w+) (?:nodes|vertices|cities)\b").is_match(clue.text).then_some(())?;
    let edges = edge_list(clue)?;
    let name = edges.name;
    clue.known.gaps(clue.signature).contains(&format!("nothing bounds {name}[i][0]")).then_some(())?;
    (edges.has_node_0() || clue.page.says(pattern!(r"\b1 (?:to|through) "))).then_some(())?;
    let bounds = |nodes: &String| vec![nodes.replace(" to ", &format!(" <= {name}[i][0], {name}[i][1] <= "))];
    Some(edges.node_ranges().iter().map(bounds).collect())
}

pub fn no_repeats(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    let (list, layout) = graph(clue)?;
    let mut rivals = vec![about(list, layout, "has no repeated edges")];
    if layout == Layout::Edges && list.is_known_as(Graph::Tree) {
        rivals[0].clear();
    }
    rivals.extend((layout == Layout::Edges).then(|| about(list, layout, "has no repeated directed edges")));
    Some(rivals)
}

pub fn no_loops(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    match graph(clue)? {
        (list, Layout::Matrix) => just(format!("{}[i][i] == 0", list.name)),
        (list, layout) => Some(vec![about(list, layout, "has no self-loops")]),
    }
}

pub fn acyclic(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    let (list, layout) = graph(clue)?;
    let is_directed = (is_directed(clue) || clue.text.contains("DAG")) && !clue.text.contains("forest");
    Some(match layout {
        Layout::Edges if list.is_known_as(Graph::Tree) => vec![Vec::new()],
        Layout::Parents => parent_tree(list),
        _ => vec![about(list, layout, if is_directed { "has no directed cycles" } else { "is a forest" })],
    })
}

/// Facts about pairs cannot contradict each other if the pairs form no cycle.
pub fn consistent(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    let mut tables = arguments(clue, |ty| ty.depth() == 2);
    tables.retain(|table| !table.name.starts_with("quer"));
    let facts = meant(tables)?;
    let orders_them = clue.page.says(pattern!(r"\b(?:more|less|\w+er)\b(?: \w+)? than\b"));
    let mut rivals = vec![about(facts, Layout::Edges, "is a forest")];
    rivals.splice(..0, orders_them.then(|| about(facts, Layout::Edges, "has no directed cycles")));
    Some(rivals)
}

pub fn mutual(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    match graph(clue)? {
        (Argument { name, .. }, Layout::Matrix) => just(format!("{name}[i][j] == {name}[j][i]")),
        (list, Layout::Neighbours) => Some(vec![about(list, Layout::Neighbours, "is undirected")]),
        _ => None,
    }
}

pub fn degree(clue: &Clue, found: &[&str]) -> Option<Vec<Guess>> {
    // "At most one road between two cities" bounds no degree.
    let most =
        Some(numeral(found[0])).filter(|_| !pattern!(r"pair|between|(?:any|every|each) two").is_match(clue.text))?;
    Some(vec![about(edge_list(clue)?, Layout::Edges, &format!("has at most {most} edges at a node"))])
}

pub fn trail(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    let edges = meant(arguments(clue, |ty| ty.depth() == 2))?;
    let origin = pattern!(r#"\b(?:depart|start|begin|leave)\w* (?:from|with|at|in) (?:\w+ )?("\w+")"#);
    let start = clue.page.description.iter().find_map(|sentence| origin.captures(sentence))?;
    Some(vec![about(edges, Layout::Edges, &format!("is a trail from {}", &start[1]))])
}

pub fn path(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    Some(vec![about(edge_list(clue)?, Layout::Edges, "is a path")])
}
