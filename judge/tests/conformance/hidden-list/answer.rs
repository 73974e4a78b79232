impl Solution {
    pub fn delete_node(node: Option<Rc<RefCell<ListNode>>>) {
        let node = node.unwrap();
        let mut node = node.borrow_mut();
        let after = node.next.take().unwrap();
        node.val = after.borrow().val;
        node.next = after.borrow_mut().next.take();
    }
}
