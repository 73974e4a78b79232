//! 429. N-ary Tree Level Order Traversal.

/// The children of one level's nodes, taken in order, are the next level from left to right.
///
/// Time O(n), space O(n).
pub mod level_by_level {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn level_order(root: Option<Rc<RefCell<Node>>>) -> Vec<Vec<i32>> {
        let (mut rows, mut level) = (Vec::new(), Vec::from_iter(root));
        while !level.is_empty() {
            rows.push(level.iter().map(|node| node.borrow().val).collect());
            level = level.iter().flat_map(|node| node.borrow().children.clone()).collect();
        }
        rows
    }
}

/// Walk the tree in preorder, and add each value to the row of its depth. The walk meets the nodes of any one level
/// from left to right.
///
/// Time O(n), space O(h).
pub mod depth_first {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn level_order(root: Option<Rc<RefCell<Node>>>) -> Vec<Vec<i32>> {
        let mut rows = Vec::new();
        if let Some(root) = root {
            visit(&root.borrow(), 0, &mut rows);
        }
        rows
    }

    fn visit(node: &Node, depth: usize, rows: &mut Vec<Vec<i32>>) {
        if depth == rows.len() {
            rows.push(Vec::new());
        }
        rows[depth].push(node.val);
        for child in &node.children {
            visit(&child.borrow(), depth + 1, rows);
        }
    }
}

pub mod row_for_each_parent {
    use std::cell::RefCell;
    use std::collections::VecDeque;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn level_order(root: Option<Rc<RefCell<Node>>>) -> Vec<Vec<i32>> {
        let (mut rows, mut queue) = (Vec::new(), VecDeque::from([Vec::from_iter(root)]));
        while let Some(group) = queue.pop_front() {
            if !group.is_empty() {
                rows.push(group.iter().map(|node| node.borrow().val).collect());
            }
            queue.extend(group.iter().map(|node| node.borrow().children.clone())); // Wrong: the groups are kept apart.
        }
        rows
    }
}

pub mod right_to_left {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn level_order(root: Option<Rc<RefCell<Node>>>) -> Vec<Vec<i32>> {
        let (mut rows, mut stack) = (Vec::new(), Vec::from_iter(root.map(|root| (root, 0))));
        while let Some((node, depth)) = stack.pop() {
            if depth == rows.len() {
                rows.push(Vec::new());
            }
            rows[depth].push(node.borrow().val);
            // Wrong: the last child is popped first.
            stack.extend(node.borrow().children.iter().map(|child| (child.clone(), depth + 1)));
        }
        rows
    }
}

pub mod row_for_no_nodes {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn level_order(root: Option<Rc<RefCell<Node>>>) -> Vec<Vec<i32>> {
        let (mut rows, mut level) = (Vec::new(), Vec::from_iter(root));
        loop {
            rows.push(level.iter().map(|node| node.borrow().val).collect());
            // Wrong: the first level is never tested.
            level = level.iter().flat_map(|node| node.borrow().children.clone()).collect();
            if level.is_empty() {
                break;
            }
        }
        rows
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Option<i32>>,) {
        let (count, width, most) = (dice.size(1..=1000), dice.pick(&[2, 3, 6]), dice.pick(&[3, 99, 10_000]));
        let (mut places, mut parent) = (vec![Some(dice.int(0..=most)), None], 0);
        for node in 1..count {
            while parent + 1 < node && dice.one_in(width) {
                places.push(None);
                parent += 1;
            }
            places.push(Some(dice.int(0..=most)));
        }
        places.pop_if(|last| last.is_none());
        (places,)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<Option<i32>>,)> {
        // Every node has `width` children, until there are `count` nodes.
        let tree = |count: i32, width: i32| {
            let mut places = vec![Some(0)];
            for node in 1..count {
                places.extend(((node - 1) % width == 0).then_some(None));
                places.push(Some(node));
            }
            (places,)
        };
        vec![
            ("one wide level", tree(10_000, 10_000)),
            ("three children each", tree(10_000, 3)),
            ("a chain", tree(1000, 1)),
        ]
    }
}
