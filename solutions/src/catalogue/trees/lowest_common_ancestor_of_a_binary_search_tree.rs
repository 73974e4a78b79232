//! 235. Lowest Common Ancestor of a Binary Search Tree.

/// If both values are below a node's, both nodes are in its left subtree, and if both are above, in its right one.
/// Otherwise they part here, or one of them is this node, so no deeper subtree holds both.
///
/// Time O(h), space O(1).
pub mod walk_down {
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

/// Search for each node from the root, and keep the two paths. The last node that they have in common is the answer.
///
/// Time O(h), space O(h).
pub mod compare_paths {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let (to_p, to_q) = (path(root.clone(), p?.borrow().val), path(root, q?.borrow().val));
        to_p.into_iter().zip(to_q).take_while(|(a, b)| Rc::ptr_eq(a, b)).last().map(|(a, _)| a)
    }

    fn path(root: Option<Rc<RefCell<TreeNode>>>, target: i32) -> Vec<Rc<RefCell<TreeNode>>> {
        let step = |node: &Rc<RefCell<TreeNode>>| match node.borrow() {
            node if target < node.val => node.left.clone(),
            node if target > node.val => node.right.clone(),
            _ => None,
        };
        std::iter::successors(root, step).collect()
    }
}

pub mod order_assumed {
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
            // Wrong: q may be the smaller one.
            let child = if q < val {
                node.borrow().left.clone()
            } else if p > val {
                node.borrow().right.clone()
            } else {
                return Some(node);
            };
            node = child?;
        }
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
        let (p, q, mut node) = (p?.borrow().val, q?.borrow().val, root?);
        loop {
            let val = node.borrow().val;
            // Wrong: the walk must stop at an equal value.
            let child = if p <= val && q <= val {
                node.borrow().left.clone()
            } else if p >= val && q >= val {
                node.borrow().right.clone()
            } else {
                return Some(node);
            };
            node = child?;
        }
    }
}

pub mod product_overflows {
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
            // Wrong: the product may not fit.
            if (val - p).wrapping_mul(val - q) <= 0 {
                return Some(node);
            }
            let child = if p < val { node.borrow().left.clone() } else { node.borrow().right.clone() };
            node = child?;
        }
    }
}
