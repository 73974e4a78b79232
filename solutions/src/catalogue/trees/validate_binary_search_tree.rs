//! 98. Validate Binary Search Tree.

/// The ancestors of a node confine it to an open interval. Going left lowers the upper end to the node's value, and
/// going right raises the lower end. The first bounds lie outside the 32-bit range, so that any value may be the root.
///
/// Time O(n), space O(h).
pub mod carry_the_bounds {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        between(&root, i64::MIN, i64::MAX)
    }

    fn between(tree: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
        let Some(node) = tree else { return true };
        let node = node.borrow();
        let value = i64::from(node.val);
        low < value && value < high && between(&node.left, low, value) && between(&node.right, value, high)
    }
}

/// A tree is a search tree exactly if its values rise strictly when read in order.
///
/// Time O(n), space O(n).
pub mod inorder_rises {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let mut values = Vec::new();
        inorder(&root, &mut values);
        values.windows(2).all(|pair| pair[0] < pair[1])
    }

    fn inorder(tree: &Option<Rc<RefCell<TreeNode>>>, values: &mut Vec<i32>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        inorder(&node.left, values);
        values.push(node.val);
        inorder(&node.right, values);
    }
}

pub mod parent_only {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        between(&root, i64::MIN, i64::MAX)
    }

    fn between(tree: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
        let Some(node) = tree else { return true };
        let node = node.borrow();
        let value = i64::from(node.val);
        // Wrong: the earlier bounds are dropped.
        low < value && value < high && between(&node.left, i64::MIN, value) && between(&node.right, value, i64::MAX)
    }
}

pub mod equal_values_allowed {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        between(&root, i64::MIN, i64::MAX)
    }

    fn between(tree: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
        let Some(node) = tree else { return true };
        let node = node.borrow();
        let value = i64::from(node.val);
        // Wrong: the bounds are strict.
        low <= value && value <= high && between(&node.left, low, value) && between(&node.right, value, high)
    }
}

pub mod narrow_first_bounds {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        between(&root, i32::MIN.into(), i32::MAX.into()) // Wrong: these are valid values.
    }

    fn between(tree: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
        let Some(node) = tree else { return true };
        let node = node.borrow();
        let value = i64::from(node.val);
        low < value && value < high && between(&node.left, low, value) && between(&node.right, value, high)
    }
}

pub mod generator {
    use std::collections::HashMap;

    use crate::inputs::Dice;
    use crate::inputs::tree::level_order;

    /// A search tree, often with one value replaced by one at or near another node's.
    pub fn generate(dice: &mut Dice) -> (Vec<Option<i32>>,) {
        let count = dice.size(2..=200);
        let reach = dice.pick(&[count as i32, 1000, i32::MAX]);
        let mut values = dice.ints(count, -reach..=reach);
        if dice.one_in(5) {
            values.extend([i32::MIN, i32::MAX]);
        }
        let (mut nodes, mut places) = (HashMap::new(), Vec::new());
        for value in dice.shuffled(values.clone()) {
            let mut place = 1;
            while let Some(&other) = nodes.get(&place).filter(|&&other| other != value) {
                place = 2 * place + usize::from(value > other);
            }
            nodes.insert(place, value);
            places.push(place);
        }
        if !dice.one_in(3) {
            let place = dice.pick(&places);
            let near = if dice.one_in(3) { dice.pick(&values) } else { nodes[&(place >> dice.int(1..=4)).max(1)] };
            nodes.insert(place, near.saturating_add(dice.int(-1..=1)));
        }
        (level_order(&nodes, 1),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<Option<i32>>,)> {
        let chain = |last| (1..10_000).flat_map(|value| [Some(value), None]).chain([Some(last)]).collect();
        vec![("a rising chain", (chain(10_000),)), ("a chain that falls at its end", (chain(0),))]
    }
}
