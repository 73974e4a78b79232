//! 160. Intersection of Two Linked Lists.

/// Walk both lists in step, and let each pointer go on at the other list's head when its own list ends. On its second
/// list, each reaches the join after both own parts and the shared part, so they get there together. Without a join,
/// they reach the end together.
///
/// Time O(m + n), space O(1).
pub mod switch_lists {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn get_intersection_node(
        head_a: Option<Rc<RefCell<ListNode>>>,
        head_b: Option<Rc<RefCell<ListNode>>>,
    ) -> Option<Rc<RefCell<ListNode>>> {
        let (mut a, mut b) = (head_a.clone(), head_b.clone());
        while a.as_ref().map(Rc::as_ptr) != b.as_ref().map(Rc::as_ptr) {
            a = a.map_or_else(|| head_b.clone(), |node| node.borrow().next.clone());
            b = b.map_or_else(|| head_a.clone(), |node| node.borrow().next.clone());
        }
        a
    }
}

/// Remember the address of each node of one list, and return the first node of the other that is among them.
///
/// Time O(m + n), space O(m).
pub mod seen_nodes {
    use std::cell::RefCell;
    use std::collections::HashSet;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn get_intersection_node(
        head_a: Option<Rc<RefCell<ListNode>>>,
        head_b: Option<Rc<RefCell<ListNode>>>,
    ) -> Option<Rc<RefCell<ListNode>>> {
        let nodes =
            |head: Option<Rc<RefCell<ListNode>>>| std::iter::successors(head, |node| node.borrow().next.clone());
        let seen: HashSet<_> = nodes(head_a).map(|node| Rc::as_ptr(&node)).collect();
        nodes(head_b).find(|node| seen.contains(&Rc::as_ptr(node)))
    }
}

/// Look for each node of one list in the whole of the other.
///
/// Time O(m * n), space O(1).
pub mod every_pair {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn get_intersection_node(
        head_a: Option<Rc<RefCell<ListNode>>>,
        head_b: Option<Rc<RefCell<ListNode>>>,
    ) -> Option<Rc<RefCell<ListNode>>> {
        let nodes =
            |head: Option<Rc<RefCell<ListNode>>>| std::iter::successors(head, |node| node.borrow().next.clone());
        nodes(head_a).find(|a| nodes(head_b.clone()).any(|b| Rc::ptr_eq(a, &b)))
    }
}

pub mod values_compared {
    use std::cell::RefCell;
    use std::collections::HashSet;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn get_intersection_node(
        head_a: Option<Rc<RefCell<ListNode>>>,
        head_b: Option<Rc<RefCell<ListNode>>>,
    ) -> Option<Rc<RefCell<ListNode>>> {
        let nodes =
            |head: Option<Rc<RefCell<ListNode>>>| std::iter::successors(head, |node| node.borrow().next.clone());
        let seen: HashSet<_> = nodes(head_a).map(|node| node.borrow().val).collect();
        nodes(head_b).find(|node| seen.contains(&node.borrow().val)) // Wrong: two nodes may have the same value.
    }
}

pub mod lengths_ignored {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn get_intersection_node(
        head_a: Option<Rc<RefCell<ListNode>>>,
        head_b: Option<Rc<RefCell<ListNode>>>,
    ) -> Option<Rc<RefCell<ListNode>>> {
        let nodes =
            |head: Option<Rc<RefCell<ListNode>>>| std::iter::successors(head, |node| node.borrow().next.clone());
        // Wrong: the join may be further from one head than from the other.
        nodes(head_a).zip(nodes(head_b)).find(|(a, b)| Rc::ptr_eq(a, b)).map(|(a, _)| a)
    }
}

pub mod heads_passed_over {
    use std::cell::RefCell;
    use std::collections::HashSet;
    use std::rc::Rc;

    use crate::nodes::Node as ListNode;

    pub fn get_intersection_node(
        head_a: Option<Rc<RefCell<ListNode>>>,
        head_b: Option<Rc<RefCell<ListNode>>>,
    ) -> Option<Rc<RefCell<ListNode>>> {
        let nodes =
            |head: Option<Rc<RefCell<ListNode>>>| std::iter::successors(head, |node| node.borrow().next.clone());
        let seen: HashSet<_> = nodes(head_a).skip(1).map(|node| Rc::as_ptr(&node)).collect();
        nodes(head_b).skip(1).find(|node| seen.contains(&Rc::as_ptr(node))) // Wrong: both walks skip the head.
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<i32>, Vec<i32>, Vec<i32>)> {
        vec![
            ("they never join", ((1..=30_000).collect(), (30_002..=60_000).collect(), vec![])),
            ("a late join among equal values", (vec![1; 29_999], vec![1; 10_000], vec![1])),
        ]
    }
}
