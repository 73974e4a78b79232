//! Meeting the properties of graphs and trees.

mod binary;
mod edges;
mod grid;
mod neighbours;
mod parents;

use judge_cases::constraint::{GraphProperty, Order, Property, Rule};

use crate::build::Topology;
use crate::chance::Chance;
use crate::draft::{Draft, tree};
use crate::model::flat::{self, Path};
use crate::repair::{Mending, Repair, graph};

impl Repair<'_> {
    pub(super) fn meet_graph(&mut self, kind: &GraphProperty, property: &Property, drafts: &mut [Draft]) {
        let paths: Vec<Path> = property.places.iter().map(|place| flat::locate(self.signature, place)).collect();
        let number = |expr| Some(self.model.term(expr, self.signature)?.range(&self.frame).simplest());
        if let Some(numbers) = property.numbers.iter().map(number).collect::<Option<Vec<i64>>>()
            && paths.iter().all(|path| path.indices.is_empty())
            && !self.has_property(property, drafts)
        {
            self.mend_graph(kind, &paths, &numbers, drafts);
        }
    }

    fn has_property(&self, property: &Property, drafts: &[Draft]) -> bool {
        self.input(drafts).is_some_and(|input| Rule::Property(property.clone()).holds(self.signature, &input))
    }

    fn mend_graph(
        &mut self,
        kind: &GraphProperty,
        paths: &[Path],
        numbers: &[i64],
        drafts: &mut [Draft],
    ) -> Option<()> {
        use GraphProperty::*;
        let (first, second) = (paths.first()?.argument, paths.last()?.argument);
        let argument = &self.model.arguments[first];
        let values = self.frame[argument.atoms];
        let draft = &mut drafts[first];
        match (kind, numbers) {
            (Connected, &[low, high]) => self.reach(graph::edge_rows(draft)?, low..=high, None),
            (Reachable, &[low, high, root]) => self.reach(graph::edge_rows(draft)?, low..=high, Some(root)),
            (Route { is_directed }, &[from, to]) => self.route(graph::edge_rows(draft)?, from, to, *is_directed),
            (Forest, _) => edges::break_cycles(graph::edge_rows(draft)?),
            (Star, _) => edges::gather(graph::edge_rows(draft)?),
            (DistinctArcs, _) => self.part_arcs(argument, graph::edge_rows(draft)?),
            (Degree, &[most]) => edges::thin(graph::edge_rows(draft)?, most),
            (Trail(start), _) => self.walk(argument, graph::edge_rows(draft)?, start.as_ref(), true),
            (Path, _) => self.walk(argument, graph::edge_rows(draft)?, None, false),
            (MutualNeighbours | ConnectedNeighbours | AcyclicNeighbours | DistinctNeighbours, _) => {
                let (rows, first) = (draft.items_mut(), numbers.first().copied().unwrap_or(0));
                neighbours::shift(rows, -first);
                match kind {
                    MutualNeighbours => self.make_mutual(rows),
                    ConnectedNeighbours => self.connect_neighbours(rows),
                    AcyclicNeighbours => neighbours::orient(rows),
                    _ => neighbours::drop_repeats(rows),
                }
                neighbours::shift(rows, first);
            }
            (RootedAt, &[root]) => self.hang_from(draft.items_mut(), usize::try_from(root).ok()?),
            (Children, &[most]) => parents::limit_children(draft.items_mut(), usize::try_from(most).ok()?),
            (LeafEntries, &[entry]) => {
                let [parents, entries] = drafts.get_disjoint_mut([first, second]).ok()?;
                parents::set_leaves(parents.items(), entries.items_mut(), entry);
            }
            (Jumps, _) => lengthen_jumps(draft.items_mut()),
            (Islands(land), &[count]) => {
                let land = argument.kind.atom(land);
                grid::make_islands(draft, land, grid::other_than(land, values), usize::try_from(count).ok()?);
            }
            (NoLakes(water), _) => {
                let water = argument.kind.atom(water);
                grid::fill_lakes(draft, water, grid::other_than(water, values));
            }
            (Complete | Balanced, _) => Topology::Balanced.shape_tree(draft.items_mut(), self.random),
            (Perfect, _) => {
                draft.set((1 << (draft.number() + 1).ilog2()) - 1);
                Topology::Balanced.shape_tree(draft.items_mut(), self.random);
            }
            (NaryTree, _) => tree::set_depth(draft.items_mut().first_mut()?, 0),
            (Full, _) => binary::make_full(draft),
            (Depth, &[most]) => binary::flatten(draft, u32::try_from(most).ok()?),
            (SearchTreeWithTies, _) => self.sort(&paths[0], Order { descending: false, strict: false }, false, drafts),
            (LeafValues | InnerValues, &[low, high]) => {
                binary::confine(draft.items_mut(), *kind == LeafValues, low, high)
            }
            (Preorder, _) => drafts[first] = tree::preorder(drafts[second].items()),
            (Inorder, _) => drafts[first] = Draft::from_iter(drafts[second].atoms()),
            (Postorder, _) => drafts[first] = tree::postorder(drafts[second].items()),
            (PreorderAndInorder | PostorderAndInorder | PreorderAndPostorder | SearchPreorder | SearchPostorder, _) => {
                let mut inorder = drafts[second].atoms();
                if matches!(kind, SearchPreorder | SearchPostorder) {
                    inorder.sort_unstable();
                }
                let is_postorder = matches!(kind, PostorderAndInorder | SearchPostorder);
                let nodes = binary::rebuild(&inorder, drafts[first].atoms(), is_postorder);
                drafts[first] = if is_postorder { tree::postorder(&nodes) } else { tree::preorder(&nodes) };
                if *kind == PreorderAndPostorder {
                    drafts[second] = tree::postorder(&nodes);
                }
            }
            _ => {}
        }
        Some(())
    }

    /// One of `nodes`, which must not be empty, for a stray node to be joined to.
    fn anchor<T: Copy>(&mut self, nodes: &[T]) -> T {
        nodes[if self.mending == Mending::Scattered { self.random.below(nodes.len()) } else { nodes.len() - 1 }]
    }
}

/// Makes each jump 1 that would end the way.
fn lengthen_jumps(jumps: &mut [Draft]) {
    let (mut furthest, last) = (0, jumps.len() as i64 - 1);
    for (index, jump) in (0..last).zip(jumps) {
        if furthest <= index && jump.number() < 1 {
            jump.set(1);
        }
        furthest = furthest.max(jump.number().saturating_add(index));
    }
}
