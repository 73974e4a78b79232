//! Properties of whole strings, lists and graphs, which no comparison of single values can state.

mod graph;
mod list;
mod text;

pub use graph::GraphProperty;
pub use list::ListProperty;
pub use text::{StackOperator, TextPattern, TextProperty};

use super::{Expr, Place};
use crate::Value;

/// A property of some parts of the input. Like any rule, it holds at every value of their free indices.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Property {
    /// What is demanded.
    pub kind: PropertyKind,
    /// Of what, in the order that `kind` gives.
    pub places: Vec<Place>,
    /// The integers that `kind` speaks of, such as a number of nodes.
    pub numbers: Vec<Expr>,
}

/// The families of properties.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum PropertyKind {
    /// Of the way a string is spelt.
    Text(TextProperty),
    /// Of the items of lists.
    List(ListProperty),
    /// Of a graph or a tree.
    Graph(GraphProperty),
}

impl Property {
    /// Whether it holds, given the `values` at its places and those of its `numbers`.
    pub(super) fn holds(&self, values: &[&Value], numbers: &[i64]) -> bool {
        match &self.kind {
            PropertyKind::Text(property) => property.holds(values, numbers),
            PropertyKind::List(property) => property.holds(values, numbers),
            PropertyKind::Graph(property) => property.holds(values, numbers),
        }
    }

    /// The places that need no other bounds.
    pub(super) fn settled(&self) -> Vec<Place> {
        match &self.kind {
            PropertyKind::List(property) => property.settled(&self.places),
            // The parser states the bounds that these imply as rules of their own.
            PropertyKind::Text(_) | PropertyKind::Graph(_) => Vec::new(),
        }
    }
}
