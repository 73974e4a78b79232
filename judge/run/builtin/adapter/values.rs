//! Between the judge's values and the types that LeetCode gives Rust answers.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use judge_cases::{Input, Value};
use judge_solutions::inputs::{Argument, Calls};
use judge_solutions::nodes::{ListNode, Node, TreeNode};

use super::Arguments;

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// A type that an argument can have.
pub trait FromValue: Sized {
    fn from_value(value: &Value, arguments: &mut Arguments<'_>) -> Option<Self>;
}

/// A type that a result can have.
pub trait IntoValue: Sized {
    fn into_value(self) -> Value;

    /// As a driver would give it.
    fn into_reply(self, _arguments: &mut Arguments<'_>) -> Value {
        self.into_value()
    }
}

macro_rules! scalars {
    ($($ty:ty: $variant:ident),+) => {$(
        impl FromValue for $ty {
            fn from_value(value: &Value, _: &mut Arguments<'_>) -> Option<$ty> {
                if let Value::$variant(own) = value { own.to_owned().try_into().ok() } else { None }
            }
        }

        impl IntoValue for $ty {
            fn into_value(self) -> Value {
                Value::$variant(self.into())
            }
        }
    )+};
}
scalars!(i32: Int, i64: Int, f64: Double, bool: Bool, char: Char, String: String);

impl IntoValue for () {
    fn into_value(self) -> Value {
        Value::Null
    }
}

/// A place in a tree's level order.
impl IntoValue for Option<i32> {
    fn into_value(self) -> Value {
        self.map_or(Value::Null, i32::into_value)
    }
}

impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: &Value, arguments: &mut Arguments<'_>) -> Option<Vec<T>> {
        let items = value.as_list()?;
        let mut list = Vec::with_capacity(items.len());
        for item in items {
            list.push(T::from_value(item, arguments)?);
        }
        Some(list)
    }
}

impl<T: IntoValue> IntoValue for Vec<T> {
    fn into_value(self) -> Value {
        self.into_iter().map(T::into_value).collect()
    }
}

impl FromValue for Option<Box<ListNode>> {
    fn from_value(value: &Value, arguments: &mut Arguments<'_>) -> Option<Self> {
        let values = Vec::from_value(value, arguments)?;
        Some(values.into_iter().rev().fold(None, |next, val| Some(Box::new(ListNode { val, next }))))
    }
}

impl IntoValue for Option<Box<ListNode>> {
    fn into_value(mut self) -> Value {
        std::iter::from_fn(|| self.take().map(|node| (self = node.next, node.val.into_value()).1)).collect()
    }
}

impl FromValue for Tree {
    fn from_value(value: &Value, arguments: &mut Arguments<'_>) -> Option<Tree> {
        let Value::List(places) = value else { return arguments.node(value) };
        let node = |place: &Value| Some(Rc::new(RefCell::new(TreeNode::new(place.as_int()? as i32))));
        let places: Vec<Tree> = places.iter().map(node).collect();
        let mut children = places.iter().skip(1).cloned();
        for parent in places.iter().flatten() {
            let parent = &mut *parent.borrow_mut();
            (parent.left, parent.right) = (children.next().flatten(), children.next().flatten());
        }
        Some(places.into_iter().next().flatten())
    }
}

impl IntoValue for Tree {
    fn into_value(self) -> Value {
        let (mut places, mut queue) = (Vec::new(), VecDeque::from([self]));
        while let Some(place) = queue.pop_front() {
            places.push(place.as_ref().map(|node| node.borrow().val).into_value());
            queue.extend(place.iter().flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()]));
        }
        while places.pop_if(|last| *last == Value::Null).is_some() {}
        Value::List(places)
    }

    fn into_reply(self, arguments: &mut Arguments<'_>) -> Value {
        if arguments.table.is_some() { arguments.report(self) } else { self.into_value() }
    }
}

impl FromValue for Option<Rc<RefCell<Node>>> {
    fn from_value(value: &Value, arguments: &mut Arguments<'_>) -> Option<Self> {
        arguments.node(value)
    }
}

impl IntoValue for Option<Rc<RefCell<Node>>> {
    /// Such nodes have no value but within a table.
    fn into_value(self) -> Value {
        Value::Null
    }

    fn into_reply(self, arguments: &mut Arguments<'_>) -> Value {
        arguments.report(self)
    }
}

/// What a generator can make: a tuple of the stored arguments, or a design problem's calls.
pub trait IntoInput {
    fn into_input(self) -> Input;
}

macro_rules! tuples {
    ($(($($ty:ident $position:tt),+))+) => {$(
        impl<$($ty: IntoValue),+> IntoInput for ($($ty,)+) {
            fn into_input(self) -> Input {
                vec![$(self.$position.into_value()),+]
            }
        }
    )+};
}
tuples!((A 0) (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4));

impl IntoInput for Calls {
    fn into_input(self) -> Input {
        let value = |argument| match argument {
            Argument::Int(number) => number.into_value(),
            Argument::Text(text) => text.into_value(),
            Argument::Ints(numbers) => numbers.into_value(),
        };
        let call = |(name, own): (&str, Vec<Argument>)| (name.to_owned().into(), own.into_iter().map(value).collect());
        let (names, arguments): (Vec<Value>, Vec<Value>) = self.0.into_iter().map(call).unzip();
        vec![Value::List(names), Value::List(arguments)]
    }
}
