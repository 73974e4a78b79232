//! 1448. Count Good Nodes in Binary Tree.

/// A node is good exactly if it is not below the highest value above it. Hand that value down the tree.
///
/// Time O(n), space O(h).
pub mod carry_the_highest {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        count(&root, i32::MIN)
    }

    fn count(tree: &Option<Rc<RefCell<TreeNode>>>, highest: i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let good = node.val >= highest;
        let highest = highest.max(node.val);
        i32::from(good) + count(&node.left, highest) + count(&node.right, highest)
    }
}

/// Each subtree gives a heap of the values that are good within it. Its parent merges the smaller heap into the larger,
/// and removes the values below its own.
///
/// Time O(n log^2 n), space O(n).
pub mod survivors_from_below {
    use std::cell::RefCell;
    use std::collections::BinaryHeap;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        survivors(&root).len() as i32
    }

    /// The values are negated, so that the lowest is on top.
    fn survivors(tree: &Option<Rc<RefCell<TreeNode>>>) -> BinaryHeap<i32> {
        let Some(node) = tree else { return BinaryHeap::new() };
        let node = node.borrow();
        let mut good = survivors(&node.left);
        good.append(&mut survivors(&node.right));
        while good.peek().is_some_and(|&top| -top < node.val) {
            good.pop();
        }
        good.push(-node.val);
        good
    }
}

pub mod parent_only {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        count(&root, i32::MIN)
    }

    fn count(tree: &Option<Rc<RefCell<TreeNode>>>, highest: i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let good = node.val >= highest;
        let highest = node.val; // Wrong: an earlier value may be higher.
        i32::from(good) + count(&node.left, highest) + count(&node.right, highest)
    }
}

pub mod ties_left_out {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        count(&root, i32::MIN)
    }

    fn count(tree: &Option<Rc<RefCell<TreeNode>>>, highest: i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let good = node.val > highest; // Wrong: a tie is good too.
        let highest = highest.max(node.val);
        i32::from(good) + count(&node.left, highest) + count(&node.right, highest)
    }
}

pub mod starts_at_zero {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        count(&root, 0) // Wrong: values may be negative.
    }

    fn count(tree: &Option<Rc<RefCell<TreeNode>>>, highest: i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let good = node.val >= highest;
        let highest = highest.max(node.val);
        i32::from(good) + count(&node.left, highest) + count(&node.right, highest)
    }
}
