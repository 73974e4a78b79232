//! 110. Balanced Binary Tree.

/// Compute heights from the leaves up, and give no height for a subtree that has an unbalanced node. Each node is then
/// checked once, from what its children gave.
///
/// Time O(n), space O(h).
pub mod heights_from_below {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        balanced_height(&root).is_some()
    }

    fn balanced_height(tree: &Option<Rc<RefCell<TreeNode>>>) -> Option<i32> {
        let Some(node) = tree else { return Some(0) };
        let node = node.borrow();
        let (left, right) = (balanced_height(&node.left)?, balanced_height(&node.right)?);
        ((left - right).abs() <= 1).then_some(1 + left.max(right))
    }
}

/// Follow the definition from the top: measure both subtrees, and go down only if their heights are close enough.
///
/// Time O(n * sqrt(n)), space O(h).
pub mod measure_at_every_node {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let Some(node) = root else { return true };
        let node = node.borrow();
        (height(&node.left) - height(&node.right)).abs() <= 1
            && is_balanced(node.left.clone())
            && is_balanced(node.right.clone())
    }

    fn height(tree: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        1 + height(&node.left).max(height(&node.right))
    }
}

pub mod root_only {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let Some(node) = root else { return true };
        let node = node.borrow();
        (height(&node.left) - height(&node.right)).abs() <= 1 // Wrong: every node must be balanced.
    }

    fn height(tree: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        1 + height(&node.left).max(height(&node.right))
    }
}

pub mod one_direction {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let Some(node) = root else { return true };
        let node = node.borrow();
        // Wrong: the difference may be negative.
        height(&node.left) - height(&node.right) <= 1
            && is_balanced(node.left.clone())
            && is_balanced(node.right.clone())
    }

    fn height(tree: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        1 + height(&node.left).max(height(&node.right))
    }
}

pub mod depths_compared {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        depth(&root, i32::max) - depth(&root, i32::min) <= 1 // Wrong: the differences add up over the levels.
    }

    fn depth(tree: &Option<Rc<RefCell<TreeNode>>>, choose: fn(i32, i32) -> i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        1 + choose(depth(&node.left, choose), depth(&node.right, choose))
    }
}

pub mod generator {
    use std::collections::HashMap;

    use crate::inputs::Dice;
    use crate::inputs::tree::level_order;

    /// A balanced tree, or one with a side that is a level too low here and there.
    pub fn generate(dice: &mut Dice) -> (Vec<Option<i32>>,) {
        let (mut nodes, mut waiting) = (HashMap::new(), vec![(1, dice.int(2..=7))]);
        let rarity = dice.pick(&[4, 12, 40]);
        while let Some((place, height)) = waiting.pop() {
            if height > 0 {
                nodes.insert(place, dice.int(-9..=9));
                let gap = if dice.one_in(rarity) { 2 } else { dice.pick(&[0, 1, 1]) };
                let taller = 2 * place + dice.below(2);
                waiting.extend([(taller, height - 1), (taller ^ 1, height - 1 - gap)]);
            }
        }
        (level_order(&nodes, 1),)
    }
}
