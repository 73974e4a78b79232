//! 572. Subtree of Another Tree.

/// Write both trees in preorder, with a mark before each value and another for each missing child. Such a text
/// determines its tree, and a subtree's text is one unbroken part of the whole. So a linear substring search decides.
///
/// Time O(n + m), space O(n + m).
pub mod search_the_text {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_subtree(root: Option<Rc<RefCell<TreeNode>>>, sub_root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let (mut whole, mut part) = (String::new(), String::new());
        write(&root, &mut whole);
        write(&sub_root, &mut part);
        whole.contains(&part)
    }

    fn write(tree: &Option<Rc<RefCell<TreeNode>>>, text: &mut String) {
        let Some(node) = tree else { return text.push('#') };
        let node = node.borrow();
        text.push_str(&format!("({}", node.val));
        write(&node.left, text);
        write(&node.right, text);
    }
}

/// Compare `sub_root` with the subtree at each node in turn.
///
/// Time O(n * m), space O(h).
pub mod compare_at_every_node {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_subtree(root: Option<Rc<RefCell<TreeNode>>>, sub_root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let Some(node) = &root else { return false };
        let node = node.borrow();
        same(&root, &sub_root)
            || is_subtree(node.left.clone(), sub_root.clone())
            || is_subtree(node.right.clone(), sub_root)
    }

    fn same(a: &Option<Rc<RefCell<TreeNode>>>, b: &Option<Rc<RefCell<TreeNode>>>) -> bool {
        let (Some(a), Some(b)) = (a, b) else { return a.is_none() && b.is_none() };
        let (a, b) = (a.borrow(), b.borrow());
        a.val == b.val && same(&a.left, &b.left) && same(&a.right, &b.right)
    }
}

pub mod extra_nodes_allowed {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_subtree(root: Option<Rc<RefCell<TreeNode>>>, sub_root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let Some(node) = &root else { return false };
        let node = node.borrow();
        same(&root, &sub_root)
            || is_subtree(node.left.clone(), sub_root.clone())
            || is_subtree(node.right.clone(), sub_root)
    }

    fn same(a: &Option<Rc<RefCell<TreeNode>>>, b: &Option<Rc<RefCell<TreeNode>>>) -> bool {
        let (Some(a), Some(b)) = (a, b) else { return b.is_none() }; // Wrong: both must end.
        let (a, b) = (a.borrow(), b.borrow());
        a.val == b.val && same(&a.left, &b.left) && same(&a.right, &b.right)
    }
}

pub mod first_equal_value {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_subtree(root: Option<Rc<RefCell<TreeNode>>>, sub_root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let Some(node) = &root else { return false };
        let node = node.borrow();
        if sub_root.as_ref().is_some_and(|top| top.borrow().val == node.val) {
            return same(&root, &sub_root); // Wrong: a match may lie lower down.
        }
        is_subtree(node.left.clone(), sub_root.clone()) || is_subtree(node.right.clone(), sub_root)
    }

    fn same(a: &Option<Rc<RefCell<TreeNode>>>, b: &Option<Rc<RefCell<TreeNode>>>) -> bool {
        let (Some(a), Some(b)) = (a, b) else { return a.is_none() && b.is_none() };
        let (a, b) = (a.borrow(), b.borrow());
        a.val == b.val && same(&a.left, &b.left) && same(&a.right, &b.right)
    }
}

pub mod values_run_together {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub fn is_subtree(root: Option<Rc<RefCell<TreeNode>>>, sub_root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let (mut whole, mut part) = (String::new(), String::new());
        write(&root, &mut whole);
        write(&sub_root, &mut part);
        whole.contains(&part)
    }

    fn write(tree: &Option<Rc<RefCell<TreeNode>>>, text: &mut String) {
        let Some(node) = tree else { return text.push('#') };
        let node = node.borrow();
        text.push_str(&format!("{},", node.val)); // Wrong: nothing marks where the value starts.
        write(&node.left, text);
        write(&node.right, text);
    }
}

pub mod generator {
    use std::collections::HashMap;

    use crate::inputs::Dice;
    use crate::inputs::tree::{disturb, grow, level_order};

    /// A tree, and one of its subtrees or nearly that.
    pub fn generate(dice: &mut Dice) -> (Vec<Option<i32>>, Vec<Option<i32>>) {
        let (count, reach) = (1 + dice.below(5), dice.pick(&[2, 12, 10_000]));
        let (values, mut nodes) = (dice.ints(count, -reach..=reach), HashMap::new());
        for _ in 0..dice.size(2..=999) {
            grow(dice, &mut nodes, &values);
        }
        let (root, mut top) = (level_order(&nodes, 1), 1 + dice.below(15));
        while !nodes.contains_key(&top) {
            top /= 2;
        }
        disturb(dice, &mut nodes, top, &values);
        (root, level_order(&nodes, top))
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    type Tree = Vec<Option<i32>>;

    pub fn inputs(_: &mut Dice) -> Named<(Tree, Tree)> {
        let chain = |length: usize, last| [[Some(1), None].repeat(length - 1), vec![Some(last)]].concat();
        vec![
            ("chains that match at the bottom", (chain(2000, 2), chain(1000, 2))),
            ("chains that differ in the leaf", (chain(2000, 1), chain(1000, 2))),
        ]
    }
}
