//! 138. Copy List with Random Pointer.

/// First make a copy of every node, and keep it under the original's address. Then each pointer of a copy is one
/// look-up, whether it leads forwards or backwards.
///
/// Time O(n), space O(n).
pub mod hash_map {
    use std::cell::RefCell;
    use std::collections::HashMap;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn copy_random_list(head: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let nodes = || std::iter::successors(head.clone(), |node| node.borrow().next.clone());
        let mut copies = HashMap::new();
        for node in nodes() {
            copies.insert(Rc::as_ptr(&node), Rc::new(RefCell::new(Node::new(node.borrow().val))));
        }
        let copy_of = |link: &Option<Rc<RefCell<Node>>>| link.as_ref().map(|node| copies[&Rc::as_ptr(node)].clone());
        for node in nodes() {
            let mut copy = copies[&Rc::as_ptr(&node)].borrow_mut();
            copy.next = copy_of(&node.borrow().next);
            copy.random = copy_of(&node.borrow().random);
        }
        copy_of(&head)
    }
}

/// Put each copy into the list just after its original. The copy of any node is then that node's `next`, so the
/// `random` pointers can be set without a map. At the end, part the two lists.
///
/// Time O(n), space O(1).
pub mod interleave {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn copy_random_list(head: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let mut current = head.clone();
        while let Some(node) = current {
            let mut copy = Node::new(node.borrow().val);
            current = node.borrow().next.clone();
            copy.next = current.clone();
            node.borrow_mut().next = Some(Rc::new(RefCell::new(copy)));
        }
        for node in std::iter::successors(head.clone(), |node| next(&node.borrow().next)) {
            let node = node.borrow();
            let random = next(&node.random);
            node.next.as_ref()?.borrow_mut().random = random;
        }
        let (first_copy, mut current) = (next(&head), head);
        while let Some(node) = current {
            let copy = node.borrow().next.clone()?;
            current = copy.borrow().next.clone();
            copy.borrow_mut().next = next(&current);
            node.borrow_mut().next = current.clone();
        }
        first_copy
    }

    fn next(node: &Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        node.as_ref()?.borrow().next.clone()
    }
}

pub mod random_not_copied {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn copy_random_list(head: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let node = head?;
        let mut copy = Node::new(node.borrow().val);
        copy.next = copy_random_list(node.borrow().next.clone());
        copy.random = node.borrow().random.clone(); // Wrong: this is a node of the original.
        Some(Rc::new(RefCell::new(copy)))
    }
}

pub mod found_by_value {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn copy_random_list(head: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let nodes: Vec<_> = std::iter::successors(head, |node| node.borrow().next.clone()).collect();
        let copies: Vec<_> = nodes.iter().map(|node| Rc::new(RefCell::new(Node::new(node.borrow().val)))).collect();
        for (i, node) in nodes.iter().enumerate() {
            copies[i].borrow_mut().next = copies.get(i + 1).cloned();
            let Some(target) = node.borrow().random.clone() else { continue };
            // Wrong: another node may have the same value.
            let position = nodes.iter().rposition(|other| other.borrow().val == target.borrow().val);
            copies[i].borrow_mut().random = position.map(|position| copies[position].clone());
        }
        copies.first().cloned()
    }
}

pub mod forward_pointers_lost {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn copy_random_list(head: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let nodes: Vec<_> = std::iter::successors(head, |node| node.borrow().next.clone()).collect();
        let copies: Vec<_> = nodes.iter().map(|node| Rc::new(RefCell::new(Node::new(node.borrow().val)))).collect();
        for (i, node) in nodes.iter().enumerate() {
            copies[i].borrow_mut().next = copies.get(i + 1).cloned();
            let Some(target) = node.borrow().random.clone() else { continue };
            // Wrong: only the nodes so far are searched.
            let position = nodes[..=i].iter().position(|other| Rc::ptr_eq(other, &target));
            copies[i].borrow_mut().random = position.map(|position| copies[position].clone());
        }
        copies.first().cloned()
    }
}

pub mod original_not_restored {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::Node;

    pub fn copy_random_list(head: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let mut current = head.clone();
        while let Some(node) = current {
            let mut copy = Node::new(node.borrow().val);
            current = node.borrow().next.clone();
            copy.next = current.clone();
            node.borrow_mut().next = Some(Rc::new(RefCell::new(copy)));
        }
        for node in std::iter::successors(head.clone(), |node| next(&node.borrow().next)) {
            let node = node.borrow();
            let random = next(&node.random);
            node.next.as_ref()?.borrow_mut().random = random;
        }
        let (first_copy, mut current) = (next(&head), head);
        while let Some(node) = current {
            let copy = node.borrow().next.clone()?;
            current = copy.borrow().next.clone();
            copy.borrow_mut().next = next(&current); // Wrong: `node` still leads to its copy.
        }
        first_copy
    }

    fn next(node: &Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        node.as_ref()?.borrow().next.clone()
    }
}
