//! 100. Same Tree.

/// Two trees are the same if both are empty, or if their roots hold one value and their left subtrees and their right
/// subtrees are the same.
///
/// Time O(n), space O(h).
pub mod recursion {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_same_tree(p: Option<Rc<RefCell<TreeNode>>>, q: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let (Some(p), Some(q)) = (&p, &q) else { return p.is_none() && q.is_none() };
        let (p, q) = (p.borrow(), q.borrow());
        p.val == q.val && is_same_tree(p.left.clone(), q.left.clone()) && is_same_tree(p.right.clone(), q.right.clone())
    }
}

/// A preorder listing that also marks each missing child determines the tree. So compare the two listings.
///
/// Time O(n), space O(n).
pub mod write_both_out {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_same_tree(p: Option<Rc<RefCell<TreeNode>>>, q: Option<Rc<RefCell<TreeNode>>>) -> bool {
        listing(p) == listing(q)
    }

    fn listing(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Option<i32>> {
        let (mut waiting, mut values) = (vec![root], Vec::new());
        while let Some(next) = waiting.pop() {
            values.push(next.as_ref().map(|node| node.borrow().val));
            if let Some(node) = next {
                waiting.extend([node.borrow().right.clone(), node.borrow().left.clone()]);
            }
        }
        values
    }
}

pub mod shape_ignored {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_same_tree(p: Option<Rc<RefCell<TreeNode>>>, q: Option<Rc<RefCell<TreeNode>>>) -> bool {
        listing(p) == listing(q)
    }

    fn listing(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let (mut waiting, mut values) = (vec![root], Vec::new());
        while let Some(next) = waiting.pop() {
            if let Some(node) = next {
                values.push(node.borrow().val); // Wrong: missing children leave no mark.
                waiting.extend([node.borrow().right.clone(), node.borrow().left.clone()]);
            }
        }
        values
    }
}

pub mod stops_at_the_shorter {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_same_tree(p: Option<Rc<RefCell<TreeNode>>>, q: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let (Some(p), Some(q)) = (&p, &q) else { return true }; // Wrong: both must be missing.
        let (p, q) = (p.borrow(), q.borrow());
        p.val == q.val && is_same_tree(p.left.clone(), q.left.clone()) && is_same_tree(p.right.clone(), q.right.clone())
    }
}

pub mod either_side {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_same_tree(p: Option<Rc<RefCell<TreeNode>>>, q: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let (Some(p), Some(q)) = (&p, &q) else { return p.is_none() && q.is_none() };
        let (p, q) = (p.borrow(), q.borrow());
        // Wrong: both sides must match.
        p.val == q.val
            && (is_same_tree(p.left.clone(), q.left.clone()) || is_same_tree(p.right.clone(), q.right.clone()))
    }
}

pub mod generator {
    use std::collections::HashMap;

    use crate::inputs::Dice;
    use crate::inputs::tree::{disturb, grow, level_order};

    /// Two trees that are the same or nearly so.
    pub fn generate(dice: &mut Dice) -> (Vec<Option<i32>>, Vec<Option<i32>>) {
        let (count, reach) = (1 + dice.below(5), dice.pick(&[2, 12, 10_000]));
        let (values, mut nodes) = (dice.ints(count, -reach..=reach), HashMap::new());
        for _ in 0..dice.size(1..=99) {
            grow(dice, &mut nodes, &values);
        }
        let first = level_order(&nodes, 1);
        disturb(dice, &mut nodes, 1, &values);
        let second = level_order(&nodes, 1);
        if dice.one_in(2) { (first, second) } else { (second, first) }
    }
}
