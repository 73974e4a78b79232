//! 23. Merge k Sorted Lists.

/// The least remaining value is at the front of some list. Keep the front value of each list in a min-heap, move the
/// least node to the result, and put its successor in the heap.
///
/// Time O(k + n log k), space O(k).
pub mod heap_of_fronts {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    use crate::nodes::ListNode;

    pub fn merge_k_lists(mut lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut fronts = BinaryHeap::new();
        for (index, list) in lists.iter().enumerate() {
            if let Some(node) = list {
                fronts.push(Reverse((node.val, index)));
            }
        }
        let mut merged = None;
        let mut tail = &mut merged;
        while let Some(Reverse((_, index))) = fronts.pop() {
            let mut node = lists[index].take().unwrap();
            lists[index] = node.next.take();
            if let Some(next) = &lists[index] {
                fronts.push(Reverse((next.val, index)));
            }
            tail = &mut tail.insert(node).next;
        }
        merged
    }
}

/// Merge the lists two by two until one is left. Each round halves their number and moves each node at most once.
///
/// Time O(k + n log k), space O(k).
pub mod merge_in_pairs {
    use crate::nodes::ListNode;

    pub fn merge_k_lists(mut lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        while lists.len() > 1 {
            lists =
                lists.chunks_mut(2).map(|pair| merge(pair[0].take(), pair.get_mut(1).and_then(Option::take))).collect();
        }
        lists.pop().flatten()
    }

    fn merge(mut list1: Option<Box<ListNode>>, mut list2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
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

pub mod odd_list_dropped {
    use crate::nodes::ListNode;

    pub fn merge_k_lists(mut lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        while lists.len() > 1 {
            // Wrong: an odd list at the end is in no pair.
            lists = (0..lists.len() / 2).map(|i| merge(lists[2 * i].take(), lists[2 * i + 1].take())).collect();
        }
        lists.pop().flatten()
    }

    fn merge(mut list1: Option<Box<ListNode>>, mut list2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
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

pub mod equal_values_collapse {
    use crate::nodes::ListNode;

    pub fn merge_k_lists(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut values = Vec::new();
        for mut list in lists {
            while let Some(node) = list {
                values.push(node.val);
                list = node.next;
            }
        }
        values.sort_unstable();
        values.dedup(); // Wrong: repeats belong in the result.
        values.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}

pub mod empty_first_list {
    use crate::nodes::ListNode;

    pub fn merge_k_lists(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        lists.first()?.as_ref()?; // Wrong: the other lists may have nodes.
        let mut values = Vec::new();
        for mut list in lists {
            while let Some(node) = list {
                values.push(node.val);
                list = node.next;
            }
        }
        values.sort_unstable();
        values.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<Vec<i32>>,)> {
        let single = (0..10_000).map(|_| dice.ints(1, -10_000..=10_000)).collect();
        let interleaved = (0..20).map(|list| (0..500).map(|i| 20 * i + list).collect()).collect();
        vec![("one node in each list", (single,)), ("long lists that take turns", (interleaved,))]
    }
}
