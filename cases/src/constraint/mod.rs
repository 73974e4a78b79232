//! Constraints: written as people write them, held as a tree that validation, generation and shrinking share.

mod calls;
mod check;
mod evaluate;
mod gaps;
mod number;
mod output;
mod parse;
mod promise;
mod property;
mod rows;
mod series;
mod shape;
mod sweep;
mod tree;
mod walk;

pub use calls::{Balance, Ledger, Precondition};
pub(crate) use parse::plain;
pub use promise::Promise;
pub use property::{GraphProperty, ListProperty, Property, PropertyKind, TextProperty};
pub use property::{StackOperator, TextPattern};
pub use rows::RowType;
pub use series::Series;
pub use tree::{Expr, Fold, Graph, Index, Operator, Order, Place, Relation, Rule};

use crate::{Signature, Value};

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

impl Constraint {
    pub(crate) fn holds(&self, signature: &Signature, input: &[Value]) -> bool {
        self.rules.iter().flatten().all(|rule| rule.holds(signature, input))
    }
}

impl Constraints {
    /// Reads constraints as people write them. A line that is not wholly understood is kept, without rules.
    ///
    /// ```
    /// # use judge_cases::{Constraints, Signature};
    /// let signature: Signature = "kthLargest(nums: int[], k: int) -> int".parse()?;
    /// let constraints = Constraints::parse(&["1 <= k <= nums.length <= 10^5"], &signature);
    /// assert!(constraints.check(&signature, &signature.parse_input("[5, 6], 2")?).is_ok());
    /// assert!(constraints.check(&signature, &signature.parse_input("[5, 6], 3")?).is_err());
    /// # Ok::<(), String>(())
    /// ```
    pub fn parse(lines: &[impl AsRef<str>], signature: &Signature) -> Constraints {
        let texts: Vec<&str> = lines.iter().map(AsRef::as_ref).collect();
        let rules = parse::lines(&texts, signature);
        let lines = texts.into_iter().zip(rules).map(|(text, rules)| Constraint { text: text.to_owned(), rules });
        Constraints { lines: lines.collect() }
    }

    /// Checks a conformed input against every line that could be read.
    ///
    /// # Errors
    /// Gives the first line that the input breaks.
    pub fn check(&self, signature: &Signature, input: &[Value]) -> Result<(), &Constraint> {
        self.lines.iter().find(|line| !line.holds(signature, input)).map_or(Ok(()), Err)
    }

    /// The rules of every line that could be read.
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.lines.iter().filter_map(|line| line.rules.as_ref()).flatten()
    }

    /// What the lines promise of the result.
    pub fn promises(&self) -> impl Iterator<Item = &Promise> {
        self.rules().filter_map(|rule| if let Rule::Promise(promise) = rule { Some(promise) } else { None })
    }

    /// The lines that could not be read.
    pub fn unread(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().filter(|line| line.rules.is_none()).map(|line| line.text.as_str())
    }
}
