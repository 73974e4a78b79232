//! 206. Reverse Linked List.

/// Take the nodes off the front one by one, and put each in front of those taken before it. The last one taken ends up
/// first.
///
/// Time O(n), space O(1).
pub mod relink {
    use crate::nodes::ListNode;

    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut reversed = None;
        while let Some(mut node) = head {
            head = node.next;
            node.next = reversed;
            reversed = Some(node);
        }
        reversed
    }
}

/// Push every value on a stack. Walk the list again and overwrite each value with the one popped.
///
/// Time O(n), space O(n).
pub mod stack_of_values {
    use crate::nodes::ListNode;

    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let nodes = std::iter::successors(head.as_deref(), |node| node.next.as_deref());
        let mut stack: Vec<i32> = nodes.map(|node| node.val).collect();
        let mut current = head.as_deref_mut();
        while let Some(node) = current {
            node.val = stack.pop().unwrap();
            current = node.next.as_deref_mut();
        }
        head
    }
}

pub mod last_node_lost {
    use crate::nodes::ListNode;

    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut reversed = None;
        // Wrong: the last node has no next one, and must be moved too.
        while let Some(mut node) = head.filter(|node| node.next.is_some()) {
            head = node.next;
            node.next = reversed;
            reversed = Some(node);
        }
        reversed
    }
}

pub mod old_head_returned {
    use crate::nodes::ListNode;

    pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut node = head?;
        node.next = None; // Wrong: the rest of the list was not saved.
        Some(node)
    }
}
