//! Nodes as the judge holds them, and as the integers that go to a driver and come back.

use super::{Link, NodeClass};
use crate::Value;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub value: i64,
    /// Its position among the nodes that the answer was given, if it is one of them.
    pub origin: Option<usize>,
    /// By [`Link`], up to the first that is a list.
    single: [Option<usize>; Link::Neighbors as usize],
    /// Its neighbours or its children.
    pub list: Vec<usize>,
}

impl Node {
    pub fn new(value: i64) -> Node {
        Node { value, ..Node::default() }
    }

    pub fn get(&self, link: Link) -> Option<usize> {
        self.single[link as usize]
    }

    pub fn set(&mut self, link: Link, to: Option<usize>) {
        self.single[link as usize] = to;
    }
}

/// Nodes, and some of them from which the others are reached.
#[derive(Default)]
pub struct Table {
    pub nodes: Vec<Node>,
    pub roots: Vec<Option<usize>>,
}

pub fn word(node: Option<usize>) -> i64 {
    node.map_or(-1, |node| node as i64)
}

impl Table {
    pub fn write(&self, class: &NodeClass) -> Value {
        let mut words = vec![self.roots.len() as i64];
        words.extend(self.roots.iter().copied().map(word));
        words.push(self.nodes.len() as i64);
        for node in &self.nodes {
            words.push(node.value);
            for &link in class.links() {
                if link.is_list() {
                    words.push(node.list.len() as i64);
                    words.extend(node.list.iter().map(|&to| to as i64));
                } else {
                    words.push(word(node.get(link)));
                }
            }
        }
        words.into_iter().map(Value::Int).collect()
    }

    /// Reads a driver's `reply`, which starts with so many `roots`.
    pub fn read(reply: &Value, roots: usize, class: &NodeClass) -> Result<Table, String> {
        let unreadable =
            || format!("it returned {}, where a node is expected", crate::text::shorten(&reply.to_string(), 60));
        let mut words = reply.as_list().ok_or_else(unreadable)?.iter();
        let index =
            |word: Option<&Value>| Ok(usize::try_from(word.and_then(Value::as_int).ok_or_else(unreadable)?).ok());
        let mut table = Table {
            roots: (0..roots).map(|_| index(words.next())).collect::<Result<_, String>>()?,
            ..Table::default()
        };
        while let Some(origin) = words.next() {
            let value = words.next().ok_or_else(unreadable)?;
            let value =
                value.as_int().ok_or_else(|| format!("a node has the value {value}, where an integer is expected"))?;
            let mut node = Node { origin: index(Some(origin))?, ..Node::new(value) };
            for &link in class.links() {
                let first = index(words.next())?;
                if link.is_list() {
                    for _ in 0..first.unwrap_or(0) {
                        node.list
                            .push(index(words.next())?.ok_or(format!("the {} of a node include a null", link.name()))?);
                    }
                } else {
                    node.set(link, first);
                }
            }
            table.nodes.push(node);
        }
        let links = table.nodes.iter().flat_map(|node| node.single.iter().flatten().chain(&node.list));
        let is_closed = links.chain(table.roots.iter().flatten()).all(|&to| to < table.nodes.len());
        if is_closed { Ok(table) } else { Err(unreadable()) }
    }
}
