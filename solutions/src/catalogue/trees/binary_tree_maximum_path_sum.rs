//! 124. Binary Tree Maximum Path Sum.

/// Every path has one highest node, from which it goes down on at most two sides. So compute for each node the best
/// path that goes down from it, and join those of its children, leaving out one that would lose. Only one side can be
/// handed on to the parent, since a path does not fork.
///
/// Time O(n), space O(h).
pub mod gains_from_below {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = i32::MIN;
        downward(&root, &mut best);
        best
    }

    fn downward(tree: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let (left, right) = (downward(&node.left, best).max(0), downward(&node.right, best).max(0));
        *best = (*best).max(left + node.val + right);
        node.val + left.max(right)
    }
}

/// Turn the tree into a graph, and walk from each node to all the others, adding up the values on the way.
///
/// Time O(n^2), space O(n).
pub mod walk_from_every_node {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let (mut nodes, mut values, mut neighbors) = (Vec::from_iter(root), Vec::new(), vec![Vec::new()]);
        while let Some(node) = nodes.get(values.len()).cloned() {
            let node = node.borrow();
            for child in [&node.left, &node.right].into_iter().flatten() {
                neighbors[values.len()].push(nodes.len());
                neighbors.push(vec![values.len()]);
                nodes.push(child.clone());
            }
            values.push(node.val);
        }
        let mut best = i32::MIN;
        let mut walks = Vec::from_iter((0..values.len()).map(|start| (start, start, values[start])));
        while let Some((at, from, sum)) = walks.pop() {
            best = best.max(sum);
            walks
                .extend(neighbors[at].iter().filter(|&&next| next != from).map(|&next| (next, at, sum + values[next])));
        }
        best
    }
}

pub mod empty_path {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = 0; // Wrong: a path has at least one node.
        downward(&root, &mut best);
        best
    }

    fn downward(tree: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let (left, right) = (downward(&node.left, best).max(0), downward(&node.right, best).max(0));
        *best = (*best).max(left + node.val + right);
        node.val + left.max(right)
    }
}

pub mod losses_kept {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = i32::MIN;
        downward(&root, &mut best);
        best
    }

    fn downward(tree: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        // Wrong: a negative side is better left out.
        let (left, right) = (downward(&node.left, best), downward(&node.right, best));
        *best = (*best).max(left + node.val + right);
        node.val + left.max(right)
    }
}

pub mod path_forks {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = i32::MIN;
        downward(&root, &mut best);
        best
    }

    fn downward(tree: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let (left, right) = (downward(&node.left, best).max(0), downward(&node.right, best).max(0));
        *best = (*best).max(left + node.val + right);
        node.val + left + right // Wrong: only one side can go on.
    }
}

pub mod through_the_root {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = i32::MIN;
        downward(&root, &mut best);
        best
    }

    fn downward(tree: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let (left, right) = (downward(&node.left, best).max(0), downward(&node.right, best).max(0));
        *best = left + node.val + right; // Wrong: only the last sum, at the root, is kept.
        node.val + left.max(right)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<Option<i32>>,)> {
        let mut chain = Vec::from_iter((0..30_000).flat_map(|_| [Some(dice.int(-1000..=1000)), None]));
        chain.pop();
        vec![("one long chain", (chain,))]
    }
}
