//! Builds the nodes of a table, and reports them after the call.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use judge_cases::Value;
use judge_cases::presentation::Link;
use judge_solutions::nodes::{Node, TreeNode};

use super::Arguments;

type Shared<N> = Rc<RefCell<N>>;

/// A `Nodes<N>`.
pub type Linked = Box<dyn Any>;

pub enum Field<'a, N> {
    One(&'a mut Option<Shared<N>>),
    Many(&'a mut Vec<Shared<N>>),
}

pub trait Linkable: Sized + 'static {
    fn with_value(value: i32) -> Self;
    fn value(&self) -> i32;
    fn field(&mut self, link: Link) -> Field<'_, Self>;
}

impl Linkable for Node {
    fn with_value(value: i32) -> Node {
        Node::new(value)
    }

    fn value(&self) -> i32 {
        self.val
    }

    fn field(&mut self, link: Link) -> Field<'_, Node> {
        match link {
            Link::Neighbors => Field::Many(&mut self.neighbors),
            Link::Children => Field::Many(&mut self.children),
            Link::Random => Field::One(&mut self.random),
            _ => Field::One(&mut self.next),
        }
    }
}

impl Linkable for TreeNode {
    fn with_value(value: i32) -> TreeNode {
        TreeNode::new(value)
    }

    fn value(&self) -> i32 {
        self.val
    }

    fn field(&mut self, link: Link) -> Field<'_, TreeNode> {
        Field::One(if link == Link::Left { &mut self.left } else { &mut self.right })
    }
}

struct Nodes<N: Linkable> {
    /// Those that were given, then the new ones that the reply had.
    all: Vec<Shared<N>>,
    watched: Vec<Option<Shared<N>>>,
    links: Vec<Link>,
}

/// Nodes on a cycle would never be freed.
impl<N: Linkable> Drop for Nodes<N> {
    fn drop(&mut self) {
        self.all.iter().for_each(|node| *node.borrow_mut() = N::with_value(0));
    }
}

impl<N: Linkable> Nodes<N> {
    fn read(table: &[Value], links: &[Link]) -> Option<Nodes<N>> {
        let mut words = table.iter().filter_map(Value::as_int);
        let watched: Vec<i64> = (0..words.next()?).map(|_| words.next()).collect::<Option<_>>()?;
        let all: Vec<Shared<N>> = (0..words.next()?).map(|_| Rc::new(RefCell::new(N::with_value(0)))).collect();
        let at = |word: i64| all.get(word as usize).cloned();
        for node in &all {
            let node = &mut *node.borrow_mut();
            *node = N::with_value(words.next()? as i32);
            for &link in links {
                match (node.field(link), words.next()?) {
                    (Field::One(field), word) => *field = at(word),
                    (Field::Many(list), count) => list.extend(words.by_ref().take(count as usize).filter_map(at)),
                }
            }
        }
        Some(Nodes { watched: watched.into_iter().map(at).collect(), all, links: links.to_vec() })
    }

    fn report(&mut self, result: Option<Shared<N>>) -> Value {
        let origins: HashMap<_, _> = self.all.iter().map(Rc::as_ptr).zip(0..).collect();
        let (mut found, mut positions) = (Vec::new(), HashMap::new());
        let mut position = |node: Option<&Shared<N>>, found: &mut Vec<Shared<N>>| {
            node.map_or(-1, |node| {
                *positions.entry(Rc::as_ptr(node)).or_insert_with(|| {
                    found.push(node.clone());
                    found.len() as i64 - 1
                })
            })
        };
        let mut words: Vec<i64> =
            [&result].into_iter().chain(&self.watched).map(|it| position(it.as_ref(), &mut found)).collect();
        let mut done = 0;
        while let Some(node) = found.get(done).cloned() {
            words.extend([origins.get(&Rc::as_ptr(&node)).copied().unwrap_or(-1), node.borrow().value().into()]);
            for &link in &self.links {
                match node.borrow_mut().field(link) {
                    Field::One(field) => words.push(position(field.as_ref(), &mut found)),
                    Field::Many(list) => {
                        words.push(list.len() as i64);
                        words.extend(list.iter().map(|to| position(Some(to), &mut found)));
                    }
                }
            }
            done += 1;
        }
        self.all.extend(found);
        words.into_iter().map(Value::Int).collect()
    }
}

impl Arguments<'_> {
    /// The node at `position` in the table, or no node.
    pub(super) fn node<N: Linkable>(&mut self, position: &Value) -> Option<Option<Shared<N>>> {
        Some(self.nodes::<N>()?.all.get(position.as_int()? as usize).cloned())
    }

    /// The table of every node that `result` and the watched arguments lead to.
    pub(super) fn report<N: Linkable>(&mut self, result: Option<Shared<N>>) -> Value {
        self.nodes().map_or(Value::Null, |nodes| nodes.report(result))
    }

    fn nodes<N: Linkable>(&mut self) -> Option<&mut Nodes<N>> {
        if self.nodes.is_none() {
            let (table, class) = self.table?;
            self.nodes = Some(Box::new(Nodes::<N>::read(table, class.links())?));
        }
        self.nodes.as_mut()?.downcast_mut()
    }
}
