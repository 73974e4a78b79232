//! 142. Linked List Cycle II.

/// One pointer takes two steps for each step of another. When they meet, the slow one's number of steps is a multiple
/// of the cycle's length. So it is whole laps ahead of a new pointer from the head, and at one pace the two first meet
/// where the cycle starts.
///
/// Time O(n), space O(1).
pub mod fast_and_slow {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn detect_cycle(head: Option<Rc<RefCell<ListNode>>>) -> Option<Rc<RefCell<ListNode>>> {
        let next = |node: &Rc<RefCell<ListNode>>| node.borrow().next.clone();
        let mut start = head?;
        let (mut slow, mut fast) = (next(&start)?, next(&next(&start)?)?);
        while !Rc::ptr_eq(&slow, &fast) {
            (slow, fast) = (next(&slow)?, next(&next(&fast)?)?);
        }
        while !Rc::ptr_eq(&start, &slow) {
            (start, slow) = (next(&start)?, next(&slow)?);
        }
        Some(start)
    }
}

/// Remember the address of each node. The first one to come up again is the first of the cycle.
///
/// Time O(n), space O(n).
pub mod seen_nodes {
    use std::cell::RefCell;
    use std::collections::HashSet;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn detect_cycle(head: Option<Rc<RefCell<ListNode>>>) -> Option<Rc<RefCell<ListNode>>> {
        let mut seen = HashSet::new();
        std::iter::successors(head, |node| node.borrow().next.clone()).find(|node| !seen.insert(Rc::as_ptr(node)))
    }
}

pub mod meeting_point_returned {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn detect_cycle(head: Option<Rc<RefCell<ListNode>>>) -> Option<Rc<RefCell<ListNode>>> {
        let next = |node: &Rc<RefCell<ListNode>>| node.borrow().next.clone();
        let start = head?;
        let (mut slow, mut fast) = (next(&start)?, next(&next(&start)?)?);
        while !Rc::ptr_eq(&slow, &fast) {
            (slow, fast) = (next(&slow)?, next(&next(&fast)?)?);
        }
        Some(slow) // Wrong: they may meet anywhere on the cycle.
    }
}

pub mod values_compared {
    use std::cell::RefCell;
    use std::collections::HashSet;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn detect_cycle(head: Option<Rc<RefCell<ListNode>>>) -> Option<Rc<RefCell<ListNode>>> {
        let mut seen = HashSet::new();
        // Wrong: two nodes may have the same value.
        std::iter::successors(head, |node| node.borrow().next.clone()).find(|node| !seen.insert(node.borrow().val))
    }
}

pub mod head_passed_over {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn detect_cycle(head: Option<Rc<RefCell<ListNode>>>) -> Option<Rc<RefCell<ListNode>>> {
        let next = |node: &Rc<RefCell<ListNode>>| node.borrow().next.clone();
        let mut start = head?;
        let (mut slow, mut fast) = (next(&start)?, next(&next(&start)?)?);
        while !Rc::ptr_eq(&slow, &fast) {
            (slow, fast) = (next(&slow)?, next(&next(&fast)?)?);
        }
        loop {
            (start, slow) = (next(&start)?, next(&slow)?); // Wrong: they may be at one node already.
            if Rc::ptr_eq(&start, &slow) {
                return Some(start);
            }
        }
    }
}

pub mod nodes_marked {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn detect_cycle(head: Option<Rc<RefCell<ListNode>>>) -> Option<Rc<RefCell<ListNode>>> {
        let mut node = head?;
        while node.borrow().val != i32::MAX {
            node.borrow_mut().val = i32::MAX; // Wrong: the value is never put back.
            let next = node.borrow().next.clone()?;
            node = next;
        }
        Some(node)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<i32>, i32)> {
        let list = |pos| ((1..=10_000).collect(), pos);
        vec![("no cycle", list(-1)), ("one whole ring", list(0)), ("the last node leads to itself", list(9999))]
    }
}
