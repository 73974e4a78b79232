//! Several tests in one input: how many, and what they may add up to.

use super::format::signature_of;
use crate::constraint::{Constraint, Expr, Relation, Rule};
use crate::text::pattern;
use crate::{Constraints, Input, Parameter, Signature, Type, Value};

/// What holds for the tests of one input together.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Repetition {
    /// Of the number of tests alone.
    signature: Signature,
    bounds: Constraints,
    /// The bounds on sums over the tests.
    pub totals: Vec<Total>,
}

/// A bound on the sum of a number over the tests.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Total {
    line: String,
    /// The number, as written.
    pub text: String,
    /// The same, over one test.
    pub expr: Expr,
    /// The most that the sum may be.
    pub most: u64,
}

impl Repetition {
    pub(super) fn new(counter: &str) -> Repetition {
        let signature = signature_of(vec![Parameter { name: counter.to_owned(), ty: Type::Long }]);
        Repetition { signature, bounds: Constraints::default(), totals: Vec::new() }
    }

    /// Takes `line` if it is about the tests together. `number` reads a number that is computed from one test.
    pub(super) fn learn(&mut self, line: &str, number: &dyn Fn(&str) -> Option<Expr>) -> Option<Constraint> {
        if let Some(total) = pattern!(r"^total\((.+)\) *<= *(.+)$").captures(line.trim()) {
            let (expr, most) = (number(&total[1])?, number(&total[2])?.evaluate(&self.signature, &[])? as u64);
            let rule = Rule::Compare(expr.clone(), Relation::AtMost, Expr::Int(most.into()));
            self.totals.push(Total { line: line.to_owned(), text: total[1].to_owned(), expr, most });
            return Some(Constraint { text: line.to_owned(), rules: Some(vec![rule]) });
        }
        let is_named = pattern!(r"\w+").find_iter(line).any(|word| word.as_str() == self.signature.input_names()[0]);
        let read =
            Constraints::parse(&[line], &self.signature).lines.pop().filter(|it| is_named && it.rules.is_some())?;
        self.bounds.lines.push(read.clone());
        Some(read)
    }

    /// Whether an input may hold `count` tests.
    pub fn allows(&self, count: usize) -> bool {
        count > 0 && self.bounds.check(&self.signature, &[Value::Int(count as i64)]).is_ok()
    }

    /// The line that `tests` break together. `signature` is that of one test.
    pub fn broken_by(&self, signature: &Signature, tests: &[Input]) -> Option<&str> {
        let of_count = self.bounds.check(&self.signature, &[Value::Int(tests.len() as i64)]).err();
        let is_passed = |total: &&Total| {
            tests.iter().filter_map(|test| total.expr.evaluate(signature, test)).sum::<f64>() > total.most as f64
        };
        of_count
            .map(|line| &line.text)
            .or_else(|| self.totals.iter().find(is_passed).map(|it| &it.line))
            .map(|it| &**it)
    }

    /// A bound on a sum bounds the number of tests too.
    pub(super) fn gaps(&self) -> Option<String> {
        let is_open = self.totals.is_empty() && self.allows(u32::MAX as usize);
        is_open.then(|| format!("{} has no upper bound", self.signature.input_names()[0]))
    }
}
