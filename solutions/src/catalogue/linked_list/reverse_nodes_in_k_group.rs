//! 25. Reverse Nodes in k-Group.

/// The length tells how many whole groups there are. Reverse each by moving its k nodes, one by one, to the front of
/// the place where the group will stand. Then attach the nodes that are left over as they are.
///
/// Time O(n), space O(1).
pub mod relink_each_group {
    use crate::nodes::ListNode;

    pub fn reverse_k_group(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut result = None;
        let mut tail = &mut result;
        for _ in 0..length / k as usize {
            for _ in 0..k {
                let mut node = head.unwrap();
                head = node.next;
                node.next = tail.take();
                *tail = Some(node);
            }
            while let Some(node) = tail {
                tail = &mut node.next;
            }
        }
        *tail = head;
        result
    }
}

/// Copy the values to an array, reverse each whole group there and build a new list.
///
/// Time O(n), space O(n).
pub mod through_an_array {
    use crate::nodes::ListNode;

    pub fn reverse_k_group(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let mut values = Vec::new();
        while let Some(node) = head {
            values.push(node.val);
            head = node.next;
        }
        values.chunks_exact_mut(k as usize).for_each(|group| group.reverse());
        values.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}

pub mod leftover_reversed {
    use crate::nodes::ListNode;

    pub fn reverse_k_group(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let mut values = Vec::new();
        while let Some(node) = head {
            values.push(node.val);
            head = node.next;
        }
        values.chunks_mut(k as usize).for_each(|group| group.reverse()); // Wrong: the last group may be short.
        values.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}

pub mod last_whole_group_skipped {
    use crate::nodes::ListNode;

    pub fn reverse_k_group(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let mut values = Vec::new();
        while let Some(node) = head {
            values.push(node.val);
            head = node.next;
        }
        // Wrong: this demands a node after each group.
        values.split_last_mut()?.1.chunks_exact_mut(k as usize).for_each(|group| group.reverse());
        values.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}

pub mod first_group_only {
    use crate::nodes::ListNode;

    pub fn reverse_k_group(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let mut values = Vec::new();
        while let Some(node) = head {
            values.push(node.val);
            head = node.next;
        }
        values[..k as usize].reverse(); // Wrong: more groups may follow.
        values.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}
