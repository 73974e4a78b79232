//! Mending parent arrays.

use crate::build::Topology;
use crate::chance::Chance;
use crate::draft::Draft;
use crate::repair::graph::Groups;
use crate::repair::{Mending, Repair};

impl Repair<'_> {
    /// Hangs each cycle and each other root from `root`.
    pub(super) fn hang_from(&mut self, parents: &mut [Draft], root: usize) {
        let count = parents.len();
        let Some(own) = parents.get_mut(root) else { return };
        own.set(-1);
        let mut groups = Groups::new(count);
        let is_stray = |&node: &usize| node != root && !parent(parents, node).is_some_and(|it| groups.join(node, it));
        let strays: Vec<usize> = (0..count).filter(is_stray).collect();
        strays.iter().for_each(|&stray| parents[stray].set(root as i64));
        // That would leave most trees shallow.
        if self.mending == Mending::Scattered && strays.len() > 1 {
            let mut nodes: Vec<usize> = [root].into_iter().chain((0..count).filter(|&node| node != root)).collect();
            if self.random.one_in(2) {
                self.random.shuffle(&mut nodes[1..]);
            }
            let topology = Topology::any(self.random);
            (1..count).for_each(|at| parents[nodes[at]].set(nodes[topology.parent(at, self.random)] as i64));
        }
    }
}

/// Goes down from the root, and hands each child too many to the first node that has room.
pub fn limit_children(parents: &mut [Draft], most: usize) {
    let children = children(parents);
    let mut placed: Vec<usize> = (0..parents.len()).filter(|&node| parent(parents, node).is_none()).collect();
    let (mut counts, mut next, mut open) = (vec![0; parents.len()], 0, 0);
    while let Some(&node) = placed.get(next) {
        for &child in &children[node] {
            while placed.get(open).is_some_and(|&node| counts[node] >= most) {
                open += 1;
            }
            let host = if counts[node] < most { node } else { *placed.get(open).unwrap_or(&node) };
            parents[child].set(host as i64);
            counts[host] += 1;
            placed.push(child);
        }
        next += 1;
    }
}

pub fn set_leaves(parents: &[Draft], entries: &mut [Draft], entry: i64) {
    entries.iter_mut().zip(children(parents)).filter(|(_, own)| own.is_empty()).for_each(|(leaf, _)| leaf.set(entry));
}

fn parent(parents: &[Draft], node: usize) -> Option<usize> {
    usize::try_from(parents[node].number()).ok().filter(|&parent| parent < parents.len())
}

fn children(parents: &[Draft]) -> Vec<Vec<usize>> {
    let mut children = vec![Vec::new(); parents.len()];
    let edges = (0..parents.len()).filter_map(|node| parent(parents, node).zip(Some(node)));
    edges.for_each(|(parent, node)| children[parent].push(node));
    children
}
