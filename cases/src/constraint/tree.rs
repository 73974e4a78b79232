//! The parsed form of a constraint.
//!
//! Names are resolved while parsing, so a rule speaks only of the arguments: after `n == nums.length`, where `n` is
//! no parameter, every `n` is the length of `nums`, and after `edges[i] = [ui, vi]`, `ui` is `edges[i][0]`.

use super::{Precondition, Promise, Property, Series};
use crate::Value;

/// One demand on an input. It must hold for every value of its free indices at which all its places exist.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Rule {
    /// One link of a chain such as `1 <= k <= n`. A char compares as its code point.
    Compare(Expr, Relation, Expr),
    /// The value is one of these. An alphabet is this rule on `s[i]`.
    OneOf(Place, Vec<Value>),
    /// No two of the values that the place ranges over are equal: `nums[i]`, `grid[i][j]`, `items[i][0]`.
    Distinct(Place),
    /// The items of this list, linked list or string are in order.
    Sorted(Place, Order),
    /// Some rotation of this list is in order.
    Rotated(Place, Order),
    /// This list holds each of as many consecutive integers as it has items, from the given one.
    Permutation(Place, i64),
    /// The two lists or strings hold the same items, in any order.
    Rearranges(Place, Place),
    /// The first value is an item of the second list, string or tree.
    Member(Place, Place),
    /// This tree is a binary search tree with distinct values.
    SearchTree(Place),
    /// The rows of this list start with the two ends of an edge, and the edges have this form.
    Edges(Place, Graph),
    /// Item `i` of this list is the parent of node `i`, in one tree whose root has a negative parent.
    Parents(Place),
    /// This double has at most so many digits after the point.
    Decimals(Place, u32),
    /// At least one of these holds.
    Either(Vec<Rule>),
    /// The second holds wherever the first does: `0 <= parent[i] < n for i != 0`.
    Implies(Box<Rule>, Box<Rule>),
    /// A property of whole strings, lists or graphs.
    Property(Property),
    /// In a design problem, what a call owes to those before it.
    Precondition(Precondition),
    /// Something about the result. No input breaks it by itself, so whoever has a reference must test it.
    Promise(Promise),
}

/// What a list of edges forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Graph {
    /// One tree: connected, with one node more than there are edges.
    Tree,
    /// No edge is repeated, in either direction.
    NoRepeats,
    /// No directed cycle.
    Acyclic,
}

/// A direction of sorting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// Largest first.
    pub descending: bool,
    /// No two neighbours are equal.
    pub strict: bool,
}

/// A part of the input, such as `grid[i][0]`.
///
/// Indexing a string gives a char. Indexing a linked list or a tree gives its nodes' values, without the nulls, and
/// its length is the number of nodes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// In a design problem, the member whose every call is meant: 0 for the constructor, then the methods from 1.
    pub member: Option<usize>,
    /// The position of the parameter.
    pub parameter: usize,
    /// The indices, outermost first.
    pub indices: Vec<Index>,
}

/// One index of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Index {
    /// A fixed position; a negative one counts from the end.
    At(i64),
    /// A free index, numbered within its rule, plus an offset: `i` or `i + 1`.
    Free(u8, i64),
}

/// A number computed from the input.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Expr {
    /// An integer.
    Int(i128),
    /// A fraction.
    Double(f64),
    /// The value at a place.
    Value(Place),
    /// The length of the list or string at a place.
    Length(Place),
    /// The value of a free index.
    Index(u8),
    /// In a design problem, the number of calls of these members, numbered as in [`Place::member`].
    Calls(Vec<usize>),
    /// The absolute value.
    Abs(Box<Expr>),
    /// Arithmetic.
    Binary(Box<Expr>, Operator, Box<Expr>),
    /// An expression folded over all its free indices: `sum(words[i].length)`.
    Fold(Fold, Box<Expr>),
    /// How many of the values that the place ranges over obey all these rules about it: `count(nums[i] > 0)`.
    Count(Place, Vec<Rule>),
    /// How many different values the place ranges over: `distinct(nums)`.
    Variety(Place),
    /// The item of a list or grid at positions without free indices: `grid[row][col]`.
    Item(Place, Vec<Expr>),
    /// See [`Series::round_down`]. A number is in the series if it equals this.
    RoundDown(Series, Box<Expr>),
}

/// An arithmetic operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

/// A way to combine many values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Fold {
    Sum,
    Product,
    Min,
    Max,
}

/// How two sides compare. `a > b` is held as `b < a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
}
