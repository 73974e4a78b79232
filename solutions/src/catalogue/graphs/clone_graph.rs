//! 133. Clone Graph.

/// Copy a node, then its neighbours. A copy is recorded before its neighbours are visited, so a path that comes back
/// to the node finds that copy and ends there.
///
/// Time O(V + E), space O(V).
pub mod depth_first {
    use std::cell::RefCell;
    use std::collections::HashMap;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        Some(copy_of(&node?.borrow(), &mut HashMap::new()))
    }

    fn copy_of(node: &Node, copies: &mut HashMap<i32, Rc<RefCell<Node>>>) -> Rc<RefCell<Node>> {
        if let Some(copy) = copies.get(&node.val) {
            return copy.clone();
        }
        let copy = Rc::new(RefCell::new(Node::new(node.val)));
        copies.insert(node.val, copy.clone());
        let neighbors = node.neighbors.iter().map(|neighbor| copy_of(&neighbor.borrow(), copies)).collect();
        copy.borrow_mut().neighbors = neighbors;
        copy
    }
}

/// A node is copied and queued when it is first seen. It leaves the queue once, and its copy gets all its edges then.
///
/// Time O(V + E), space O(V).
pub mod breadth_first {
    use std::cell::RefCell;
    use std::collections::{HashMap, VecDeque};
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let start = node?;
        let first = Rc::new(RefCell::new(Node::new(start.borrow().val)));
        let mut copies = HashMap::from([(start.borrow().val, first.clone())]);
        let mut queue = VecDeque::from([(start, first.clone())]);
        while let Some((node, copy)) = queue.pop_front() {
            for neighbor in &node.borrow().neighbors {
                let val = neighbor.borrow().val;
                let other = copies.entry(val).or_insert_with(|| {
                    let other = Rc::new(RefCell::new(Node::new(val)));
                    queue.push_back((neighbor.clone(), other.clone()));
                    other
                });
                copy.borrow_mut().neighbors.push(other.clone());
            }
        }
        Some(first)
    }
}

pub mod neighbours_not_copied {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let node = node?;
        let mut copy = Node::new(node.borrow().val);
        copy.neighbors = node.borrow().neighbors.clone(); // Wrong: this copies the list, not its nodes.
        Some(Rc::new(RefCell::new(copy)))
    }
}

pub mod edges_to_seen_nodes_lost {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        copy_of(&node?.borrow(), &mut [false; 101])
    }

    fn copy_of(node: &Node, seen: &mut [bool]) -> Option<Rc<RefCell<Node>>> {
        if std::mem::replace(&mut seen[node.val as usize], true) {
            return None; // Wrong: the edge to this node is still due.
        }
        let mut copy = Node::new(node.val);
        copy.neighbors = node.neighbors.iter().filter_map(|neighbor| copy_of(&neighbor.borrow(), seen)).collect();
        Some(Rc::new(RefCell::new(copy)))
    }
}

pub mod seen_nodes_copied_again {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        Some(copy_of(&node?.borrow(), &mut [false; 101]))
    }

    fn copy_of(node: &Node, seen: &mut [bool]) -> Rc<RefCell<Node>> {
        let mut copy = Node::new(node.val); // Wrong: the node may have a copy already.
        if !std::mem::replace(&mut seen[node.val as usize], true) {
            copy.neighbors = node.neighbors.iter().map(|neighbor| copy_of(&neighbor.borrow(), seen)).collect();
        }
        Rc::new(RefCell::new(copy))
    }
}

pub mod lone_node_lost {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let node = node.filter(|node| !node.borrow().neighbors.is_empty())?; // Wrong: one node is a graph too.
        let node = node.borrow();
        Some(copy_of(&node, &mut vec![None; 101]))
    }

    fn copy_of(node: &Node, copies: &mut [Option<Rc<RefCell<Node>>>]) -> Rc<RefCell<Node>> {
        if let Some(copy) = &copies[node.val as usize] {
            return copy.clone();
        }
        let copy = Rc::new(RefCell::new(Node::new(node.val)));
        copies[node.val as usize] = Some(copy.clone());
        let neighbors = node.neighbors.iter().map(|neighbor| copy_of(&neighbor.borrow(), copies)).collect();
        copy.borrow_mut().neighbors = neighbors;
        copy
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>,) {
        let (count, rarity) = (dice.size(1..=100), dice.pick(&[2, 5, 100]));
        let (order, mut rows) = (dice.shuffled(0..count), vec![Vec::new(); count]);
        for i in 1..count {
            let parent = dice.below(i);
            for j in (0..i).filter(|&j| j == parent || dice.one_in(rarity)) {
                rows[order[i]].push(order[j] as i32 + 1);
                rows[order[j]].push(order[i] as i32 + 1);
            }
        }
        (rows,)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<Vec<i32>>,)> {
        let complete = (1..=100).map(|node| (1..=100).filter(|&other| other != node).collect()).collect();
        let ring = (0..100).map(|i| vec![(i + 99) % 100 + 1, (i + 1) % 100 + 1]).collect();
        vec![("every edge", (complete,)), ("one ring", (ring,))]
    }
}
