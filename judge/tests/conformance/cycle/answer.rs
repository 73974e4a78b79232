impl Solution {
    pub fn detect_cycle(head: Option<Rc<RefCell<ListNode>>>) -> Option<Rc<RefCell<ListNode>>> {
        let mut seen = HashSet::new();
        std::iter::successors(head, |node| node.borrow().next.clone()).find(|node| !seen.insert(Rc::as_ptr(node)))
    }
}
