//! 543. Diameter of Binary Tree.

/// Every path has one highest node, and the longest path with a given highest node has as many edges as the heights of
/// its two subtrees add up to. One walk computes all heights and keeps the largest such sum.
///
/// Time O(n), space O(h).
pub mod heights_from_below {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut longest = 0;
        height(&root, &mut longest);
        longest
    }

    fn height(tree: &Option<Rc<RefCell<TreeNode>>>, longest: &mut i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let (left, right) = (height(&node.left, longest), height(&node.right, longest));
        *longest = (*longest).max(left + right);
        1 + left.max(right)
    }
}

/// The longest path goes through the root or lies within one subtree. Measure the heights anew at each node.
///
/// Time O(n^2), space O(h).
pub mod measure_at_every_node {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = root else { return 0 };
        let node = node.borrow();
        let below = diameter_of_binary_tree(node.left.clone()).max(diameter_of_binary_tree(node.right.clone()));
        below.max(height(&node.left) + height(&node.right))
    }

    fn height(tree: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        1 + height(&node.left).max(height(&node.right))
    }
}

pub mod through_the_root {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = root else { return 0 };
        let node = node.borrow();
        height(&node.left) + height(&node.right) // Wrong: the path may turn lower down.
    }

    fn height(tree: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        1 + height(&node.left).max(height(&node.right))
    }
}

pub mod nodes_counted {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut longest = 0;
        height(&root, &mut longest);
        longest
    }

    fn height(tree: &Option<Rc<RefCell<TreeNode>>>, longest: &mut i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let (left, right) = (height(&node.left, longest), height(&node.right, longest));
        *longest = (*longest).max(left + right + 1); // Wrong: this counts nodes.
        1 + left.max(right)
    }
}
