//! 226. Invert Binary Tree.

/// The mirror image of a tree has the mirror image of its right subtree on the left, and that of its left subtree on
/// the right.
///
/// Time O(n), space O(h).
pub mod recursion {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        if let Some(node) = &root {
            let mut node = node.borrow_mut();
            let (left, right) = (node.left.take(), node.right.take());
            node.left = invert_tree(right);
            node.right = invert_tree(left);
        }
        root
    }
}

/// Each node needs its children swapped once, and the order of the swaps does not matter. So visit the nodes from a
/// stack.
///
/// Time O(n), space O(h).
pub mod stack {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        let mut waiting = vec![root.clone()];
        while let Some(next) = waiting.pop() {
            let Some(node) = next else { continue };
            let node = &mut *node.borrow_mut();
            std::mem::swap(&mut node.left, &mut node.right);
            waiting.extend([node.left.clone(), node.right.clone()]);
        }
        root
    }
}

pub mod root_only {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        if let Some(node) = &root {
            let node = &mut *node.borrow_mut();
            std::mem::swap(&mut node.left, &mut node.right); // Wrong: the subtrees stay as they are.
        }
        root
    }
}

pub mod only_child_stays {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        if let Some(node) = &root {
            let mut node = node.borrow_mut();
            if node.left.is_none() || node.right.is_none() {
                return root.clone(); // Wrong: an only child changes sides too.
            }
            let (left, right) = (node.left.take(), node.right.take());
            node.left = invert_tree(right);
            node.right = invert_tree(left);
        }
        root
    }
}
