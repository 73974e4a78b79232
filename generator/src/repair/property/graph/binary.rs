//! Mending binary trees, which are drafted as in [`tree`].

use rustc_hash::FxHashMap;

use crate::draft::{Draft, tree};

/// In a full tree every subtree has an odd number of nodes.
pub fn make_full(nodes: &mut Draft) {
    nodes.set((nodes.number() - 1) | 1);
    tree::reshape(nodes.items_mut(), |size, _, left| if size < 3 { 0 } else { (left | 1).min(size - 2) });
}

/// Moves nodes to the other side wherever a subtree has more than its levels can hold.
pub fn flatten(nodes: &mut Draft, levels: u32) {
    let room = |levels: u32| 2_usize.saturating_pow(levels) - 1;
    nodes.set(nodes.items().len().min(room(levels)) as i64);
    tree::reshape(nodes.items_mut(), |size, depth, left| {
        let room = room(levels.saturating_sub(depth as u32 + 1));
        left.min(room).max((size - 1).saturating_sub(room))
    });
}

/// Wraps the values of the leaves, or else of the other nodes, into a range.
pub fn confine(nodes: &mut [Draft], leaves: bool, low: i64, high: i64) {
    let (_, children) = tree::links(nodes);
    let width = high.saturating_sub(low).saturating_add(1).max(1);
    for (node, _) in nodes.iter_mut().zip(children).filter(|(_, children)| (*children == [None; 2]) == leaves) {
        node.set(low + node.number().saturating_sub(low).rem_euclid(width));
    }
}

/// The tree with this `inorder` in which the root of each subtree comes first in `outer`, or last.
pub fn rebuild(inorder: &[i64], mut outer: Vec<i64>, is_root_last: bool) -> Vec<Draft> {
    if is_root_last {
        outer.reverse();
    }
    let depths: FxHashMap<i64, u32> = outer.into_iter().zip(0..).collect();
    inorder.iter().map(|&value| Draft::Atom { value, depth: depths.get(&value).copied().unwrap_or(u32::MAX) }).collect()
}
