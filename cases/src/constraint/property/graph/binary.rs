//! Binary trees and their traversals.

use std::collections::HashSet;

use crate::Value;

/// When a traversal lists a node: after how many of its two subtrees.
#[derive(Clone, Copy)]
pub enum Visit {
    Preorder = 0,
    Inorder = 1,
    Postorder = 2,
}

/// The nodes are numbered in level order.
pub struct Tree {
    values: Vec<i64>,
    children: Vec<[Option<usize>; 2]>,
}

impl Tree {
    pub fn new(slots: &[Value]) -> Tree {
        let mut tree = Tree { values: Vec::new(), children: Vec::new() };
        for (slot, value) in slots.iter().enumerate().filter_map(|(slot, value)| Some((slot, value.as_int()?))) {
            // The children of node k are in slots 2k + 1 and 2k + 2.
            if slot > 0 {
                let Some(parent) = tree.children.get_mut((slot - 1) / 2) else { break };
                parent[(slot - 1) % 2] = Some(tree.values.len());
            }
            tree.values.push(value);
            tree.children.push([None; 2]);
        }
        tree
    }

    pub fn is_complete(&self) -> bool {
        self.children.iter().flatten().is_sorted_by_key(Option::is_none)
    }

    pub fn is_full(&self) -> bool {
        self.children.iter().all(|[left, right]| left.is_some() == right.is_some())
    }

    pub fn is_perfect(&self) -> bool {
        self.is_complete() && (self.values.len() + 1).is_power_of_two()
    }

    pub fn is_balanced(&self) -> bool {
        self.subtree_depths().iter().all(|[left, right]| left.abs_diff(*right) <= 1)
    }

    pub fn depth(&self) -> usize {
        self.subtree_depths().first().map_or(0, |[left, right]| 1 + left.max(right))
    }

    fn subtree_depths(&self) -> Vec<[usize; 2]> {
        let mut depths = vec![[0; 2]; self.values.len()];
        for (node, children) in self.children.iter().enumerate().rev() {
            depths[node] = children.map(|child| child.map_or(0, |child| 1 + depths[child][0].max(depths[child][1])));
        }
        depths
    }

    /// The values of the leaves, or else of the other nodes.
    pub fn values(&self, of_leaves: bool) -> impl Iterator<Item = i64> {
        let nodes = self.values.iter().zip(&self.children);
        nodes.filter(move |(_, children)| (**children == [None; 2]) == of_leaves).map(|(value, _)| *value)
    }

    pub fn traversal(&self, visit: Visit) -> Vec<i64> {
        let mut listed = Vec::new();
        let mut pending = Vec::from_iter(self.values.first().map(|_| (0, 0)));
        while let Some((node, subtrees_done)) = pending.pop() {
            listed.extend((subtrees_done == visit as usize).then_some(self.values[node]));
            if let Some(child) = self.children[node].get(subtrees_done) {
                pending.push((node, subtrees_done + 1));
                pending.extend(child.map(|child| (child, 0)));
            }
        }
        listed
    }
}

/// The most values that are pushed directly onto one, if a stack can take distinct values in the order `pushed` and
/// give them back in the order `popped`. It can exactly when they are the preorder and inorder traversals of a binary
/// tree, and also when they are the preorder and postorder traversals of a forest, whose children are then counted.
pub fn most_children(pushed: &[i64], popped: &[i64]) -> Option<usize> {
    (pushed.len() == popped.len() && pushed.iter().collect::<HashSet<_>>().len() == pushed.len()).then_some(())?;
    let mut popped = popped.iter().copied().peekable();
    let (mut stack, mut most): (Vec<(i64, usize)>, usize) = (Vec::new(), 0);
    for &value in pushed {
        if let Some((_, children)) = stack.last_mut() {
            *children += 1;
            most = most.max(*children);
        }
        stack.push((value, 0));
        while stack.pop_if(|(top, _)| popped.next_if_eq(top).is_some()).is_some() {}
    }
    stack.is_empty().then_some(most)
}

/// The levels of the N-ary tree that `slots` spell, with a null after the root and after each node's children. Those of a
/// binary tree spell one exactly when its root has no left child.
pub fn nary_levels(slots: &[Value]) -> Option<i64> {
    slots.get(1).is_none_or(|second| *second == Value::Null).then_some(())?;
    let (mut levels, mut nulls) = (Vec::new(), 0usize);
    for slot in slots {
        match slot {
            Value::Null => nulls += 1,
            _ => levels.push(nulls.checked_sub(1).map_or(Some(0), |parent| levels.get(parent).copied())? + 1),
        }
    }
    Some(levels.last().copied().unwrap_or(0))
}
