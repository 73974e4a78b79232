//! From stored arguments to what a driver is sent.

use std::ops::Range;

use super::table::{Node, Table, word};
use super::{Form, Link, Presentation, Shape};
use crate::{Input, Signature, Value};

/// The nodes of one input.
pub(super) struct Built {
    pub nodes: Vec<Node>,
    /// For each argument, the nodes that it holds the values of.
    pub spans: Vec<Range<usize>>,
    /// For each argument, the node that stands for it.
    pub heads: Vec<Option<usize>>,
}

impl Presentation {
    /// What a driver is sent for a conformed `input`. Positions that are out of range point at nothing.
    pub fn give(&self, stored: &Signature, input: &[Value]) -> Input {
        let Some(function) = self.function(stored) else { return input.to_vec() };
        let Built { nodes, heads, .. } = self.build(input);
        let table =
            Table { nodes, roots: self.watched(function).into_iter().map(|argument| heads[argument]).collect() };
        let tables =
            self.class.iter().map(|class| table.write(class)).chain(self.api.iter().map(|api| api.table(input)));
        let shown = self.arguments.iter().zip(input).zip(&heads).filter(|((given, _), _)| !given.is_hidden);
        let arguments = shown.map(|((given, value), head)| match given.form {
            Form::Plain | Form::Intervals => value.clone(),
            _ => Value::Int(word(*head)),
        });
        tables.chain(arguments).collect()
    }

    pub(super) fn build(&self, input: &[Value]) -> Built {
        let (mut nodes, mut spans) = (Vec::new(), Vec::new());
        for (given, value) in self.arguments.iter().zip(input) {
            let (start, items) = (nodes.len(), value.as_list().unwrap_or_default());
            match given.form {
                Form::Nodes(shape) => add(shape, items, &mut nodes),
                Form::Looping(_) | Form::EndingIn(_) => add(Shape::List, items, &mut nodes),
                _ => {}
            }
            spans.push(start..nodes.len());
        }
        let mut heads: Vec<Option<usize>> = spans.iter().map(|span| span.clone().next()).collect();
        for (argument, given) in self.arguments.iter().enumerate() {
            let after_last = match given.form {
                Form::Looping(position) => at(&spans[argument], &input[position], 0),
                Form::EndingIn(tail) => heads[tail],
                Form::NodeOf(whole) => spans[whole].clone().find(|&node| input[argument] == nodes[node].value.into()),
                _ => continue,
            };
            match spans[argument].clone().next_back() {
                Some(last) => nodes[last].set(Link::Next, after_last),
                None => heads[argument] = after_last,
            }
        }
        Built { nodes, spans, heads }
    }
}

/// The node of `span` that `position` names, if they are counted from `first`.
fn at(span: &Range<usize>, position: &Value, first: i64) -> Option<usize> {
    span.clone().nth(usize::try_from(position.as_int()?.checked_sub(first)?).ok()?)
}

fn add(shape: Shape, items: &[Value], nodes: &mut Vec<Node>) {
    let start = nodes.len();
    let span = start..start + items.len();
    let rows = || items.iter().map(|row| row.as_list().unwrap_or_default());
    match shape {
        Shape::List | Shape::RandomList => {
            for (position, item) in span.clone().zip(items) {
                let pair = item.as_list().unwrap_or(std::slice::from_ref(item));
                let mut node = Node::new(pair.first().and_then(Value::as_int).unwrap_or(0));
                node.set(Link::Next, Some(position + 1).filter(|next| span.contains(next)));
                node.set(Link::Random, pair.get(1).and_then(|position| at(&span, position, 0)));
                nodes.push(node);
            }
        }
        Shape::Graph => nodes.extend((1..).zip(rows()).map(|(value, row)| {
            let mut node = Node::new(value);
            node.list = row.iter().filter_map(|neighbour| at(&span, neighbour, 1)).collect();
            node
        })),
        Shape::Tree | Shape::Rows => {
            for (slot, value) in items.iter().enumerate().filter_map(|(slot, item)| Some((slot, item.as_int()?))) {
                let (mut node, position) = (Node::new(value), nodes.len());
                if let Some(place) = slot.checked_sub(1) {
                    nodes[start + place / 2].set([Link::Left, Link::Right][place % 2], Some(position));
                    node.set(Link::Parent, Some(start + place / 2));
                }
                nodes.push(node);
            }
        }
        Shape::NaryTree => {
            // The children of the node that is k-th in level order follow the k-th null.
            let mut nulls = 0usize;
            for item in items {
                let Some(value) = item.as_int() else {
                    nulls += 1;
                    continue;
                };
                let position = nodes.len();
                if position > start {
                    nodes[start + nulls.saturating_sub(1)].list.push(position);
                }
                nodes.push(Node::new(value));
            }
        }
    }
}
