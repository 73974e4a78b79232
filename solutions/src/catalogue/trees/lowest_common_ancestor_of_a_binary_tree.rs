//! 236. Lowest Common Ancestor of a Binary Tree.

/// A subtree reports the answer if it holds both nodes, the one node if it holds one, and else nothing. If both sides
/// of a node report, the two part there. The search can stop at `p` or `q`: if the other is below, this is the answer.
///
/// Time O(n), space O(h).
pub mod recursion {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let node = root?;
        if [&p, &q].into_iter().flatten().any(|wanted| Rc::ptr_eq(wanted, &node)) {
            return Some(node);
        }
        let left = lowest_common_ancestor(node.borrow().left.clone(), p.clone(), q.clone());
        let right = lowest_common_ancestor(node.borrow().right.clone(), p, q);
        if left.is_some() && right.is_some() { Some(node) } else { left.or(right) }
    }
}

/// Record the parent of every node. Mark `p` and all that is above it, then climb from `q` to the first marked node.
///
/// Time O(n), space O(n).
pub mod parent_map {
    use std::cell::RefCell;
    use std::collections::{HashMap, HashSet};
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let (mut parents, mut pending) = (HashMap::new(), vec![root?]);
        while let Some(node) = pending.pop() {
            for child in [&node.borrow().left, &node.borrow().right].into_iter().flatten() {
                parents.insert(child.borrow().val, node.clone());
                pending.push(child.clone());
            }
        }
        let climb = |from: Option<Rc<RefCell<TreeNode>>>| {
            std::iter::successors(from, |node| parents.get(&node.borrow().val).cloned())
        };
        let above_p: HashSet<i32> = climb(p).map(|node| node.borrow().val).collect();
        climb(q).find(|node| above_p.contains(&node.borrow().val))
    }
}

pub mod taken_for_a_search_tree {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let (p, q, mut node) = (p?.borrow().val, q?.borrow().val, root?);
        loop {
            let val = node.borrow().val;
            // Wrong: a value does not tell which side a node is on.
            let child = if p < val && q < val {
                node.borrow().left.clone()
            } else if p > val && q > val {
                node.borrow().right.clone()
            } else {
                return Some(node);
            };
            node = child?;
        }
    }
}

pub mod first_found_returned {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let node = root?;
        if [&p, &q].into_iter().flatten().any(|wanted| Rc::ptr_eq(wanted, &node)) {
            return Some(node);
        }
        let left = lowest_common_ancestor(node.borrow().left.clone(), p.clone(), q.clone());
        // Wrong: the other node may be on the right.
        left.or_else(|| lowest_common_ancestor(node.borrow().right.clone(), p, q))
    }
}

pub mod own_ancestor_missed {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let node = root?;
        let is_wanted = [&p, &q].into_iter().flatten().any(|wanted| Rc::ptr_eq(wanted, &node));
        let left = lowest_common_ancestor(node.borrow().left.clone(), p.clone(), q.clone());
        let right = lowest_common_ancestor(node.borrow().right.clone(), p, q);
        if left.is_some() && right.is_some() {
            return Some(node);
        }
        left.or(right).or(is_wanted.then_some(node)) // Wrong: this node comes before one that is found below it.
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<Option<i32>>, i32, i32)> {
        let chain = (1..10_000).flat_map(|val| [Some(val), None]).chain([Some(10_000)]).collect();
        let values = dice.shuffled(1..=100_000);
        let (p, q) = (values[65_534], values[65_530]);
        vec![
            ("at the end of a chain", (chain, 10_000, 9999)),
            ("the last leaves of a complete tree", (values.into_iter().map(Some).collect(), p, q)),
        ]
    }
}
