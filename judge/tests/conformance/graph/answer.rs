use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        node.map(|node| visit(&node.borrow(), &mut HashMap::new()))
    }
}

fn visit(old: &Node, copies: &mut HashMap<i32, Rc<RefCell<Node>>>) -> Rc<RefCell<Node>> {
    if let Some(copy) = copies.get(&old.val) {
        return copy.clone();
    }
    let copy = Rc::new(RefCell::new(Node::new(old.val)));
    copies.insert(old.val, copy.clone());
    let neighbors = old.neighbors.iter().map(|other| visit(&other.borrow(), copies)).collect();
    copy.borrow_mut().neighbors = neighbors;
    copy
}
