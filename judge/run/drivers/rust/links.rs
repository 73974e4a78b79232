//! Linked lists and trees, over our node types or the answer's own.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use crate::arguments::rejected;
use crate::{Argument, Output, Reply, Words};

const NO_NODE: i64 = i64::MIN;

type Child<N> = Option<Rc<RefCell<N>>>;

/// A node of a linked list.
#[diagnostic::on_unimplemented(message = "the judge cannot link nodes of type `{Self}` through `Box`", label = "")]
pub trait ListLike: Sized {
    /// A node that comes before `next`.
    fn join(value: i64, next: Option<Box<Self>>) -> Self;
    /// Its value and its successor.
    fn parts(&self) -> (i64, Option<&Self>);
}

/// A node of a binary tree.
#[diagnostic::on_unimplemented(message = "the judge cannot link nodes of type `{Self}` through `Rc`", label = "")]
pub trait TreeLike: Sized {
    /// A node without children.
    fn leaf(value: i64) -> Self;
    /// Its value and its two children.
    fn parts(&mut self) -> (i64, [&mut Child<Self>; 2]);
}

/// Implements [`ListLike`] for a struct with `val` and `next`, given a function from a value to a node.
#[macro_export]
macro_rules! list_like {
    ($node:ty, $new:expr) => {
        impl $crate::ListLike for $node {
            fn join(value: i64, next: ::std::option::Option<::std::boxed::Box<Self>>) -> Self {
                let mut node = ($new)(value as _);
                node.next = next;
                node
            }
            fn parts(&self) -> (i64, ::std::option::Option<&Self>) {
                (self.val as i64, self.next.as_deref())
            }
        }
    };
}

/// Implements [`TreeLike`] for a struct with `val`, `left` and `right`, given a function from a value to a node.
#[macro_export]
macro_rules! tree_like {
    ($node:ty, $new:expr) => {
        impl $crate::TreeLike for $node {
            fn leaf(value: i64) -> Self {
                ($new)(value as _)
            }
            fn parts(&mut self) -> (i64, [&mut ::std::option::Option<::std::rc::Rc<::std::cell::RefCell<Self>>>; 2]) {
                (self.val as i64, [&mut self.left, &mut self.right])
            }
        }
    };
}

impl<N: ListLike> Argument for Option<Box<N>> {
    fn read(words: &mut Words, kind: &[u8]) -> Self {
        if kind != b"ListNode" {
            return rejected(words, kind);
        }
        let values: Vec<i64> = words.read("int[]");
        values.into_iter().rev().fold(None, |next, value| Some(Box::new(N::join(value, next))))
    }
}

impl<N: ListLike> Output for Box<N> {
    fn write(&self, reply: &mut Reply) {
        reply.list(std::iter::successors(Some(&**self), |node| node.parts().1).map(|node| node.parts().0));
    }
}

impl<N: TreeLike> Argument for Child<N> {
    fn read(words: &mut Words, kind: &[u8]) -> Self {
        if kind != b"TreeNode" {
            return rejected(words, kind);
        }
        let node = |value: i64| (value != NO_NODE).then(|| Rc::new(RefCell::new(N::leaf(value))));
        let places: Vec<Child<N>> = (0..words.word()).map(|_| node(words.word())).collect();
        let mut children = places.iter().skip(1).cloned();
        for parent in places.iter().flatten() {
            for child in parent.borrow_mut().parts().1 {
                *child = children.next().flatten();
            }
        }
        places.into_iter().next().flatten()
    }
}

impl<N: TreeLike> Output for Rc<RefCell<N>> {
    /// Subtrees may be shared, so a cycle shows as more levels, or far more places, than there are nodes.
    fn write(&self, reply: &mut Reply) {
        let (mut values, mut seen) = (Vec::new(), HashSet::new());
        let (mut level, mut depth) = (vec![Some(self.clone())], 0);
        while !level.is_empty() {
            if depth > seen.len() || values.len() > 3 * seen.len() + 1_000_000 {
                return reply.foreign(&"a tree with a cycle");
            }
            depth += 1;
            for place in std::mem::take(&mut level) {
                values.push(place.map(|node| {
                    seen.insert(Rc::as_ptr(&node));
                    let mut node = node.borrow_mut();
                    let (value, children) = node.parts();
                    level.extend(children.map(|child| child.clone()));
                    value
                }));
            }
        }
        let length = values.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        reply.list(&values[..length]);
    }
}
