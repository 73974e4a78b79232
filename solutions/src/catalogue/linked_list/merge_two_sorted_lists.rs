//! 21. Merge Two Sorted Lists.

/// The least remaining value is at the front of one of the lists, so move the smaller front node to the result. When
/// one list runs out, the rest of the other is in order and is attached whole.
///
/// Time O(n + m), space O(1).
pub mod splice_smaller {
    use crate::nodes::ListNode;

    pub fn merge_two_lists(
        mut list1: Option<Box<ListNode>>,
        mut list2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut merged = None;
        let mut tail = &mut merged;
        while let (Some(first), Some(second)) = (&list1, &list2) {
            let smaller = if first.val <= second.val { &mut list1 } else { &mut list2 };
            let mut node = smaller.take().unwrap();
            *smaller = node.next.take();
            tail = &mut tail.insert(node).next;
        }
        *tail = list1.or(list2);
        merged
    }
}

/// Collect the values of both lists, sort them and build a new list.
///
/// Time O((n + m) log(n + m)), space O(n + m).
pub mod collect_and_sort {
    use crate::nodes::ListNode;

    pub fn merge_two_lists(list1: Option<Box<ListNode>>, list2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut values = Vec::new();
        for mut list in [list1, list2] {
            while let Some(node) = list {
                values.push(node.val);
                list = node.next;
            }
        }
        values.sort_unstable();
        values.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}

pub mod rest_not_attached {
    use crate::nodes::ListNode;

    pub fn merge_two_lists(
        mut list1: Option<Box<ListNode>>,
        mut list2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut merged = None;
        let mut tail = &mut merged;
        while let (Some(first), Some(second)) = (&list1, &list2) {
            let smaller = if first.val <= second.val { &mut list1 } else { &mut list2 };
            let mut node = smaller.take().unwrap();
            *smaller = node.next.take();
            tail = &mut tail.insert(node).next;
        }
        merged // Wrong: one of the lists may still have nodes.
    }
}

pub mod tie_keeps_one {
    use crate::nodes::ListNode;

    pub fn merge_two_lists(
        mut list1: Option<Box<ListNode>>,
        mut list2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut merged = None;
        let mut tail = &mut merged;
        while let (Some(first), Some(second)) = (&list1, &list2) {
            let tie = first.val == second.val;
            let smaller = if first.val <= second.val { &mut list1 } else { &mut list2 };
            let mut node = smaller.take().unwrap();
            *smaller = node.next.take();
            tail = &mut tail.insert(node).next;
            if tie {
                list2 = list2.unwrap().next; // Wrong: this node belongs in the result too.
            }
        }
        *tail = list1.or(list2);
        merged
    }
}
