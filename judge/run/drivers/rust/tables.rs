//! The tables that start a case where the problem presents its arguments: its nodes, and what its API answers.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::{Output, Reply, Words};

type Shared<N> = Rc<RefCell<N>>;

/// A field that leads to other nodes.
pub enum Link<'a, N> {
    /// To one or none.
    One(&'a mut Option<Shared<N>>),
    /// To any number.
    Many(&'a mut Vec<Shared<N>>),
    /// The same, as some sites declare it.
    ManyOptions(&'a mut Vec<Option<Shared<N>>>),
}

macro_rules! links {
    ($($variant:ident: $field:ty),+) => {$(
        impl<'a, N> From<&'a mut $field> for Link<'a, N> {
            fn from(field: &'a mut $field) -> Self {
                Link::$variant(field)
            }
        }
    )+};
}
links!(One: Option<Shared<N>>, Many: Vec<Shared<N>>, ManyOptions: Vec<Option<Shared<N>>>);

/// A node that several others may point at.
pub trait Linked: Sized {
    /// A node that leads nowhere.
    fn alone(value: i64) -> Self;
    /// Its value, and its links in the table's order.
    fn parts(&mut self) -> (i64, Vec<Link<'_, Self>>);
}

/// The nodes of one case, with its result once it has one.
pub struct Nodes<N: Linked> {
    given: Vec<Shared<N>>,
    /// The result, then the watched arguments.
    roots: Vec<Option<Shared<N>>>,
    /// Those that were reported.
    found: RefCell<Vec<Shared<N>>>,
}

impl<N: Linked> Nodes<N> {
    /// Reads the table.
    pub fn read(words: &mut Words) -> Nodes<N> {
        words.word();
        let watched: Vec<i64> = words.read("long[]");
        let given: Vec<Shared<N>> = (0..words.word()).map(|_| Rc::new(RefCell::new(N::alone(0)))).collect();
        let at = |position: i64| given.get(position as usize).cloned();
        for node in &given {
            let node = &mut *node.borrow_mut();
            *node = N::alone(words.word());
            for link in node.parts().1 {
                match link {
                    Link::One(field) => *field = at(words.word()),
                    Link::Many(list) => list.extend((0..words.word()).filter_map(|_| at(words.word()))),
                    Link::ManyOptions(list) => list.extend((0..words.word()).map(|_| at(words.word()))),
                }
            }
        }
        let roots = [None].into_iter().chain(watched.into_iter().map(at)).collect();
        Nodes { given, roots, found: RefCell::default() }
    }

    /// The next argument, which is one of them or none.
    pub fn argument(&self, words: &mut Words) -> Option<Shared<N>> {
        self.given.get(words.word() as usize).cloned()
    }

    /// Themselves, to be reported with `result`.
    pub fn with(mut self, result: Option<Shared<N>>) -> Nodes<N> {
        self.roots[0] = result;
        self
    }
}

/// Nodes on a cycle would never be freed. One that the answer has kept for itself is left alone if it is in use.
impl<N: Linked> Drop for Nodes<N> {
    fn drop(&mut self) {
        let nodes = self.given.iter().chain(self.found.get_mut().iter());
        nodes.filter_map(|node| node.try_borrow_mut().ok()).for_each(|mut node| *node = N::alone(0));
    }
}

impl<N: Linked> Output for Nodes<N> {
    fn write(&self, reply: &mut Reply) {
        let origins: HashMap<_, _> = self.given.iter().map(Rc::as_ptr).zip(0..).collect();
        let mut positions = HashMap::new();
        let mut position = |node: Option<&Shared<N>>| {
            let Some(node) = node else { return -1 };
            *positions.entry(Rc::as_ptr(node)).or_insert_with(|| {
                self.found.borrow_mut().push(node.clone());
                self.found.borrow().len() as i64 - 1
            })
        };
        let mut words: Vec<i64> = self.roots.iter().map(|root| position(root.as_ref())).collect();
        for node in (0..).map_while(|done| self.found.borrow().get(done).cloned()) {
            let mut own = node.borrow_mut();
            let (value, links) = own.parts();
            words.extend([origins.get(&Rc::as_ptr(&node)).copied().unwrap_or(-1), value]);
            for link in links {
                let (targets, is_list): (Vec<_>, _) = match &link {
                    Link::One(field) => (vec![field.as_ref()], false),
                    Link::Many(list) => (list.iter().map(Some).collect(), true),
                    Link::ManyOptions(list) => (list.iter().map(Option::as_ref).collect(), true),
                };
                words.extend(is_list.then_some(targets.len() as i64));
                words.extend(targets.into_iter().map(&mut position));
            }
        }
        reply.list(words);
    }
}

thread_local! {
    /// The calls so far, and the table: the limit on them, then pairs of a key and a result.
    static API: RefCell<(i64, Vec<i64>)> = const { RefCell::new((0, Vec::new())) };
}

/// What [`ask`] panics with once it has been called too often.
pub(crate) struct Wrong(pub String);

/// Sets what [`ask`] answers.
pub fn install(table: Vec<i64>) {
    API.set((0, table));
}

/// The result of the API `name` at the last key that is not above `key`, or else its first.
pub fn ask(name: &str, key: i64) -> i64 {
    API.with_borrow_mut(|(calls, table)| {
        *calls += 1;
        if *calls > table[0] {
            std::panic::resume_unwind(Box::new(Wrong(format!("it called {name} more than {} times", table[0]))));
        }
        let (mut low, mut high) = (0, table.len() / 2);
        while high - low > 1 {
            let middle = low + (high - low) / 2;
            (low, high) = if table[1 + 2 * middle] <= key { (middle, high) } else { (low, middle) };
        }
        table[2 + 2 * low]
    })
}
