//! Edge lists that form trees, simple graphs and acyclic graphs.

use judge_cases::constraint::Graph;
use rustc_hash::FxHashSet;

use super::{Mending, Repair};
use crate::chance::Chance;
use crate::draft::Draft;

impl Repair<'_> {
    pub(super) fn edges(&mut self, position: usize, graph: Graph, draft: &mut Draft) {
        let argument = &self.model.arguments[position];
        let Some(rows) = edge_rows(draft) else { return };
        let first = self.frame[argument.class(0)].low.min(self.frame[argument.class(1)].low);
        match graph {
            Graph::Tree => self.span(rows, first.max(0) as i64),
            Graph::Acyclic => orient(rows),
            _ => {
                let mut seen = FxHashSet::default();
                rows.retain_mut(|row| {
                    let (a, b) = ends(row);
                    let may_loop = a == b;
                    self.make_new(argument, row, |row| {
                        let (a, b) = ends(row);
                        (may_loop || a != b) && seen.insert((a.min(b), a.max(b)))
                    })
                });
            }
        }
    }

    /// Makes `rows` a tree on consecutive nodes from `first`, redirecting each edge that closes a cycle.
    fn span(&mut self, rows: &mut [Draft], first: i64) {
        let nodes = rows.len() + 1;
        let (labels, mut edges) = numbered(rows);
        if labels.iter().all(|&label| (first..first + nodes as i64).contains(&label)) {
            edges.iter_mut().flatten().for_each(|node| *node = (labels[*node] - first) as usize);
        }
        let mut groups = Groups::new(nodes.max(labels.len()));
        let is_kept = |&[a, b]: &[usize; 2]| a.max(b) < nodes && groups.join(a, b);
        let kept: Vec<bool> = edges.iter().map(is_kept).collect();
        let mut stray = 0;
        for (edge, _) in edges.iter_mut().zip(kept).filter(|(_, kept)| !kept) {
            while !groups.join(0, stray) {
                stray += 1;
            }
            // Every earlier node is already joined to node 0.
            *edge = [if self.mending == Mending::Scattered { self.random.below(stray) } else { stray - 1 }, stray];
        }
        for (row, edge) in rows.iter_mut().zip(edges) {
            row.items_mut().iter_mut().zip(edge).for_each(|(end, node)| end.set(first + node as i64));
        }
    }
}

/// Makes a list of parents a tree, by hanging each cycle from the root.
pub fn root_parents(draft: &mut Draft) {
    let parents = draft.items_mut();
    let mut groups = Groups::new(parents.len());
    let count = parents.len();
    for (node, parent) in parents.iter_mut().enumerate().skip(1) {
        if !usize::try_from(parent.number()).is_ok_and(|parent| parent < count && groups.join(node, parent)) {
            parent.set(0);
            groups.join(node, 0);
        }
    }
}

/// Reverses the edges that a depth-first search finds pointing backwards, and drops loops.
pub fn orient(rows: &mut Vec<Draft>) {
    rows.retain(|row| ends(row).0 != ends(row).1);
    let (labels, edges) = numbered(rows);
    let mut successors = vec![Vec::new(); labels.len()];
    edges.iter().for_each(|&[from, to]| successors[from].push(to));
    let mut visited = vec![false; labels.len()];
    let (mut finished, mut clock) = (vec![0; labels.len()], 0);
    for start in 0..labels.len() {
        let mut path = Vec::from_iter((!std::mem::replace(&mut visited[start], true)).then_some(start));
        while let Some(&node) = path.last() {
            if let Some(next) = successors[node].pop() {
                path.extend((!std::mem::replace(&mut visited[next], true)).then_some(next));
            } else {
                (finished[node], clock) = (clock, clock + 1);
                path.pop();
            }
        }
    }
    for (row, _) in rows.iter_mut().zip(edges).filter(|(_, [from, to])| finished[*from] < finished[*to]) {
        row.items_mut().swap(0, 1);
    }
}

/// The rows of `draft`, if each has two ends.
pub fn edge_rows(draft: &mut Draft) -> Option<&mut Vec<Draft>> {
    draft.list_mut().filter(|rows| rows.iter().all(|row| row.items().len() >= 2))
}

pub fn ends(row: &Draft) -> (i64, i64) {
    (row.items()[0].number(), row.items()[1].number())
}

/// The labels in order, and the edges as positions among them.
pub fn numbered(rows: &[Draft]) -> (Vec<i64>, Vec<[usize; 2]>) {
    let mut labels: Vec<i64> = rows.iter().flat_map(|row| <[i64; 2]>::from(ends(row))).collect();
    labels.sort_unstable();
    labels.dedup();
    let node = |label: i64| labels.partition_point(|&other| other < label);
    let edges = rows.iter().map(|row| <[i64; 2]>::from(ends(row)).map(node)).collect();
    (labels, edges)
}

/// Disjoint sets of nodes.
pub struct Groups(Vec<usize>);

impl Groups {
    pub fn new(nodes: usize) -> Groups {
        Groups((0..nodes).collect())
    }

    /// False if they were together already.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let [a, b] = [a, b].map(|mut node| {
            while self.0[node] != node {
                self.0[node] = self.0[self.0[node]];
                node = self.0[node];
            }
            node
        });
        self.0[a.max(b)] = a.min(b);
        a != b
    }
}
