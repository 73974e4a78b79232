//! 141. Linked List Cycle.

/// One pointer takes two steps for each step of another. Without a cycle, the fast one reaches the end. With one, both
/// come to run round it, and the fast one gains a node each time, so it cannot pass the slow one without meeting it.
///
/// Time O(n), space O(1).
pub mod fast_and_slow {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let (mut slow, mut fast) = (head.clone(), head);
        loop {
            (slow, fast) = (next(&slow), next(&next(&fast)));
            let (Some(behind), Some(ahead)) = (&slow, &fast) else { return false };
            if Rc::ptr_eq(behind, ahead) {
                return true;
            }
        }
    }

    fn next(node: &Option<Rc<RefCell<ListNode>>>) -> Option<Rc<RefCell<ListNode>>> {
        node.as_ref()?.borrow().next.clone()
    }
}

/// Remember the address of each node, until one comes up again or the list ends.
///
/// Time O(n), space O(n).
pub mod seen_nodes {
    use std::cell::RefCell;
    use std::collections::HashSet;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let mut seen = HashSet::new();
        std::iter::successors(head, |node| node.borrow().next.clone()).any(|node| !seen.insert(Rc::as_ptr(&node)))
    }
}

pub mod values_compared {
    use std::cell::RefCell;
    use std::collections::HashSet;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let mut seen = HashSet::new();
        // Wrong: two nodes may have the same value.
        std::iter::successors(head, |node| node.borrow().next.clone()).any(|node| !seen.insert(node.borrow().val))
    }
}

pub mod compared_before_moving {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let (mut slow, mut fast) = (head.clone(), head);
        while next(&fast).is_some() {
            // Wrong: the two start at the same node.
            if slow.as_ref().map(Rc::as_ptr) == fast.as_ref().map(Rc::as_ptr) {
                return true;
            }
            (slow, fast) = (next(&slow), next(&next(&fast)));
        }
        false
    }

    fn next(node: &Option<Rc<RefCell<ListNode>>>) -> Option<Rc<RefCell<ListNode>>> {
        node.as_ref()?.borrow().next.clone()
    }
}

pub mod second_step_unchecked {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let next = |node: Option<Rc<RefCell<ListNode>>>| node.unwrap().borrow().next.clone();
        let (mut slow, mut fast) = (head.clone(), head);
        // Wrong: the node after `fast` may be missing too.
        while fast.is_some() {
            (slow, fast) = (next(slow), next(next(fast)));
            if slow.as_ref().map(Rc::as_ptr) == fast.as_ref().map(Rc::as_ptr) {
                return true;
            }
        }
        false
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>, i32) {
        let (length, reach) = (dice.size(1..=10_000), dice.pick(&[1, 10, 100_000]));
        let pos = if dice.one_in(3) { dice.below(length) as i32 } else { -1 };
        (dice.ints(length, -reach..=reach), pos)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<i32>, i32)> {
        let list = |pos| ((1..=10_000).collect(), pos);
        vec![("no cycle", list(-1)), ("one whole ring", list(0)), ("the last node leads to itself", list(9999))]
    }
}
