impl Solution {
    pub fn connect(root: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let mut row = Vec::from_iter(root.clone());
        while !row.is_empty() {
            for pair in row.windows(2) {
                pair[0].borrow_mut().next = Some(pair[1].clone());
            }
            let children = row.iter().flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()]);
            row = children.flatten().collect();
        }
        root
    }
}
