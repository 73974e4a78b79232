//! 102. Binary Tree Level Order Traversal.

/// The children of one level's nodes, taken from left to right, are the next level from left to right.
///
/// Time O(n), space O(n).
pub mod level_by_level {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let (mut level, mut rows) = (Vec::from_iter(root), Vec::new());
        while !level.is_empty() {
            rows.push(level.iter().map(|node| node.borrow().val).collect());
            let children = level.iter().flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()]);
            level = children.flatten().collect();
        }
        rows
    }
}

/// A walk that goes left before right meets the nodes of each depth from left to right. Add each to the row for its
/// depth.
///
/// Time O(n), space O(h).
pub mod depth_first {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut rows = Vec::new();
        visit(&root, 0, &mut rows);
        rows
    }

    fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, rows: &mut Vec<Vec<i32>>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        if depth == rows.len() {
            rows.push(Vec::new());
        }
        rows[depth].push(node.val);
        visit(&node.left, depth + 1, rows);
        visit(&node.right, depth + 1, rows);
    }
}

pub mod row_for_no_nodes {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut rows = vec![Vec::new()]; // Wrong: there may be no first level.
        visit(&root, 0, &mut rows);
        rows
    }

    fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, rows: &mut Vec<Vec<i32>>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        if depth == rows.len() {
            rows.push(Vec::new());
        }
        rows[depth].push(node.val);
        visit(&node.left, depth + 1, rows);
        visit(&node.right, depth + 1, rows);
    }
}

pub mod right_before_left {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut rows = Vec::new();
        visit(&root, 0, &mut rows);
        rows
    }

    fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, rows: &mut Vec<Vec<i32>>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        if depth == rows.len() {
            rows.push(Vec::new());
        }
        rows[depth].push(node.val);
        visit(&node.right, depth + 1, rows); // Wrong: the left comes first.
        visit(&node.left, depth + 1, rows);
    }
}

pub mod empty_last_row {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut rows = Vec::new();
        if root.is_some() {
            visit(&root, 0, &mut rows);
        }
        rows
    }

    fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, rows: &mut Vec<Vec<i32>>) {
        if depth == rows.len() {
            rows.push(Vec::new()); // Wrong: there may be no node here.
        }
        let Some(node) = tree else { return };
        let node = node.borrow();
        rows[depth].push(node.val);
        visit(&node.left, depth + 1, rows);
        visit(&node.right, depth + 1, rows);
    }
}
