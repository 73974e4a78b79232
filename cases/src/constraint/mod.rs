//! Constraints: written as people write them, held as a tree that validation, generation and shrinking share.

mod tree;

pub use tree::{Expr, Fold, Graph, Index, Operator, Order, Place, Relation, Rule};

/// Everything that is known about which inputs are valid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Constraints {
    /// The lines, in the order written.
    pub lines: Vec<Constraint>,
}

/// One line of constraints.
#[derive(Clone, Debug, PartialEq)]
pub struct Constraint {
    /// The line as written.
    pub text: String,
    /// What it demands; none if it could not be read.
    pub rules: Option<Vec<Rule>>,
}

impl Constraints {
    /// The rules of every line that could be read.
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.lines.iter().filter_map(|line| line.rules.as_ref()).flatten()
    }

    /// The lines that could not be read.
    pub fn unread(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().filter(|line| line.rules.is_none()).map(|line| line.text.as_str())
    }
}
