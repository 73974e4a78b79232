//! 19. Remove Nth Node From End of List.

/// In a list of L nodes, L - n come before the one to remove. Walk past them to the link that holds it, which may be
/// the head itself, and point that link at the node after it.
///
/// Time O(L), space O(1).
pub mod count_then_unlink {
    use crate::nodes::ListNode;

    pub fn remove_nth_from_end(mut head: Option<Box<ListNode>>, n: i32) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut link = &mut head;
        for _ in n as usize..length {
            link = &mut link.as_mut().unwrap().next;
        }
        *link = link.take().unwrap().next;
        head
    }
}

/// Recurse to the end, and number the nodes on the way back. The one numbered n gives its place to its successor.
///
/// Time O(L), space O(L).
pub mod count_on_return {
    use crate::nodes::ListNode;

    pub fn remove_nth_from_end(mut head: Option<Box<ListNode>>, n: i32) -> Option<Box<ListNode>> {
        number_from_end(&mut head, n);
        head
    }

    fn number_from_end(link: &mut Option<Box<ListNode>>, n: i32) -> i32 {
        let Some(node) = link else { return 0 };
        let number = 1 + number_from_end(&mut node.next, n);
        if number == n {
            *link = node.next.take();
        }
        number
    }
}

pub mod head_never_removed {
    use crate::nodes::ListNode;

    pub fn remove_nth_from_end(mut head: Option<Box<ListNode>>, n: i32) -> Option<Box<ListNode>> {
        let mut values = Vec::new();
        while let Some(node) = head {
            values.push(node.val);
            head = node.next;
        }
        let before = (values.len() - n as usize).saturating_sub(1); // Wrong: no node comes before the head.
        if before + 1 < values.len() {
            values.remove(before + 1);
        }
        values.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}

pub mod counted_from_front {
    use crate::nodes::ListNode;

    pub fn remove_nth_from_end(mut head: Option<Box<ListNode>>, n: i32) -> Option<Box<ListNode>> {
        let mut values = Vec::new();
        while let Some(node) = head {
            values.push(node.val);
            head = node.next;
        }
        values.remove(n as usize - 1); // Wrong: this is the nth from the front.
        values.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}

pub mod removed_by_value {
    use crate::nodes::ListNode;

    pub fn remove_nth_from_end(mut head: Option<Box<ListNode>>, n: i32) -> Option<Box<ListNode>> {
        let mut values = Vec::new();
        while let Some(node) = head {
            values.push(node.val);
            head = node.next;
        }
        let value = values[values.len() - n as usize];
        values.remove(values.iter().position(|&other| other == value).unwrap()); // Wrong: values may repeat.
        values.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}
