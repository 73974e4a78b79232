//! 230. Kth Smallest Element in a BST.

/// An inorder walk meets the values in increasing order. The stack holds the ancestors that are still to come, so the
/// walk can stop at the k-th value.
///
/// Time O(h + k), space O(h).
pub mod inorder_with_a_stack {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, mut k: i32) -> i32 {
        let (mut next, mut ancestors) = (root, Vec::new());
        loop {
            while let Some(node) = next {
                next = node.borrow().left.clone();
                ancestors.push(node);
            }
            let node = ancestors.pop().expect("the tree has at least k nodes");
            k -= 1;
            if k == 0 {
                return node.borrow().val;
            }
            next = node.borrow().right.clone();
        }
    }
}

/// Collect all the values in any order, and sort them.
///
/// Time O(n log n), space O(n).
pub mod collect_and_sort {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, k: i32) -> i32 {
        let (mut waiting, mut values) = (vec![root], Vec::new());
        while let Some(next) = waiting.pop() {
            let Some(node) = next else { continue };
            values.push(node.borrow().val);
            waiting.extend([node.borrow().left.clone(), node.borrow().right.clone()]);
        }
        values.sort_unstable();
        values[k as usize - 1]
    }
}

pub mod preorder {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, k: i32) -> i32 {
        let mut values = Vec::new();
        visit(&root, &mut values);
        values[k as usize - 1]
    }

    fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, values: &mut Vec<i32>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        values.push(node.val); // Wrong: the left subtree comes first.
        visit(&node.left, values);
        visit(&node.right, values);
    }
}

pub mod kth_largest {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, k: i32) -> i32 {
        let mut values = Vec::new();
        inorder(&root, &mut values);
        values[values.len() - k as usize] // Wrong: this is the other end.
    }

    fn inorder(tree: &Option<Rc<RefCell<TreeNode>>>, values: &mut Vec<i32>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        inorder(&node.left, values);
        values.push(node.val);
        inorder(&node.right, values);
    }
}

pub mod counted_from_zero {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, k: i32) -> i32 {
        let mut values = Vec::new();
        inorder(&root, &mut values);
        values.get(k as usize).copied().unwrap_or(-1) // Wrong: k is counted from 1.
    }

    fn inorder(tree: &Option<Rc<RefCell<TreeNode>>>, values: &mut Vec<i32>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        inorder(&node.left, values);
        values.push(node.val);
        inorder(&node.right, values);
    }
}
