//! A binary tree as the list of its nodes from left to right, each with a depth.
//!
//! The root of any stretch of the list is its shallowest node, the leftmost if several tie. So every list is a tree,
//! every edit of a list is an edit of the tree, and a search tree is a sorted list.

use std::collections::VecDeque;

use judge_cases::Value;

use super::Draft;
use crate::model::Kind;

type Children = [Option<usize>; 2];

pub fn depth(node: &Draft) -> u32 {
    if let Draft::Atom { depth, .. } = node { *depth } else { 0 }
}

pub fn set_depth(node: &mut Draft, new: usize) {
    if let Draft::Atom { depth, .. } = node {
        *depth = new as u32;
    }
}

/// Shapes `nodes` into a tree in which `left_size(n)` of the n nodes of each subtree lie left of its root.
pub fn shape(nodes: &mut [Draft], mut left_size: impl FnMut(usize) -> usize) {
    let mut pending = vec![(0..nodes.len(), 0)];
    while let Some((span, depth)) = pending.pop() {
        if !span.is_empty() {
            let root = span.start + left_size(span.len()).min(span.len() - 1);
            set_depth(&mut nodes[root], depth);
            pending.extend([(root + 1..span.end, depth + 1), (span.start..root, depth + 1)]);
        }
    }
}

/// Like [`shape`], but `left_size` is also told the depth, and how many nodes lie left of that root so far.
pub fn reshape(nodes: &mut [Draft], left_size: impl Fn(usize, usize, usize) -> usize) {
    let (root, children) = links(nodes);
    // With each new subtree go the root of the old one in its position, and where that began.
    let mut pending = vec![(0..nodes.len(), 0, root, 0)];
    while let Some((span, depth, old_root, old_start)) = pending.pop() {
        if !span.is_empty() {
            let old_left = old_root.map_or(span.len() / 2, |root| root - old_start);
            let root = span.start + left_size(span.len(), depth, old_left).min(span.len() - 1);
            set_depth(&mut nodes[root], depth);
            let [left, right] = old_root.map_or([None; 2], |root| children[root]);
            pending.push((root + 1..span.end, depth + 1, right, old_start + old_left + 1));
            pending.push((span.start..root, depth + 1, left, old_start));
        }
    }
}

/// The position of the root, and those of each node's children.
pub fn links(nodes: &[Draft]) -> (Option<usize>, Vec<Children>) {
    let mut children: Vec<Children> = vec![[None; 2]; nodes.len()];
    let mut right_edge: Vec<usize> = Vec::new();
    for (position, node) in nodes.iter().enumerate() {
        while let Some(deeper) = right_edge.pop_if(|last| depth(&nodes[*last]) > depth(node)) {
            children[position][0] = Some(deeper);
        }
        if let Some(&parent) = right_edge.last() {
            children[parent][1] = Some(position);
        }
        right_edge.push(position);
    }
    (right_edge.first().copied(), children)
}

pub fn preorder(nodes: &[Draft]) -> Draft {
    from_the_root(nodes, [0, 1]).into_iter().collect()
}

pub fn postorder(nodes: &[Draft]) -> Draft {
    from_the_root(nodes, [1, 0]).into_iter().rev().collect()
}

/// Each value, followed by those of its subtrees on these sides.
fn from_the_root(nodes: &[Draft], [first, second]: [usize; 2]) -> Vec<i64> {
    let (root, children) = links(nodes);
    let (mut values, mut pending) = (Vec::new(), Vec::from_iter(root));
    while let Some(node) = pending.pop() {
        values.push(nodes[node].number());
        pending.extend(children[node][second].into_iter().chain(children[node][first]));
    }
    values
}

pub fn to_level_order(nodes: &[Draft], kind: &Kind) -> Value {
    let (root, children) = links(nodes);
    let mut slots = Vec::new();
    let mut queue = VecDeque::from([root]);
    while let Some(slot) = queue.pop_front() {
        slots.push(slot.map_or(Value::Null, |node| kind.value(nodes[node].number())));
        queue.extend(slot.into_iter().flat_map(|node| children[node]));
    }
    while slots.pop_if(|last| *last == Value::Null).is_some() {}
    Value::List(slots)
}

pub fn from_level_order(slots: &[Value], kind: &Kind) -> Draft {
    let present: Vec<usize> = (0..slots.len()).filter(|&slot| slots[slot] != Value::Null).collect();
    // The children of the node that is k-th in level order are in slots 2k + 1 and 2k + 2.
    let child = |node: usize, side: usize| present.binary_search(&(2 * node + 1 + side)).ok();
    let mut nodes = Vec::with_capacity(present.len());
    let mut ancestors = Vec::new();
    let mut next = present.first().map(|_| (0, 0));
    loop {
        while let Some((node, depth)) = next {
            ancestors.push((node, depth));
            next = child(node, 0).map(|left| (left, depth + 1));
        }
        let Some((node, depth)) = ancestors.pop() else { return Draft::List(nodes) };
        nodes.push(Draft::Atom { value: kind.atom(&slots[present[node]]), depth });
        next = child(node, 1).map(|right| (right, depth + 1));
    }
}
