// expect: accepted
use std::{cell::RefCell, collections::HashMap, rc::Rc};

type Shared = Rc<RefCell<Node>>;

pub struct Node {
    neighbors: Vec<Shared>,
    val: i32,
}

impl Solution {
    pub fn clone_graph(node: Option<Shared>) -> Option<Shared> {
        node.map(|node| visit(&node.borrow(), &mut HashMap::new()))
    }
}

fn visit(old: &Node, copies: &mut HashMap<i32, Shared>) -> Shared {
    if let Some(copy) = copies.get(&old.val) {
        return copy.clone();
    }
    let copy = Rc::new(RefCell::new(Node { neighbors: Vec::new(), val: old.val }));
    copies.insert(old.val, copy.clone());
    let neighbors = old.neighbors.iter().map(|other| visit(&other.borrow(), copies)).collect();
    copy.borrow_mut().neighbors = neighbors;
    copy
}
