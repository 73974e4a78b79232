//! 143. Reorder List.

/// The result takes turns between the first half and the reversed second half. So cut the list after its middle,
/// reverse the second part, and slip one of its nodes in after each node of the first.
///
/// Time O(n), space O(1).
pub mod split_reverse_weave {
    use crate::nodes::ListNode;

    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut middle = &mut *head;
        for _ in 0..length.div_ceil(2) {
            middle = &mut middle.as_mut().unwrap().next;
        }

        let (mut second, mut reversed) = (middle.take(), None);
        while let Some(mut node) = second {
            second = node.next;
            node.next = reversed;
            reversed = Some(node);
        }

        let mut first = head;
        while let Some(mut node) = reversed {
            let before = first.as_mut().unwrap();
            reversed = node.next;
            node.next = before.next.take();
            first = &mut before.next.insert(node).next;
        }
    }
}

/// Put the nodes in a deque, and link them again from its front and its back in turn.
///
/// Time O(n), space O(n).
pub mod deque {
    use std::collections::VecDeque;

    use crate::nodes::ListNode;

    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let mut nodes = VecDeque::new();
        while let Some(mut node) = head.take() {
            *head = node.next.take();
            nodes.push_back(node);
        }
        let mut tail = head;
        for turn in 0..nodes.len() {
            let node = if turn % 2 == 0 { nodes.pop_front() } else { nodes.pop_back() };
            tail = &mut tail.insert(node.unwrap()).next;
        }
    }
}

pub mod second_half_not_reversed {
    use crate::nodes::ListNode;

    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let mut rest = head.take();
        let mut values = Vec::new();
        while let Some(node) = rest {
            values.push(node.val);
            rest = node.next;
        }
        let n = values.len();
        // Wrong: the second half is read forwards.
        let order = (0..n).map(|i| if i % 2 == 0 { i / 2 } else { n.div_ceil(2) + i / 2 });
        *head = order.map(|i| values[i]).rfold(None, |next, val| Some(Box::new(ListNode { val, next })));
    }
}

pub mod middle_node_lost {
    use crate::nodes::ListNode;

    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let mut rest = head.take();
        let mut values = Vec::new();
        while let Some(node) = rest {
            values.push(node.val);
            rest = node.next;
        }
        let n = values.len();
        // Wrong: only whole pairs are linked.
        let order = (0..(n / 2 * 2).max(1)).map(|i| if i % 2 == 0 { i / 2 } else { n - 1 - i / 2 });
        *head = order.map(|i| values[i]).rfold(None, |next, val| Some(Box::new(ListNode { val, next })));
    }
}
