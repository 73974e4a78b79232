//! Properties of whole lists, trees and graphs, each decided in linear time.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::{HashMap, HashSet, VecDeque};

use super::evaluate::items;
use super::number::compare_values;
use super::{Graph, Order};
use crate::Value;

fn in_order(a: &Value, b: &Value, order: Order) -> bool {
    match compare_values(a, b) {
        Some(Ordering::Less) => !order.descending,
        Some(Ordering::Greater) => order.descending,
        Some(Ordering::Equal) => !order.strict,
        None => false,
    }
}

pub(super) fn is_sorted(list: &Value, order: Order) -> bool {
    items(list).is_sorted_by(|a, b| in_order(a, b, order))
}

/// Read as a ring, a rotated list is out of order in at most one place.
pub(super) fn is_rotated(list: &Value, order: Order) -> bool {
    let successors = items(list).skip(1).chain(items(list).take(1));
    items(list).zip(successors).filter(|(a, b)| !in_order(a, b, order)).count() <= 1
}

pub(super) fn is_permutation(list: &Value, first: i64) -> bool {
    let mut seen = vec![false; items(list).count()];
    items(list).all(|item| {
        let position = item.as_int().and_then(|n| usize::try_from(n.checked_sub(first)?).ok());
        position.and_then(|position| seen.get_mut(position)).is_some_and(|seen| !std::mem::replace(seen, true))
    })
}

pub(super) fn rearranges(a: &Value, b: &Value) -> bool {
    let mut surplus: HashMap<Cow<Value>, i64> = HashMap::new();
    items(a).for_each(|item| *surplus.entry(item).or_default() += 1);
    items(b).for_each(|item| *surplus.entry(item).or_default() -= 1);
    surplus.values().all(|&count| count == 0)
}

pub(super) fn is_search_tree(slots: &[Value]) -> bool {
    let mut open_intervals = VecDeque::from([(i64::MIN, i64::MAX)]);
    slots.iter().all(|slot| match (open_intervals.pop_front(), slot.as_int()) {
        (Some((low, high)), Some(value)) => {
            open_intervals.extend([(low, value), (value, high)]);
            low < value && value < high
        }
        (interval, _) => interval.is_some(),
    })
}

/// How many nodes an edge list names, and its edges with those numbered from 0.
pub(super) fn numbered<'a>(rows: &'a [Value]) -> Option<(usize, Vec<(usize, usize)>)> {
    let mut numbers: HashMap<&Value, usize> = HashMap::new();
    let mut number = |node: &'a Value| {
        let next = numbers.len();
        *numbers.entry(node).or_insert(next)
    };
    let edge = |row: &'a Value| row.as_list()?.first_chunk().map(|[from, to]| (number(from), number(to)));
    let edges = rows.iter().map(edge).collect::<Option<_>>()?;
    Some((numbers.len(), edges))
}

pub(super) fn forms(rows: &[Value], graph: Graph) -> bool {
    let Some((nodes, edges)) = numbered(rows) else { return false };
    match graph {
        Graph::Tree => edges.is_empty() || nodes == edges.len() + 1 && joins(nodes, &edges) == edges.len(),
        Graph::Acyclic => is_acyclic(nodes, &edges),
        Graph::NoRepeats => {
            let mut seen = HashSet::new();
            edges.iter().all(|&(a, b)| seen.insert((a.min(b), a.max(b))))
        }
    }
}

pub(super) fn is_parent_array(parents: &[Value]) -> bool {
    let edge = |(node, parent): (usize, &Value)| Some((node, usize::try_from(parent.as_int()?).ok()?));
    let edges: Vec<(usize, usize)> = parents.iter().enumerate().filter_map(edge).collect();
    edges.len() + 1 == parents.len()
        && edges.iter().all(|&(_, parent)| parent < parents.len())
        && joins(parents.len(), &edges) == edges.len()
}

/// How many edges a spanning forest has.
pub(super) fn joins(nodes: usize, edges: &[(usize, usize)]) -> usize {
    fn root(parents: &mut [usize], mut node: usize) -> usize {
        while parents[node] != node {
            parents[node] = parents[parents[node]];
            node = parents[node];
        }
        node
    }
    let mut parents: Vec<usize> = (0..nodes).collect();
    let join = |&&(a, b): &&(usize, usize)| {
        let (a, b) = (root(&mut parents, a), root(&mut parents, b));
        parents[a] = b;
        a != b
    };
    edges.iter().filter(join).count()
}

/// Removing nodes that nothing points to removes every node exactly when there is no cycle.
pub(super) fn is_acyclic(nodes: usize, edges: &[(usize, usize)]) -> bool {
    let mut successors = vec![Vec::new(); nodes];
    let mut incoming = vec![0usize; nodes];
    for &(from, to) in edges {
        successors[from].push(to);
        incoming[to] += 1;
    }
    let mut free: Vec<usize> = (0..nodes).filter(|&node| incoming[node] == 0).collect();
    while let Some(node) = free.pop() {
        for &next in &successors[node] {
            incoming[next] -= 1;
            if incoming[next] == 0 {
                free.push(next);
            }
        }
    }
    incoming.iter().all(|&count| count == 0)
}
