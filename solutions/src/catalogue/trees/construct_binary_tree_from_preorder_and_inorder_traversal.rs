//! 105. Construct Binary Tree from Preorder and Inorder Traversal.

/// The next unused value of `preorder` is the root of the subtree being built. Its position in `inorder`, found in a
/// map, splits that subtree's range into the left and the right. The left is built first, as `preorder` lists it first.
///
/// Time O(n), space O(n).
pub mod map_of_positions {
    use std::cell::RefCell;
    use std::collections::HashMap;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        let positions = inorder.iter().copied().zip(0..).collect();
        build(&mut preorder.into_iter(), &positions, 0, inorder.len())
    }

    fn build(
        roots: &mut impl Iterator<Item = i32>,
        positions: &HashMap<i32, usize>,
        start: usize,
        end: usize,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        if start == end {
            return None;
        }
        let val = roots.next()?;
        let middle = positions[&val];
        let left = build(roots, positions, start, middle);
        let right = build(roots, positions, middle + 1, end);
        Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
    }
}

/// Search `inorder` for the root. What lies before it is the left subtree, whose size also tells where to split
/// `preorder`.
///
/// Time O(n^2), space O(h).
pub mod split_both_lists {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        build(&preorder, &inorder)
    }

    fn build(preorder: &[i32], inorder: &[i32]) -> Option<Rc<RefCell<TreeNode>>> {
        let (&val, rest) = preorder.split_first()?;
        let middle = inorder.iter().position(|&value| value == val)?;
        let left = build(&rest[..middle], &inorder[..middle]);
        let right = build(&rest[middle..], &inorder[middle + 1..]);
        Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
    }
}

pub mod right_built_first {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        build(&mut preorder.into_iter(), &inorder, 0, inorder.len())
    }

    fn build(
        roots: &mut std::vec::IntoIter<i32>,
        inorder: &[i32],
        start: usize,
        end: usize,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        if start >= end {
            return None;
        }
        let val = roots.next()?;
        let middle = inorder.iter().position(|&value| value == val)?;
        let right = build(roots, inorder, middle + 1, end); // Wrong: the left subtree's values come next.
        let left = build(roots, inorder, start, middle);
        Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
    }
}

pub mod leaves_dropped {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        build(&preorder, &inorder)
    }

    fn build(preorder: &[i32], inorder: &[i32]) -> Option<Rc<RefCell<TreeNode>>> {
        let (&val, rest) = preorder.split_first().filter(|_| preorder.len() > 1)?; // Wrong: one value is a leaf.
        let middle = inorder.iter().position(|&value| value == val)?;
        let left = build(&rest[..middle], &inorder[..middle]);
        let right = build(&rest[middle..], &inorder[middle + 1..]);
        Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
    }
}
