//! 2. Add Two Numbers.

/// The lists start at the units, so add as on paper: each place takes a digit from each list that still has one, and
/// the carry. Go on until both lists and the carry are used up.
///
/// Time O(n + m), space O(1) besides the result.
pub mod column_addition {
    use crate::nodes::ListNode;

    pub fn add_two_numbers(mut l1: Option<Box<ListNode>>, mut l2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut digits, mut carry) = (None, 0);
        let mut tail = &mut digits;
        while l1.is_some() || l2.is_some() || carry > 0 {
            let mut sum = carry;
            for list in [&mut l1, &mut l2] {
                if let Some(node) = list.take() {
                    sum += node.val;
                    *list = node.next;
                }
            }
            carry = sum / 10;
            tail = &mut tail.insert(Box::new(ListNode::new(sum % 10))).next;
        }
        digits
    }
}

/// Total the digits of each place in an array first, and move the carries up in a second pass.
///
/// Time O(n + m), space O(n + m).
pub mod add_then_carry {
    use crate::nodes::ListNode;

    pub fn add_two_numbers(l1: Option<Box<ListNode>>, l2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut totals = vec![0];
        for list in [&l1, &l2] {
            for (place, node) in std::iter::successors(list.as_deref(), |node| node.next.as_deref()).enumerate() {
                totals.resize(totals.len().max(place + 2), 0);
                totals[place] += node.val;
            }
        }
        for place in 1..totals.len() {
            totals[place] += totals[place - 1] / 10;
            totals[place - 1] %= 10;
        }
        totals.pop_if(|top| *top == 0);
        totals.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}

pub mod last_carry_lost {
    use crate::nodes::ListNode;

    pub fn add_two_numbers(mut l1: Option<Box<ListNode>>, mut l2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut digits, mut carry) = (None, 0);
        let mut tail = &mut digits;
        // Wrong: a carry may be left when both lists end.
        while l1.is_some() || l2.is_some() {
            let mut sum = carry;
            for list in [&mut l1, &mut l2] {
                if let Some(node) = list.take() {
                    sum += node.val;
                    *list = node.next;
                }
            }
            carry = sum / 10;
            tail = &mut tail.insert(Box::new(ListNode::new(sum % 10))).next;
        }
        digits
    }
}

pub mod rest_attached_unchanged {
    use crate::nodes::ListNode;

    pub fn add_two_numbers(mut l1: Option<Box<ListNode>>, mut l2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut digits, mut carry) = (None, 0);
        let mut tail = &mut digits;
        while l1.is_some() && l2.is_some() {
            let mut sum = carry;
            for list in [&mut l1, &mut l2] {
                if let Some(node) = list.take() {
                    sum += node.val;
                    *list = node.next;
                }
            }
            carry = sum / 10;
            tail = &mut tail.insert(Box::new(ListNode::new(sum % 10))).next;
        }
        // Wrong: the carry must be added to what remains.
        *tail = l1.or(l2).or((carry > 0).then(|| Box::new(ListNode::new(carry))));
        digits
    }
}

pub mod converted_to_integers {
    use crate::nodes::ListNode;

    pub fn add_two_numbers(l1: Option<Box<ListNode>>, l2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let sum = number(l1).wrapping_add(number(l2)); // Wrong: 64 bits hold about 19 digits.
        sum.to_string()
            .bytes()
            .fold(None, |next, digit| Some(Box::new(ListNode { val: i32::from(digit - b'0'), next })))
    }

    fn number(list: Option<Box<ListNode>>) -> u64 {
        list.map_or(0, |node| number(node.next).wrapping_mul(10).wrapping_add(node.val as u64))
    }
}

pub mod validator {
    use crate::nodes::ListNode;

    pub fn validate(l1: Option<Box<ListNode>>, l2: Option<Box<ListNode>>) -> Result<(), String> {
        for (name, list) in [("l1", &l1), ("l2", &l2)] {
            let after_units = std::iter::successors(list.as_deref(), |node| node.next.as_deref()).skip(1);
            if after_units.last().is_some_and(|node| node.val == 0) {
                return Err(format!("{name} ends in 0, which is a leading zero of its number"));
            }
        }
        Ok(())
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>, Vec<i32>) {
        (number(dice), number(dice))
    }

    fn number(dice: &mut Dice) -> Vec<i32> {
        let length = dice.size(1..=100);
        let range = dice.pick(&[0..=9, 0..=9, 8..=9, 4..=5, 0..=1]);
        let mut digits = dice.ints(length, range);
        if length > 1 {
            digits[length - 1] = digits[length - 1].max(1);
        }
        digits
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<i32>, Vec<i32>)> {
        vec![("all nines", (vec![9; 100], vec![9; 100])), ("one carry through every place", (vec![1], vec![9; 100]))]
    }
}
