//! Graphs that are given as lists.

use std::collections::{HashMap, HashSet};

use crate::Value;
use crate::constraint::shape;

/// Directed edges between nodes that are numbered from 0.
pub struct Arcs {
    nodes: usize,
    ends: Vec<(usize, usize)>,
}

impl Arcs {
    /// On the nodes that an edge list names.
    pub fn of_edges(rows: &[Value]) -> Option<Arcs> {
        shape::numbered(rows).map(|(nodes, ends)| Arcs { nodes, ends })
    }

    /// On the nodes from `low` to `high`; none if there are too few edges to connect them.
    pub fn between(rows: &[Value], low: i64, high: i64) -> Option<Arcs> {
        let last = usize::try_from(high.checked_sub(low)?).ok().filter(|&last| last <= rows.len())?;
        let node = |end: &Value| usize::try_from(end.as_int()?.checked_sub(low)?).ok().filter(|&node| node <= last);
        let arc = |row| ends(row).and_then(|[from, to]| node(from).zip(node(to)));
        Some(Arcs { nodes: last + 1, ends: rows.iter().map(arc).collect::<Option<_>>()? })
    }

    pub fn of_neighbours(rows: &[Value], first: i64) -> Option<Arcs> {
        let mut ends = Vec::new();
        for (from, row) in rows.iter().enumerate() {
            for to in row.as_list()? {
                ends.push((
                    from,
                    usize::try_from(to.as_int()?.checked_sub(first)?).ok().filter(|&to| to < rows.len())?,
                ));
            }
        }
        Some(Arcs { nodes: rows.len(), ends })
    }

    pub fn is_connected(&self) -> bool {
        shape::joins(self.nodes, &self.ends) + 1 >= self.nodes
    }

    pub fn is_forest(&self) -> bool {
        shape::joins(self.nodes, &self.ends) == self.ends.len()
    }

    pub fn is_acyclic(&self) -> bool {
        shape::is_acyclic(self.nodes, &self.ends)
    }

    pub fn are_distinct(&self) -> bool {
        self.ends.iter().collect::<HashSet<_>>().len() == self.ends.len()
    }

    pub fn are_mutual(&self) -> bool {
        let known: HashSet<_> = self.ends.iter().collect();
        self.ends.iter().all(|&(from, to)| known.contains(&(to, from)))
    }

    pub fn degrees(&self) -> impl Iterator<Item = usize> {
        let mut degrees = vec![0; self.nodes];
        self.ends.iter().flat_map(|&(from, to)| [from, to]).for_each(|node| degrees[node] += 1);
        degrees.into_iter()
    }

    pub fn all_follow_from(&self, root: usize) -> Option<bool> {
        let mut successors = vec![Vec::new(); self.nodes];
        self.ends.iter().for_each(|&(from, to)| successors[from].push(to));
        let (mut reached, mut pending) = (vec![false; self.nodes], vec![root]);
        while let Some(node) = pending.pop() {
            *reached.get_mut(node)? = true;
            pending.append(&mut successors[node]);
        }
        Some(!reached.contains(&false))
    }
}

fn ends(row: &Value) -> Option<&[Value; 2]> {
    row.as_list()?.first_chunk()
}

pub fn has_route(rows: &[Value], start: i64, goal: i64, is_directed: bool) -> Option<bool> {
    let mut exits: HashMap<i64, Vec<i64>> = HashMap::new();
    for row in rows {
        let (from, to) = ends(row).and_then(|[from, to]| from.as_int().zip(to.as_int()))?;
        exits.entry(from).or_default().push(to);
        exits.entry(to).or_default().extend((!is_directed).then_some(from));
    }
    let mut pending = vec![start];
    while let Some(node) = pending.pop_if(|node| *node != goal) {
        pending.extend(exits.remove(&node).unwrap_or_default());
    }
    Some(!pending.is_empty())
}

/// By Euler's theorem: the edges are connected, and only the start is left more often than it is entered, by one.
pub fn is_trail(rows: &[Value], start: Option<&Value>) -> Option<bool> {
    let mut surplus: HashMap<&Value, i64> = HashMap::new();
    for row in rows {
        let [from, to] = ends(row)?;
        *surplus.entry(from).or_default() += 1;
        *surplus.entry(to).or_default() -= 1;
    }
    let starts: i64 = surplus.values().filter(|&&own| own > 0).sum();
    let can_start = rows.is_empty() || start.is_none_or(|start| surplus.get(start) == Some(&starts));
    Some(starts <= 1 && can_start && Arcs::of_edges(rows)?.is_connected())
}

pub fn is_topological<'a>(order: impl ExactSizeIterator<Item = &'a Value>, rows: &[Value]) -> Option<bool> {
    let count = order.len();
    let positions: HashMap<&Value, usize> = order.zip(0..).collect();
    let is_forwards = |row| ends(row).and_then(|[from, to]| Some(positions.get(from)? < positions.get(to)?));
    rows.iter().try_fold(positions.len() == count, |so_far, row| Some(so_far && is_forwards(row)?))
}

/// How many children each node of a parent array has.
pub fn children(parents: &[Value]) -> Vec<i64> {
    let mut counts = vec![0; parents.len()];
    let nodes = parents.iter().filter_map(|parent| usize::try_from(parent.as_int()?).ok());
    nodes.filter(|&parent| parent < parents.len()).for_each(|parent| counts[parent] += 1);
    counts
}

pub fn can_jump_to_end(jumps: &[Value]) -> Option<bool> {
    let mut furthest = 0;
    for (index, jump) in (0..).zip(jumps) {
        if index > furthest {
            return Some(false);
        }
        furthest = furthest.max(jump.as_int()?.saturating_add(index));
    }
    Some(true)
}
