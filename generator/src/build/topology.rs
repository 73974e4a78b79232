//! The shapes of trees and graphs.

use crate::Random;
use crate::chance::Chance;
use crate::draft::{Draft, tree};

/// The shape of a binary tree, or of the tree that a graph grows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topology {
    Random,
    Path,
    /// For a binary tree, a path that leans the other way.
    Star,
    Balanced,
    /// A long, winding spine with short branches.
    Caterpillar,
    /// A path that turns at every node; for a graph, a path whose edges come in no order.
    Zigzag,
    /// Each node joined to the few before it, so that there are exponentially many paths; for a binary tree, a comb.
    Ladder,
}

impl Topology {
    pub fn any(random: &mut Random) -> Topology {
        use Topology::*;
        random.choose([Random, Random, Random, Random, Path, Star, Balanced, Caterpillar, Zigzag, Ladder])
    }

    pub fn shape_tree(self, nodes: &mut [Draft], random: &mut Random) {
        tree::shape(nodes, |size| match self {
            Topology::Random => random.below(size),
            Topology::Path => 0,
            Topology::Star => size - 1,
            Topology::Balanced => {
                // Complete: the last level fills from the left.
                let half = (1 << size.ilog2()) / 2;
                (size - half).min(2 * half).saturating_sub(usize::from(size - half >= 2 * half))
            }
            Topology::Caterpillar => random.choose([0, 0, 1, size.saturating_sub(2), size - 1, size - 1]),
            Topology::Zigzag => size % 2 * (size - 1),
            Topology::Ladder => 1,
        });
    }

    /// An earlier node for `node`, which is at least 1, to hang from.
    pub fn parent(self, node: usize, random: &mut Random) -> usize {
        match self {
            Topology::Random => random.below(node),
            Topology::Path | Topology::Zigzag | Topology::Ladder => node - 1,
            Topology::Star => 0,
            Topology::Balanced => (node - 1) / 2,
            Topology::Caterpillar => node - 1 - random.below(node.min(3)),
        }
    }

    /// `count` edges on `nodes` nodes: as much of a tree as fits, and then others. Unless `is_plain`, the tree may fall
    /// into parts, and labels, directions and order may be shuffled.
    pub fn edges(self, nodes: usize, count: usize, is_plain: bool, random: &mut Random) -> Vec<[usize; 2]> {
        let reach = if self == Topology::Ladder { count.div_ceil(nodes.max(1)).max(2) } else { 1 };
        let mut edges: Vec<[usize; 2]> = Vec::with_capacity(count);
        for node in 1..nodes.min(count + 1) {
            let parent = self.parent(node, random);
            edges.extend((0..=parent).rev().take(reach.min(count - edges.len())).map(|earlier| [earlier, node]));
        }
        if !is_plain && random.one_in(3) {
            for _ in 0..random.length(3).min(edges.len()) {
                edges.swap_remove(random.below(edges.len()));
            }
        }
        let closes_ring = self == Topology::Path && edges.len() < count && nodes > 2;
        edges.extend(closes_ring.then(|| [nodes - 1, 0]));
        edges.resize_with(count, || {
            let (a, b) = (random.below(nodes), random.below(nodes));
            [a.min(b), a.max(b)]
        });
        if self == Topology::Zigzag {
            random.shuffle(&mut edges);
        }
        if !is_plain {
            scramble(&mut edges, nodes, random);
        }
        edges
    }
}

fn scramble(edges: &mut [[usize; 2]], nodes: usize, random: &mut Random) {
    if random.one_in(2) {
        let mut labels: Vec<usize> = (0..nodes).collect();
        random.shuffle(&mut labels);
        edges.iter_mut().flatten().for_each(|node| *node = labels[*node]);
    }
    let flipping = random.choose([1, 2, 2, usize::MAX]);
    edges.iter_mut().filter(|_| random.one_in(flipping)).for_each(|edge| edge.reverse());
    if random.one_in(2) {
        random.shuffle(edges);
    }
}
