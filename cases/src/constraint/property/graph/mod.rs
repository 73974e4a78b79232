//! Properties of graphs and trees, in each way that an input can give them.

mod binary;
mod grid;
mod network;

use binary::{Tree, Visit};
use network::Arcs;

use crate::Value;
use crate::constraint::shape;

/// A property of a graph or a tree. The first place is the graph, unless it says otherwise.
///
/// The rows of an *edge list* start with the two ends of an edge. Row `i` of an *adjacency list* holds the nodes that
/// node `i` leads to; with a number, the first row is that node. Item `i` of a *parent array* is the parent of node `i`, or -1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum GraphProperty {
    /// The edge list joins all the nodes from the first number to the second, and has no others.
    Connected,
    /// Like `Connected`, and following the edges forwards from the third number reaches every node.
    Reachable,
    /// The edge list has a path from the first number to the second.
    Route {
        /// Whether edges may be followed only forwards.
        is_directed: bool,
    },
    /// The edge list has no cycle, even if edges are followed backwards.
    Forest,
    /// One node is an end of every edge of the edge list.
    Star,
    /// No edge of the edge list is repeated in the same direction.
    DistinctArcs,
    /// No node is an end of more edges of the edge list than the number.
    Degree,
    /// One walk, from this node if one is given, takes each edge of the edge list once and forwards.
    Trail(Option<Value>),
    /// A `Trail` that comes to no node twice.
    Path,
    /// The first place lists nodes once each, with every edge of the second pointing forwards.
    TopologicalOrder,
    /// Like `TopologicalOrder`, with every edge pointing backwards.
    ReverseTopologicalOrder,
    /// Each edge of the adjacency list is listed at both its ends.
    MutualNeighbours,
    /// The adjacency list is connected, if edges may be followed backwards.
    ConnectedNeighbours,
    /// The adjacency list has no directed cycle.
    AcyclicNeighbours,
    /// No row of the adjacency list names a node twice.
    DistinctNeighbours,
    /// The parent array is a tree whose root is the number.
    RootedAt,
    /// No node of the parent array has more children than the number.
    Children,
    /// At each leaf of the parent array, the list at the second place holds the number.
    LeafEntries,
    /// The last index of the list is reached from the first, if each item is the longest jump forwards from it.
    Jumps,
    /// The grid's cells of this value form as many groups as the number, joined by their sides.
    Islands(Value),
    /// Each group of the grid's cells of this value touches the border.
    NoLakes(Value),
    /// Each level of the binary tree is filled, but for the right of the last.
    Complete,
    /// Each node of the binary tree has two children or none.
    Full,
    /// Each level of the binary tree is filled.
    Perfect,
    /// At each node of the binary tree, the depths of the subtrees differ by one at most.
    Balanced,
    /// The binary tree has no more levels than the number.
    Depth,
    /// The values of the binary tree never fall from left to right.
    SearchTreeWithTies,
    /// The leaves of the binary tree have values from the first number to the second.
    LeafValues,
    /// Like `LeafValues`, for the other nodes.
    InnerValues,
    /// The list at the first place is the preorder traversal of the binary tree at the second.
    Preorder,
    /// Like `Preorder`.
    Inorder,
    /// Like `Preorder`.
    Postorder,
    /// The two lists are these traversals of one binary tree of distinct values.
    PreorderAndInorder,
    /// Like `PreorderAndInorder`.
    PostorderAndInorder,
    /// Like `PreorderAndInorder`.
    PreorderAndPostorder,
    /// The list is the preorder traversal of a binary search tree of distinct values.
    SearchPreorder,
    /// Like `SearchPreorder`.
    SearchPostorder,
    /// The places of the binary tree are also those of an N-ary tree, with no more levels than the number if there is one.
    NaryTree,
}

impl GraphProperty {
    pub(super) fn holds(&self, values: &[&Value], numbers: &[i64]) -> bool {
        self.test(values, numbers) == Some(true)
    }

    /// None if the values are not even laid out as such a graph.
    fn test(&self, values: &[&Value], numbers: &[i64]) -> Option<bool> {
        use GraphProperty::*;
        let first = values.first()?.as_list()?;
        let second = || values.get(1)?.as_list();
        let neighbours = || Arcs::of_neighbours(first, numbers.first().copied().unwrap_or(0));
        let tree = || Tree::new(first);
        match (self, numbers) {
            (Connected, &[low, high]) => Some(Arcs::between(first, low, high)?.is_connected()),
            (Reachable, &[low, high, root]) => {
                Arcs::between(first, low, high)?.all_follow_from(root.checked_sub(low)?.try_into().ok()?)
            }
            (Route { is_directed }, &[from, to]) => network::has_route(first, from, to, *is_directed),
            (Forest, _) => Some(Arcs::of_edges(first)?.is_forest()),
            (Star, _) => Some(Arcs::of_edges(first)?.degrees().max().unwrap_or(0) >= first.len()),
            (DistinctArcs, _) => Some(Arcs::of_edges(first)?.are_distinct()),
            (Degree, &[most]) => Some(Arcs::of_edges(first)?.degrees().all(|degree| degree as i64 <= most)),
            (Trail(start), _) => network::is_trail(first, start.as_ref()),
            (Path, _) => Some(network::is_trail(first, None)? && Arcs::of_edges(first)?.is_forest()),
            (TopologicalOrder, _) => network::is_topological(first.iter(), second()?),
            (ReverseTopologicalOrder, _) => network::is_topological(first.iter().rev(), second()?),
            (MutualNeighbours, _) => Some(neighbours()?.are_mutual()),
            (ConnectedNeighbours, _) => Some(neighbours()?.is_connected()),
            (AcyclicNeighbours, _) => Some(neighbours()?.is_acyclic()),
            (DistinctNeighbours, _) => Some(neighbours()?.are_distinct()),
            (RootedAt, &[root]) => {
                let is_root = *first.get(usize::try_from(root).ok()?)? == Value::Int(-1);
                Some(is_root && shape::is_parent_array(first))
            }
            (Children, &[most]) => Some(network::children(first).into_iter().all(|count| count <= most)),
            (LeafEntries, &[entry]) => {
                let mut nodes = network::children(first).into_iter().zip(second()?);
                Some(nodes.all(|(children, own)| children > 0 || *own == Value::Int(entry)))
            }
            (Jumps, _) => network::can_jump_to_end(first),
            (Islands(land), &[count]) => Some(grid::regions(first, land)?.len() as i64 == count),
            (NoLakes(water), _) => Some(grid::regions(first, water)?.iter().all(|region| region.touches_border)),
            (Complete, _) => Some(tree().is_complete()),
            (Full, _) => Some(tree().is_full()),
            (Perfect, _) => Some(tree().is_perfect()),
            (Balanced, _) => Some(tree().is_balanced()),
            (Depth, &[most]) => Some(tree().depth() as i64 <= most),
            (NaryTree, _) => binary::nary_levels(first).map(|levels| numbers.iter().all(|&most| levels <= most)),
            (SearchTreeWithTies, _) => Some(tree().traversal(Visit::Inorder).is_sorted()),
            (LeafValues | InnerValues, &[low, high]) => {
                Some(tree().values(*self == LeafValues).all(|value| (low..=high).contains(&value)))
            }
            (Preorder, _) => Some(integers(first)? == Tree::new(second()?).traversal(Visit::Preorder)),
            (Inorder, _) => Some(integers(first)? == Tree::new(second()?).traversal(Visit::Inorder)),
            (Postorder, _) => Some(integers(first)? == Tree::new(second()?).traversal(Visit::Postorder)),
            (PreorderAndInorder | PostorderAndInorder | SearchPreorder | SearchPostorder, _) => {
                let mut outer = integers(first)?;
                let mut inorder = integers(second().unwrap_or(first))?;
                if matches!(self, SearchPreorder | SearchPostorder) {
                    inorder.sort_unstable();
                }
                // Backwards, a postorder traversal is the preorder traversal of the mirror image.
                if matches!(self, PostorderAndInorder | SearchPostorder) {
                    outer.reverse();
                    inorder.reverse();
                }
                Some(binary::most_children(&outer, &inorder).is_some())
            }
            (PreorderAndPostorder, _) => {
                let (preorder, postorder) = (integers(first)?, integers(second()?)?);
                Some(preorder.first() == postorder.last() && binary::most_children(&preorder, &postorder)? <= 2)
            }
            _ => None,
        }
    }
}

fn integers(items: &[Value]) -> Option<Vec<i64>> {
    items.iter().map(Value::as_int).collect()
}
