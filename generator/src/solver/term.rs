//! Integer arithmetic over numbered variables, evaluated on values or on intervals.

use judge_cases::constraint::{Expr, Operator, Series};

use super::interval::{HUGE, Interval};

/// An expression whose leaves are variables.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Constant(i128),
    Variable(usize),
    Abs(Box<Term>),
    RoundDown(Series, Box<Term>),
    Binary(Box<Term>, Operator, Box<Term>),
}

impl Term {
    /// Translates `expr`, asking `leaf` about every part that is not plain arithmetic. Division rounds down.
    pub fn compile(expr: &Expr, leaf: &mut dyn FnMut(&Expr) -> Option<Term>) -> Option<Term> {
        match expr {
            Expr::Int(n) => Some(Term::Constant((*n).clamp(-HUGE, HUGE))),
            Expr::Double(x) if x.fract() == 0.0 => Some(Term::Constant((*x as i128).clamp(-HUGE, HUGE))),
            Expr::Abs(inner) => Some(Term::compile(inner, leaf)?.abs()),
            Expr::RoundDown(series, inner) => Some(Term::RoundDown(*series, Term::compile(inner, leaf)?.into())),
            Expr::Binary(a, operator, b) => Some(Term::compile(a, leaf)?.join(*operator, Term::compile(b, leaf)?)),
            other => leaf(other),
        }
    }

    pub fn abs(self) -> Term {
        Term::Abs(Box::new(self))
    }

    pub fn join(self, operator: Operator, other: Term) -> Term {
        match (&self, &other) {
            (Term::Constant(a), Term::Constant(b)) => Term::Constant(apply(*a, operator, *b)),
            _ => Term::Binary(Box::new(self), operator, Box::new(other)),
        }
    }

    pub fn mentions(&self, variable: usize) -> bool {
        match self {
            Term::Constant(_) => false,
            Term::Variable(own) => *own == variable,
            Term::Abs(inner) | Term::RoundDown(_, inner) => inner.mentions(variable),
            Term::Binary(a, _, b) => a.mentions(variable) || b.mentions(variable),
        }
    }

    // Most terms are leaves, so those are answered inline and only the rest recurse.
    #[inline(always)]
    pub fn value(&self, values: &[i64]) -> i128 {
        match self {
            Term::Constant(n) => *n,
            Term::Variable(variable) => values[*variable].into(),
            Term::Abs(inner) => absolute_value(inner, values),
            Term::RoundDown(series, inner) => rounded_value(*series, inner, values),
            Term::Binary(a, operator, b) => combined_value(a, *operator, b, values),
        }
    }

    /// Holds every value that the term takes within `bounds`.
    #[inline(always)]
    pub fn range(&self, bounds: &[Interval]) -> Interval {
        match self {
            Term::Constant(n) => Interval::point(*n),
            Term::Variable(variable) => bounds[*variable],
            Term::Abs(inner) => absolute_range(inner, bounds),
            Term::RoundDown(series, inner) => rounded_range(*series, inner, bounds),
            Term::Binary(a, operator, b) => combined_range(a, *operator, b, bounds),
        }
    }

    /// Drops from `bounds` values that cannot put the term in `target`. False if none is left.
    pub fn confine(&self, target: Interval, bounds: &mut [Interval]) -> bool {
        let range = self.range(bounds);
        let target = target.meet(range);
        if target.is_empty() || target == range {
            return !target.is_empty();
        }
        match self {
            Term::Constant(_) => true,
            Term::Variable(variable) => {
                bounds[*variable] = target;
                true
            }
            Term::Abs(inner) => {
                let signed = inner.range(bounds);
                let sides = [target, target.negated()].map(|side| side.meet(signed));
                let ends = sides.into_iter().filter(|side| !side.is_empty()).flat_map(|side| [side.low, side.high]);
                inner.confine(Interval::spanning(ends), bounds)
            }
            Term::RoundDown(series, inner) => {
                target.low == range.low || inner.confine(Interval::at_least(series.round_up(target.low)), bounds)
            }
            Term::Binary(a, operator, b) => {
                let (for_a, for_b) = operands(target, a.range(bounds), *operator, b.range(bounds));
                a.confine(for_a, bounds) && b.confine(for_b, bounds)
            }
        }
    }
}

fn absolute_value(term: &Term, values: &[i64]) -> i128 {
    term.value(values).abs()
}

fn rounded_value(series: Series, term: &Term, values: &[i64]) -> i128 {
    series.round_down(term.value(values))
}

fn rounded_range(series: Series, term: &Term, bounds: &[Interval]) -> Interval {
    let Interval { low, high } = term.range(bounds);
    Interval::new(series.round_down(low), series.round_down(high))
}

fn combined_value(a: &Term, operator: Operator, b: &Term, values: &[i64]) -> i128 {
    apply(a.value(values), operator, b.value(values))
}

fn absolute_range(term: &Term, bounds: &[Interval]) -> Interval {
    term.range(bounds).abs()
}

#[inline]
fn apply(a: i128, operator: Operator, b: i128) -> i128 {
    let result = match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a.saturating_mul(b),
        Operator::Divide => a.checked_div_euclid(b).unwrap_or(0),
        Operator::Remainder => a.checked_rem_euclid(b).unwrap_or(0),
        Operator::Power => u32::try_from(b.min(127)).map_or(0, |exponent| a.saturating_pow(exponent)),
        Operator::Min => a.min(b),
        Operator::Max => a.max(b),
    };
    result.clamp(-HUGE, HUGE)
}

fn combined_range(a: &Term, operator: Operator, b: &Term, bounds: &[Interval]) -> Interval {
    let (a, b) = (a.range(bounds), b.range(bounds));
    let corners =
        || Interval::spanning([a.low, a.high].into_iter().flat_map(|x| [b.low, b.high].map(|y| apply(x, operator, y))));
    match operator {
        Operator::Add => a.plus(b),
        Operator::Subtract => a.minus(b),
        Operator::Multiply => a.times(b),
        Operator::Min | Operator::Max => corners(),
        _ if a.is_point() && b.is_point() => corners(),
        Operator::Divide if b.low > 0 => corners(),
        Operator::Power if a.low > 0 => corners(),
        Operator::Power if b.is_point() && b.low % 2 == 0 => {
            Interval::spanning([a.abs().low, a.abs().high].map(|base| apply(base, operator, b.low)))
        }
        Operator::Remainder if b.low > 0 => Interval::new(0, b.high - 1),
        _ => Interval::ALL,
    }
}

/// Where each operand must lie for the result to be in `target`.
fn operands(target: Interval, a: Interval, operator: Operator, b: Interval) -> (Interval, Interval) {
    let beside_max = |other: Interval| if other.high < target.low { target } else { Interval::at_most(target.high) };
    let beside_min = |other: Interval| if other.low > target.high { target } else { Interval::at_least(target.low) };
    match operator {
        Operator::Add => (target.minus(b), target.minus(a)),
        Operator::Subtract => (target.plus(b), a.minus(target)),
        Operator::Multiply => (target.over(b), target.over(a)),
        Operator::Divide if b.low > 0 => (target.times(b).plus(Interval::new(0, b.high - 1)), b),
        Operator::Power if b == Interval::point(2) => (Interval::ALL.within(target.high.max(0).isqrt()), b),
        Operator::Max => (beside_max(b), beside_max(a)),
        Operator::Min => (beside_min(b), beside_min(a)),
        _ => (a, b),
    }
}
