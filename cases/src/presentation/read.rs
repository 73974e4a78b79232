//! From the nodes that a driver reports to the stored output.

use std::cell::LazyCell;
use std::ops::Range;

use super::give::Built;
use super::table::{Node, Table, word};
use super::{Form, Link, NodeClass, Presentation, Shape, Taken};
use crate::{Function, Signature, Type, Value};

/// Subtrees may be shared, so only far more places than nodes show a cycle.
const MOST_SHARED_PLACES: usize = 1_000_000;

impl Presentation {
    /// The output that a driver's `reply` to `input` stands for.
    ///
    /// # Errors
    /// Says what is wrong with the nodes, as in `it is no deep copy: the node 1 is one of those that it was given`.
    pub fn take(&self, stored: &Signature, input: &[Value], reply: Value) -> Result<Value, String> {
        let Some((function, class)) = self.function(stored).zip(self.class.as_ref()).filter(|_| self.takes_nodes())
        else {
            return Ok(reply);
        };
        let watched = self.watched(function);
        let (table, given) = (Table::read(&reply, 1 + watched.len(), class)?, LazyCell::new(|| self.build(input)));
        let output = self.output(function, &table, |argument| given.spans[argument].clone())?;
        for &argument in &self.unchanged {
            if let Some(change) = change(&table, &given, argument, class) {
                return Err(format!("{} must be left as it was, but {change}", function.parameters[argument].name));
            }
        }
        Ok(output)
    }

    fn output(
        &self,
        function: &Function,
        table: &Table,
        span: impl Fn(usize) -> Range<usize>,
    ) -> Result<Value, String> {
        let (root, nodes) = (table.roots[usize::from(function.in_place.is_some())], &table.nodes[..]);
        let origin = |argument: usize| {
            let name = &function.parameters[argument].name;
            let foreign = || format!("it returned a new node, where one of {name}'s own is expected");
            root.map(|root| nodes[root].origin.ok_or_else(foreign)).transpose()
        };
        match self.result {
            Taken::Plain => Ok(Value::Null),
            Taken::Nodes(shape) => stored(shape, nodes, root),
            Taken::Copy(shape) => match reached(nodes, root).into_iter().find(|&node| nodes[node].origin.is_some()) {
                Some(old) => Err(format!("it is no deep copy: its node {} is one that it was given", nodes[old].value)),
                None => stored(shape, nodes, root),
            },
            Taken::PositionIn(argument) => {
                Ok(word(origin(argument)?.and_then(|node| span(argument).position(|own| own == node))).into())
            }
            Taken::NodeOf(argument) => match (&function.returns, root.map(|root| Value::Int(nodes[root].value))) {
                (Type::Int, value) => value.ok_or_else(|| "it returned null, where a node is expected".to_owned()),
                (Type::List(_), value) => Ok(value.into_iter().collect()),
                _ => origin(argument).and_then(|_| stored(self.shape_of(argument).unwrap_or(Shape::List), nodes, root)),
            },
        }
    }

    pub(super) fn shape_of(&self, argument: usize) -> Option<Shape> {
        match self.arguments[argument].form {
            Form::Nodes(shape) => Some(shape),
            Form::Looping(_) | Form::EndingIn(_) => Some(Shape::List),
            _ => None,
        }
    }
}

/// The first difference between the nodes of `argument` as they were given and as they are.
fn change(table: &Table, given: &Built, argument: usize, class: &NodeClass) -> Option<String> {
    let origin = |node: usize| table.nodes[node].origin.unwrap_or(usize::MAX);
    table.nodes.iter().find_map(|now| {
        let before = &given.nodes[now.origin.filter(|node| given.spans[argument].contains(node))?];
        let differs = |link: &&Link| match link.is_list() {
            true => !now.list.iter().map(|&node| origin(node)).eq(before.list.iter().copied()),
            false => now.get(**link).map(origin) != before.get(**link),
        };
        let field = class.links().iter().find(differs).map(|link| link.name());
        let field = field.or((now.value != before.value).then_some("val"))?;
        Some(format!("`{field}` of its node {} has changed", before.value))
    })
}

/// Each node that any links lead to from `root`, once.
fn reached(nodes: &[Node], root: Option<usize>) -> Vec<usize> {
    let (mut found, mut seen, mut pending) = (Vec::new(), vec![false; nodes.len()], Vec::from_iter(root));
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut seen[node], true) {
            found.push(node);
            let links = [Link::Parent, Link::Random, Link::Next, Link::Right, Link::Left];
            pending.extend(links.into_iter().filter_map(|link| nodes[node].get(link)).chain(nodes[node].list.clone()));
        }
    }
    found
}

fn stored(shape: Shape, nodes: &[Node], root: Option<usize>) -> Result<Value, String> {
    let values = |list: Vec<usize>| list.into_iter().map(|node| Value::Int(nodes[node].value)).collect::<Value>();
    match shape {
        Shape::List => following(nodes, root).map(values),
        Shape::RandomList => random_list(nodes, &following(nodes, root)?),
        Shape::Graph => graph(nodes, reached(nodes, root)),
        Shape::Tree => level_order(nodes, vec![root], |node| vec![node.get(Link::Left), node.get(Link::Right)]),
        Shape::NaryTree => {
            level_order(nodes, vec![root, None], |node| node.list.iter().copied().map(Some).chain([None]).collect())
        }
        Shape::Rows => {
            let (mut rows, mut level) = (Vec::new(), Vec::from_iter(root));
            while let Some(&first) = level.first() {
                if rows.len() == nodes.len() || level.len() > nodes.len() {
                    return Err("the tree has a cycle".to_owned());
                }
                rows.push(values(following(nodes, Some(first))?));
                let children = |&node: &usize| [Link::Left, Link::Right].map(|link| nodes[node].get(link));
                level = level.iter().flat_map(children).flatten().collect();
            }
            Ok(Value::List(rows))
        }
    }
}

/// `first` and the nodes after it.
fn following(nodes: &[Node], first: Option<usize>) -> Result<Vec<usize>, String> {
    let list: Vec<usize> =
        std::iter::successors(first, |&it| nodes[it].get(Link::Next)).take(nodes.len() + 1).collect();
    if list.len() > nodes.len() { Err("the `next` pointers make a cycle".to_owned()) } else { Ok(list) }
}

fn random_list(nodes: &[Node], list: &[usize]) -> Result<Value, String> {
    let mut positions = vec![None; nodes.len()];
    list.iter().enumerate().for_each(|(position, &node)| positions[node] = Some(position));
    let pair = |(position, &node): (usize, &usize)| {
        let outside =
            || format!("`random` of the node at position {position} points at a node that is not in the list");
        let target = nodes[node].get(Link::Random).map(|target| positions[target].ok_or_else(outside)).transpose()?;
        Ok(Value::List(vec![nodes[node].value.into(), word(target).into()]))
    };
    list.iter().enumerate().map(pair).collect()
}

fn graph(nodes: &[Node], mut members: Vec<usize>) -> Result<Value, String> {
    if let Some(other) = members.first().map(|&root| nodes[root].value).filter(|&value| value != 1) {
        return Err(format!("it returned the node {other}, where the node 1 is expected"));
    }
    members.sort_by_key(|&node| nodes[node].value);
    let row = |(due, &node): (i64, &usize)| match nodes[node].value {
        value if value == due => Ok(nodes[node].list.iter().map(|&to| Value::Int(nodes[to].value)).collect::<Value>()),
        value if value == due - 1 => Err(format!("the graph has two nodes with the value {value}")),
        _ => Err(format!("the graph has no node with the value {due}")),
    };
    (1..).zip(&members).map(row).collect()
}

/// The values of `places`, which grow by what lies `below` each node.
fn level_order(
    nodes: &[Node],
    mut places: Vec<Option<usize>>,
    below: impl Fn(&Node) -> Vec<Option<usize>>,
) -> Result<Value, String> {
    let mut done = 0;
    while let Some(&place) = places.get(done) {
        if places.len() > 3 * nodes.len() + MOST_SHARED_PLACES {
            return Err("the tree has a cycle".to_owned());
        }
        places.extend(place.into_iter().flat_map(|node| below(&nodes[node])));
        done += 1;
    }
    while places.pop_if(|last| last.is_none()).is_some() {}
    Ok(places.into_iter().map(|place| place.map_or(Value::Null, |node| nodes[node].value.into())).collect())
}
