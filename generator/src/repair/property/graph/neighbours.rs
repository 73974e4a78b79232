//! Mending adjacency lists.

use rustc_hash::FxHashSet;

use crate::build::Topology;
use crate::chance::Chance;
use crate::draft::Draft;
use crate::repair::graph::{self, Groups};
use crate::repair::{Mending, Repair};

impl Repair<'_> {
    /// An edge that is listed at one end only is dropped while shrinking, and otherwise listed at both.
    pub(super) fn make_mutual(&mut self, rows: &mut [Draft]) {
        let mut arcs = arcs(rows);
        let known: FxHashSet<[usize; 2]> = arcs.iter().copied().collect();
        let is_mutual = |&[from, to]: &[usize; 2]| known.contains(&[to, from]);
        if self.mending == Mending::Nearest {
            arcs.retain(is_mutual);
            return write(rows, arcs);
        }
        // Rows that were filled apart seldom make long paths, rings or forests.
        if 2 * arcs.iter().filter(|arc| is_mutual(arc)).count() < arcs.len() && self.random.one_in(2) {
            let count = (rows.len() - 1 + self.random.scaled(rows.len() as u64) as usize).min(arcs.len());
            arcs = Topology::any(self.random).edges(rows.len(), count, false, self.random);
            arcs.retain(|[from, to]| from != to);
        }
        let reversed: Vec<[usize; 2]> = arcs.iter().map(|&[from, to]| [to, from]).collect();
        write(rows, arcs.into_iter().chain(reversed));
    }

    pub(super) fn connect_neighbours(&mut self, rows: &mut [Draft]) {
        let (mut arcs, mut groups) = (arcs(rows), Groups::new(rows.len()));
        arcs.iter().for_each(|&[from, to]| _ = groups.join(from, to));
        let nodes = Vec::from_iter(0..rows.len());
        for stray in (1..rows.len()).filter(|&node| groups.join(0, node)) {
            let anchor = self.anchor(&nodes[..stray]);
            arcs.extend([[anchor, stray], [stray, anchor]]);
        }
        write(rows, arcs);
    }
}

pub fn shift(rows: &mut [Draft], step: i64) {
    rows.iter_mut().flat_map(|row| row.items_mut()).for_each(|label| label.set(label.number().saturating_add(step)));
}

pub fn orient(rows: &mut [Draft]) {
    let mut edges = arcs(rows).into_iter().map(|arc| Draft::from_iter(arc.map(|node| node as i64))).collect();
    graph::orient(&mut edges);
    write(rows, edges.iter().map(|edge| <[i64; 2]>::from(graph::ends(edge)).map(|node| node as usize)));
}

pub fn drop_repeats(rows: &mut [Draft]) {
    write(rows, arcs(rows));
}

fn arcs(rows: &[Draft]) -> Vec<[usize; 2]> {
    let node = |label: &Draft| usize::try_from(label.number()).ok().filter(|&node| node < rows.len());
    rows.iter().zip(0..).flat_map(|(row, from)| row.items().iter().filter_map(node).map(move |to| [from, to])).collect()
}

/// Lists each of `arcs` once.
fn write(rows: &mut [Draft], arcs: impl IntoIterator<Item = [usize; 2]>) {
    let (mut lists, mut seen) = (vec![Vec::new(); rows.len()], FxHashSet::default());
    arcs.into_iter().filter(|&arc| seen.insert(arc)).for_each(|[from, to]| lists[from].push((to as i64).into()));
    rows.iter_mut().zip(lists).for_each(|(row, list)| *row = Draft::List(list));
}
