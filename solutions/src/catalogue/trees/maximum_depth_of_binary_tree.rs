//! 104. Maximum Depth of Binary Tree.

/// The longest path from a node goes on into its deeper subtree, so its depth is one more than that subtree's.
///
/// Time O(n), space O(h).
pub mod recursion {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = root else { return 0 };
        let node = node.borrow();
        1 + max_depth(node.left.clone()).max(max_depth(node.right.clone()))
    }
}

/// Go down one whole level at a time, and count the levels.
///
/// Time O(n), space O(n).
pub mod count_levels {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let (mut level, mut depth) = (Vec::from_iter(root), 0);
        while !level.is_empty() {
            let children = level.iter().flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()]);
            level = children.flatten().collect();
            depth += 1;
        }
        depth
    }
}

pub mod edges_counted {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = root else { return 0 };
        let node = node.borrow();
        match (node.left.clone(), node.right.clone()) {
            (None, None) => 0, // Wrong: a leaf has depth 1.
            (left, right) => 1 + max_depth(left).max(max_depth(right)),
        }
    }
}

pub mod left_side_only {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = root else { return 0 };
        let node = node.borrow();
        1 + max_depth(node.left.clone().or(node.right.clone())) // Wrong: the right side may be deeper.
    }
}
