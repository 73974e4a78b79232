//! 199. Binary Tree Right Side View.

/// Go down one whole level at a time, keeping its nodes in order from left to right, and take the last of each.
///
/// Time O(n), space O(n).
pub mod last_of_each_level {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let (mut level, mut view) = (Vec::from_iter(root), Vec::new());
        while let Some(last) = level.last() {
            view.push(last.borrow().val);
            let children = level.iter().flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()]);
            level = children.flatten().collect();
        }
        view
    }
}

/// A walk that goes right before left reaches each depth first at its rightmost node.
///
/// Time O(n), space O(h).
pub mod right_first {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = Vec::new();
        visit(&root, 0, &mut view);
        view
    }

    fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, view: &mut Vec<i32>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        if depth == view.len() {
            view.push(node.val);
        }
        visit(&node.right, depth + 1, view);
        visit(&node.left, depth + 1, view);
    }
}

pub mod right_children_only {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn right_side_view(mut root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = Vec::new();
        while let Some(node) = root {
            view.push(node.borrow().val);
            root = node.borrow().right.clone(); // Wrong: a left child may be in view.
        }
        view
    }
}

pub mod one_path {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn right_side_view(mut root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = Vec::new();
        while let Some(node) = root {
            view.push(node.borrow().val);
            // Wrong: this path may end before the tree does.
            root = node.borrow().right.clone().or(node.borrow().left.clone());
        }
        view
    }
}

pub mod left_view {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = Vec::new();
        visit(&root, 0, &mut view);
        view
    }

    fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, view: &mut Vec<i32>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        if depth == view.len() {
            view.push(node.val);
        }
        visit(&node.left, depth + 1, view); // Wrong: the right comes first.
        visit(&node.right, depth + 1, view);
    }
}
