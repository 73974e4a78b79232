//! Inputs as nested lists of integers, which one set of edits serves for every type.

mod codec;
pub mod tree;

use judge_cases::constraint::Index;

/// An argument, or a part of one, that need not be valid yet.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Draft {
    /// In a tree, `depth` gives the shape: see [`tree`].
    Atom {
        value: i64,
        depth: u32,
    },
    List(Vec<Draft>),
}

impl From<i64> for Draft {
    fn from(value: i64) -> Draft {
        Draft::Atom { value, depth: 0 }
    }
}

impl<T: Into<Draft>> FromIterator<T> for Draft {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Draft {
        Draft::List(items.into_iter().map(Into::into).collect())
    }
}

impl Draft {
    /// An empty list, or the atom 0 if it would hold no `levels` of lists.
    pub fn blank(levels: usize) -> Draft {
        if levels == 0 { 0.into() } else { Draft::List(Vec::new()) }
    }

    /// The value of an atom, or the length of a list.
    pub fn number(&self) -> i64 {
        match self {
            Draft::Atom { value, .. } => *value,
            Draft::List(items) => items.len() as i64,
        }
    }

    /// Changes the value of an atom, or the length of a list, which grows by repeating itself.
    pub fn set(&mut self, number: i64) {
        match self {
            Draft::Atom { value, .. } => *value = number,
            Draft::List(items) => {
                let length = number.max(0) as usize;
                items.truncate(length);
                while (1..length).contains(&items.len()) {
                    items.extend_from_within(..items.len().min(length - items.len()));
                }
            }
        }
    }

    pub fn items(&self) -> &[Draft] {
        if let Draft::List(items) = self { items } else { &[] }
    }

    pub fn items_mut(&mut self) -> &mut [Draft] {
        if let Draft::List(items) = self { items } else { &mut [] }
    }

    pub fn list_mut(&mut self) -> Option<&mut Vec<Draft>> {
        if let Draft::List(items) = self { Some(items) } else { None }
    }

    /// Calls `visit` with every atom and its position in its list.
    pub fn visit(&mut self, visit: &mut impl FnMut(usize, &mut i64)) {
        match self {
            Draft::Atom { value, .. } => visit(0, value),
            Draft::List(items) => {
                for (position, item) in items.iter_mut().enumerate() {
                    match item {
                        Draft::Atom { value, .. } => visit(position, value),
                        list => list.visit(visit),
                    }
                }
            }
        }
    }

    pub fn atoms(&self) -> Vec<i64> {
        match self {
            Draft::Atom { value, .. } => vec![*value],
            Draft::List(items) if matches!(items.first(), Some(Draft::Atom { .. })) => {
                items.iter().map(Draft::number).collect()
            }
            Draft::List(items) => items.iter().flat_map(Draft::atoms).collect(),
        }
    }

    /// How many list items it holds, at every depth.
    pub fn elements(&self) -> usize {
        self.items().iter().map(|item| 1 + item.elements()).sum()
    }

    /// Every part that `indices` reach, whatever the values of the free ones.
    pub fn select(&mut self, indices: &[Index]) -> Vec<&mut Draft> {
        indices.iter().fold(vec![self], |lists, index| {
            let reached = lists.into_iter().map(Draft::items_mut).flat_map(|items| match *index {
                Index::Free(..) => items,
                Index::At(at) => position(at, items.len()).map(|at| &mut items[at..=at]).unwrap_or_default(),
            });
            reached.collect()
        })
    }

    /// Every part that lies `depth` lists down.
    pub fn level(&mut self, depth: usize) -> Vec<&mut Draft> {
        self.select(&vec![Index::Free(0, 0); depth])
    }
}

/// The position that a fixed index, which counts from the end if it is negative, names among `length` items.
pub fn position(index: i64, length: usize) -> Option<usize> {
    usize::try_from(if index < 0 { index + length as i64 } else { index }).ok().filter(|&position| position < length)
}
