impl Solution {
    pub fn mirror(root: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let root = root?;
        let root = root.borrow();
        let children = root.children.iter().rev().filter_map(|child| Self::mirror(Some(child.clone()))).collect();
        Some(Rc::new(RefCell::new(Node { val: root.val, children })))
    }
}
